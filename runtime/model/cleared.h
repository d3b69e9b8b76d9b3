/* The levels that the player has ever won: a line each in $XDG_STATE_HOME/mazekit/cleared.txt. */
#pragma once

#include <glib.h>

/* As scores_identify() gives them. */
GStrv cleared_load(void);
gboolean cleared_has(const char *const *cleared, const char *address);
gboolean cleared_add(const char *address, GError **error);
