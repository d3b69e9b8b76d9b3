/* One game of a maze, tick by tick. docs/game.md gives the exact rules. */
#pragma once

#include "maze/router.h"
#include "maze/state.h"

void lm_game_start(const LmMaze *maze, LmGame *game, guint64 seed);
/* Allocates nothing. */
void lm_game_tick(const LmMaze *maze, LmGame *game, LmRouter *router);
