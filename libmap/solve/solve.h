/* Whether a level can be won. The answer depends on the level and the options alone. */
#pragma once

#include "play/search.h"

enum {
    LM_PROVE_SEED = 1
};

typedef enum {
    LM_VERDICT_UNKNOWN,
    LM_VERDICT_WINNABLE,
    LM_VERDICT_UNWINNABLE, /* with any seed */
} LmVerdict;

typedef struct {
    LmVerdict verdict;
    guint64 seed; /* the one that was asked for, unless it has no win and this one has */
    LmDifficulty difficulty;
    LmGameId game;
    guint64 budget; /* ticks */
    guint64 spent;
    guint64 positions;  /* of a maze: games that were played on by one move */
    gboolean cancelled; /* a win found by then still counts */

    LmReplay *replay; /* of the win, verified by a fresh game; or NULL */
    LmEffort effort;
    gboolean is_shortest; /* no win takes fewer steps */
    char *reason;         /* translated; the proof that it is unwinnable, or NULL */

    LmReplay *attempt;  /* the best game of an unknown level, or NULL */
    guint32 coins_left; /* by the attempt */
} LmSolution;

/* Safe to call from several threads at once. */
LmSolution *lm_solve(const LmLevel *level, const LmSolveOptions *options);
void lm_solution_free(LmSolution *solution);
/* "winnable", "unwinnable" or "unknown", never translated. */
const char *lm_verdict_name(LmVerdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmSolution, lm_solution_free)
