/* What the two files of Mazekit's own game share. docs/reference/games.md gives its exact rules. */
#pragma once

#include "maze/game/game.h"

/* Where the first Blinky is, or LM_NO_NODE. */
static inline LmNode lm_mazekit_blinky(const LmMaze *maze, const LmPosition *position)
{
    return maze->first_blinky < 0 ? LM_NO_NODE : position->ghosts[maze->first_blinky].node;
}

/* The point that a hunting ghost heads for; it may lie off the map. `blinky` is the first Blinky's
 * node before any ghost moved in this tick, or LM_NO_NODE. */
LmPoint lm_mazekit_target(const LmMaze *maze, const LmPosition *position, uint32_t ghost,
                          LmNode blinky);
/* Uses up an order to turn back, and may draw random numbers. None means that the ghost stays. */
LmDirection lm_mazekit_steer(const LmMaze *maze, LmPosition *position, LmRouter *router,
                             LmDice *dice, uint32_t ghost, LmNode blinky);
