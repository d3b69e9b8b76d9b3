/* A maze's cells, and the one movement function that rules, player, ghosts and bots share. */
#pragma once

#include "base/geometry.h"
#include "maze/legend.h"

#include <glib.h>

void lm_grid_init(LmGrid *grid, int width, int height, char fill);
void lm_grid_init_copy(LmGrid *grid, const LmGrid *original);
void lm_grid_clear(LmGrid *grid);
/* The rows, each ended by a newline. */
char *lm_grid_format(const LmGrid *grid);

gboolean lm_grid_on_border(const LmGrid *grid, LmPoint cell);
/* The next border cell in reading order; after the last, one below the grid. */
LmPoint lm_grid_next_on_border(const LmGrid *grid, LmPoint cell);
/* The way out of the map from a border cell; none on the four corner cells and inside. */
LmDirection lm_grid_outward(const LmGrid *grid, LmPoint cell);
/* The border cell across from one that has a way out. */
LmPoint lm_grid_opposite(const LmGrid *grid, LmPoint cell);
/* The corner cell of a marker, from 0 (top-left) to 3. */
LmPoint lm_grid_corner(const LmGrid *grid, int marker);
/* A middle row or column belongs to both halves. */
gboolean lm_grid_in_quarter(const LmGrid *grid, LmPoint cell, int marker);

/* Finds where a step lands, which may be through a teleport or over an edge that wraps. Returns
 * false if a wall blocks it; a gate does not. */
gboolean lm_grid_step(const LmGrid *grid, LmPoint from, LmDirection direction, LmPoint *landing);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmGrid, lm_grid_clear)
