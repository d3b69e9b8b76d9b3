/* The options that mean the same in every command. A command lists the entries that it takes, and
 * calls options_read() after command_parse(). */
#pragma once

#include "command.h"
#include "play/kind.h"

#include <glib/gi18n-lib.h>

/* Starts as all zeros. */
typedef struct {
    struct {
        char *seed;
        char *difficulty;
        char *game;
        char *format;
        char *budget;
        char *jobs;
    } typed;

    guint64 seed;
    LmDifficulty difficulty;
    gboolean wants_json;
    guint64 budget; /* 0 unless given */
    guint jobs;     /* 0 for one on each core */
    char *config;   /* these two are NULL unless given */
    char *output;
    gboolean force;
    gboolean isolated;
} SharedOptions;

/* Values are read as file names, which GLib passes on in any locale. */
#define OPTION_WITH_VALUE(name, letter, target, help, value)        \
    {                                                               \
        name, letter, 0, G_OPTION_ARG_FILENAME, target, help, value \
    }

#define OPTION_SEED(options)                             \
    OPTION_WITH_VALUE("seed", 0, &(options)->typed.seed, \
                      N_("Start the random numbers from N (default: 1)"), N_("N"))
#define OPTION_DIFFICULTY(options)                                   \
    OPTION_WITH_VALUE("difficulty", 0, &(options)->typed.difficulty, \
                      N_("easy, normal (the default) or hard"), N_("WORD"))
#define OPTION_GAME(options)                             \
    OPTION_WITH_VALUE("game", 0, &(options)->typed.game, \
                      N_("Play mazes by mazekit, berkeley or arcade"), N_("NAME"))
#define OPTION_CONFIG(options)                         \
    OPTION_WITH_VALUE("config", 0, &(options)->config, \
                      N_("Use FILE in place of the level's Config.txt"), N_("FILE"))
#define OPTION_FORMAT(options)                                                                 \
    OPTION_WITH_VALUE("format", 0, &(options)->typed.format, N_("text (the default) or json"), \
                      N_("FORMAT"))
#define OPTION_BUDGET(options)                               \
    OPTION_WITH_VALUE("budget", 0, &(options)->typed.budget, \
                      N_("Give up a search after simulating TICKS ticks"), N_("TICKS"))
#define OPTION_JOBS(options)                             \
    OPTION_WITH_VALUE("jobs", 0, &(options)->typed.jobs, \
                      N_("Use N threads (default: one for each core)"), N_("N"))
#define OPTION_OUTPUT(options, help, value) \
    OPTION_WITH_VALUE("output", 'o', &(options)->output, help, value)
#define OPTION_ISOLATED(options)                                                                   \
    {                                                                                              \
        "isolated", 0, 0, G_OPTION_ARG_NONE, &(options)->isolated, N_("Ignore every mazekit.ini"), \
            NULL                                                                                   \
    }
#define OPTION_FORCE(options)                                                                   \
    {                                                                                           \
        "force", 0, 0, G_OPTION_ARG_NONE, &(options)->force, N_("Replace existing files"), NULL \
    }

/* Fills in the values and their defaults. False after a message on wrong usage. */
gboolean options_read(const Command *command, SharedOptions *options);
/* False, after a message, if `path` exists and --force was not given. Ask before long work. */
gboolean options_may_write(const SharedOptions *options, const char *path);
/* In either case of letters. */
gboolean path_has_suffix(const char *path, const char *suffix);
void options_clear_shared(SharedOptions *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SharedOptions, options_clear_shared)
