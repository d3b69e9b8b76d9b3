/* The characters of Map.txt. A cell is its character everywhere in libmap. */
#pragma once

#include <glib.h>

enum {
    LM_CELL_WALL = '#',
    LM_CELL_BAR = '|', /* a wall's second spelling */
    LM_CELL_FLOOR = ' ',
    LM_CELL_COIN = '.',
    LM_CELL_CHERRY = ';',
    LM_CELL_POWER = 'o',
    LM_CELL_PLAYER = '@',
    LM_CELL_GATE = '-',
    LM_CELL_FIRST_MARKER = '1', /* top-left, top-right, bottom-left, bottom-right */
    LM_CELL_FIRST_GHOST = '5',  /* in the order of LmGhostKind */
    LM_CELL_FIRST_TELEPORT = 'A',
    /* These two are never in a file; both act as walls. */
    LM_CELL_UNKNOWN = '?', /* a character outside the legend */
    LM_CELL_MISSING = '~', /* past the end of a short row */
};

enum {
    LM_MARKER_COUNT = 4,
    LM_TELEPORT_COUNT = 26,
    LM_MAZE_MAX_SIDE = 1024,
};

typedef enum {
    LM_GHOST_BLINKY,
    LM_GHOST_CLYDE,
    LM_GHOST_SPEEDY,
    LM_GHOST_INKY,
    LM_GHOST_KIND_COUNT,
} LmGhostKind;

static inline gboolean lm_cell_is_wall(char cell)
{
    return cell == LM_CELL_WALL || cell == LM_CELL_BAR;
}

static inline gboolean lm_cell_is_marker(char cell)
{
    return cell >= LM_CELL_FIRST_MARKER && cell < LM_CELL_FIRST_MARKER + LM_MARKER_COUNT;
}

static inline gboolean lm_cell_is_ghost(char cell)
{
    return cell >= LM_CELL_FIRST_GHOST && cell < LM_CELL_FIRST_GHOST + LM_GHOST_KIND_COUNT;
}

static inline gboolean lm_cell_is_teleport(char cell)
{
    return cell >= LM_CELL_FIRST_TELEPORT && cell < LM_CELL_FIRST_TELEPORT + LM_TELEPORT_COUNT;
}

/* A marker stands on a coin. */
static inline gboolean lm_cell_has_coin(char cell)
{
    return cell == LM_CELL_COIN || lm_cell_is_marker(cell);
}

typedef enum {
    LM_TERRAIN_UNKNOWN, /* outside the legend */
    LM_TERRAIN_WALL,
    LM_TERRAIN_TELEPORT,
    LM_TERRAIN_GATE,
    LM_TERRAIN_FLOOR, /* with or without something on it */
} LmTerrain;

extern const guint8 lm_terrain_of_byte[256];

static inline LmTerrain lm_cell_terrain(char cell)
{
    return (LmTerrain)lm_terrain_of_byte[(guchar)cell];
}

/* Floor or a gate: somebody can stand there. */
static inline gboolean lm_cell_is_open(char cell)
{
    return lm_cell_terrain(cell) >= LM_TERRAIN_GATE;
}
