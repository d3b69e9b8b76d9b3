#include "api/prove.h"

#include "base/error.h"
#include "play/policy.h"
#include "play/session.h"
#include "store/level.h"

#include <glib/gi18n-lib.h>
#include <sys/stat.h>

static LmDiagnostic *report_file(LmReport *report, LmCommonRule rule, LmFileRole file)
{
    const LmPlace start = {.file = file, .line = 1, .column = 1};
    return lm_report_add(report, &lm_common_rules[rule], start);
}

gboolean lm_proof_wins(LmReplay *proof, const LmLevel *level, GError **error)
{
    proof->difficulty = level->difficulty;
    LmResult result;
    if (!lm_replay_run(proof, level, &result, error))
        return FALSE;
    if (result.outcome == LM_OUTCOME_WON) {
        proof->end = result;
        return TRUE;
    }
    g_autofree char *ending = lm_result_format(result);
    g_set_error(error, LM_ERROR, LM_ERROR_INVALID,
                _("on normal, its moves lead to '%s' and not to a win"), ending);
    return FALSE;
}

static LmReplay *load_winning_proof(const LmSource *source, const LmLevel *level, LmReport *report)
{
    const char *path = source->files[LM_FILE_PROOF].path;
    struct stat status;
    if (!path || lstat(path, &status) != 0)
        return NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(LmReplay) proof = lm_replay_load(path, &error);
    if (proof && lm_proof_wins(proof, level, &error))
        return g_steal_pointer(&proof);
    if (lm_report_count(report, &lm_rule_stray_conflict) == 0 &&
        !lm_report_ignores(report, &lm_common_rules[LM_RULE_PROOF_STALE])) {
        LmDiagnostic *found = report_file(report, LM_RULE_PROOF_STALE, LM_FILE_PROOF);
        lm_diagnostic_say(found, _("the proof is stale: %s"), error->message);
        lm_diagnostic_help(found, _("renew it with: mazekit solve --renew LEVEL"));
    }
    return NULL;
}

LmSolution *lm_solution_from_proof(const LmSource *source, const LmLevel *level)
{
    g_autoptr(LmReport) unused = lm_report_new(NULL);
    LmReplay *proof = load_winning_proof(source, level, unused);
    if (!proof)
        return NULL;
    g_autoptr(LmSession) session = lm_session_new_playback(level, proof, NULL);
    lm_session_seek(session, proof->end.ticks);
    const LmSolution solution = {
        LM_VERDICT_WINNABLE, proof->seed,     level->difficulty,
        .game = level->game, .replay = proof, .effort = level->kind->effort(level, session->state)};
    return g_memdup2(&solution, sizeof solution);
}

void lm_prove_report_verdict(const LmSolution *solution, LmReport *report)
{
    if (solution->verdict == LM_VERDICT_UNWINNABLE) {
        LmDiagnostic *found = report_file(report, LM_RULE_UNWINNABLE, LM_FILE_MAIN);
        lm_diagnostic_say(found,
                          _("this level cannot be won in the game %s on normal, with any seed: %s"),
                          lm_game_names[solution->game], solution->reason);
        lm_diagnostic_help(found, _("give the player more time, more lives or another way"));
    } else if (solution->verdict == LM_VERDICT_UNKNOWN) {
        LmDiagnostic *found = report_file(report, LM_RULE_NOT_PROVEN, LM_FILE_MAIN);
        g_autofree char *ticks = g_strdup_printf("%" G_GUINT64_FORMAT, solution->budget);
        lm_diagnostic_say(
            found, _("no win was found in the game %s on normal, with seed %d and --budget %s"),
            lm_game_names[solution->game], LM_PROVE_SEED, ticks);
        lm_diagnostic_help(found, _("record a win as the level's Proof.replay, or try 'mazekit "
                                    "solve --proof' with a larger --budget or another --seed"));
    }
}

LmSolution *lm_prove_level(const LmSource *source, const LmLevel *level,
                           const LmSolveOptions *search, LmReplay **proof, LmReport *report)
{
    if (level->kind->check_play)
        level->kind->check_play(source, level, LM_PROVE_SEED, report);
    if (*proof && !lm_proof_wins(*proof, level, NULL))
        g_clear_pointer(proof, lm_replay_free);
    if (!*proof)
        *proof = load_winning_proof(source, level, report);
    return *proof ? NULL : lm_solve(level, search);
}

void lm_prove(const LmSource *source, guint64 budget, guint threads, LmProgress progress,
              LmReport *report)
{
    if (!lm_report_allows_play(report) || source->files[LM_FILE_MAIN].status == LM_TEXT_ABSENT)
        return;
    if (report->unplayable) {
        const LmCommonRule rule =
            report->needs_other_game ? LM_RULE_NOT_PROVEN : LM_RULE_UNWINNABLE;
        lm_diagnostic_say(report_file(report, rule, LM_FILE_MAIN), "%s", report->unplayable);
        return;
    }
    g_autoptr(LmLevel) level = source->kind->compile(source, LM_DIFFICULTY_NORMAL);
    const LmSolveOptions search = {LM_PROVE_SEED, budget, TRUE, threads, progress};
    g_autoptr(LmReplay) proof = NULL;
    g_autoptr(LmSolution) solution = lm_prove_level(source, level, &search, &proof, report);
    if (solution)
        lm_prove_report_verdict(solution, report);
    lm_report_sort(report);
}
