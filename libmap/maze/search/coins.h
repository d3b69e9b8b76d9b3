/* What a beam needs to know about coins: how far the nearest is, and which lie in dead ends. */
#pragma once

#include "maze/search/moves.h"

typedef struct LmCoinFinder LmCoinFinder;

/* One that `remembers` lists each cell's coins by distance, which pays in a wide beam. */
LmCoinFinder *lm_coin_finder_new(const LmMaze *maze, gboolean remembers);
void lm_coin_finder_free(LmCoinFinder *finder);
/* The steps from the player to the nearest coin, which are known to be `at_least`. The game must
 * have a coin left. Charges `search` for the paths that it finds. */
guint32 lm_coin_finder_steps(LmCoinFinder *finder, const LmPosition *position, guint32 at_least,
                             LmSearch *search);

/* By node of the play area: how many steps it lies inside a dead end, up to 255. Free it. */
guint8 *lm_dead_end_depths(const LmMaze *maze);
