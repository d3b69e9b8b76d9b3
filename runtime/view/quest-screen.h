/* The screen on which a quest is played or watched. */
#pragma once

#include "view/game-setup.h"

Screen *quest_screen_new(const GameSetup *setup, gint64 now);
