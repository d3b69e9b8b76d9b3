/* A selected area. Once moved, flipped or pasted it floats: it remembers what it covers, so that
 * moving on gives that back. */
#pragma once

#include "maze/format/cell-tokens.h"
#include "model/maze/area.h"
#include "model/maze/tools/mirror.h"

typedef struct {
    EdArea area;
    LmGrid content; /* these four are empty until it floats */
    LmGrid beneath;
    LmCellTokens content_tokens;
    LmCellTokens beneath_tokens;
} EdSelection;

/* Leaves nothing selected. */
void ed_selection_clear(EdSelection *selection);

/* Makes it float, if it does not yet. It leaves floor behind, and wall on the border. */
void ed_selection_lift(EdSelection *selection, const LmMap *map);
/* Makes a floating selection of map text. Returns a translated reason, and changes nothing, if the
 * text is no map or does not fit. */
const char *ed_selection_paste(EdSelection *selection, const LmMap *map, const char *clip,
                               LmPoint corner);
/* Of a floating selection; it stops at the grid's edges. */
void ed_selection_move_to(EdSelection *selection, LmPoint corner);
/* Initialises `result` to the maze with the floating selection on it. */
void ed_selection_compose(const EdSelection *selection, LmGrid *result);
/* The same for that maze's tokens. */
void ed_selection_compose_tokens(const EdSelection *selection, LmCellTokens *result);
/* Of a floating selection. */
void ed_selection_flip(EdSelection *selection, EdMirror axes);
/* The selected cells of `grid`, which is the map's or a preview of it, as the rows of a map. Where
 * the map writes one type of cell in several ways, an empty line and their tokens follow. */
char *ed_selection_format(const EdSelection *selection, const LmMap *map, const LmGrid *grid);
