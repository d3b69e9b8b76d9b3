/* Map.txt read into a grid that remembers where each cell is in the text. */
#pragma once

#include "doc/report.h"
#include "maze/grid.h"

typedef struct {
    LmSpan line;       /* without its line end */
    gsize first_cell;  /* past the indentation */
    int length;        /* cells in the file, at most the grid's width */
    gboolean is_ascii; /* so that a cell is a byte */
} LmMapRow;

/* Describes the text that it was read from: read again after a patch, unless the patch only put
 * one ASCII cell in place of another. */
typedef struct {
    LmGrid grid; /* 0 by 0 if the map is empty or too large */
    LmMapRow *rows;
    int first_line; /* the line number of row 0 */
    int indent;     /* characters before column 0 */
    gboolean too_large;
    LmPlace prose_above; /* line 0 if there is none */
    LmPlace prose_below;
} LmMap;

/* Never fails: any text gives some grid. */
void lm_map_read(LmMap *map, const LmText *text);
void lm_map_clear(LmMap *map);

LmPlace lm_map_place(const LmMap *map, LmPoint cell);
/* The cell's bytes; empty, at the row's end, for a missing cell. */
LmSpan lm_map_span(const LmMap *map, const LmText *text, LmPoint cell);

/* Adds the smallest edits that turn the map into `wanted`, which may have another size. Cells that
 * are equal keep their bytes, as do line ends, indentation and prose. An unknown cell of `wanted`
 * that was not there before is written as '?', and a missing one before a real cell as floor. */
void lm_map_patch(const LmMap *map, const LmText *text, const LmGrid *wanted, LmPatch *patch);
/* The same for one cell that is in the file. */
void lm_map_patch_cell(const LmMap *map, const LmText *text, LmPoint cell, char value,
                       LmPatch *patch);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmMap, lm_map_clear)
