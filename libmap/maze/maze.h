/* A compiled maze: the cells that can be stood on, as a graph, and the settings in force. */
#pragma once

#include "maze/config.h"
#include "maze/grid.h"

extern const LmKind lm_maze_kind;

/* A cell that somebody can stand on. The play area's come first, in reading order. */
typedef guint32 LmNode;
#define LM_NO_NODE G_MAXUINT32

typedef struct {
    LmNode next[LM_DIRECTION_COUNT]; /* through gates too; LM_NO_NODE where blocked */
    LmPoint cell;
} LmNodeInfo;

typedef struct {
    LmGhostKind kind;
    LmNode node;
} LmSpawn;

typedef struct {
    LmLevel level;
    LmGrid grid;                /* as drawn, with the start of every item and actor */
    int settings[LM_KEY_COUNT]; /* with the difficulty applied */
    gboolean steers_by_path;

    LmNodeInfo *nodes;
    guint32 node_count;
    guint32 play_count;     /* nodes in the play area */
    LmNode *node_of_cell;   /* by grid index; LM_NO_NODE for walls and teleports */
    guint8 *way_in;         /* for each node outside the play area, the LmDirection toward it */
    gint16 *nearest_in_row; /* by grid index: the nearest play column of that row, or -1 */

    LmNode player_start;
    LmPoint markers[LM_MARKER_COUNT];
    LmSpawn *spawns; /* in reading order */
    guint32 ghost_count;
    int first_blinky; /* or -1 */
    guint32 coin_count;
    gsize items_offset; /* in a state */
} LmMaze;

static inline const LmMaze *lm_maze_of(const LmLevel *level)
{
    return (const LmMaze *)level;
}

static inline gboolean lm_maze_in_play(const LmMaze *maze, LmNode node)
{
    return node < maze->play_count;
}

static inline LmPoint lm_maze_cell(const LmMaze *maze, LmNode node)
{
    return maze->nodes[node].cell;
}

/* For a setting that counts frames. */
static inline gint32 lm_maze_ticks_of(const LmMaze *maze, LmKey duration)
{
    return maze->settings[duration] * LM_TICKS_PER_FRAME;
}

/* The real time that a tick lasts. */
static inline gint64 lm_maze_tick_microseconds(const LmMaze *maze)
{
    return (gint64)maze->settings[LM_KEY_FRAME_MS] * 1000 / LM_TICKS_PER_FRAME;
}

/* The lives on a difficulty, for a level that gives `usual` on normal. */
int lm_maze_lives(int usual, LmDifficulty difficulty);
void lm_maze_free(LmLevel *level);
/* The play area's cell at the least distance from any point; the first in reading order on a tie.
 */
LmNode lm_maze_nearest_node(const LmMaze *maze, LmPoint target);
/* The first direction that leads to a node of a smaller distance, or none. */
LmDirection lm_maze_downhill(const LmMaze *maze, const guint32 *distances, LmNode node);
