/* One moment of a game in a maze: where everybody is, what is left to eat, and what just happened.
 *
 * Every game keeps these facts in the same place, so the solver, the bots and the displays read
 * them without a call. What else a game has to remember follows them, and only that game reads it.
 */
#pragma once

#include "base/random.h"
#include "maze/game/maze.h"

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
    LM_EVENT_EXTRA_LIFE = 1 << 7,
} LmEvent;

/* The player or a ghost. The last three fields are for ghosts alone. */
typedef struct {
    LmNode node;
    int32_t wait;   /* ticks until it next moves */
    uint8_t facing; /* LmDirection */
    uint8_t state;  /* LmGhostState */
    uint8_t turns_back;
    uint8_t was_eaten;
} LmActor;

/* It is followed in memory by the ghosts, then by two bits of LmItem for each node of the play
 * area, and then by the game's own part. */
typedef struct {
    LmState state;
    LmRandom random;
    uint32_t steps;
    uint32_t coins_left;
    int32_t fright_left; /* ticks */
    int32_t prize;       /* the points for the ghosts that were eaten last */
    int32_t best_score;  /* kept only in a run that gives extra lives */
    int16_t lives;
    uint8_t events; /* LmEvent */
    uint8_t wanted; /* the LmDirection that was pressed last */
    uint8_t scattering;
    uint8_t streak; /* ghosts eaten since the last power-up */
    LmActor player;
    LmActor ghosts[];
} LmPosition;

static inline const LmPosition *lm_position_of(const LmState *state)
{
    return (const LmPosition *)state;
}

static inline bool lm_position_is_over(const LmPosition *position)
{
    return position->state.result.outcome != LM_OUTCOME_PLAYING;
}

static inline int lm_position_lives_lost(const LmMaze *maze, const LmPosition *position)
{
    return maze->pace.lives - position->lives;
}

/* For a node of the play area. */
static inline LmItem lm_position_item(const LmMaze *maze, const LmPosition *position, LmNode node)
{
    const uint8_t *items = (const uint8_t *)position + maze->items_offset;
    return (LmItem)(items[node / 4] >> (node % 4 * 2) & 3);
}

/* Whether frightened ghosts should blink. */
static inline bool lm_position_fright_is_ending(const LmMaze *maze, const LmPosition *position)
{
    return position->fright_left > 0 && position->fright_left <= maze->pace.warning_ticks;
}

/* The game's own part. Like strchr(), it leaves the constness to the caller. */
static inline void *lm_position_own(const LmMaze *maze, const LmPosition *position)
{
    return (char *)position + maze->own_offset;
}

void lm_position_set_item(const LmMaze *maze, LmPosition *position, LmNode node, LmItem item);
/* For any cell of the grid. */
LmItem lm_position_item_at(const LmMaze *maze, const LmPosition *position, LmPoint cell);
/* Adds to the score, and gives the extra lives that this earns. */
void lm_position_add_points(const LmMaze *maze, LmPosition *position, int points);
