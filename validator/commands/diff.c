/* mazekit diff: what a change does to levels, and to their play. */
#include "base/console.h"
#include "commands.h"
#include "options.h"
#include "review/show.h"
#include "store/write.h"

static Status show(const GPtrArray *changes, const char *format, const SharedOptions *options)
{
    if (!changes_play(changes, options->seed, options->budget, options->jobs)) {
        console_complain("%s", _("the comparison was cancelled"));
        return STATUS_TROUBLE;
    }
    g_autoptr(GString) out = g_string_new(NULL);
    if (g_str_equal(format, "json"))
        changes_append_json(out, changes);
    else if (g_str_equal(format, "markdown"))
        changes_append_markdown(out, changes);
    else
        changes_append_text(out, changes, lm_console_wants_color(fileno(stdout)));
    fputs(out->str, stdout);
    if (!options->output)
        return STATUS_OK;
    g_autofree char *picture = changes_draw(changes);
    g_autoptr(GError) error = NULL;
    if (options_may_write(options, options->output) &&
        lm_file_write(options->output, picture, strlen(picture), &error))
        return STATUS_OK;
    if (error)
        console_complain("%s", error->message);
    return STATUS_TROUBLE;
}

static Status run_diff(char *const *args)
{
    g_auto(SharedOptions) options = {0};
    g_autofree char *name = NULL;
    g_autofree char *format = NULL;
    const GOptionEntry entries[] = {
        OPTION_WITH_VALUE("git", 0, &name, N_("Compare the working tree with a revision"),
                          N_("REV")),
        OPTION_WITH_VALUE("format", 0, &format, N_("text (the default), markdown or json"),
                          N_("FORMAT")),
        OPTION_OUTPUT(&options, N_("Also draw before and after in an .svg file"), N_("FILE")),
        OPTION_FORCE(&options),
        OPTION_BUDGET(&options),
        OPTION_SEED(&options),
        OPTION_JOBS(&options),
        OPTION_GAME(&options),
        OPTION_ISOLATED(&options),
        G_OPTION_ENTRY_NULL,
    };
    Status status = STATUS_OK;
    g_auto(GStrv) paths = command_parse(&diff_command, entries, args, &status);
    if (!paths)
        return status;
    if (!name && g_strv_length(paths) != 2)
        return command_misused(&diff_command,
                               _("diff takes two levels or folders, or --git and a revision"));
    if (format && !g_strv_contains((const char *[]){"text", "markdown", "json", NULL}, format))
        return command_misused(&diff_command, _("'%s' is not a format; use one of: %s"), format,
                               "text, markdown, json");
    if (!options_read(&diff_command, &options))
        return STATUS_TROUBLE;
    if (options.output && !path_has_suffix(options.output, ".svg"))
        return command_misused(&diff_command, _("-o draws a picture, so its name ends in .svg"));
    if (options.output && !options_may_write(&options, options.output))
        return STATUS_TROUBLE;

    char here[] = ".";
    g_auto(Revision) revision = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) changes =
        name
            ? changes_since(name, paths[0] ? paths : (char *const[]){here, NULL}, &revision, &error)
            : changes_between(paths[0], paths[1], &error);
    if (changes)
        return show(changes, format ? format : "text", &options);
    console_complain("%s", error->message);
    return STATUS_TROUBLE;
}

const Command diff_command = {
    .name = "diff",
    .operands = N_("OLD NEW"),
    .summary = N_("Show what a change does to levels and to their play"),
    .details = N_("OLD and NEW are two levels, or two folders of them. With --git, the operands\n"
                  "are the paths to look at, and the default is the current folder.\n"
                  "\n"
                  "Exit status:\n"
                  "  0  Compared, whether or not anything changed\n"
                  "  2  Wrong usage, an unknown revision, a failed read or write, or Ctrl+C\n"
                  "\n"
                  "Examples:\n"
                  "  mazekit diff --git HEAD\n"
                  "  mazekit diff --git origin/main levels --format markdown\n"
                  "  mazekit diff old-level new-level -o change.svg"),
    .run = run_diff,
};
