/* A maze's cells, and the one movement function that rules, player, ghosts and bots share. */
#pragma once

#include "base/direction.h"
#include "maze/legend.h"

typedef struct {
    int width;
    int height;
    char *cells; /* row by row */
} LmGrid;

void lm_grid_init(LmGrid *grid, int width, int height, char fill);
void lm_grid_init_copy(LmGrid *grid, const LmGrid *original);
void lm_grid_clear(LmGrid *grid);
/* The rows, each ended by a newline. */
char *lm_grid_format(const LmGrid *grid);

static inline gboolean lm_grid_contains(const LmGrid *grid, LmPoint cell)
{
    return cell.x >= 0 && cell.y >= 0 && cell.x < grid->width && cell.y < grid->height;
}

static inline int lm_grid_index(const LmGrid *grid, LmPoint cell)
{
    return cell.y * grid->width + cell.x;
}

static inline LmPoint lm_grid_point(const LmGrid *grid, int index)
{
    return (LmPoint){index % grid->width, index / grid->width};
}

static inline int lm_grid_size(const LmGrid *grid)
{
    return grid->width * grid->height;
}

static inline char lm_grid_get(const LmGrid *grid, LmPoint cell)
{
    return grid->cells[lm_grid_index(grid, cell)];
}

static inline void lm_grid_set(LmGrid *grid, LmPoint cell, char value)
{
    grid->cells[lm_grid_index(grid, cell)] = value;
}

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

/* Where a step lands, on floor or a gate, through a teleport if there is one; false if blocked. */
gboolean lm_grid_step(const LmGrid *grid, LmPoint from, LmDirection direction, LmPoint *landing);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmGrid, lm_grid_clear)
