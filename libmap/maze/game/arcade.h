/* What the files of the arcade game share. docs/reference/arcade.md gives its rules. A tick is a
 * frame, and a pixel is one of the LM_CELL_PARTS. */
#pragma once

#include "maze/game/game.h"

enum {
    LM_ARCADE_COIN_POINTS = 10,
    LM_ARCADE_POWER_POINTS = 50,
    LM_ARCADE_GHOST_POINTS = 200,
    LM_ARCADE_LONGEST_STREAK = 3,
    LM_ARCADE_EXTRA_LIFE_POINTS = 10000,
    LM_ARCADE_SWAPS = 7, /* between scatter and chase */
    LM_ARCADE_FRUITS = 2,
    /* Speeds repeat after this many beats. A frame has two, unless GHOST_PACE says otherwise. */
    LM_ARCADE_BEATS = 32,
    LM_ARCADE_BEAT_PARTS = 100,
    LM_ARCADE_MOST_BEATS_IN_FRAME = 3,
};

/* The speeds of ghosts. */
typedef enum {
    LM_GAIT_HUNTING,
    LM_GAIT_ELROY_1,
    LM_GAIT_ELROY_2,
    LM_GAIT_FRIGHTENED,
    LM_GAIT_TUNNEL,
    LM_GAIT_HOUSE,
    LM_GAIT_EYES,
    LM_GAIT_STILL,
} LmGait;

/* What is special about a node of the play area. */
enum {
    LM_ZONE_EXITS = 0xF, /* a bit for each LmDirection that stays in the play area */
    LM_ZONE_SLOW = 1 << 4,
    LM_ZONE_NO_UP = 1 << 5,
};

/* The level's row of the arcade's tables, fitted to the maze. It is the maze's `tables`. */
typedef struct {
    /* The pixels covered before each beat, with one byte for each LmGait. */
    uint64_t covered[LM_ARCADE_BEATS + LM_ARCADE_MOST_BEATS_IN_FRAME];
    uint32_t beat_parts;                          /* of the ghosts' beat, in one frame */
    uint8_t player_steps[2][LM_ARCADE_BEATS / 2]; /* by frame; the second row is for fright */
    const uint16_t *swaps;                        /* the frames of the timetable */
    uint32_t patience;                            /* frames without a coin that free a ghost */
    uint32_t own_limits[LM_GHOST_KIND_COUNT];     /* coins eaten */
    uint32_t shared_limits[LM_GHOST_KIND_COUNT];
    uint32_t elroy_coins[2];                /* coins left */
    uint32_t fruit_coins[LM_ARCADE_FRUITS]; /* coins left */
    int fruit_points;
    LmNode fruit_node; /* LM_NO_NODE if the maze has cherries */
    bool may_earn_life;
    LmPoint corners[LM_GHOST_KIND_COUNT];
    uint8_t zones[]; /* by node of the play area */
} LmArcadeTables;

typedef enum {
    LM_ERRAND_ROAMING, /* it steers for a target; as eyes, for the door */
    LM_ERRAND_HOMING,  /* eyes that take the shortest path */
    LM_ERRAND_LEAVING,
    /* In the others a ghost stands on the middle of its cell. */
    LM_ERRAND_RESTING, /* eyes on their start, until the player has gone */
    LM_ERRAND_WAITING,
    LM_ERRAND_SEALED, /* it has no way to the play area */
} LmErrand;

typedef struct {
    uint32_t coins;  /* its own counter in the house */
    int8_t gap;      /* pixels to the middle of its cell, or else to the next cell */
    bool is_inbound; /* it has yet to reach the middle */
    uint8_t exit;    /* the LmDirection that it will take at the next middle */
    uint8_t gait;    /* LmGait */
    uint8_t errand;  /* LmErrand */
    bool finds_door; /* steering for the door is known to get these eyes there */
} LmArcadeGhost;

/* The game's own part of a position. */
typedef struct {
    uint32_t shared_coins; /* the counter that takes over after a death */
    uint16_t clock;        /* frames of the timetable; it stops at the last swap */
    uint16_t beat;         /* the ghosts', in LM_ARCADE_BEAT_PARTS */
    uint16_t fruit_left;   /* frames */
    uint8_t swaps;
    uint8_t hunger; /* frames since the last coin, or since that last freed a ghost */
    int8_t dx;      /* the player's pixels from the middle of the cell */
    int8_t dy;
    uint8_t stride; /* the player's frame in the pattern of speed */
    uint8_t elroy;  /* the stage, from 0 to 2 */
    bool elroy_waits;
    bool shares_counter;
    bool must_recount; /* a counter may have reached its limit */
    bool was_caught;   /* so the next tick puts everybody back */
    LmArcadeGhost ghosts[];
} LmArcade;

static inline const LmArcadeTables *lm_arcade_tables(const LmMaze *maze)
{
    return maze->tables;
}

static inline LmArcade *lm_arcade_of(const LmMaze *maze, const LmPosition *position)
{
    return lm_position_own(maze, position);
}

/* Whether a step from a node of the play area stays in it. False for no direction. */
static inline bool lm_arcade_is_open(const LmMaze *maze, LmNode node, unsigned direction)
{
    return (lm_arcade_tables(maze)->zones[node] & LM_ZONE_EXITS) >> direction & 1;
}

/* The number of directions in a set of them. */
static inline uint32_t lm_arcade_count_ways(unsigned ways)
{
    return (ways & 1) + (ways >> 1 & 1) + (ways >> 2 & 1) + (ways >> 3 & 1);
}

/* The first step from a node outside the play area toward it, or none. */
static inline LmDirection lm_arcade_way_out(const LmMaze *maze, LmNode node)
{
    return (LmDirection)maze->way_in[node - maze->play_count];
}

/* The pixels from a cell's middle to the next cell. Eight pixels have no true middle. */
static inline int lm_arcade_reach(unsigned direction)
{
    return LM_CELL_PARTS / 2 + (direction == LM_UP || direction == LM_RIGHT);
}

/* arcade-tables.c */
size_t lm_arcade_tables_size(const LmMaze *maze);
size_t lm_arcade_prepare(LmMaze *maze);
/* The cells a second of a hunting ghost at an ARCADE_LEVEL, on normal and at a GHOST_PACE of 100.
 */
double lm_arcade_ghost_speed(int level);
/* The node of the play area before the gate that leads to `home`; or `home`, if it is in play. */
LmNode lm_arcade_door(const LmMaze *maze, LmNode home);

/* arcade-ghosts.c */
/* Puts all ghosts on their starts. */
void lm_arcade_place_ghosts(const LmMaze *maze, LmPosition *position);
/* For a ghost whose gap is used up: it enters a cell, or turns at the middle of one. */
void lm_arcade_guide(const LmMaze *maze, LmPosition *position, LmRouter *router, LmDice *dice,
                     uint32_t index);
/* To be called after a change of state, or of Elroy's stage. */
void lm_arcade_set_gaits(const LmMaze *maze, LmPosition *position);
/* Counts an eaten coin or power-up for the ghosts in the house. */
void lm_arcade_count_coin(const LmMaze *maze, LmPosition *position);
/* Frees the ghosts whose counters say so, and sets Elroy's stage. */
void lm_arcade_recount(const LmMaze *maze, LmPosition *position);
/* Frees the first ghost that waits, if there is one. */
void lm_arcade_free_first(const LmMaze *maze, LmPosition *position);
LmPoint lm_arcade_ghost_offset(const LmActor *actor, const LmArcadeGhost *ghost);
LmSight lm_arcade_observe_ghost(const LmMaze *maze, const LmPosition *position, uint32_t index);
