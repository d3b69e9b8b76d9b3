/* Cutting the lines of a text into the tokens of cells, for a section that names no Literal. */
#pragma once

#include "maze/described/description.h"

typedef struct {
    const GString *text;
    LmCellsMode mode;
    gboolean trims; /* blanks at the ends of a line are no cells */
    gboolean hash_is_comment;
    gboolean has_stray_tabs; /* those that start a line are no cells, and those within are floor */
    LmSpan line;
    int number; /* of the line, from 1; 0 before the first */
    gsize at;   /* the line's cells that are left */
    gsize end;
} LmScanner;

/* Stands before the first line. */
LmScanner lm_scanner_new(const LmMap *map);
/* False at the end of the text. */
gboolean lm_scanner_next_line(LmScanner *scanner);
/* Takes the next token of the line; false if it has none. An escape is part of its token. */
gboolean lm_scanner_next_token(LmScanner *scanner, LmSpan *token);
/* Whether the line is blank or, in source code, only a comment. */
gboolean lm_scanner_is_empty(const LmScanner *scanner);
/* Where the line holds `wanted` in `text`, which is the map's with or without comments; or NULL. */
const char *lm_scanner_find(const LmScanner *scanner, const GString *text, const char *wanted);

/* Whether a token is a number that a range can hold. */
gboolean lm_token_number(const char *start, gsize length, guint *number);
/* 0 for a token that no role lists. */
char lm_description_find_token(const LmDescription *description, const char *start, gsize length);
char lm_description_find_number(const LmDescription *description, guint number);

/* The same for a token of the scanner's text, which may be escaped or an unusual blank. */
static inline char lm_scanner_role(const LmScanner *scanner, const LmDescription *description,
                                   LmSpan token)
{
    const char *start = scanner->text->str + token.start;
    const char *end = start + (token.end - token.start);
    start += scanner->mode == LM_CELLS_QUOTED && *start == '\\' && end - start > 1;
    const char cell =
        (char)(end - start == 1 && (guchar)*start < 128
                   ? description->cell_of_ascii[(guchar)*start]
                   : lm_description_find_token(description, start, (gsize)(end - start)));
    if (cell || ((guchar)*start < 0x80 && !scanner->has_stray_tabs))
        return cell;
    return (char)(lm_char_is_blank(lm_char_next(&start, end)) ? description->cell_of_ascii[' ']
                                                              : 0);
}

/* Why a section's Skip, Width or Height no longer fits the maze that was read by it. */
typedef struct {
    int line;           /* 0 if they fit */
    const char *reason; /* translated */
} LmMisfit;

/* For a map with a grid. `skipped` stands at the start of the last line that Skip passed over, and
 * `rest` after the last cell. `indent` is the number of blanks before every row. */
LmMisfit lm_described_test_fit(const LmMap *map, LmScanner skipped, LmScanner rest, int indent);
