/* The screens of a run. */
#pragma once

#include "view/screen.h"
#include "viewmodel/run.h"

/* Plays or shows one game after another, until the run ends or is left. Takes the run. */
Screen *run_screen_new(Run *run);
/* How a run ended, over the pack's table; it asks for initials if the run is in that. */
Screen *ending_screen_new(Run *run);
/* The table alone, in which other runs than those of `games` get a heading.
 * `own` is the place to pick out, or -1. */
void best_runs_draw(Surface *surface, Rect area, const GArray *table, const char *games, int own);
