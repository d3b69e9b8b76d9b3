/* Shortest ways through the play area, to the nearest coin or to everywhere. */
#pragma once

#include "maze/game.h"

typedef struct {
    const LmMaze *maze;
    LmNode *queue;
    guint32 *distances; /* of the last search; G_MAXUINT32 where it did not get */
    guint32 reached;
} LmCoinFinder;

void lm_coin_finder_init(LmCoinFinder *finder, const LmMaze *maze);
void lm_coin_finder_clear(LmCoinFinder *finder);
/* Measures outward from `start` until it comes to a coin of `game`, and returns that. With a NULL
 * game it measures the whole play area, and returns LM_NO_NODE. */
LmNode lm_coin_finder_search(LmCoinFinder *finder, const LmGame *game, LmNode start);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmCoinFinder, lm_coin_finder_clear)
