/* Growing and shrinking a maze from any side. */
#pragma once

#include "maze/grid.h"

/* Rows or columns to add inside the border; negative to remove. */
typedef struct {
    int left;
    int top;
    int right;
    int bottom;
} EdMargins;

/* Whether both sides stay between ED_BLANK_MIN_SIDE and LM_MAZE_MAX_SIDE. */
gboolean ed_resize_is_possible(const LmGrid *grid, EdMargins margins);
/* Initialises `result`. New cells are floor, and the border moves with its teleports. A pair, the
 * player or a marker that would be cut off goes to the nearest place that suits it, as does a
 * marker that would be left far from its corner. */
void ed_resize(const LmGrid *grid, EdMargins margins, LmGrid *result);

/* Clears the walls just inside a teleport's end, which a change of size may have brought there. */
void ed_resize_dig_inward(LmGrid *grid, LmPoint end);
/* Puts the player or a marker on the nearest place that suits it. */
void ed_resize_rehouse(LmGrid *grid, char piece, LmPoint near);
