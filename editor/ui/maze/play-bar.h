/* The state of a play-test, and its buttons. They activate the "level.*" actions of play-mode.h. */
#pragma once

#include "model/playtest.h"

#include <adwaita.h>

#define ED_TYPE_PLAY_BAR (ed_play_bar_get_type())
G_DECLARE_FINAL_TYPE(EdPlayBar, ed_play_bar, ED, PLAY_BAR, AdwBin)

/* `playtest` is NULL while the level is being compiled. */
void ed_play_bar_show(EdPlayBar *self, const EdPlaytest *playtest, gboolean is_watching);
