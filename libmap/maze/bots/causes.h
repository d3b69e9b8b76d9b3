/* Why lives are lost in a maze. */
#pragma once

#include "maze/kind.h"

/* Notes the circumstances of a catch. `ghosts` are as they were just before it. */
void lm_maze_mark_death(const LmMaze *maze, const LmPosition *position, const LmActor *ghosts,
                        LmDistances *distances, LmDeath *death);
void lm_maze_find_causes(const LmLevel *level, const GArray *deaths, GArray *causes);
