/* The saved games, to resume or delete. */
#pragma once

#include "view/result-screen.h"

/* With `fresh`, which it takes, it lists only that level's games, and offers `fresh` as a new one.
 * `offers` and `sequel` are as for match_screen_new(). */
Screen *saves_screen_new(Flow *flow, Match *fresh, Sequel offers, Sequel *sequel);
