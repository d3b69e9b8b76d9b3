/* The steps by which a player changes a game's speed. */
#pragma once

#include <glib.h>

enum {
    PACE_STEP_COUNT = 8,
    PACE_NORMAL_STEP = 3,
};

/* Each step's percentage as the settings file has it; NULL-terminated. */
extern const char *const pace_words[PACE_STEP_COUNT + 1];

/* Of the level's own speed. */
int pace_percent(int step);
