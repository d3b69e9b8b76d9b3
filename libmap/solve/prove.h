/* The rules that need a level to be played: unwinnable, not-proven and proof-stale. */
#pragma once

#include "solve/solve.h"

enum {
    LM_PROVE_SEED = 1
};

/* Adds to `report`, the check of `source`, unless that has errors. The stored proof settles it if
 * its keys win on normal; otherwise a search does. A `budget` of 0 suits the level. */
void lm_prove(const LmSource *source, guint64 budget, LmReport *report);
