/* The public functions for verifying, solving and rating. */
#include "api/public.h"
#include "play/check.h"
#include "play/session.h"
#include "solve/rate.h"
#include "solve/solve.h"

#include <glib/gi18n-lib.h>

struct LmapSolution {
    LmVerdict verdict;
    LmEffort effort;
    char *replay;
};

struct LmapRating {
    LmRating *rating;
};

LmLevel *lm_public_compile(const LmapLevel *level, const char *difficulty, GError **error)
{
    LmDifficulty chosen = LM_DIFFICULTY_NORMAL;
    if (!level) {
        lm_public_refuse(error, _("the argument '%s' is NULL"), "level");
        return NULL;
    }
    return !difficulty || lm_difficulty_parse(difficulty, &chosen, error)
               ? lm_level_compile(level->source, chosen, error)
               : NULL;
}

char *lmap_level_verify(const LmapLevel *level, const char *replay, gboolean *as_claimed,
                        GError **error)
{
    g_return_val_if_fail(replay != NULL, NULL);
    g_auto(LmText) text;
    lm_text_init(&text, NULL, g_string_new(replay));
    g_autoptr(LmReplay) parsed = lm_replay_parse(&text, error);
    g_autoptr(LmLevel) compiled =
        parsed ? lm_level_compile_game(level->source, parsed->game, parsed->difficulty, error)
               : NULL;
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
    g_autoptr(LmLevel) compiled = lm_public_compile(level, difficulty, error);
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

LmapRating *lmap_level_rate(const LmapLevel *level, const char *difficulty, guint64 seed,
                            guint games, GError **error)
{
    if (games > LM_RATE_MOST_GAMES) {
        lm_public_refuse(error, _("a rating has at most %d games"), LM_RATE_MOST_GAMES);
        return NULL;
    }
    g_autoptr(LmLevel) compiled = lm_public_compile(level, difficulty, error);
    if (!compiled)
        return NULL;
    const LmapRating rating = {
        lm_rate(compiled, &(LmRateOptions){.seed = seed, .games = games, .skips_causes = TRUE})};
    return g_memdup2(&rating, sizeof rating);
}

void lmap_rating_free(LmapRating *rating)
{
    if (rating)
        lm_rating_free(rating->rating);
    g_free(rating);
}

const char *lmap_rating_grade(const LmapRating *rating)
{
    return rating ? lm_grade_name(rating->rating->grade) : NULL;
}

double lmap_rating_hardness(const LmapRating *rating, double *low, double *high)
{
    if (low)
        *low = rating ? rating->rating->hardness_low : 0;
    if (high)
        *high = rating ? rating->rating->hardness_high : 0;
    return rating ? rating->rating->hardness : 0;
}

guint lmap_rating_games(const LmapRating *rating)
{
    return rating ? rating->rating->won.games : 0;
}

guint lmap_rating_wins(const LmapRating *rating)
{
    return rating ? rating->rating->won.wins : 0;
}
