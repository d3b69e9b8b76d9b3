#include "solve/solve.h"

#include "play/session.h"

/* By way of its text, so that what is verified is what a file would hold. */
static LmReplay *verify(const LmLevel *level, const LmReplay *claim, LmEffort *effort)
{
    g_autofree char *written = lm_replay_format(claim);
    if (strlen(written) > LM_REPLAY_SIZE_LIMIT)
        return NULL;
    g_auto(LmText) text;
    lm_text_init(&text, NULL, g_string_new(written));
    g_autoptr(LmReplay) replay = lm_replay_parse(&text, NULL);
    g_autoptr(LmSession) session = replay ? lm_session_new_playback(level, replay, NULL) : NULL;
    if (!session)
        return NULL;
    while (!lm_session_is_over(session))
        lm_session_tick(session);
    if (replay->end.outcome != LM_OUTCOME_WON ||
        !lm_result_equal(session->state->result, replay->end))
        return NULL;
    *effort = level->kind->effort(level, session->state);
    return g_steal_pointer(&replay);
}

LmSolution *lm_solve(const LmLevel *level, const LmSolveOptions *options)
{
    LmSearch search = {.options = *options};
    if (search.options.budget == 0)
        search.options.budget = level->kind->usual_budget(level);
    level->kind->search(level, &search);

    const LmVerdict verdict = search.disproof ? LM_VERDICT_UNWINNABLE : LM_VERDICT_UNKNOWN;
    LmSolution *solution = g_new(LmSolution, 1);
    *solution = (LmSolution){
        .verdict = verdict,
        .seed = options->seed,
        .difficulty = level->difficulty,
        .game = level->game,
        .budget = search.options.budget,
        .spent = search.spent,
        .positions = search.positions,
        .cancelled = search.cancelled,
        .reason = g_steal_pointer(&search.disproof),
    };
    solution->replay = search.win ? verify(level, search.win, &solution->effort) : NULL;
    if (solution->replay) {
        solution->verdict = LM_VERDICT_WINNABLE;
        solution->seed = solution->replay->seed;
        solution->is_shortest = search.is_shortest;
    } else if (verdict == LM_VERDICT_UNKNOWN) {
        solution->attempt = g_steal_pointer(&search.attempt);
        solution->coins_left = search.coins_left;
    }
    lm_search_clear(&search);
    return solution;
}

void lm_solution_free(LmSolution *solution)
{
    if (!solution)
        return;
    lm_replay_free(solution->replay);
    lm_replay_free(solution->attempt);
    g_free(solution->reason);
    g_free(solution);
}

const char *lm_verdict_name(LmVerdict verdict)
{
    static const char *const names[] = {"unknown", "winnable", "unwinnable"};
    return names[verdict];
}
