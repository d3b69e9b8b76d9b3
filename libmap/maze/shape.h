/* What a maze's walls look like, whatever stands between them. */
#pragma once

#include "maze/grid.h"

/* A way to mirror; both together are a half turn. */
typedef enum {
    LM_MIRROR_LEFT_RIGHT = 1 << 0,
    LM_MIRROR_TOP_BOTTOM = 1 << 1,
    LM_MIRROR_COUNT = 4,
} LmMirror;

static inline LmPoint lm_grid_mirror(const LmGrid *grid, LmPoint cell, LmMirror mirror)
{
    return (LmPoint){mirror & LM_MIRROR_LEFT_RIGHT ? grid->width - 1 - cell.x : cell.x,
                     mirror & LM_MIRROR_TOP_BOTTOM ? grid->height - 1 - cell.y : cell.y};
}

/* Counts the walls whose mirror image is not a wall. `cells`, unless NULL, gets them as LmPoint. */
int lm_grid_count_unmirrored(const LmGrid *grid, LmMirror mirror, GArray *cells);
/* The places where two by two cells are all floor. */
int lm_grid_count_squares(const LmGrid *grid);
/* The floor cells with one way out. */
int lm_grid_count_dead_ends(const LmGrid *grid);
/* Equal walls have the same hash, even if they are mirrored or turned. It is never 0. */
guint64 lm_grid_hash_walls(const LmGrid *grid);
