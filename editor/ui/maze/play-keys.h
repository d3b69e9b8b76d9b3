/* The keys of a play-test. They activate the actions of play-mode.h. */
#pragma once

#include "ui/maze/canvas.h"
#include "ui/view.h"

/* While the canvas is playing, they work wherever in the view the focus is. */
void ed_play_keys_attach(EdView *view, EdCanvas *canvas);
