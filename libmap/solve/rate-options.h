/* What a rating is asked for. */
#pragma once

#include "play/search.h"

enum {
    LM_RATE_USUAL_GAMES = 200,
    LM_RATE_MOST_GAMES = 100000,
};

typedef struct {
    guint64 seed;
    guint games;         /* 0 for the usual number */
    guint threads;       /* 0 for one on each core */
    guint64 budget;      /* in the units of LmBots.act; 0 for some seconds' work in 200 games */
    LmProgress progress; /* may be all zeros; called on the caller's thread */
} LmRateOptions;
