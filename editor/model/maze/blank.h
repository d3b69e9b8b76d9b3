/* The maze that a new level starts as: a wall, the markers and the player, valid at once. */
#pragma once

#include "doc/source.h"

enum {
    ED_BLANK_MIN_SIDE = 5,
    ED_BLANK_WIDTH = 19,
    ED_BLANK_HEIGHT = 15,
};

char *ed_blank_text(int width, int height);
/* Its settings name the arcade's game. */
LmSource *ed_blank_source(int width, int height);
