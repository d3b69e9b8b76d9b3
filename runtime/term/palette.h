/* The colours and attributes of each style, as near as the terminal has them. */
#pragma once

#include "view/surface.h"

#include <curses.h>

typedef struct {
    attr_t attributes;
    short pair;
} Ink;

/* Call once curses has started. Returns whether there will be colours, and honours NO_COLOR. */
gboolean palette_start(void);
Ink palette_ink(const SurfaceCell *cell, gboolean has_color);
