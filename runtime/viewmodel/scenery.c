#include "viewmodel/scenery.h"

/* A teleport that is stray, or walled off at either end, acts as a wall and so looks like one. */
static gboolean leads_somewhere(const LmGrid *grid, LmPoint teleport)
{
    const LmDirection outward = lm_grid_outward(grid, teleport);
    if (outward == LM_NO_DIRECTION)
        return FALSE;
    const LmPoint inside = lm_point_toward(teleport, lm_direction_reverse(outward));
    LmPoint landing;
    return lm_grid_contains(grid, inside) && lm_cell_is_open(lm_grid_get(grid, inside)) &&
           lm_grid_step(grid, inside, outward, &landing);
}

static TileKind classify(const LmGrid *grid, LmPoint cell)
{
    switch (lm_cell_terrain(lm_grid_get(grid, cell))) {
    case LM_TERRAIN_FLOOR:
        return TILE_FLOOR;
    case LM_TERRAIN_GATE:
        return TILE_GATE;
    case LM_TERRAIN_TELEPORT:
        return leads_somewhere(grid, cell) ? TILE_TELEPORT : TILE_WALL;
    default:
        return TILE_WALL;
    }
}

static TileKind kind_at(const LmGrid *grid, const Tile *tiles, LmPoint cell)
{
    return lm_grid_contains(grid, cell) ? tiles[lm_grid_index(grid, cell)].kind : TILE_FLOOR;
}

static gboolean is_solid(const LmGrid *grid, const Tile *tiles, LmPoint cell)
{
    const TileKind kind = kind_at(grid, tiles, cell);
    return kind == TILE_WALL || kind == TILE_WALL_CORE;
}

/* A line between two cells is drawn only where it has open space beside it, so that a thick wall
 * becomes an outline instead of a lattice. */
static gboolean has_line(const LmGrid *grid, const Tile *tiles, LmPoint cell, LmDirection direction)
{
    const LmPoint next = lm_point_toward(cell, direction);
    if (kind_at(grid, tiles, next) == TILE_FLOOR)
        return FALSE;
    const LmDirection side = lm_direction_dx(direction) != 0 ? LM_UP : LM_LEFT;
    const LmDirection other_side = lm_direction_reverse(side);
    return !is_solid(grid, tiles, lm_point_toward(cell, side)) ||
           !is_solid(grid, tiles, lm_point_toward(next, side)) ||
           !is_solid(grid, tiles, lm_point_toward(cell, other_side)) ||
           !is_solid(grid, tiles, lm_point_toward(next, other_side));
}

static void join(const LmGrid *grid, Tile *tiles, LmPoint cell)
{
    Tile *tile = &tiles[lm_grid_index(grid, cell)];
    if (tile->kind == TILE_FLOOR)
        return;
    for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
        if (has_line(grid, tiles, cell, direction))
            tile->joins |= (guint8)(1U << direction);
    }
    for (int each = 0; each < 9; each++) {
        const LmPoint near = {cell.x + each % 3 - 1, cell.y + each / 3 - 1};
        if (lm_grid_contains(grid, near) && !is_solid(grid, tiles, near))
            tile->openings |= (guint16)(1U << each);
    }
    if (tile->kind == TILE_WALL && tile->joins == 0 &&
        is_solid(grid, tiles, lm_point_toward(cell, LM_UP)))
        tile->kind = TILE_WALL_CORE;
}

Tile *scenery_build(const LmGrid *grid)
{
    const int size = lm_grid_size(grid);
    Tile *tiles = g_new0(Tile, size);
    for (int i = 0; i < size; i++)
        tiles[i].kind = (guint8)classify(grid, lm_grid_point(grid, i));
    for (int i = 0; i < size; i++)
        join(grid, tiles, lm_grid_point(grid, i));
    return tiles;
}

static gboolean is_in_play(const LmMaze *maze, int x, int y)
{
    return lm_maze_in_play(maze, maze->node_of_cell[lm_grid_index(&maze->grid, (LmPoint){x, y})]);
}

static gboolean folds_with_next(const LmMaze *maze, int y)
{
    for (int x = 0; x < maze->grid.width; x++) {
        const gboolean is_open = is_in_play(maze, x, y);
        if (is_open != is_in_play(maze, x, y + 1) ||
            (is_open && x > 0 && is_in_play(maze, x - 1, y)))
            return FALSE;
    }
    return TRUE;
}

int *scenery_fold(const LmMaze *maze)
{
    int *lines = g_new0(int, maze->grid.height);
    for (int y = 1; y < maze->grid.height; y++) {
        const gboolean is_free = y == 1 || lines[y - 2] != lines[y - 1];
        lines[y] = lines[y - 1] + !(is_free && folds_with_next(maze, y - 1));
    }
    return lines;
}
