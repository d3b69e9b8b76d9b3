/* What a player of Berkeley's game can see beyond the position, and so what its bots may read. */
#pragma once

#include "maze/game/game.h"

enum {
    /* A directional ghost takes one of its best ways so many times in five, and else any. */
    LM_BERKELEY_AIMED_IN_FIVE = 4
};

typedef struct {
    uint8_t scared_moves;
    bool is_between; /* it is half-way from its node to the next one that it faces */
} LmBerkeleyGhost;

typedef struct {
    bool is_caught; /* the next round only puts everybody back on their start */
    LmBerkeleyGhost ghosts[];
} LmBerkeley;

static inline LmBerkeley *lm_berkeley_of(const LmMaze *maze, const LmPosition *position)
{
    return lm_position_own(maze, position);
}

static inline bool lm_berkeley_ghosts_aim(const LmMaze *maze)
{
    return maze->settings[LM_KEY_BERKELEY_GHOSTS] == LM_BERKELEY_DIRECTIONAL ||
           maze->level.difficulty == LM_DIFFICULTY_HARD;
}

/* Fills `ways` with those that a ghost on a cell may take, and returns their number. */
static inline uint32_t lm_berkeley_list_ways(const LmMaze *maze, LmNode node, LmDirection facing,
                                             LmDirection *ways)
{
    const LmNode *next = maze->nodes[node].next;
    const LmDirection back = lm_direction_reverse(facing);
    uint32_t count = 0;
    for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
        if (next[direction] != LM_NO_NODE && direction != back)
            ways[count++] = direction;
    }
    if (count == 0 && back != LM_NO_DIRECTION && next[back] != LM_NO_NODE)
        ways[count++] = back;
    return count;
}

/* Copies those of `ways` that a directional ghost likes best to the front, and returns their
 * number. A step either gets nearer to the player or farther from him, and half a step does the
 * same. */
static inline uint32_t lm_berkeley_keep_best_ways(const LmMaze *maze, LmNode node, LmNode player,
                                                  bool is_scared, LmDirection *ways, uint32_t count)
{
    const LmPoint cell = lm_maze_cell(maze, node);
    const LmPoint target = lm_maze_cell(maze, player);
    uint32_t best = 0;
    for (uint32_t each = 0; each < count; each++) {
        const bool gets_nearer = lm_point_steps(lm_point_toward(cell, ways[each]), target) <
                                 lm_point_steps(cell, target);
        if (gets_nearer != is_scared)
            ways[best++] = ways[each];
    }
    return best > 0 ? best : count;
}
