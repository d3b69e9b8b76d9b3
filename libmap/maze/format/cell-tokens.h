/* How each cell of a grid is written, where a format has several tokens for one type of cell. */
#pragma once

#include "maze/format/map.h"

/* All zeros stands for no tokens, as in Map.txt, and the functions below then do nothing. */
typedef struct {
    char *legend;       /* equal for formats whose tokens mean the same */
    LmGrid grid;        /* the cell that each token means */
    const char **texts; /* by cell; NULL where there is none */
    GStringChunk *store;
} LmCellTokens;

/* Initialises `tokens` to have none yet. `legend` may be NULL. */
void lm_cell_tokens_init(LmCellTokens *tokens, const char *legend, int width, int height);
void lm_cell_tokens_init_from_map(LmCellTokens *tokens, const LmMap *map);
void lm_cell_tokens_init_copy(LmCellTokens *tokens, const LmCellTokens *original);
void lm_cell_tokens_clear(LmCellTokens *tokens);

/* Whether they mean in that format what they meant where they came from. */
gboolean lm_cell_tokens_suit(const LmCellTokens *tokens, const LmMapFormat *format);
/* NULL unless there is a token at that place, and it means `cell`. */
const char *lm_cell_tokens_get(const LmCellTokens *tokens, LmPoint place, char cell);
/* Does nothing for a NULL text. */
void lm_cell_tokens_set(LmCellTokens *tokens, LmPoint place, char cell, const char *text);
/* Copies the token at `from`, if there is one and the legends are equal. */
void lm_cell_tokens_carry(LmCellTokens *tokens, LmPoint place, const LmCellTokens *source,
                          LmPoint from);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmCellTokens, lm_cell_tokens_clear)
