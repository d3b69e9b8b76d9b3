/* Making the graph and the tables of a maze from a source without errors. */
#pragma once

#include "maze/maze.h"

LmLevel *lm_maze_compile(const LmSource *source, LmDifficulty difficulty);
