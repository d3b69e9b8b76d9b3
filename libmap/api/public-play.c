/* The public functions for verifying and solving. */
#include "api/public.h"
#include "play/check.h"
#include "play/session.h"
#include "solve/solve.h"

struct LmapSolution {
    LmVerdict verdict;
    LmEffort effort;
    char *replay;
};

char *lmap_level_verify(const LmapLevel *level, const char *replay, gboolean *as_claimed,
                        GError **error)
{
    g_return_val_if_fail(replay != NULL, NULL);
    g_auto(LmText) text;
    lm_text_init(&text, NULL, g_string_new(replay));
    g_autoptr(LmReplay) parsed = lm_replay_parse(&text, error);
    g_autoptr(LmLevel) compiled =
        parsed ? lm_level_compile(level->source, parsed->difficulty, error) : NULL;
    LmResult result;
    if (!compiled || !lm_replay_run(parsed, compiled, &result, error))
        return NULL;
    if (as_claimed)
        *as_claimed = lm_result_equal(result, parsed->end);
    return lm_result_format(result);
}

LmapSolution *lmap_level_solve(const LmapLevel *level, const char *difficulty, guint64 seed,
                               guint64 budget, GError **error)
{
    LmDifficulty chosen = LM_DIFFICULTY_NORMAL;
    if (difficulty && !lm_difficulty_parse(difficulty, &chosen, error))
        return NULL;
    g_autoptr(LmLevel) compiled = lm_level_compile(level->source, chosen, error);
    if (!compiled)
        return NULL;
    g_autoptr(LmSolution) found =
        lm_solve(compiled, &(LmSolveOptions){.seed = seed, .budget = budget});
    const LmapSolution solution = {found->verdict, found->effort,
                                   found->replay ? lm_replay_format(found->replay) : NULL};
    return g_memdup2(&solution, sizeof solution);
}

void lmap_solution_free(LmapSolution *solution)
{
    if (solution)
        g_free(solution->replay);
    g_free(solution);
}

const char *lmap_solution_verdict(const LmapSolution *solution)
{
    return lm_verdict_name(solution->verdict);
}

const char *lmap_solution_replay(const LmapSolution *solution)
{
    return solution->replay;
}

guint lmap_solution_steps(const LmapSolution *solution)
{
    return solution->effort.steps;
}

guint lmap_solution_lives_lost(const LmapSolution *solution)
{
    return (guint)solution->effort.lives_lost;
}
