/* What the screen of a game of any kind is given. */
#pragma once

#include "view/screen.h"
#include "viewmodel/match.h"

/* The match outlives the screen, and may be playing a replay. */
typedef struct {
    Match *match;
    int pace_step;
    /* Called once when the game is over, but not if it is left. It may push a screen. */
    void (*over)(void *data, gint64 now);
    void *data;
} GameSetup;
