/* A maze before it is played. */
#pragma once

#include "play/kind.h"
#include "view/surface.h"

/* As in the game where that fits, and as a miniature otherwise. */
void preview_draw(Surface *surface, Rect area, const LmLevel *level);
/* The size, coins and ghosts. Free with g_free(). */
char *preview_describe(const LmLevel *level);
