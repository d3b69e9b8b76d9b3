/* The screens that lead to a game, and those beside them. The flow outlives each. */
#pragma once

#include "view/menu-screen.h"
#include "viewmodel/flow.h"

Screen *main_menu_new(Flow *flow);
/* Asks for the difficulty, then the configuration, then the level. */
Screen *setup_screen_new(Flow *flow);
Screen *level_screen_new(Flow *flow);
/* Plays generated mazes; `menu` lies below it and shows its errors. */
Screen *random_screen_new(MenuScreen *menu);
Screen *settings_screen_new(Flow *flow);
Screen *help_screen_new(void);
