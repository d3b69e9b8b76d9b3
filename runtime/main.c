/* mazekit-play: checks a level, plays it in the terminal and reports the result. */
#include "api/find.h"
#include "base/chars.h"
#include "base/error.h"
#include "base/install.h"
#include "doc/render.h"
#include "options.h"
#include "recording.h"
#include "term/loop.h"
#include "view/game-screen.h"
#include "viewmodel/result.h"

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
    g_autofree char *message = lm_printable(error->message);
    g_printerr("mazekit-play: %s\n", message);
    return STATUS_FAILED;
}

static LmSource *open_first_shipped_level(GError **error)
{
    g_autofree char *folder = lm_install_levels_folder();
    g_autoptr(GPtrArray) paths = lm_levels_find(folder, NULL);
    if (paths->len > 0)
        return lm_source_open(paths->pdata[0], error);
    g_set_error(error, LM_ERROR, LM_ERROR_NO_LEVEL,
                _("there are no levels in %s; name the level to play"), folder);
    return NULL;
}

static LmSource *open_source(const Options *options, GError **error)
{
    g_autoptr(LmSource) source =
        options->level ? lm_source_open(options->level, error) : open_first_shipped_level(error);
    if (source && options->config && !lm_source_load_config(source, options->config, error))
        return NULL;
    return g_steal_pointer(&source);
}

static gboolean errors_take_color(void)
{
    const char *refusal = g_getenv("NO_COLOR");
    return !(refusal && *refusal != '\0') && isatty(STDERR_FILENO) &&
           g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

static Status refuse_invalid(const LmSource *source)
{
    g_autoptr(LmReport) report = lm_source_check(source, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    lm_render_report(text, source, report, errors_take_color());
    g_printerr("%smazekit-play: %s\n", text->str,
               _("the level has errors, so it cannot be played"));
    return STATUS_INVALID;
}

static gboolean play_in_terminal(LmSession *session, gboolean ascii, int *fatal_signal,
                                 GError **error)
{
    g_autoptr(Terminal) terminal = terminal_open(ascii, error);
    if (!terminal)
        return FALSE;
    g_autoptr(ScreenStack) stack = screen_stack_new();
    screen_stack_push(stack, game_screen_new(session, g_get_monotonic_time()));
    *fatal_signal = loop_run(terminal, stack);
    return TRUE;
}

static Status play(const LmLevel *level, const Options *options, int *fatal_signal)
{
    g_autoptr(GError) error = NULL;
    if (options->record && !recording_check(options->record, options->force, &error))
        return fail(error);
    g_autoptr(LmSession) session = lm_session_new(level, options->seed);
    if (!play_in_terminal(session, options->ascii, fatal_signal, &error))
        return fail(error);

    /* A closed window sends more than one hang-up, and none may cut the saving short. */
    signal(SIGHUP, SIG_IGN);
    const gboolean saved = !options->record ||
                           recording_save(session->replay, options->record, options->force, &error);
    g_autofree char *details = result_details(session);
    g_print("%s %s\n", result_headline(session), details);
    return saved ? STATUS_PLAYED : fail(error);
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
    g_autoptr(LmSource) source = open_source(&options, &error);
    if (!source)
        return fail(error);
    g_autoptr(LmLevel) level = lm_level_compile(source, options.difficulty, &error);
    if (level)
        return play(level, &options, fatal_signal);
    return g_error_matches(error, LM_ERROR, LM_ERROR_INVALID) ? refuse_invalid(source)
                                                              : fail(error);
}

int main(int argc, char **argv)
{
    lm_install_init_locale();
    g_set_prgname("mazekit-play");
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
