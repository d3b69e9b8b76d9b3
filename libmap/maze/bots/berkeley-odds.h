/* The odds of living through the next rounds of Berkeley's game, for each move of the player.
 * They are whole numbers, so that bots play alike on every machine. */
#pragma once

#include "maze/kind.h"

enum {
    LM_CERTAIN = 1 << 15,
    LM_MOST_FORESIGHT = 12, /* rounds */
};

typedef struct {
    guint32 of_step[LM_DIRECTION_COUNT]; /* 0 toward a wall */
    guint32 of_stop;
    guint64 work; /* cells visited */
} LmOdds;

typedef struct LmForecast LmForecast;

LmForecast *lm_forecast_new(const LmMaze *maze);
void lm_forecast_free(LmForecast *forecast);
/* Reads all of the position but its random numbers. */
LmOdds lm_forecast_odds(LmForecast *forecast, const LmPosition *position, int rounds);

/* Whether a ghost is so near that it may be eaten in this round, and then hunt from its start. */
gboolean lm_forecast_may_restart(const LmMaze *maze, const LmPosition *position, guint32 ghost);
