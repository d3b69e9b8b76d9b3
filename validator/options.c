#include "options.h"

#include "command.h"
#include "maze/format/config.h"
#include "store/project.h"

#include <sys/stat.h>

enum {
    MOST_JOBS = 256
};

static gboolean read_game(const Command *command, SharedOptions *options)
{
    const char *seed = options->typed.seed;
    const char *difficulty = options->typed.difficulty;
    options->seed = 1;
    options->difficulty = LM_DIFFICULTY_NORMAL;
    const char *name = options->typed.game;
    LmGameId game;
    g_autoptr(GError) error = NULL;
    if ((!seed || lm_seed_parse(seed, &options->seed, &error)) &&
        (!difficulty || lm_difficulty_parse(difficulty, &options->difficulty, &error)) &&
        (!name || lm_game_parse(name, &game, &error)))
        return !name || g_setenv(LM_GAME_VARIABLE, name, TRUE);
    command_misused(command, "%s", error->message);
    return FALSE;
}

static gboolean read_format(const Command *command, SharedOptions *options)
{
    const char *name = options->typed.format;
    options->wants_json = g_strcmp0(name, "json") == 0;
    if (!name || options->wants_json || g_str_equal(name, "text"))
        return TRUE;
    command_misused(command, _("'%s' is not a format; use one of: %s"), name, "text, json");
    return FALSE;
}

static gboolean read_budget(const Command *command, SharedOptions *options)
{
    const char *text = options->typed.budget;
    if (!text || g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT64, &options->budget, NULL))
        return TRUE;
    command_misused(command, _("--budget takes a whole number of ticks from 1, not '%s'"), text);
    return FALSE;
}

static gboolean read_jobs(const Command *command, SharedOptions *options)
{
    const char *text = options->typed.jobs;
    guint64 count = 0;
    if (text && !g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT, &count, NULL)) {
        command_misused(command, _("--jobs takes a whole number from 1, not '%s'"), text);
        return FALSE;
    }
    options->jobs = (guint)MIN(count, MOST_JOBS);
    return TRUE;
}

gboolean options_read(const Command *command, SharedOptions *options)
{
    if (options->output && *options->output == '\0') {
        command_misused(command, _("the name after -o is empty"));
        return FALSE;
    }
    if (options->isolated)
        g_setenv(LM_ISOLATED_VARIABLE, "1", TRUE);
    return read_game(command, options) && read_format(command, options) &&
           read_budget(command, options) && read_jobs(command, options);
}

gboolean options_may_write(const SharedOptions *options, const char *path)
{
    struct stat status;
    if (options->force || lstat(path, &status) != 0)
        return TRUE;
    console_complain(_("%s exists; add --force to replace it"), path);
    return FALSE;
}

gboolean path_has_suffix(const char *path, const char *suffix)
{
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, suffix) == 0;
}

void options_clear_shared(SharedOptions *options)
{
    g_free(options->typed.seed);
    g_free(options->typed.difficulty);
    g_free(options->typed.game);
    g_free(options->typed.format);
    g_free(options->typed.budget);
    g_free(options->typed.jobs);
    g_free(options->config);
    g_free(options->output);
}
