/* Where everything is in one game of a maze. */
#pragma once

#include "base/random.h"
#include "maze/maze.h"

typedef enum {
    LM_ITEM_NONE,
    LM_ITEM_COIN,
    LM_ITEM_CHERRY,
    LM_ITEM_POWER,
} LmItem;

typedef enum {
    LM_GHOST_HUNTING,
    LM_GHOST_FRIGHTENED,
    LM_GHOST_RETURNING,
} LmGhostState;

/* What happened in the last tick. */
typedef enum {
    LM_EVENT_STEPPED = 1 << 0,
    LM_EVENT_ATE_COIN = 1 << 1,
    LM_EVENT_ATE_CHERRY = 1 << 2,
    LM_EVENT_ATE_POWER = 1 << 3,
    LM_EVENT_ATE_GHOST = 1 << 4,
    LM_EVENT_CAUGHT = 1 << 5,
    LM_EVENT_BONUS = 1 << 6,
} LmEvent;

typedef struct {
    LmNode node;
    gint32 wait;
    guint8 facing; /* LmDirection */
    guint8 state;  /* LmGhostState */
    guint8 turn_back;
    guint8 was_eaten;
} LmGhost;

/* Followed in memory by the ghosts, then by two bits of LmItem for each node of the play area. */
typedef struct {
    LmState state;
    LmRandom random;
    guint32 steps;
    guint32 events; /* LmEvent */
    LmNode player;
    guint32 coins_left;
    gint32 mode_timer; /* ticks; 0 while ghosts chase for good */
    gint32 fright_timer;
    gint16 lives;
    gint16 wait;
    guint8 facing; /* LmDirection */
    guint8 wanted; /* LmDirection */
    guint8 scattering;
    guint8 streak;
    LmGhost ghosts[];
} LmGame;

static inline const LmGame *lm_game_of(const LmState *state)
{
    return (const LmGame *)state;
}

static inline int lm_game_lives_lost(const LmMaze *maze, const LmGame *game)
{
    return maze->settings[LM_KEY_PLAYER_LIVES] - game->lives;
}

/* For a node of the play area. */
static inline LmItem lm_game_item(const LmMaze *maze, const LmGame *game, LmNode node)
{
    const guint8 *items = (const guint8 *)game + maze->items_offset;
    return (LmItem)(items[node / 4] >> (node % 4 * 2) & 3);
}

void lm_game_set_item(const LmMaze *maze, LmGame *game, LmNode node, LmItem item);
/* What a cell of the map starts with. */
LmItem lm_item_of_cell(char cell);
/* For any cell of the grid. */
LmItem lm_game_item_at(const LmMaze *maze, const LmGame *game, LmPoint cell);
/* True in the last third of a fright, when frightened ghosts blink. */
gboolean lm_game_fright_is_ending(const LmMaze *maze, const LmGame *game);
