/* Turns the pointer's presses, drags and scrolling on a canvas into strokes, panning and zoom. */
#pragma once

#include "ui/maze/canvas.h"

/* Lasts as long as the canvas. */
void ed_canvas_input_attach(EdCanvas *canvas);
