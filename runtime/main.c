/* mazekit-play: opens the menu, a level or a replay in the terminal, and reports the result. */
#include "base/console.h"
#include "base/error.h"
#include "doc/render.h"
#include "model/catalog.h"
#include "model/failure-log.h"
#include "model/game-folder.h"
#include "model/recording.h"
#include "model/saves.h"
#include "options.h"
#include "plain/plain.h"
#include "play/check.h"
#include "store/install.h"
#include "store/level.h"
#include "store/write.h"
#include "term/terminal.h"
#include "view/match-screen.h"
#include "view/menus/menus.h"
#include "view/run/run-screen.h"

#include <glib/gi18n-lib.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

typedef enum {
    STATUS_PLAYED = 0,
    STATUS_INVALID = 1,
    STATUS_FAILED = 2,
} Status;

static Status fail(const GError *error)
{
    lm_console_complain(error->message);
    return STATUS_FAILED;
}

static Status refuse_invalid(const LmSource *source)
{
    g_autoptr(LmReport) report = lm_source_check(source, NULL);
    if (report->errors == 0) {
        lm_console_complain(report->unplayable);
        return STATUS_INVALID;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    lm_render_report(text, source, report, lm_console_wants_color(STDERR_FILENO));
    g_printerr("%smazekit-play: %s\n", text->str,
               source->kind == &lm_pack_kind ? _("the pack has errors, so it cannot be played")
                                             : _("the level has errors, so it cannot be played"));
    return STATUS_INVALID;
}

/* What to show first; all zeros for the menu. */
typedef struct {
    Match *match;
    Run *run;
    const LmSource *pack;
} Opening;

static Screen *open_screen(App *app, Opening opening)
{
    if (opening.match)
        return match_screen_new(app, opening.match, 0, NULL);
    if (opening.run)
        return run_screen_new(opening.run);
    return opening.pack ? level_screen_new(app, opening.pack) : main_menu_new(app);
}

/* Takes the match and the run. */
static gboolean show(App *app, Opening opening, gboolean ascii, int *fatal_signal, GError **error)
{
    g_autoptr(Terminal) terminal = terminal_open(ascii, error);
    if (!terminal) {
        match_free(opening.match);
        run_free(opening.run);
        return FALSE;
    }
    /* Freed first: a game is saved while the terminal still catches signals. */
    g_autoptr(ScreenStack) stack = screen_stack_new();
    screen_stack_set_ascii(stack, app->settings.values[SETTING_ASCII]);
    screen_stack_push(stack, open_screen(app, opening));
    *fatal_signal = loop_run(terminal, stack);
    return TRUE;
}

static gboolean has_screen(void)
{
    return isatty(STDIN_FILENO) && lm_console_is_screen(STDOUT_FILENO);
}

/* Takes the match and the run. */
static gboolean present(App *app, Opening opening, const Options *options, int *fatal_signal,
                        GError **error)
{
    const gboolean is_quest = opening.match && opening.match->transcript;
    if (!options->plain && (!is_quest || has_screen()))
        return show(app, opening, options->ascii, fatal_signal, error);
    g_autoptr(Match) owned = opening.match;
    run_free(opening.run);
    if (is_quest) {
        const gboolean ascii = options->ascii || app->settings.values[SETTING_ASCII];
        return plain_run(app, owned, ascii, fatal_signal, error);
    }
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                        _("--plain plays only quests; name one, or add --resume"));
    return FALSE;
}

static Status play(App *app, Opening opening, const Options *options, int *fatal_signal)
{
    g_autoptr(GError) error = NULL;
    const gboolean played = present(app, opening, options, fatal_signal, &error);
    if (!played)
        lm_console_complain(error->message);
    for (guint i = 0; i < app->problems->len; i++)
        lm_console_complain(app->problems->pdata[i]);
    /* After a signal, nobody may be reading a pipe. */
    if (played && app->summary && (*fatal_signal == 0 || isatty(STDOUT_FILENO)))
        g_print("%s\n", app->summary);
    return !played || app->failed ? STATUS_FAILED : STATUS_PLAYED;
}

static Status play_pack(App *app, const LmSource *pack, const Options *options, int *fatal_signal)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *saved = runs_path(pack->path, RUNS_SAVED);
    const gboolean has_saved = g_file_test(saved, G_FILE_TEST_EXISTS);
    if (options->resume && !has_saved) {
        lm_console_complain(_("there is no saved run of this pack"));
        return STATUS_FAILED;
    }
    Opening opening = {.pack = pack};
    if (options->replay || options->resume)
        opening.run = options->replay ? run_new_replay(app, pack, options->replay, &error)
                                      : run_new_saved(app, pack, &error);
    /* A saved run goes on without the levels that are missing. */
    g_autofree char *problem = opening.run || has_saved ? NULL : catalog_describe_problem(pack);
    if (problem || g_error_matches(error, LM_ERROR, LM_ERROR_INVALID))
        return refuse_invalid(pack);
    return error ? fail(error) : play(app, opening, options, fatal_signal);
}

