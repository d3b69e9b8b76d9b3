/* Shortest paths for ghosts. It remembers answers, which never changes one, so games that are
 * copied or rewound can share a router; threads cannot. */
#pragma once

#include "maze/maze.h"

typedef struct LmRouter LmRouter;

/* Allocates all that it will ever use. */
LmRouter *lm_router_new(const LmMaze *maze);
void lm_router_free(LmRouter *router);

/* The first direction that shortens the way between two nodes of the play area, or none. */
LmDirection lm_router_toward(LmRouter *router, LmNode from, LmNode goal);
/* The same for a ghost's way to its spawn, through gates. */
LmDirection lm_router_homeward(LmRouter *router, guint32 ghost, LmNode from);
/* The nodes that all its searches have visited. */
guint64 lm_router_work(const LmRouter *router);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmRouter, lm_router_free)
