/* How the hardness of a pack's levels rises. */
#pragma once

#include "batch.h"
#include "solve/rate.h"

#include <jansson.h>

typedef struct {
    const char *path;
    const BatchLevel *level; /* whose result is an LmRating; NULL if it was not found */
} CurvePoint;

/* `points` holds a CurvePoint for each level, in the order of play. */
void curve_print(const LmSource *pack, const GArray *points);
json_t *curve_value(const LmSource *pack, const GArray *points);
