/* The risky places of a maze, from its layout alone. */
#pragma once

#include "play/bots.h"

void lm_maze_survey(const LmLevel *level, LmSurvey *survey);
