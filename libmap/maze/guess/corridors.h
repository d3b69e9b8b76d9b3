/* Telling a grid's corridors from its walls: walls enclose, and corridors are narrow and join up.
 */
#pragma once

#include "maze/guess/guess.h"

enum {
    LM_GUESS_FEW_TOKENS = 14 /* with more, letters and signs are wall art */
};

/* One grid of tokens, and what has been measured in it. The arrays are by token. */
typedef struct {
    LmGuess *guess;
    const LmGrid *tokens; /* their indexes */
    gboolean is_open[LM_GUESS_MOST_TOKENS];
    int in_play[LM_GUESS_MOST_TOKENS];
    int contacts[LM_GUESS_MOST_TOKENS]; /* between its cells and others' in the play area */
    int on_border[LM_GUESS_MOST_TOKENS];
    int *regions; /* by grid index: 0 for a closed cell, and one number for joined ones */
    int *queue;
    int play;       /* the largest region */
    int play_count; /* its cells */
    gboolean has_rooms;
    gboolean is_weak; /* it is only just a maze */
} LmShape;

void lm_shape_init(LmShape *shape, LmGuess *guess, const LmGrid *tokens);
void lm_shape_clear(LmShape *shape);
/* Opens the tokens of the corridors, and sets the guess's score. False if the grid is no maze. */
gboolean lm_shape_find_corridors(LmShape *shape, gboolean is_named);
/* Brings the rest up to date with `is_open`. */
void lm_shape_measure(LmShape *shape);
/* The role that a token's own look or name suggests, or 0. */
char lm_token_look(const LmGuessedToken *token);

static inline int lm_shape_token(const LmShape *shape, int index)
{
    return (guchar)shape->tokens->cells[index];
}

/* The grid index beside another, or -1 past the edge. */
static inline int lm_shape_step(const LmShape *shape, int index, LmDirection direction)
{
    const LmPoint next = lm_point_toward(lm_grid_point(shape->tokens, index), direction);
    return lm_grid_contains(shape->tokens, next) ? lm_grid_index(shape->tokens, next) : -1;
}

static inline gboolean lm_shape_is_in_play(const LmShape *shape, int index)
{
    return index >= 0 && shape->regions[index] == shape->play;
}

/* Gives the tokens their roles, and the guess its cells and edges. `text` is the maze's file. */
void lm_shape_assign_roles(LmShape *shape, const LmText *text, const LmCode *code);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmShape, lm_shape_clear)
