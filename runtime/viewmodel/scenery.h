/* The parts of a maze that never move, and how its walls join. */
#pragma once

#include "maze/grid.h"

typedef enum {
    TILE_FLOOR,
    TILE_WALL,
    TILE_WALL_CORE, /* wall with nothing but wall around it */
    TILE_GATE,
    TILE_TELEPORT,
} TileKind;

typedef struct {
    guint8 kind;  /* TileKind */
    guint8 joins; /* bit 1 << LmDirection for each neighbour that a line runs to */
} Tile;

/* One tile for each cell, by grid index. Free with g_free(). */
Tile *scenery_build(const LmGrid *grid);

static inline gboolean tile_joins(Tile tile, LmDirection direction)
{
    return (tile.joins & 1U << direction) != 0;
}
