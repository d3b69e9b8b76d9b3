/* The border of a foreign map. Both take a walled-in grid with at most one player. */
#pragma once

#include "convert/foreign.h"

/* Puts teleports into a ring that was added, so that the play area wraps as it did. */
void lm_foreign_link_edges(LmForeignMap *map);
/* Adds wall on up to two sides, if only that gives each quarter room for its marker. */
void lm_foreign_centre(LmForeignMap *map);
