/* Shortest paths for ghosts. It remembers answers, which never changes one, so games that are
 * copied or rewound can share a router; threads cannot. */
#pragma once

#include "maze/game/maze.h"

typedef struct LmRouter LmRouter;

/* The host provides all the memory that it will ever use, aligned as malloc() would. */
size_t lm_router_size(const LmMaze *maze);
LmRouter *lm_router_init(void *memory, const LmMaze *maze);

/* lm_maze_nearest_node(), remembered. For a maze whose ghosts steer by path. */
LmNode lm_router_nearest(LmRouter *router, LmPoint target);
/* The first direction that shortens the way between two nodes of the play area, or none. */
LmDirection lm_router_toward(LmRouter *router, LmNode from, LmNode goal);
/* The same for a ghost's way home, through gates. */
LmDirection lm_router_homeward(LmRouter *router, uint32_t ghost, LmNode from);
/* The nodes that all its searches have visited. */
uint64_t lm_router_work(const LmRouter *router);
