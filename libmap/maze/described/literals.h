/* Finding the grids in a file by its structure, whatever their tokens mean.
 *
 * A row is a list, a string or a line. A literal is a run of rows that all have the same code
 * between them, numbers aside. So it ends where its bracket closes or its statement does, and it
 * stays whole when a row is added. */
#pragma once

#include "maze/described/lexer.h"

typedef enum {
    LM_CELLS_CHARACTERS,
    LM_CELLS_QUOTED,
    LM_CELLS_WORDS,
} LmCellsMode;

typedef struct {
    LmSpan span;
    LmSpan name;      /* what it is assigned to, or its key; may be empty */
    int length;       /* cells */
    guint32 gap;      /* a hash of the code since the row before */
    gboolean is_list; /* and no line or string */
} LmLiteralRow;

typedef struct {
    guint first;
    guint count;
} LmLiteral;

typedef struct {
    const GString *text;
    const LmLanguage *language;
    LmCellsMode mode;
    const char *field; /* the key of each cell's object; or NULL */
    GArray *rows;      /* LmLiteralRow */
    GArray *runs;      /* LmLiteral: those of three rows or more */
} LmLiterals;

/* Takes a struct with all but its arrays. */
void lm_literals_find(LmLiterals *literals);
void lm_literals_clear(LmLiterals *literals);

static inline const LmLiteralRow *lm_literal_row(const LmLiterals *literals, guint index)
{
    return &g_array_index(literals->rows, LmLiteralRow, index);
}

/* The cells of one literal. Those of a list include their quotes. */
typedef struct {
    int width; /* of the longest row */
    int height;
    int *lengths;  /* by row */
    LmSpan *spans; /* `width` for each row; past a short row's end they are empty */
} LmLiteralCells;

/* A `width` above 0 cuts all the cells into rows of that many. False, with only the size set, if a
 * side is longer than `longest`. */
gboolean lm_literal_cut(const LmLiterals *literals, LmLiteral literal, int width, int longest,
                        LmLiteralCells *cells);
void lm_literal_cells_clear(LmLiteralCells *cells);

/* A cell's token, without its quotes and its backslash. */
static inline LmSpan lm_literal_token(const char *text, LmCellsMode mode, LmSpan cell)
{
    const gboolean is_long = cell.end - cell.start > 1;
    if (mode == LM_CELLS_WORDS && is_long && (text[cell.start] == '"' || text[cell.start] == '\''))
        cell = (LmSpan){cell.start + 1, cell.end - 1};
    cell.start +=
        mode != LM_CELLS_CHARACTERS && cell.end - cell.start > 1 && text[cell.start] == '\\';
    return cell;
}

/* Whether a character stands between the words of a line. */
gboolean lm_char_parts_words(gunichar character);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmLiterals, lm_literals_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmLiteralCells, lm_literal_cells_clear)
