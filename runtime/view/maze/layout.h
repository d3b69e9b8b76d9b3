/* Where the parts of the game screen go, and which part of a large maze is in view. */
#pragma once

#include "maze/grid.h"
#include "view/surface.h"

/* Starts as all zeros. */
typedef struct {
    int title_row;    /* -1 if there is no room */
    int status_row;   /* the message's row follows it */
    LmPoint origin;   /* of the maze on the surface */
    int cell_width;   /* 2 makes cells about square */
    int side;         /* of a cell that has grown, in columns and in half rows; else 0 */
    Rect view;        /* the cells that are shown */
    const int *folds; /* the line of each row, if the maze fits only when folded; else NULL */
} Layout;

/* Folds the maze if all of it then fits. Otherwise it scrolls, but only as far as it takes to keep
 * `focus` away from the edges. */
void layout_update(Layout *layout, const Surface *surface, const LmGrid *grid, const int *folds,
                   LmPoint focus);
/* Where the middle of a cell is on the surface; false if it is out of view. */
gboolean layout_locate(const Layout *layout, LmPoint cell, LmPoint *position);
/* Whether the maze goes on beyond that edge of the view. */
gboolean layout_hides(const Layout *layout, const LmGrid *grid, LmDirection edge);
