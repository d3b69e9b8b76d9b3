/* The player and the ghosts as squares of dots, at any size. */
#pragma once

#include "view/surface.h"

typedef struct {
    LmPoint corner; /* in the surface's dots */
    int size;
    LmDirection facing;
    Style color; /* STYLE_TEXT leaves only a ghost's eyes */
} Sprite;

/* `jaw` is 0 for a closed mouth and 1 for an open one. At 2 nothing is left of the player. */
void sprite_draw_player(Surface *surface, Sprite sprite, double jaw);
/* `is_striding` alternates as the ghost moves, and makes its hem wave. */
void sprite_draw_ghost(Surface *surface, Sprite sprite, gboolean is_striding);
