/* Walls that join their neighbours, with rounded corners inside and out. */
#pragma once

#include "maze/grid.h"

#include <cairo.h>

/* One bit for each cell of the 3 by 3 block around a cell that is a wall. */
typedef guint16 EdJoins;

static inline EdJoins ed_joins_bit(int dx, int dy)
{
    return (EdJoins)(1U << ((dy + 1) * 3 + dx + 1));
}

EdJoins ed_joins_at(const LmGrid *grid, LmPoint cell);
/* Draws in the square from -0.5 to 0.5. */
void ed_draw_wall(cairo_t *cr, EdJoins joins);
