/* A box over the game that tells how it ended, and asks what comes next. */
#pragma once

#include "view/screen.h"
#include "viewmodel/match.h"

typedef enum {
    SEQUEL_NEXT = 1 << 0,
    SEQUEL_AGAIN = 1 << 1,
    SEQUEL_WATCH = 1 << 2,
    SEQUEL_BACK = 1 << 3,
    SEQUEL_MENU = 1 << 4,
    SEQUEL_QUIT = 1 << 5,
} Sequel;

/* For a finished match, which outlives the screen. With no offers it closes by itself. */
Screen *result_screen_new(const Match *match, Sequel offers, Sequel *chosen, gint64 now);
