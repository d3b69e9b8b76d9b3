/* A compiled maze: the cells that can be stood on, as a graph, and the settings in force. */
#pragma once

#include "maze/legend.h"
#include "play/level.h"

enum {
    LM_TICKS_PER_FRAME = 10,
    LM_MOST_LIVES = 1001, /* what a level may give on easy; extra lives stop there */
};

typedef enum {
    LM_KEY_GAME,
    LM_KEY_PLAYER_SPEED,
    LM_KEY_GHOST_SPEED,
    LM_KEY_FRIGHTENED_SPEED,
    LM_KEY_PLAYER_LIVES,
    LM_KEY_GHOST_MODE,
    LM_KEY_SCATTER_MODE_DUR,
    LM_KEY_CHASE_MODE_DUR,
    LM_KEY_FRIGHTENED_MODE_DUR,
    LM_KEY_RELEASE_DUR,
    LM_KEY_BONUS_CHANCE,
    LM_KEY_BONUS_DUR,
    LM_KEY_FRAME_MS,
    LM_KEY_BERKELEY_GHOSTS,
    LM_KEY_BERKELEY_MAX_GHOSTS,
    LM_KEY_ARCADE_LEVEL,
    LM_KEY_GHOST_PACE,
    LM_KEY_NAME,
    LM_KEY_AUTHOR,
    LM_KEY_IGNORE,
    LM_KEY_HIGH_SCORE,
    LM_KEY_COUNT,
} LmKey;

typedef enum {
    LM_GHOST_MODE_NORMAL,
    LM_GHOST_MODE_SMART,
    LM_GHOST_MODE_ARCADE,
    LM_GHOST_MODE_COUNT,
} LmGhostMode;

typedef enum {
    LM_BERKELEY_RANDOM,
    LM_BERKELEY_DIRECTIONAL,
} LmBerkeleyGhosts;

/* A cell that somebody can stand on. The play area's come first, in reading order. */
typedef uint32_t LmNode;
#define LM_NO_NODE UINT32_MAX

typedef struct {
    LmNode next[LM_DIRECTION_COUNT]; /* through gates too; LM_NO_NODE where blocked */
    LmPoint cell;
} LmNodeInfo;

typedef struct {
    LmGhostKind kind;
    LmNode node;
    LmNode home; /* where it goes when eaten: the same node, unless the game says otherwise */
} LmSpawn;

typedef struct LmGame LmGame;

/* A maze's figures under its game and difficulty, in the terms that all games share. */
typedef struct {
    int32_t tick_microseconds;
    int32_t player_ticks;  /* for a step to the next cell */
    int32_t ghost_ticks;   /* the same, while hunting */
    int32_t fright_ticks;  /* 0 if power-ups frighten nobody */
    int32_t warning_ticks; /* the end of a fright, in which ghosts blink */
    int lives;
} LmPace;

typedef struct {
    LmLevel level;
    const LmGame *game;
    LmGrid grid; /* as drawn, with the start of every item and actor */
    /* As written; the game applies the difficulty. ARCADE_LEVEL is 0 unless it is set. */
    int settings[LM_KEY_COUNT];
    LmPace pace;
    void *tables;        /* what the game works out once for itself; or NULL */
    bool steers_by_path; /* ghosts take shortest paths, and so turn round at will */

    LmNodeInfo *nodes;
    uint32_t node_count;
    uint32_t play_count;     /* nodes in the play area */
    LmNode *node_of_cell;    /* by grid index; LM_NO_NODE for walls and teleports */
    uint8_t *way_in;         /* for each node outside the play area, the LmDirection toward it */
    int16_t *nearest_in_row; /* by grid index: the nearest play column of that row, or -1 */

    LmNode player_start;
    LmPoint
        homes[LM_CORNER_COUNT]; /* where ghosts scatter to, in the reading order of the corners */
    bool has_markers;           /* the homes are drawn in the map */
    uint8_t *items;             /* the LmItem that each node starts with */
    LmSpawn *spawns;            /* in the game's own order */
    uint32_t ghost_count;
    int first_blinky;    /* or -1 */
    uint32_t coin_count; /* all that must be eaten, which in some games takes in power-ups */
    size_t items_offset; /* these two are in a position */
    size_t own_offset;
    LmCarry carry; /* all zeros outside a run */
} LmMaze;

static inline const LmMaze *lm_maze_of(const LmLevel *level)
{
    return (const LmMaze *)level;
}

static inline bool lm_maze_in_play(const LmMaze *maze, LmNode node)
{
    return node < maze->play_count;
}

static inline LmPoint lm_maze_cell(const LmMaze *maze, LmNode node)
{
    return maze->nodes[node].cell;
}

/* The last step in making a maze: its game sets the pace, and a position gets its size. */
void lm_maze_prepare(LmMaze *maze);
/* Makes a new maze part of a run. */
void lm_maze_carry(LmMaze *maze, LmCarry carry);
/* The lives on a difficulty, for a level that gives `usual` on normal. */
static inline int lm_maze_lives(int usual, LmDifficulty difficulty)
{
    if (difficulty == LM_DIFFICULTY_EASY)
        return usual + 2;
    return difficulty == LM_DIFFICULTY_HARD && usual > 1 ? usual - 1 : usual;
}
/* The play area's cell at the least distance from any point; the first in reading order on a tie.
 */
LmNode lm_maze_nearest_node(const LmMaze *maze, LmPoint target);
