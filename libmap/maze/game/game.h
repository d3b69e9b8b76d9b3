/* What a game provides: the rules by which a maze is played.
 *
 * The solver, the bots, replays, the web page and the displays know a game only through this
 * interface and through LmPosition. A game is freestanding C. It allocates nothing, and the same
 * maze, seed and keys always give the same play. docs/contributing/architecture.md says how to add
 * one. */
#pragma once

#include "maze/game/dice.h"
#include "maze/game/position.h"
#include "maze/game/router.h"

/* What the player does from one choice to the next: an LmDirection to press, or a wait in which
 * nothing is pressed. A direction leads to the neighbour on that side, unless a ghost comes first.
 */
typedef uint8_t LmMove;
enum {
    LM_MOVE_WAIT = LM_NO_DIRECTION,
    LM_MOVE_BRIEF = 1 << 3, /* added to a move that lasts one tick only */
    LM_MOST_MOVES = LM_DIRECTION_COUNT + 1,
    LM_CELL_PARTS = 8, /* the finest steps that any game takes within a cell */
};

/* What a display shows of an actor, beyond its LmActor. */
typedef struct {
    LmPoint offset;  /* from the middle of its cell, in LM_CELL_PARTS */
    bool is_waiting; /* a ghost that has yet to be let out */
    bool has_target;
    LmPoint target; /* the cell that a ghost heads for, which may lie off the map */
} LmSight;

struct LmGame {
    bool can_stop;           /* it takes the key LM_STOP */
    bool must_eat_power_ups; /* to win */

    /* A search or a bot takes a shortcut only where the game declares it sound. */
    bool ignores_coins;     /* nobody moves differently for a coin or a cherry that was eaten */
    bool catch_keeps_place; /* a player who is caught goes on from the same cell */

    /* The bytes of the maze's `tables`, which `prepare` fills. NULL for a game that has none. */
    size_t (*tables_size)(const LmMaze *maze);
    /* Works out the maze's pace from its settings and difficulty. Returns the number of bytes that
     * the game needs for itself in each position. */
    size_t (*prepare)(LmMaze *maze);
    /* Finishes a new position, in which everybody stands on their start and faces nowhere. */
    void (*start)(const LmMaze *maze, LmPosition *position);
    /* Plays one tick, unless the game is over. */
    void (*tick)(const LmMaze *maze, LmPosition *position, LmRouter *router);

    /* Fills `moves` at a choice, and returns their number. If `is_thorough`, no way of pressing
     * keys may lead anywhere that such moves do not, for "unwinnable" rests on that. */
    int (*list_moves)(const LmMaze *maze, const LmPosition *position, bool is_thorough,
                      LmMove *moves);
    /* Plays on to the next choice, but at most that many ticks. The move's key has been pressed.
     * The result is that of calling `tick`, except that `dice`, unless NULL, decide all luck. */
    void (*advance)(const LmMaze *maze, LmPosition *position, LmRouter *router, LmDice *dice,
                    LmMove move, int32_t most_ticks);
    /* At a choice, forgets what has no bearing on how the game goes on. Positions with equal
     * futures then have equal bytes, which serve a search as their key. */
    void (*normalise)(const LmMaze *maze, LmPosition *position);

    /* `actor` is the position's player, or one of its ghosts. */
    LmSight (*observe)(const LmMaze *maze, const LmPosition *position, const LmActor *actor);
};

extern const LmGame lm_mazekit_game;
extern const LmGame lm_berkeley_game;
extern const LmGame lm_arcade_game;
extern const LmGame *const lm_games[LM_GAME_COUNT];

/* Whether a win takes eating every such item. */
static inline bool lm_maze_is_goal(const LmMaze *maze, LmItem item)
{
    return item == LM_ITEM_COIN || (item == LM_ITEM_POWER && maze->game->must_eat_power_ups);
}

void lm_position_start(const LmMaze *maze, LmPosition *position, uint64_t seed);

static inline void lm_position_tick(const LmMaze *maze, LmPosition *position, LmRouter *router)
{
    maze->game->tick(maze, position, router);
}

/* The key that a move presses; LM_NO_DIRECTION for a wait. */
static inline LmDirection lm_move_key(LmMove move)
{
    return (LmDirection)(move & ~LM_MOVE_BRIEF);
}

/* Presses the move's key, and plays on to the next choice. */
static inline void lm_position_advance(const LmMaze *maze, LmPosition *position, LmRouter *router,
                                       LmDice *dice, LmMove move, int32_t most_ticks)
{
    if (lm_move_key(move) != LM_NO_DIRECTION)
        position->wanted = (uint8_t)lm_move_key(move);
    maze->game->advance(maze, position, router, dice, move, most_ticks);
}
