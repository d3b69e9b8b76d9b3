/* Turning a foreign map of any format into a maze. */
#pragma once

#include "doc/source.h"
#include "maze/import/foreign.h"

/* Returns an unsaved level, which has errors if the original is broken. The map's grid becomes the
 * level's, and its notes say what changed, by the level's rows and columns. */
LmSource *lm_foreign_convert(LmForeignMap *map);

/* These steps of the conversion take a walled-in grid with at most one player. */

/* Puts teleports into a ring that was added, so that the play area wraps as it did. */
void lm_foreign_link_edges(LmForeignMap *map);
/* Adds wall on up to two sides, if only that gives each quarter room for its marker. */
void lm_foreign_centre(LmForeignMap *map);
