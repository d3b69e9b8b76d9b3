/* Where ghosts aim, and which way they turn. */
#pragma once

#include "maze/router.h"
#include "maze/state.h"

/* The point that a hunting ghost heads for; it may lie off the map. `blinky` is the first Blinky's
 * node before any ghost moved in this tick, or LM_NO_NODE. */
LmPoint lm_ghost_target(const LmMaze *maze, const LmGame *game, guint32 ghost, LmNode blinky);
/* Uses up an order to turn back, and may draw random numbers. None means that the ghost stays. */
LmDirection lm_ghost_steer(const LmMaze *maze, LmGame *game, LmRouter *router, guint32 ghost,
                           LmNode blinky);
