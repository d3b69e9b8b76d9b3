/* What a new maze is asked to be. */
#pragma once

#include "solve/rate.h"

enum {
    LM_GENERATE_MIN_WIDTH = 15,
    LM_GENERATE_MIN_HEIGHT = 11,
    LM_GENERATE_MAX_SIDE = 100,
    LM_GENERATE_MAX_GHOSTS = 8,
    LM_GENERATE_MAX_TELEPORTS = 3,
};

typedef struct {
    int width;
    int height;
    guint64 seed;
    int ghosts;
    int teleports;       /* pairs */
    LmGrade grade;       /* LM_GRADE_UNKNOWN for any, which is quicker and rated on fewer games */
    LmProgress progress; /* may be all zeros */
} LmGenerateOptions;

#define LM_GENERATE_DEFAULTS                                              \
    {                                                                     \
        .width = 28, .height = 31, .seed = 1, .ghosts = 4, .teleports = 1 \
    }
