/* Giving a foreign map the corner markers that a maze needs. */
#pragma once

#include "convert/foreign.h"

/* The grid is walled in, has at most one player, and holds only cells of the legend. */
void lm_foreign_place_markers(LmForeignMap *map);
