#include "viewmodel/run.h"

#include "api/runs.h"
#include "base/error.h"
#include "maze/format/config.h"
#include "maze/kind.h"
#include "model/catalog.h"
#include "store/level.h"

#include <glib/gi18n-lib.h>

void run_free(Run *run)
{
    if (!run)
        return;
    lm_source_free(run->pack);
    lm_pack_text_clear(&run->text);
    lm_run_free(run->run);
    g_free(run->level);
    g_ptr_array_unref(run->notices);
    g_free(run->entry.initials);
    g_free(run);
}

static Run *prepare(App *app, const LmSource *pack, gboolean needs_every_level, GError **error)
{
    g_autoptr(Run) run = g_new(Run, 1);
    *run = (Run){app, lm_source_copy(pack), .notices = g_ptr_array_new_with_free_func(g_free),
                 .place = -1};
    lm_pack_text_read(&run->text, &pack->files[LM_FILE_MAIN], NULL);
    g_autofree char *problem =
        needs_every_level || run->text.has_errors ? catalog_describe_problem(pack) : NULL;
    if (!problem)
        return g_steal_pointer(&run);
    g_set_error_literal(error, LM_ERROR, LM_ERROR_INVALID, problem);
    return NULL;
}

static void report_failure(Run *run, const char *message)
{
    run->app->failed = TRUE;
    app_add_problem(run->app, message);
    g_ptr_array_add(run->notices, g_strdup(message));
}

static gboolean store(Run *run, GError **error)
{
    g_autofree char *replay = run->app->record ? lm_run_format(run->run) : NULL;
    g_autofree char *problem = replay ? app_record(run->app, replay) : NULL;
    if (problem)
        report_failure(run, problem);
    return runs_store(run->pack->path, run->run, run->has_ended, error);
}

const char *run_name_games(const LmSource *pack, const LmPackText *text, const LmRun *run)
{
    gboolean is_used[LM_GAME_COUNT] = {0};
    for (guint each = 0; each < text->levels->len; each++) {
        g_autoptr(LmSource) source =
            lm_pack_open_level(pack, g_array_index(text->levels, LmPackEntry, each).path, NULL);
        if (source && source->kind == &lm_maze_kind)
            is_used[lm_source_game(source)] = TRUE;
    }
    for (guint each = 0; run && each < run->stages->len; each++) {
        const LmReplay *replay = ((const LmStage *)run->stages->pdata[each])->replay;
        if (replay && g_str_equal(replay->kind, lm_maze_kind.id))
            is_used[replay->game] = TRUE;
    }
    g_autoptr(GString) names = g_string_new(NULL);
    for (LmGameId game = 0; game < LM_GAME_COUNT; game++) {
        if (is_used[game])
            g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", lm_game_names[game]);
    }
    return g_intern_string(names->len > 0 ? names->str : lm_game_names[LM_GAME_MAZEKIT]);
}

static gboolean enter_table(Run *run, GError **error)
{
    run->has_ended = TRUE;
    run->entry = (BestRun){g_strdup("---"),
                           lm_run_result(run->run).score,
                           g_get_real_time(),
                           (int)lm_run_count_cleared(run->run),
                           (int)MAX(run->text.levels->len, run->run->stages->len),
                           run->run->difficulty,
                           run_name_games(run->pack, &run->text, run->run),
                           0};
    return run->app->no_score || run->entry.score == 0 ||
           runs_enter(run->pack->path, &run->entry, &run->place, error);
}

/* Stores the run, and ends it if it has no life or no level left. */
static gboolean settle(Run *run, GError **error)
{
    if (run->run->outcome == LM_OUTCOME_PLAYING && lm_run_find_next(run->run, &run->text) < 0)
        run->run->outcome = LM_OUTCOME_WON;
    g_autoptr(GError) failure = NULL;
    if (run->run->outcome != LM_OUTCOME_PLAYING && !run->has_ended && !enter_table(run, &failure))
        report_failure(run, failure->message);
    return store(run, error);
}

static gboolean give_up_saved_run(App *app, const LmSource *pack, GError **error)
{
    g_autofree char *path = runs_path(pack->path, RUNS_SAVED);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return TRUE;
    g_autoptr(Run) saved = run_new_saved(app, pack, NULL);
    if (saved)
        return enter_table(saved, error) && runs_store(pack->path, saved->run, TRUE, error);
    runs_set_aside(pack->path);
    return TRUE;
}

Run *run_new(App *app, const LmSource *pack, GError **error)
{
    g_autoptr(Run) run = prepare(app, pack, TRUE, error);
    if (!run || !give_up_saved_run(app, pack, error))
        return NULL;
    run->run = lm_run_start(&run->text, app->difficulty);
    return g_steal_pointer(&run);
}

static gboolean has_changed(const LmSource *source, const LmStage *stage)
{
    g_autofree char *fingerprint = source ? lm_source_fingerprint(source) : NULL;
    return g_strcmp0(fingerprint, stage->fingerprint) != 0;
}

Run *run_new_saved(App *app, const LmSource *pack, GError **error)
{
    g_autofree char *path = runs_path(pack->path, RUNS_SAVED);
    g_autoptr(Run) run = prepare(app, pack, FALSE, error);
    if (run)
        run->run = lm_run_load(path, NULL, error);
    if (!run || !run->run)
        return NULL;
    for (guint each = 0; each < lm_run_current(run->run); each++) {
        const LmStage *stage = run->run->stages->pdata[each];
        g_autoptr(LmSource) source = lm_pack_open_level(pack, stage->level, NULL);
        if (stage->replay && has_changed(source, stage))
            g_ptr_array_add(
                run->notices,
                g_strdup_printf(source ? _("%s was edited after you played it. Its points stay, "
                                           "but the run's replay may not verify.")
                                       : _("%s was removed after you played it. Its points stay, "
                                           "but the run's replay will not verify."),
                                stage->level));
    }
    return g_steal_pointer(&run);
}

