#include "options.h"
#include "maze/format/config.h"
#include "store/project.h"

#include <glib/gi18n-lib.h>

static GOptionContext *new_context(const GOptionEntry *entries)
{
    GOptionContext *context = g_option_context_new(_("[LEVEL]"));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    g_option_context_set_summary(
        context, _("Play a maze or a quest. LEVEL is a level's folder, a map file or a pack;\n"
                   "without it, or with a folder of levels, the menu opens."));
    g_option_context_set_description(
        context, _("Keys in a maze:\n"
                   "  arrows, w a s d, h j k l   Move\n"
                   "  x                          Stop, in the game berkeley\n"
                   "  p, Space                   Pause or resume\n"
                   "  + -                        Change the pace\n"
                   "  q                          Quit\n"
                   "\n"
                   "In a quest, type 'help' for the commands.\n"
                   "\n"
                   "Examples:\n"
                   "  mazekit-play\n"
                   "  mazekit-play my-level\n"
                   "  mazekit-play my-level --difficulty hard --record best.replay\n"
                   "  mazekit-play my-level --replay best.replay\n"
                   "  mazekit-play my-quest --plain\n"
                   "  mazekit-play --resume\n"
                   "\n"
                   "The exit status is 0 after a game, 1 for a level with errors,\n"
                   "and 2 if the game could not be played or saved."));
    return context;
}

static gboolean take_level(Options *options, char **paths, GError **error)
{
    if (paths && g_strv_length(paths) > 1) {
        g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                            _("only one level can be played at a time"));
        return FALSE;
    }
    options->level = paths ? g_strdup(paths[0]) : NULL;
    return TRUE;
}

static gboolean check_replay(const Options *options, GError **error)
{
    if (options->replay && (options->record || options->has_seed || options->has_difficulty)) {
        g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                            _("--replay cannot be combined with --record, --seed or --difficulty"));
        return FALSE;
    }
    return TRUE;
}

static gboolean check_resume(const Options *options, GError **error)
{
    if (options->resume &&
        (options->replay || options->config || options->has_seed || options->has_difficulty)) {
        g_set_error_literal(
            error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
            _("--resume cannot be combined with --replay, --config, --seed or --difficulty"));
        return FALSE;
    }
    return TRUE;
}

static gboolean take_game(const Options *options, const char *name, GError **error)
{
    if (options->replay || options->resume) {
        g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                            _("--game cannot be combined with --replay or --resume, which go by "
                              "the game that was recorded"));
        return FALSE;
    }
    LmGameId game;
    return lm_game_parse(name, &game, error) && g_setenv(LM_GAME_VARIABLE, name, TRUE);
}

gboolean options_parse(Options *options, int argc, char **argv, GError **error)
{
    *options = (Options){0};
    gboolean isolated = FALSE;
    g_autofree char *seed = NULL;
    g_autofree char *difficulty = NULL;
    g_autofree char *game = NULL;
    g_auto(GStrv) paths = NULL;
    const GOptionEntry entries[] = {
        {"difficulty", 0, 0, G_OPTION_ARG_STRING, &difficulty, N_("Play on easy, normal or hard"),
         N_("NAME")},
        {"game", 0, 0, G_OPTION_ARG_STRING, &game, N_("Play mazes by mazekit, berkeley or arcade"),
         N_("NAME")},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed,
         N_("Use this random seed instead of a fresh one"), N_("N")},
        {"config", 0, 0, G_OPTION_ARG_FILENAME, &options->config,
         N_("Use FILE instead of the level's Config.txt"), N_("FILE")},
        {"record", 0, 0, G_OPTION_ARG_FILENAME, &options->record,
         N_("Save a replay of the game as FILE"), N_("FILE")},
        {"replay", 0, 0, G_OPTION_ARG_FILENAME, &options->replay,
         N_("Watch the game recorded in FILE"), N_("FILE")},
        {"resume", 0, 0, G_OPTION_ARG_NONE, &options->resume,
         N_("Go on with the newest saved quest or run, or that of LEVEL"), NULL},
        {"plain", 0, 0, G_OPTION_ARG_NONE, &options->plain,
         N_("Play a quest line by line, as with piped input"), NULL},
        {"no-score", 0, 0, G_OPTION_ARG_NONE, &options->no_score,
         N_("Save no high score, as when trying a level out"), NULL},
        {"force", 0, 0, G_OPTION_ARG_NONE, &options->force,
         N_("Let --record replace an existing file"), NULL},
        {"ascii", 0, 0, G_OPTION_ARG_NONE, &options->ascii, N_("Draw with ASCII characters only"),
         NULL},
        {"isolated", 0, 0, G_OPTION_ARG_NONE, &isolated, N_("Ignore every mazekit.ini"), NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_("Show the version"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, NULL, NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = new_context(entries);
    if (!g_option_context_parse(context, &argc, &argv, error))
        return FALSE;
    if (isolated)
        g_setenv(LM_ISOLATED_VARIABLE, "1", TRUE);
    options->has_seed = seed != NULL;
    options->has_difficulty = difficulty != NULL;
    return take_level(options, paths, error) && check_replay(options, error) &&
           check_resume(options, error) && (!game || take_game(options, game, error)) &&
           (!seed || lm_seed_parse(seed, &options->seed, error)) &&
           (!difficulty || lm_difficulty_parse(difficulty, &options->difficulty, error));
}

void options_clear(Options *options)
{
    g_clear_pointer(&options->level, g_free);
    g_clear_pointer(&options->config, g_free);
    g_clear_pointer(&options->record, g_free);
    g_clear_pointer(&options->replay, g_free);
}
