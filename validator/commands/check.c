/* mazekit check: its options and its exit status. */
#include "base/console.h"
#include "checker.h"
#include "command.h"
#include "commands.h"
#include "init/survey.h"
#include "options.h"
#include "reference.h"

#include <glib/gi18n-lib.h>

/* As typed. They are read as file names, which GLib passes on in any locale. */
typedef struct {
    char *format;
    char *color;
    GStrv ignore;
    gboolean strict;
    gboolean fix;
    gboolean diff;
    gboolean prove;
    gboolean only_levels;
    SharedOptions shared;
} Options;

static void options_clear(Options *options)
{
    g_free(options->format);
    g_free(options->color);
    g_strfreev(options->ignore);
    options_clear_shared(&options->shared);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static GStrv parse_options(char *const *args, Options *options, Status *status)
{
    const GOptionEntry entries[] = {
        {"format", 0, 0, G_OPTION_ARG_FILENAME, &options->format,
         N_("text (the default), short, json, github, gitlab, sarif or junit"), N_("FORMAT")},
        {"strict", 0, 0, G_OPTION_ARG_NONE, &options->strict, N_("Fail on warnings too"), NULL},
        {"fix", 0, 0, G_OPTION_ARG_NONE, &options->fix,
         N_("Make the clear repairs, and report what is left"), NULL},
        {"diff", 0, 0, G_OPTION_ARG_NONE, &options->diff,
         N_("Print the repairs as a patch, and change nothing"), NULL},
        {"prove", 0, 0, G_OPTION_ARG_NONE, &options->prove,
         N_("Require a win: the level's Proof.replay, or one found by search"), NULL},
        OPTION_BUDGET(&options->shared),
        {"ignore", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->ignore,
         N_("Leave out a warning; repeat it, or use commas"), N_("RULE")},
        {"only-levels", 0, 0, G_OPTION_ARG_NONE, &options->only_levels,
         N_("Pass over files that belong to no level, as a hook must"), NULL},
        {"color", 0, 0, G_OPTION_ARG_FILENAME, &options->color,
         N_("auto (the default), always or never"), N_("WHEN")},
        OPTION_JOBS(&options->shared),
        OPTION_GAME(&options->shared),
        OPTION_ISOLATED(&options->shared),
        G_OPTION_ENTRY_NULL,
    };
    return command_parse(&check_command, entries, args, status);
}

static gboolean read_format(const char *name, const ReportFormat **format)
{
    *format = name ? report_format_find(name) : &text_format;
    if (*format)
        return TRUE;
    g_autofree char *names = report_format_names();
    command_misused(&check_command, _("'%s' is not a format; use one of: %s"), name, names);
    return FALSE;
}

static gboolean read_color(const char *when, FILE *stream, gboolean *color)
{
    if (!when || g_str_equal(when, "auto")) {
        *color = lm_console_wants_color(fileno(stream));
        return TRUE;
    }
    *color = g_str_equal(when, "always");
    if (*color || g_str_equal(when, "never"))
        return TRUE;
    command_misused(&check_command, _("--color takes auto, always or never, not '%s'"), when);
    return FALSE;
}

static gboolean read_mode(const Options *options, const char *const *paths,
                          CheckerSettings *settings)
{
    if (options->diff) {
        settings->mode = CHECKER_DIFF;
        if (settings->format != &text_format) {
            command_misused(&check_command, _("--diff prints a patch, so it takes no --format"));
            return FALSE;
        }
    } else if (options->fix) {
        settings->mode = g_strv_contains(paths, "-") ? CHECKER_FILTER : CHECKER_FIX;
        if (settings->mode == CHECKER_FILTER && paths[1]) {
            command_misused(
                &check_command,
                _("with --fix, '-' prints the repaired map, so it must be the only path"));
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean read_proving(Options *options, CheckerSettings *settings)
{
    if (!options_read(&check_command, &options->shared))
        return FALSE;
    settings->prove = options->prove;
    settings->budget = options->shared.budget;
    if (settings->prove || settings->budget == 0)
        return TRUE;
    command_misused(&check_command, _("--budget limits the search of --prove, so it needs that"));
    return FALSE;
}

static gboolean can_ignore(const char *id)
{
    const LmRule *rule = reference_find(&check_command, id);
    if (rule && rule->severity == LM_SEVERITY_ERROR)
        command_misused(&check_command, _("'%s' is an error; only warnings can be ignored"), id);
    return rule && rule->severity == LM_SEVERITY_WARNING;
}

/* Splits the lists in `*ids` at their commas. */
static gboolean read_ignored(GStrv *ids)
{
    if (!*ids)
        return TRUE;
    g_autofree char *all = g_strjoinv(",", *ids);
    g_strfreev(*ids);
    *ids = g_strsplit(all, ",", -1);
    for (char **id = *ids; *id; id++) {
        if (!can_ignore(g_strstrip(*id)))
            return FALSE;
    }
    return TRUE;
}

static Status judge(const ReportTotals *totals, const char *const *paths, const Options *options)
{
    if (totals->unreadable > 0 || totals->unwritable > 0)
        return STATUS_TROUBLE;
    if (totals->levels == 0 && totals->errors == 0 && !options->only_levels) {
        g_autofree char *places = g_strjoinv(", ", (GStrv)paths);
        console_complain(
            _("no level found in '%s'; a level is a folder with a Map.txt or a Quest.ini"), places);
        g_autofree char *map = survey_find_a_map(paths);
        if (map)
            console_complain(
                _("%s looks like another game's maze; to describe such files, run 'mazekit init'"),
                map);
        return STATUS_TROUBLE;
    }
    return totals->errors > 0 || totals->strict_warnings > 0 ||
                   (options->strict && totals->warnings > 0)
               ? STATUS_FAULT
               : STATUS_OK;
}

static Status run_check(char *const *args)
{
    static const char *const here[] = {".", NULL};
    Status status = STATUS_OK;
    g_auto(Options) options = {0};
    g_auto(GStrv) operands = parse_options(args, &options, &status);
    if (!operands)
        return status;

    const char *const *paths = operands[0] ? (const char *const *)operands : here;
    CheckerSettings settings = {
        .style.strict = options.strict, .only_levels = options.only_levels, .rules.fixes = TRUE};
    if (!read_format(options.format, &settings.format) || !read_mode(&options, paths, &settings) ||
        !read_color(options.color, settings.mode == CHECKER_FILTER ? stderr : stdout,
                    &settings.style.color) ||
        !read_ignored(&options.ignore) || !read_proving(&options, &settings))
        return STATUS_TROUBLE;
    settings.jobs = (int)(options.shared.jobs ? options.shared.jobs : g_get_num_processors());
    settings.rules.ignore = (const char *const *)options.ignore;

    settings.rules.policy = TRUE;
    const ReportTotals totals = checker_run(paths, &settings);
    return judge(&totals, paths, &options);
}

const Command check_command = {
    .name = "check",
    .operands = N_("[PATH...]"),
    .summary = N_("Find the mistakes in levels"),
    .details = N_("A PATH is a map file, a folder to search for levels at any depth, or - for a\n"
                  "map on standard input. The default is the current folder.\n"
                  "\n"
                  "Exit status:\n"
                  "  0  No errors\n"
                  "  1  Errors, or warnings with --strict\n"
                  "  2  Wrong usage, a path that cannot be read or written, or no level found\n"
                  "\n"
                  "Examples:\n"
                  "  mazekit check my-level\n"
                  "  mazekit check --fix my-level\n"
                  "  mazekit check --strict --ignore corner-order levels\n"
                  "  mazekit check --prove levels\n"
                  "  mazekit check --format json levels > report.json"),
    .run = run_check,
};
