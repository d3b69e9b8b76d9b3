#include "viewmodel/match.h"

#include "base/error.h"
#include "model/cleared.h"
#include "model/failure-log.h"
#include "model/game-folder.h"
#include "model/saves.h"
#include "model/scores.h"
#include "play/check.h"
#include "store/level.h"
#include "viewmodel/result.h"

#include <glib/gi18n-lib.h>

static char *format_title(const LmLevel *level)
{
    g_autofree char *name =
        level->game == LM_GAME_MAZEKIT
            ? g_strdup(level->name)
            : g_strdup_printf("%s [%s]", level->name, lm_game_names[level->game]);
    if (level->difficulty == LM_DIFFICULTY_NORMAL)
        return g_steal_pointer(&name);
    return g_strdup_printf(
        level->difficulty == LM_DIFFICULTY_EASY ? _("%s (easy)") : _("%s (hard)"), name);
}

/* Takes `level`, which may be NULL. */
static Match *prepare(const LmSource *source, LmLevel *level)
{
    if (!level)
        return NULL;
    Match *match = g_new(Match, 1);
    *match = (Match){
        .source = lm_source_copy(source),
        .level = level,
        .title = format_title(level),
        .best = LM_NO_SCORE,
        .problems = g_ptr_array_new_with_free_func(g_free),
    };
    return match;
}

/* Takes the session. */
static void begin(Match *match, LmSession *session)
{
    match->session = session;
    if (match->level->kind->is_typed)
        match->transcript = lm_transcript_new(session);
    failure_log_watch(lm_source_show(match->source), session->replay);
}

Match *match_new(const App *app, const LmSource *source, GError **error)
{
    Match *match = prepare(source, lm_level_compile(source, app->difficulty, error));
    if (!match)
        return NULL;
    begin(match, lm_session_new(match->level, app_draw_seed(app)));
    if (source->path)
        match->best = scores_best(source, app->difficulty);
    return match;
}

static gboolean begin_playback(Match *match, const LmReplay *replay, GError **error)
{
    match->script = lm_replay_copy(replay);
    /* The original knows the line numbers that an error names. */
    LmSession *session = lm_session_new_playback(match->level, replay, error);
    if (!session)
        return FALSE;
    session->script = match->script;
    begin(match, session);
    return TRUE;
}

static gboolean resume_quest(Match *match, const LmReplay *saved, GError **error)
{
    begin(match, lm_session_new(match->level, saved->seed));
    g_return_val_if_fail(match->transcript, FALSE);
    if (!lm_transcript_resume(match->transcript, saved, error))
        return FALSE;
    match->first_line = match->transcript->lines->len;
    lm_transcript_tell(match->transcript, LM_TONE_HINT, _("%s goes on from turn %u."),
                       match->level->name, saved->end.ticks);
    lm_transcript_say(match->transcript, C_("command", "look"));
    return TRUE;
}

static gboolean resume_maze(Match *match, const LmReplay *saved, GError **error)
{
    LmSession *session = lm_session_new_playback(match->level, saved, error);
    if (!session)
        return FALSE;
    lm_session_seek(session, saved->end.ticks);
    session->script = NULL;
    begin(match, session);
    return TRUE;
}

Match *match_new_saved(const char *folder, GError **error)
{
    g_autoptr(LmSource) source = NULL;
    g_autoptr(LmReplay) saved = NULL;
    if (!saves_load(folder, &source, &saved, error))
        return NULL;
    if (!source->kind->is_typed) {
        g_set_error(error, LM_ERROR, LM_ERROR_FORMAT, _("%s holds no saved quest"), folder);
        return NULL;
    }
    g_autoptr(Match) match = prepare(source, lm_level_compile(source, saved->difficulty, error));
    if (!match || !resume_quest(match, saved, error))
        return NULL;
    match->save_folder = g_strdup(folder);
    return g_steal_pointer(&match);
}

Match *match_new_replay(const LmSource *source, const LmReplay *replay, GError **error)
{
    g_autoptr(Match) match =
        prepare(source, lm_level_compile_game(source, replay->game, replay->difficulty, error));
    return match && begin_playback(match, replay, error) ? g_steal_pointer(&match) : NULL;
}

Match *match_new_stage(const LmSource *source, LmLevel *level, guint64 seed, const LmReplay *so_far,
                       gboolean watches, GError **error)
{
    g_autoptr(Match) match = prepare(source, level);
    if (watches)
        return begin_playback(match, so_far, error) ? g_steal_pointer(&match) : NULL;
    if (!so_far || so_far->end.ticks == 0)
        begin(match, lm_session_new(level, so_far ? so_far->seed : seed));
    else if (!(level->kind->is_typed ? resume_quest : resume_maze)(match, so_far, error))
        return NULL;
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
    if (match->session)
        failure_log_forget(match->session->replay);
    lm_transcript_free(match->transcript);
    g_free(match->save_folder);
    lm_session_free(match->session);
    lm_replay_free(match->script);
    lm_level_free(match->level);
    lm_source_free(match->source);
    g_ptr_array_unref(match->problems);
    g_free(match->note);
    g_free(match->title);
    g_free(match);
}

