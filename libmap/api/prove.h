/* The rules that need a level to be played: unwinnable, not-proven, proof-stale, unfair-start. */
#pragma once

#include "solve/solve.h"

/* Whether a proof's keys win a level that was compiled for normal. Neither the score nor the
 * difficulty that it claims matters; a proof that wins has both corrected. */
gboolean lm_proof_wins(LmReplay *proof, const LmLevel *level, GError **error);

/* The level's stored proof as a solution, if it wins; else NULL. */
LmSolution *lm_solution_from_proof(const LmSource *source, const LmLevel *level);

/* Adds to `report`, the check of `source`, unless that has errors. The stored proof settles it if
 * its keys win on normal; otherwise a search does. A `budget` of 0 suits the level, and
 * `threads` is as in LmSolveOptions.
 * `progress` must not cancel, since the level would then be reported as not proven. */
void lm_prove(const LmSource *source, guint64 budget, guint threads, LmProgress progress,
              LmReport *report);
/* The same for a level that is compiled for normal, but without a finding for the verdict.
 * `*proof`, which may be NULL, is tried before the stored one, and becomes the one that wins.
 * Without such a proof, the search's result is returned.
 */
LmSolution *lm_prove_level(const LmSource *source, const LmLevel *level,
                           const LmSolveOptions *search, LmReplay **proof, LmReport *report);
/* Adds unwinnable or not-proven, unless the search found a win. */
void lm_prove_report_verdict(const LmSolution *solution, LmReport *report);
