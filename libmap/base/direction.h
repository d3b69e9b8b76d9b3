/* The four directions, in the order in which the game tries them. */
#pragma once

#include <glib.h>

typedef enum {
    LM_UP,
    LM_LEFT,
    LM_DOWN,
    LM_RIGHT,
    LM_NO_DIRECTION,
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
    return ABS(a.x - b.x) + ABS(a.y - b.y);
}

/* The square of the straight-line distance. */
static inline int lm_point_distance(LmPoint a, LmPoint b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* The untranslated word that replays use. */
const char *lm_direction_name(LmDirection direction);
/* LM_NO_DIRECTION for any other word. */
LmDirection lm_direction_from_name(const char *name);
