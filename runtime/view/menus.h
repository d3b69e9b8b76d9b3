/* The screens that lead to a game, and those beside them. The flow outlives each. */
#pragma once

#include "view/screen.h"
#include "viewmodel/flow.h"

Screen *main_menu_new(Flow *flow);
/* Asks for the difficulty, then the configuration, then the level. */
Screen *setup_screen_new(Flow *flow);
Screen *level_screen_new(Flow *flow);
Screen *settings_screen_new(Flow *flow);
Screen *help_screen_new(void);
