/* Turning a foreign map of any format into a maze. */
#pragma once

#include "convert/foreign.h"
#include "doc/source.h"

/* An unsaved level, which has errors if the original is broken. Its grid
 * becomes the level's, and its notes say what changed; rows and columns are the level's. */
LmSource *lm_foreign_convert(LmForeignMap *map);
