/* A compiled maze as a row of numbers, by which it gets to a host that has only this core. */
#pragma once

#include "maze/game/maze.h"

typedef struct {
    /* Passes one number: a sender takes `value` and returns it, a receiver returns the next. */
    int32_t (*pass)(void *data, int32_t value);
    /* A sender returns `array`, and a receiver that many bytes of zeros. */
    void *(*hold)(void *data, void *array, size_t size);
    void *data;
} LmChannel;

/* Both ends call this, so they cannot disagree. A receiver's maze starts as all zeros, and
 * is then prepared. */
void lm_maze_transfer(LmMaze *maze, const LmChannel *channel);
