/* Directions, points and grids. The game's core uses this, so it needs no library. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LM_MIN(a, b) ((a) < (b) ? (a) : (b))
#define LM_MAX(a, b) ((a) > (b) ? (a) : (b))

/* In the order in which the game tries them. */
typedef enum {
    LM_UP,
    LM_LEFT,
    LM_DOWN,
    LM_RIGHT,
    LM_NO_DIRECTION,
    LM_STOP, /* only as a key, in a game whose player may stand anywhere */
} LmDirection;

enum {
    LM_DIRECTION_COUNT = 4
};

/* A cell, counted from 0 at the top left. */
typedef struct {
    int x;
    int y;
} LmPoint;

static inline int lm_direction_dx(LmDirection direction)
{
    return (direction == LM_RIGHT) - (direction == LM_LEFT);
}

static inline int lm_direction_dy(LmDirection direction)
{
    return (direction == LM_DOWN) - (direction == LM_UP);
}

static inline LmDirection lm_direction_reverse(LmDirection direction)
{
    return direction == LM_NO_DIRECTION ? direction : (LmDirection)(direction ^ 2U);
}

static inline LmPoint lm_point_toward(LmPoint from, LmDirection direction)
{
    return (LmPoint){from.x + lm_direction_dx(direction), from.y + lm_direction_dy(direction)};
}

/* Rows plus columns. */
static inline int lm_point_steps(LmPoint a, LmPoint b)
{
    return LM_MAX(a.x - b.x, b.x - a.x) + LM_MAX(a.y - b.y, b.y - a.y);
}

/* The square of the straight-line distance. */
static inline int lm_point_distance(LmPoint a, LmPoint b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

typedef struct {
    int width;
    int height;
    char *cells; /* row by row */
    bool wraps;  /* a step over an edge lands at the opposite one */
} LmGrid;

static inline bool lm_grid_contains(const LmGrid *grid, LmPoint cell)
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

/* The untranslated word that replays use. */
const char *lm_direction_name(LmDirection direction);
/* LM_NO_DIRECTION for any other word. */
LmDirection lm_direction_from_name(const char *name);
