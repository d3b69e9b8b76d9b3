/* What every search of a maze does: it plays moves within a budget, and keeps the best game. */
#pragma once

#include "maze/kind.h"
#include "play/search.h"

/* Finding paths is charged to the budget at this rate, which bounds the time on large maps. */
enum {
    LM_NODES_IN_A_TICK = 32
};

/* How a searched game came about: its last move, and the link before. Link 0 is the start. */
typedef struct {
    guint32 parent : 28;
    guint32 move : 4;
} LmLink;

static inline LmLink lm_link(guint32 parent, LmMove move)
{
    return (LmLink){parent & ((1U << 28) - 1), move & 15U};
}

/* What all the ways to search one maze share. */
typedef struct {
    const LmMaze *maze;
    LmSearch *search;
    LmRouter *router;
    int lives_to_spare; /* a win that loses more is of no interest; -1 once nothing is */
    gboolean has_win;   /* which a job of a portfolio cannot see in its own `search` */
} LmMazeSearch;

/* Plays on to the next choice, and charges the search for it. `dice` may be NULL. */
void lm_move_play(LmMazeSearch *context, LmPosition *position, LmDice *dice, LmMove move);

static inline gboolean lm_maze_search_goes_on(const LmMazeSearch *context)
{
    return context->lives_to_spare >= 0 && lm_search_goes_on(context->search);
}

/* Whether a game that is not won could still end better than the best win so far. */
static inline gboolean lm_position_has_hope(const LmMazeSearch *context, const LmPosition *position)
{
    return !lm_position_is_over(position) &&
           lm_position_lives_lost(context->maze, position) <= context->lives_to_spare;
}

/* Keeps a game that ends in `end` as the win or the best attempt, if it is one. */
void lm_position_keep(LmMazeSearch *context, const LmReplay *replay, const LmPosition *end);
/* The same for the game that these moves give. */
void lm_moves_keep(LmMazeSearch *context, const LmMove *moves, guint count);
/* The same for the moves up to `last`, whose parent is in `links`. */
void lm_links_keep(LmMazeSearch *context, const GArray *links, LmLink last);

/* Ends the search with the reason why no seed has a win, which it takes over. */
void lm_maze_disprove(LmMazeSearch *context, char *reason);

/* For a position that its game has normalised. */
guint64 lm_position_hash(const LmMaze *maze, const LmPosition *position);

/* To a search, a coin is any item that a win takes eating. */
static inline bool lm_position_has_coin(const LmMaze *maze, const LmPosition *position, LmNode node)
{
    return lm_maze_is_goal(maze, lm_position_item(maze, position, node));
}

/* Measures outward from `start` until it comes to a coin of `position`, and returns that. With a
 * NULL position it measures the whole play area, and returns LM_NO_NODE. */
LmNode lm_find_coin(LmDistances *distances, const LmPosition *position, LmNode start);