static Status resume(App *app, const Options *options, int *fatal_signal)
{
    g_autoptr(GPtrArray) saved = saves_list(options->level);
    gint64 run_time = 0;
    g_autofree char *run_folder =
        options->level || options->plain || !has_screen() ? NULL : runs_find_newest(&run_time);
    g_autoptr(LmSource) pack = run_folder ? lm_pack_open(run_folder, NULL) : NULL;
    if (pack && (saved->len == 0 || run_time > saves_time(saved->pdata[0])))
        return play_pack(app, pack, options, fatal_signal);
    if (saved->len == 0) {
        lm_console_complain(options->level ? _("there is no saved game of this level")
                                           : _("there is no saved game"));
        return STATUS_FAILED;
    }
    g_autoptr(GError) error = NULL;
    Match *match = match_new_saved(saved->pdata[0], &error);
    return match ? play(app, (Opening){.match = match}, options, fatal_signal) : fail(error);
}

static void mention_saved_game(Match *match)
{
    g_autoptr(GPtrArray) saved = saves_list(lm_source_show(match->source));
    if (match->transcript && !match->script && saved->len > 0) {
        lm_transcript_tell(
            match->transcript, LM_TONE_HINT,
            _("This is a new game. Your saved one is kept, for --resume or the menu."));
    }
}

static Status play_menu(App *app, const Options *options, int *fatal_signal)
{
    g_autoptr(GError) error = NULL;
    g_auto(LmText) config = {0};
    if (options->config && !lm_text_load(&config, options->config, &error))
        return fail(error);
    app_set_path(&app->folder, options->level);
    return play(app, (Opening){0}, options, fatal_signal);
}

static gboolean holds_levels(const char *folder)
{
    g_autoptr(GPtrArray) paths = catalog_find(folder);
    return paths->len > 0;
}

static LmSource *open_source(const Options *options, GError **error)
{
    if (options->level) {
        LmSource *source = catalog_open(options->level, options->config, error);
        g_autofree char *note =
            source && source->passed_over > 0 ? lm_source_note_first_maze(source) : NULL;
        if (note)
            lm_console_complain(note);
        return source;
    }
    g_autoptr(LmSource) source = last_game_open_level(options->replay, NULL);
    if (!source) {
        g_set_error(error, LM_ERROR, LM_ERROR_NO_LEVEL,
                    _("there is no level beside %s; name the level that it was played on"),
                    options->replay);
    } else if (options->config && !lm_source_load_config(source, options->config, error)) {
        return NULL;
    }
    return g_steal_pointer(&source);
}

static Status play_level(App *app, const Options *options, int *fatal_signal)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LmReplay) replay = options->replay ? lm_replay_load(options->replay, &error) : NULL;
    g_autoptr(LmSource) source = error ? NULL : open_source(options, &error);
    if (!source) {
        const gboolean is_collection = !options->replay &&
                                       g_error_matches(error, LM_ERROR, LM_ERROR_NO_LEVEL) &&
                                       holds_levels(options->level);
        return is_collection ? play_menu(app, options, fatal_signal) : fail(error);
    }
    if (options->config && !source->kind->config_file) {
        lm_console_complain(_("--config is for mazes; a quest has all its numbers in Quest.ini"));
        return STATUS_FAILED;
    }
    if (replay)
        source->game = lm_game_names[replay->game];
    Match *match =
        replay ? match_new_replay(source, replay, &error) : match_new(app, source, &error);
    if (match) {
        mention_saved_game(match);
        return play(app, (Opening){.match = match}, options, fatal_signal);
    }
    return g_error_matches(error, LM_ERROR, LM_ERROR_INVALID) ? refuse_invalid(source)
                                                              : fail(error);
}

static void apply_options(App *app, const Options *options)
{
    if (options->has_difficulty)
        app->difficulty = options->difficulty;
    app_set_path(&app->config, options->config);
    app->record = options->record;
    app->force = options->force;
    app->no_score = options->no_score;
    app->has_seed = options->has_seed;
    app->seed = options->seed;
}

static Status run(int argc, char **argv, int *fatal_signal)
{
    g_autoptr(GError) error = NULL;
    g_auto(Options) options = {0};
    if (!options_parse(&options, argc, argv, &error)) {
        fail(error);
        g_printerr("%s\n", _("Run 'mazekit-play --help' for the usage."));
        return STATUS_FAILED;
    }
    if (options.version) {
        g_print("mazekit-play %s\n", MAZEKIT_VERSION);
        return STATUS_PLAYED;
    }
    if (options.record && !recording_check(options.record, options.force, &error))
        return fail(error);
    g_auto(App) app = {0};
    app_init(&app);
    apply_options(&app, &options);
    /* With other settings, a pack's levels are only levels. */
    g_autoptr(LmSource) pack =
        options.level && !options.config ? lm_pack_open(options.level, NULL) : NULL;
    if (pack)
        return play_pack(&app, pack, &options, fatal_signal);
    if (options.resume)
        return resume(&app, &options, fatal_signal);
    return options.level || options.replay ? play_level(&app, &options, fatal_signal)
                                           : play_menu(&app, &options, fatal_signal);
}

int main(int argc, char **argv)
{
    lm_install_init_locale();
    lm_files_finish_interrupted();
    lm_console_init("mazekit-play");
    g_set_prgname("mazekit-play");
    failure_log_start();
    int fatal_signal = 0;
    const Status status = run(argc, argv, &fatal_signal);
    if (fatal_signal != 0) {
        /* Ending by the signal itself is what tells a calling script to stop too. */
        fflush(stdout);
        signal(fatal_signal, SIG_DFL);
        raise(fatal_signal);
    }
    return (int)status;
}