Run *run_new_replay(App *app, const LmSource *pack, const char *path, GError **error)
{
    g_autoptr(Run) run = prepare(app, pack, FALSE, error);
    if (!run)
        return NULL;
    run->run = lm_run_load(path, NULL, error);
    run->watches = TRUE;
    run->stage = G_MAXUINT; /* so that the next is the first */
    return run->run ? g_steal_pointer(&run) : NULL;
}

static gboolean store_match(void *data, const Match *match, GError **error)
{
    Run *run = data;
    g_autofree char *fingerprint = lm_source_fingerprint(match->source);
    lm_run_record(run->run, run->stage, run->level, fingerprint, match->session);
    return settle(run, error);
}

/* NULL, after a notice, if the level cannot be played. `stage` is its record so far, or NULL. */
static Match *open_match(Run *run, const LmStage *stage)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LmSource) source = lm_pack_open_level(run->pack, run->level, &error);
    const gboolean was_edited = source && stage && !run->watches && has_changed(source, stage);
    const LmReplay *played = stage && !was_edited ? stage->replay : NULL;
    /* So that a problem is told of the game that was tried. */
    if (source && played)
        source->game = lm_game_names[played->game];
    LmLevel *level = source ? lm_run_compile(run->run, run->stage, source, played, NULL) : NULL;
    if (level && was_edited) {
        g_ptr_array_add(run->notices,
                        g_strdup_printf(_("%s was edited after you left it, so it starts again, "
                                          "with the score and the lives that you came with."),
                                        run->level));
        stage = NULL;
    }
    Match *match = level ? match_new_stage(source, level, app_draw_seed(run->app),
                                           stage ? stage->replay : NULL, run->watches, &error)
                         : NULL;
    g_autofree char *problem = match   ? NULL
                               : error ? g_strdup(error->message)
                                       : catalog_describe_problem(source);
    if (!match)
        g_ptr_array_add(run->notices,
                        g_strdup_printf(_("%s is skipped, and the run goes on without it: %s"),
                                        run->level, problem));
    return match;
}

static Match *open_next_to_watch(Run *run)
{
    while (++run->stage < run->run->stages->len) {
        const LmStage *stage = run->run->stages->pdata[run->stage];
        app_set_path(&run->level, stage->level);
        Match *match = stage->replay ? open_match(run, stage) : NULL;
        if (match)
            return match;
    }
    run->has_ended = TRUE;
    return NULL;
}

static gboolean is_listed(const LmPackText *pack, const char *level)
{
    for (guint each = 0; each < pack->levels->len; each++) {
        if (g_str_equal(g_array_index(pack->levels, LmPackEntry, each).path, level))
            return TRUE;
    }
    return FALSE;
}

static Match *open_next_to_play(Run *run)
{
    while (!run->has_ended) {
        run->stage = lm_run_current(run->run);
        const LmStage *begun =
            run->stage < run->run->stages->len ? run->run->stages->pdata[run->stage] : NULL;
        const int next = lm_run_find_next(run->run, &run->text);
        if (begun && !is_listed(&run->text, begun->level)) {
            g_ptr_array_add(
                run->notices,
                g_strdup_printf(_("%s is no longer in the pack, and the run goes on without it."),
                                begun->level));
            g_ptr_array_set_size(run->run->stages, (int)run->stage);
        } else if (next >= 0 && run->run->outcome == LM_OUTCOME_PLAYING) {
            app_set_path(&run->level,
                         begun ? begun->level
                               : g_array_index(run->text.levels, LmPackEntry, next).path);
            Match *match = open_match(run, begun);
            if (match)
                return match;
            lm_run_record(run->run, run->stage, run->level, NULL, NULL);
        }
        g_autoptr(GError) error = NULL;
        if (!settle(run, &error))
            report_failure(run, error->message);
    }
    return NULL;
}

Match *run_next_match(Run *run)
{
    Match *match = run->watches ? open_next_to_watch(run) : open_next_to_play(run);
    if (!match)
        return NULL;
    g_autofree char *own_title = match->title;
    match->title = g_strdup_printf("%u/%u  %s", run->stage + 1,
                                   MAX(run->text.levels->len, run->stage + 1), own_title);
    const char *games = run_name_games(run->pack, &run->text, run->run);
    g_autoptr(GArray) table = runs_table(run->pack->path, games);
    if (table->len > 0 && !run->watches && g_array_index(table, BestRun, 0).games == games)
        match->best = g_array_index(table, BestRun, 0).score;
    match->owner = (MatchOwner){store_match, run};
    return match;
}

gboolean run_set_initials(Run *run, const char *initials, GError **error)
{
    app_set_path(&run->entry.initials, initials);
    return runs_enter(run->pack->path, &run->entry, &run->place, error);
}

char *run_describe(const LmRun *run, const LmPackText *pack)
{
    const guint levels = MAX(pack->levels->len, run->stages->len);
    const LmCarry now = lm_run_carry(run, run->stages->len);
    return g_strdup_printf(_("Score %lld   Cleared %u/%u   Lives %d"), (long long)now.score,
                           lm_run_count_cleared(run), levels, now.lives);
}