static gboolean store(Match *match, GError **error)
{
    if (match->owner.run)
        return match->owner.store(match->owner.run, match, error);
    return saves_store(&match->save_folder, match->source, match->session->replay, error);
}

static gboolean has_progress(const Match *match)
{
    const LmResult result = match->session->state->result;
    return match->transcript && result.outcome == LM_OUTCOME_PLAYING && result.ticks > 0;
}

gboolean match_say(Match *match, const char *line)
{
    failure_log_watch(lm_source_show(match->source), match->session->replay);
    const LmInputRequest request = lm_transcript_say(match->transcript, line);
    const gboolean was_warned = match->is_leaving_unsaved;
    match->is_leaving_unsaved = FALSE;
    if (match->save_folder && match->session->state->result.outcome == LM_OUTCOME_LOST)
        lm_transcript_tell(match->transcript, LM_TONE_HINT,
                           _("Your saved game is still there to resume."));
    if (request == LM_INPUT_GOES_ON)
        return TRUE;
    const gboolean quits = request == LM_INPUT_QUIT;
    if (quits && (was_warned || !has_progress(match)))
        return FALSE;
    g_autoptr(GError) error = NULL;
    if (store(match, &error)) {
        if (!quits)
            lm_transcript_tell(
                match->transcript, LM_TONE_GOOD,
                _("Saved. Resume it from the menu, or with 'mazekit play --resume'."));
        return !quits;
    }
    lm_transcript_tell(match->transcript, LM_TONE_BAD, _("The game was not saved: %s"),
                       error->message);
    if (quits)
        lm_transcript_tell(match->transcript, LM_TONE_HINT,
                           _("Type 'quit' again to leave without it."));
    match->is_leaving_unsaved = quits;
    return TRUE;
}

/* A lost game keeps its save, to try again from there. */
static gboolean settle_save(Match *match)
{
    g_autoptr(GError) error = NULL;
    if (match->session->state->result.outcome == LM_OUTCOME_WON && match->save_folder &&
        saves_is_continued_by(match->save_folder, match->session->replay))
        saves_delete(match->save_folder, NULL);
    if (!has_progress(match))
        return TRUE;
    if (!store(match, &error)) {
        g_ptr_array_add(match->problems,
                        g_strdup_printf(_("The game was not saved: %s"), error->message));
        return FALSE;
    }
    match->note =
        g_strdup(_("It is saved: resume it from the menu, or with 'mazekit play --resume'."));
    return TRUE;
}

static gboolean save_score(Match *match, const App *app)
{
    const LmResult result = match->session->state->result;
    /* A generated maze has no path to keep a score under. */
    if (app->no_score || !match->source->path || result.outcome == LM_OUTCOME_PLAYING)
        return TRUE;
    g_autoptr(GError) error = NULL;
    g_auto(ScoreOutcome) outcome = {0};
    if (!scores_submit(match->source, match->level->difficulty, result.score,
                       app->settings.values[SETTING_PRIVATE_SCORES], &outcome, &error)) {
        g_ptr_array_add(
            match->problems,
            outcome.path
                ? g_strdup_printf(_("The score is in %s instead: %s"), outcome.path, error->message)
                : g_strdup_printf(_("The score was not saved: %s"), error->message));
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

static gboolean save_recording(Match *match, App *app)
{
    g_autofree char *replay = app->record ? lm_replay_format(match->session->replay) : NULL;
    char *problem = replay ? app_record(app, replay) : NULL;
    if (problem)
        g_ptr_array_add(match->problems, problem);
    return !problem;
}

/* A mark is not worth a message: the score beside it has one if its folder cannot be written. */
static void mark_cleared(const Match *match, const App *app)
{
    if (!app->no_score && match->source->path &&
        match->session->state->result.outcome == LM_OUTCOME_WON)
        cleared_add(lm_source_show(match->source), NULL);
}

static gboolean hand_to_owner(Match *match)
{
    g_autoptr(GError) error = NULL;
    if (!store(match, &error))
        g_ptr_array_add(match->problems,
                        g_strdup_printf(_("The game was not saved: %s"), error->message));
    return !error;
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

void match_finish(Match *match, App *app)
{
    if (match->finished)
        return;
    match->finished = TRUE;
    if (match->script) {
        compare_with_script(match);
        return;
    }
    mark_cleared(match, app);
    if (match->owner.run) {
        app->failed |= !hand_to_owner(match);
    } else {
        app->failed |= !settle_save(match);
        app->failed |= !save_score(match, app);
        app->failed |= !save_recording(match, app);
        keep_last_game(match);
    }
    for (guint i = 0; i < match->problems->len; i++)
        app_add_problem(app, match->problems->pdata[i]);
}

void match_summarize(const Match *match, const char *details, App *app)
{
    g_autofree char *note = match->note ? lm_printable(match->note) : NULL;
    g_free(app->summary);
    app->summary =
        g_strconcat(result_headline(match->session), " ", details, note ? "\n" : NULL, note, NULL);
}
