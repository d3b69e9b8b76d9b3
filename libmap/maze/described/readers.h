/* The ways in which a description reads and writes the cells of a map. */
#pragma once

#include "maze/described/description.h"
#include "maze/format/rewrite.h"

/* Notes why the description does not fit the text. Always false. */
gboolean lm_map_misfit(LmMap *map, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Gives a map that has its grid and its spans the rows to go with them. `lengths` may be NULL. */
void lm_map_make_rows(LmMap *map, const int *lengths);
/* The role of a token, which may be an unusual blank; 0 if it has none. */
char lm_description_role(const LmDescription *description, const char *text, LmSpan token);

/* Each of these fills in the grid and the rows, or else the misfit. */
void lm_lines_read(LmMap *map);
void lm_literal_read(LmMap *map);
void lm_tiled_read(LmMap *map);
/* Turns the numbers of a literal into a maze of twice the size. */
void lm_bits_read(LmMap *map, const LmLiteralCells *cells);

/* Returns the last of a row's first `count` cells, and fills `spans` with all, unless it is NULL.
 */
LmSpan lm_lines_scan_row(const LmMap *map, int y, int count, LmSpan *spans);

/* These two add the edits for a grid of the map's size. The caller sees that the result reads back.
 */
gboolean lm_bits_patch(const LmMap *map, const LmGrid *wanted, LmPatch *patch, GError **error);
gboolean lm_tiled_patch(const LmMap *map, const LmGrid *wanted, LmPatch *patch, GError **error);

/* New files. */
char *lm_bits_write(const LmDescription *description, const LmGrid *grid);
char *lm_tiled_write(const LmDescription *description, const LmGrid *grid);
