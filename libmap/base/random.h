/* SplitMix64. Replays depend on this exact sequence, which GRand does not promise. */
#pragma once

#include <glib.h>

typedef struct {
    guint64 state;
} LmRandom;

static inline guint64 lm_random_next(LmRandom *random)
{
    guint64 value = random->state += 0x9E3779B97F4A7C15U;
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31);
}

/* A number from 0 to count - 1. */
static inline guint32 lm_random_draw(LmRandom *random, guint32 count)
{
    return (guint32)(((lm_random_next(random) >> 32) * count) >> 32);
}
