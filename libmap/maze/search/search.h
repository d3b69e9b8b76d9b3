/* Searching a maze for a win. Each way to do it has a file of its own. */
#pragma once

#include "maze/search/moves.h"

guint64 lm_maze_usual_budget(const LmLevel *level);
void lm_maze_search(const LmLevel *level, LmSearch *search);

/* For a maze whose ghosts, if any, cannot reach the player. */
void lm_search_tour(LmMazeSearch *context);

/* What a beam keeps, and what it prefers. The prices are in steps toward the nearest coin. */
typedef struct {
    guint32 width;
    guint32 games_on_a_cell;
    int power_price; /* for each power-up that is used up */
    int life_price;
    int depth_price; /* for a coin, by each step that it lies inside a dead end */
    /* If not 0, only one game is kept for each cell of the player and place of the ghosts, which
     * is known to 1, 2, 4... cells. */
    int coarseness;
    /* After a failure it starts again so often, and each coin that was left costs this much more.
     */
    guint32 retries;
    int leftover_price;
    guint32 noise;
    guint64 noise_seed;
} LmBeamStyle;

void lm_search_beam(LmMazeSearch *context, const LmBeamStyle *style);

/* Both try every game and every outcome of its random draws, within about `ticks`. */
/* Disproves the level if there is a coin that the player never gets to. For a game that
 * `ignores_coins`. */
void lm_search_every_route(LmMazeSearch *context, guint64 ticks);
/* Finds a win, or shows that this seed has none that loses so few lives, or that no seed has any.
 */
void lm_search_every_game(LmMazeSearch *context, guint64 ticks);

/* One of an endless row of searches. It may depend on its number and `context`, and nothing else.
 */
typedef void (*LmSearchJob)(LmMazeSearch *context, guint32 number);
/* Runs them on several threads, with the result of running them in turn. */
void lm_search_portfolio(LmMazeSearch *context, LmSearchJob job);

/* The rule `unfair-start`. */
void lm_maze_check_start(const LmSource *source, const LmLevel *level, guint64 seed,
                         LmReport *report);
