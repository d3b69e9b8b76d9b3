/* mazekit generate: writes a new maze with its proof. */
#include "maze/generate/generate.h"

#include "command.h"
#include "commands.h"
#include "maze/format/config.h"
#include "options.h"
#include "play/replay-text.h"
#include "progress.h"
#include "store/level.h"
#include "store/write.h"

static gboolean parse_size(const char *text, LmGenerateOptions *wanted)
{
    g_auto(GStrv) parts = g_strsplit_set(text, "xX", -1);
    guint64 width = 0;
    guint64 height = 0;
    if (g_strv_length(parts) != 2 ||
        !g_ascii_string_to_unsigned(parts[0], 10, 0, G_MAXINT, &width, NULL) ||
        !g_ascii_string_to_unsigned(parts[1], 10, 0, G_MAXINT, &height, NULL))
        return FALSE;
    wanted->width = (int)width;
    wanted->height = (int)height;
    return TRUE;
}

static gboolean parse_grade(const char *text, LmGrade *grade)
{
    for (*grade = LM_GRADE_TRIVIAL; *grade <= LM_GRADE_BRUTAL; (*grade)++) {
        if (g_str_equal(text, lm_grade_name(*grade)))
            return TRUE;
    }
    return FALSE;
}

static gboolean may_fill_folder(const SharedOptions *options)
{
    return lm_folder_is_empty(options->output) || options_may_write(options, options->output);
}

static gboolean store(const LmGenerated *made, const char *folder, GError **error)
{
    lm_source_move(made->source, folder);
    g_autofree char *proof = lm_replay_format(made->proof);
    return lm_source_save_with_proof(made->source, proof, error);
}

static Status generate(LmGenerateOptions *wanted, const SharedOptions *options)
{
    g_autoptr(GError) error = NULL;
    wanted->progress = progress_begin(_("Generating"));
    g_autoptr(LmGenerated) made = lm_generate(wanted, &error);
    progress_end();
    /* The folder may have appeared meanwhile. */
    if (made && !may_fill_folder(options))
        return STATUS_TROUBLE;
    if (!made || !store(made, options->output, &error)) {
        console_complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    const LmRating *rating = made->rating;
    g_autofree char *shown = lm_printable(options->output);
    printf(_("Wrote %s: %dx%d, proven winnable, rated %s (bots' wins: %u of %u).\n"), shown,
           wanted->width, wanted->height, lm_grade_label(rating->grade), rating->won.wins,
           rating->won.games);
    if (wanted->grade == LM_GRADE_UNKNOWN || wanted->grade == rating->grade)
        return STATUS_OK;
    console_complain(_("no candidate was rated %s, so this is the nearest; try another number of "
                       "ghosts, size or seed"),
                     lm_grade_label(wanted->grade));
    return STATUS_FAULT;
}

static Status run_generate(char *const *args)
{
    g_auto(SharedOptions) options = {0};
    LmGenerateOptions wanted = LM_GENERATE_DEFAULTS;
    g_autofree char *size = NULL;
    g_autofree char *grade = NULL;
    int teleports = G_MININT;
    const GOptionEntry entries[] = {
        OPTION_OUTPUT(&options, N_("Write the level into the folder DIR"), N_("DIR")),
        OPTION_WITH_VALUE("size", 0, &size, N_("From 15x11 to 100x100 (default: 28x31)"),
                          N_("WxH")),
        {"ghosts", 0, 0, G_OPTION_ARG_INT, &wanted.ghosts, N_("From 0 to 8 (default: 4)"), N_("N")},
        {"teleports", 0, 0, G_OPTION_ARG_INT, &teleports, N_("From 0 to 3 pairs (default: 1)"),
         N_("N")},
        OPTION_WITH_VALUE("grade", 0, &grade,
                          N_("The wanted rating: trivial, easy, medium, hard or brutal"),
                          N_("WORD")),
        OPTION_WITH_VALUE("game", 0, &options.typed.game,
                          N_("arcade (the default), mazekit or berkeley"), N_("NAME")),
        OPTION_SEED(&options),
        OPTION_FORCE(&options),
        G_OPTION_ENTRY_NULL,
    };
    Status status = STATUS_OK;
    g_auto(GStrv) operands = command_parse(&generate_command, entries, args, &status);
    if (!operands)
        return status;
    if (operands[0] || !options.output || !*options.output)
        return command_misused(&generate_command, _("name the new level's folder with -o DIR"));
    if (size && !parse_size(size, &wanted))
        return command_misused(&generate_command, _("--size takes a size such as 28x31"));
    if (grade && !parse_grade(grade, &wanted.grade))
        return command_misused(&generate_command,
                               _("--grade takes trivial, easy, medium, hard or brutal"));
    if (!options_read(&generate_command, &options) || !may_fill_folder(&options))
        return STATUS_TROUBLE;
    wanted.seed = options.seed;
    const char *game = g_getenv(LM_GAME_VARIABLE);
    if (game)
        lm_game_parse(game, &wanted.game, NULL);
    if (wanted.game == LM_GAME_BERKELEY && teleports > 0)
        return command_misused(&generate_command, _("the game berkeley has no teleports"));
    if (teleports != G_MININT)
        wanted.teleports = teleports;
    return generate(&wanted, &options);
}

const Command generate_command = {
    .name = "generate",
    .operands = N_("-o DIR"),
    .summary = N_("Make a new maze, with a proof that it can be won"),
    .details = N_("The same options give the same level.\n"
                  "\n"
                  "Exit status:\n"
                  "  0  Written\n"
                  "  1  Written, but not of the wanted grade\n"
                  "  2  Wrong usage, or nothing could be written\n"
                  "\n"
                  "Examples:\n"
                  "  mazekit generate -o my-level --seed 7\n"
                  "  mazekit generate -o tough --size 21x15 --grade hard"),
    .run = run_generate,
};
