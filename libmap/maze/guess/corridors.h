/* Telling a grid's corridors from its walls: walls enclose, and corridors are narrow and join up.
 */
#pragma once

#include "maze/guess/guess.h"

enum {
    LM_GUESS_RARE = 8, /* no more cells than this hold an actor or a power-up */
    LM_GUESS_GATE_WIDTH = 4,
};

/* One grid of tokens, and what has been measured in it. */
typedef struct {
    LmGuess *guess;
    const LmGrid *tokens; /* their indexes */
    LmGrid cells;         /* by the roles so far */
    int border;           /* its cells */
    int on_border[LM_GUESS_MOST_TOKENS];
    int in_play[LM_GUESS_MOST_TOKENS];
    int beside[LM_GUESS_MOST_TOKENS][LM_GUESS_MOST_TOKENS]; /* pairs of neighbours */
    int inward[LM_GUESS_MOST_TOKENS][LM_GUESS_MOST_TOKENS]; /* those with the first on the border */
    int first[LM_GUESS_MOST_TOKENS];                        /* a grid index */
    int by_count[LM_GUESS_MOST_TOKENS]; /* the tokens, the most frequent first */
    char hint[LM_GUESS_MOST_TOKENS];
    guint64 *squares; /* of each two by two cells, a bit for each of its tokens */
    int square_count;
    int play_count;
} LmTokenGrid;

static inline gboolean lm_token_grid_is_open(const LmTokenGrid *candidate, int token)
{
    return candidate->guess->tokens[token].cell != LM_CELL_WALL;
}

/* Takes a token grid with only its guess, tokens and cells. Makes each token wall or floor, and
 * sets the guess's score. False if the grid is no maze. */
gboolean lm_token_grid_find_corridors(LmTokenGrid *candidate, gboolean is_named);
/* Draws the cells by the roles, and finds the largest region that a player could walk. */
void lm_token_grid_measure_play_area(LmTokenGrid *candidate);
int lm_token_grid_count_open_neighbours(const LmTokenGrid *candidate, int token);
