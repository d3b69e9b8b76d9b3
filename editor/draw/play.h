/* A game in progress, drawn in a viewport's pixels over the maze's walls. */
#pragma once

#include "maze/game/driver.h"
#include "model/maze/viewport.h"

#include <cairo.h>

void ed_draw_play(cairo_t *cr, const EdViewport *view, const LmDriver *driver);
/* A line from each ghost to what it aims at. */
void ed_draw_targets(cairo_t *cr, const EdViewport *view, const LmDriver *driver);
