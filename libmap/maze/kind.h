/* Mazes as a kind of level, and what ties the game's core to the rest of libmap. */
#pragma once

#include "maze/game/distances.h"
#include "maze/game/game.h"
#include "maze/grid.h"
#include "play/bots.h"

extern const LmKind lm_maze_kind;

/* Makes the graph and the tables of a maze from a source without errors. */
LmLevel *lm_maze_compile(const LmSource *source, LmDifficulty difficulty);
void lm_maze_free(LmLevel *level);
/* The risky places of a maze, from its layout alone. */
void lm_maze_find_risks(const LmLevel *level, LmRisks *risks);

/* By node, its neighbours outside blind alleys; 0 inside one. Free it with g_free(). */
guint8 *lm_maze_count_through_ways(const LmMaze *maze);
/* Translated. */
const char *lm_ghost_name(LmGhostKind kind);

/* The neighbours that the player can step to. */
static inline int lm_maze_count_ways(const LmMaze *maze, LmNode node)
{
    int ways = 0;
    for (int direction = 0; direction < LM_DIRECTION_COUNT; direction++)
        ways += lm_maze_in_play(maze, maze->nodes[node].next[direction]);
    return ways;
}

/* Free both with g_free(). */
static inline LmRouter *lm_router_new(const LmMaze *maze)
{
    return lm_router_init(g_malloc(lm_router_size(maze)), maze);
}

static inline LmDistances *lm_distances_new(const LmMaze *maze)
{
    return lm_distances_init(g_malloc(lm_distances_size(maze)), maze);
}
