/* Saved games. Each is a folder of its own under $XDG_STATE_HOME/mazekit/saves, with a replay and a
 * copy of the level as it was, so that neither an edit nor another game can spoil it. */
#pragma once

#include "play/replay.h"

/* The folders, newest first: of the level at `address`, or of all levels if that is NULL. */
GPtrArray *saves_list(const char *address);
/* Both are set, or neither. The source has the path of the level that the game began on. */
gboolean saves_load(const char *folder, LmSource **source, LmReplay **replay, GError **error);
/* Brings `*folder` up to date. If it is NULL, or holds a game that `replay` does not continue, it
 * becomes a new folder. */
gboolean saves_store(char **folder, const LmSource *source, const LmReplay *replay, GError **error);
/* Whether `replay` begins with the whole game that the folder holds. */
gboolean saves_is_continued_by(const char *folder, const LmReplay *replay);
gboolean saves_delete(const char *folder, GError **error);
/* When it was last saved, in microseconds since 1970; 0 for a folder without a game. */
gint64 saves_time(const char *folder);
