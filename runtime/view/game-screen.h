/* The screen on which a maze is played. It ends by showing the result. */
#pragma once

#include "play/session.h"
#include "view/screen.h"

/* The session outlives the screen. */
Screen *game_screen_new(LmSession *session, gint64 now);
