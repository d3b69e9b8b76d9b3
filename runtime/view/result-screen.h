/* A box over the finished game that says how it ended, and closes by itself. */
#pragma once

#include "play/session.h"
#include "view/screen.h"

/* The session outlives the screen. */
Screen *result_screen_new(const LmSession *session, gint64 now);
