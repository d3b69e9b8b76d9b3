/* A quest before it is played. */
#pragma once

#include "play/kind.h"
#include "view/surface.h"

/* Its opening, since its map is for the player to find. */
void quest_preview_draw(Surface *surface, Rect area, const LmLevel *level);
/* The rooms and monsters. Free with g_free(). */
char *quest_preview_describe(const LmLevel *level);
