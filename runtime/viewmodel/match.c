#include "viewmodel/match.h"

#include "model/last-game.h"
#include "model/recording.h"
#include "model/scores.h"

#include <glib/gi18n-lib.h>

static Match *prepare(const LmSource *source, LmDifficulty difficulty, GError **error)
{
    LmLevel *level = lm_level_compile(source, difficulty, error);
    if (!level)
        return NULL;
    Match *match = g_new(Match, 1);
    *match = (Match){
        .source = lm_source_copy(source),
        .level = level,
        .problems = g_ptr_array_new_with_free_func(g_free),
    };
    return match;
}

Match *match_new(const Flow *flow, const LmSource *source, GError **error)
{
    Match *match = prepare(source, flow->difficulty, error);
    if (match)
        match->session = lm_session_new(match->level, flow->has_seed ? flow->seed : g_random_int());
    return match;
}

Match *match_new_replay(const LmSource *source, const LmReplay *replay, GError **error)
{
    g_autoptr(Match) match = prepare(source, replay->difficulty, error);
    if (!match)
        return NULL;
    match->script = lm_replay_copy(replay);
    /* The original knows the line numbers that an error names. */
    match->session = lm_session_new_playback(match->level, replay, error);
    if (!match->session)
        return NULL;
    match->session->script = match->script;
    return g_steal_pointer(&match);
}

Match *match_new_last_game(GError **error)
{
    g_autofree char *path = last_game_replay_path();
    g_autoptr(LmReplay) replay = lm_replay_load(path, error);
    g_autoptr(LmSource) source = replay ? last_game_open_level(path, error) : NULL;
    return source ? match_new_replay(source, replay, error) : NULL;
}

void match_free(Match *match)
{
    if (!match)
        return;
    lm_session_free(match->session);
    lm_replay_free(match->script);
    lm_level_free(match->level);
    lm_source_free(match->source);
    g_ptr_array_unref(match->problems);
    g_free(match->note);
    g_free(match);
}

static gboolean save_score(Match *match, const Flow *flow)
{
    const LmResult result = match->session->state->result;
    /* A generated maze has no path to keep a score under. */
    if (flow->no_score || !match->source->path || result.outcome == LM_OUTCOME_PLAYING)
        return TRUE;
    g_autoptr(GError) error = NULL;
    g_auto(ScoreOutcome) outcome = {0};
    if (!scores_submit(match->source, match->level->difficulty, result.score,
                       flow->settings.values[SETTING_PRIVATE_SCORES], &outcome, &error)) {
        g_ptr_array_add(match->problems,
                        g_strdup_printf(_("The score was not saved: %s"), error->message));
        return FALSE;
    }
    match->is_new_best = outcome.is_new_best;
    if (outcome.is_new_best)
        match->note = g_strdup_printf(_("A new best! It is saved in %s"), outcome.path);
    else if (outcome.path)
        match->note =
            g_strdup_printf(_("The best is %lld, in %s"), (long long)outcome.best, outcome.path);
    return TRUE;
}

static gboolean save_recording(Match *match, Flow *flow)
{
    g_autoptr(GError) error = NULL;
    if (!flow->record)
        return TRUE;
    if (!recording_save(match->session->replay, flow->record, flow->force, &error)) {
        g_ptr_array_add(match->problems, g_strdup(error->message));
        return FALSE;
    }
    /* The file is now this run's own, for its next game to replace. */
    flow->force = TRUE;
    return TRUE;
}

static void keep_last_game(Match *match)
{
    const LmReplay *replay = match->session->replay;
    g_autoptr(GError) error = NULL;
    if (replay->end.ticks > 0 && !last_game_keep(match->source, replay, &error)) {
        g_ptr_array_add(match->problems,
                        g_strdup_printf(_("The game was not kept: %s"), error->message));
    }
}

static void compare_with_script(Match *match)
{
    if (lm_session_is_over(match->session) &&
        !lm_result_equal(match->session->state->result, match->script->end))
        match->note = g_strdup(_("The recorded game ended differently: it was played on another "
                                 "map or configuration."));
}

void match_finish(Match *match, Flow *flow)
{
    if (match->finished)
        return;
    match->finished = TRUE;
    if (match->script) {
        compare_with_script(match);
        return;
    }
    flow->failed |= !save_score(match, flow);
    flow->failed |= !save_recording(match, flow);
    keep_last_game(match);
    for (guint i = 0; i < match->problems->len; i++)
        flow_add_problem(flow, match->problems->pdata[i]);
}
