/* The screen on which a maze is played or watched. */
#pragma once

#include "view/game-setup.h"

Screen *game_screen_new(const GameSetup *setup, gint64 now);
