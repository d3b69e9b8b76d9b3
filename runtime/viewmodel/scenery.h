/* The parts of a maze that never move, and how its walls join. */
#pragma once

#include "maze/kind.h"

typedef enum {
    TILE_FLOOR,
    TILE_WALL,
    TILE_WALL_CORE, /* wall with nothing but wall around it */
    TILE_GATE,
    TILE_TELEPORT,
} TileKind;

typedef struct {
    guint8 kind;      /* TileKind */
    guint8 joins;     /* bit 1 << LmDirection for each neighbour that a line runs to */
    guint16 openings; /* a bit for each of the nine cells around here that is no wall */
} Tile;

/* One tile for each cell, by grid index. Free with g_free(). */
Tile *scenery_build(const LmGrid *grid);

/* A low window shows two rows of the maze on one line, where the player can only pass through both.
 * This gives each row's line. Free with g_free(). */
int *scenery_fold(const LmMaze *maze);

static inline gboolean tile_opens(Tile tile, int dx, int dy)
{
    return (tile.openings & 1U << (3 * dy + dx + 4)) != 0;
}

static inline gboolean tile_joins(Tile tile, LmDirection direction)
{
    return (tile.joins & 1U << direction) != 0;
}
