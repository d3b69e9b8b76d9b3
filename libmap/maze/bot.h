/* Bots that play a maze as people might: late to react, and not without slips. */
#pragma once

#include "play/bots.h"

extern const LmBots lm_maze_bots;
