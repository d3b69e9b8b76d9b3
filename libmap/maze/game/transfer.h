/* Sends a compiled maze as a row of numbers. The web page needs this, as it cannot compile one. */
#pragma once

#include "maze/game/maze.h"

typedef struct {
    /* Passes one number: a sender takes `value` and returns it, a receiver returns the next. */
    int32_t (*pass)(void *data, int32_t value);
    /* A sender returns `array`, and a receiver that many bytes of zeros. */
    void *(*hold)(void *data, void *array, size_t size);
    void *data;
} LmChannel;

/* Sender and receiver both call this, so they agree on the order. A receiver's maze starts as all
 * zeros, and is then prepared. */
void lm_maze_transfer(LmMaze *maze, const LmChannel *channel);
