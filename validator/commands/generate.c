/* mazekit generate: writes a new maze with its proof. */
#include "maze/generate/generate.h"

#include "api/exports.h"
#include "base/error.h"
#include "command.h"
#include "commands.h"
#include "level.h"
#include "maze/format/config.h"
#include "options.h"
#include "play/replay-text.h"
#include "progress.h"
#include "store/address.h"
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

/* Another game's maze goes into a file, and any other into a folder. */
static gboolean may_store(const LmSource *like, const SharedOptions *options)
{
    const LmAddress address = lm_address_parse(options->output);
    if (!like || !like->format)
        return lm_folder_is_empty(options->output) || options_may_write(options, options->output);
    return lm_export_adds_maze(options->output) || options_may_write(options, address.path);
}

static gboolean store_map(const LmGenerated *made, const LmSource *like, const char *path,
                          GError **error)
{
    const LmExportOptions options = {
        .path = path, .format = like->format, .model = &like->files[LM_FILE_MAIN]};
    g_auto(LmExported) exported = {0};
    if (!lm_export_run(lm_export_by_name("map"), made->source, &options, &exported, error))
        return FALSE;
    if (exported.faults->len > 0)
        g_set_error_literal(error, LM_ERROR, LM_ERROR_INVALID, exported.faults->pdata[0]);
    if (exported.faults->len > 0 || !lm_exported_write(&exported, path, error))
        return FALSE;
    for (guint each = 0; each < exported.losses->len; each++)
        puts(exported.losses->pdata[each]);
    return TRUE;
}

static gboolean store(const LmGenerated *made, const LmSource *like, const char *path,
                      GError **error)
{
    if (like && like->format)
        return store_map(made, like, path, error);
    lm_source_move(made->source, path);
    g_autofree char *proof = lm_replay_format(made->proof);
    return lm_source_save_with_proof(made->source, proof, error);
}

static Status generate(LmGenerateOptions *wanted, const SharedOptions *options)
{
    g_autoptr(GError) error = NULL;
    wanted->progress = progress_begin(_("Generating"));
    g_autoptr(LmGenerated) made = lm_generate(wanted, &error);
    progress_end();
    if (made && wanted->grade != LM_GRADE_UNKNOWN && wanted->grade != made->rating->grade) {
        console_complain(wanted->like && wanted->like->format
                             ? _("no layout was rated %s, and the nearest was %s; the game's "
                                 "settings are not Mazekit's to change, so nothing was written")
                             : _("no candidate was rated %s, and the nearest was %s, so nothing "
                                 "was written; try another number of ghosts, size or seed"),
                         lm_grade_label(wanted->grade), lm_grade_label(made->rating->grade));
        return STATUS_FAULT;
    }
    /* The folder may have appeared meanwhile. */
    if (made && !may_store(wanted->like, options))
        return STATUS_TROUBLE;
    if (!made || !store(made, wanted->like, options->output, &error)) {
        console_complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    const LmRating *rating = made->rating;
    g_auto(LmMap) map;
    lm_map_read(&map, made->source);
    g_autofree char *shown = lm_printable(options->output);
    printf(_("Wrote %s: %dx%d, proven winnable, rated %s (bots' wins: %u of %u).\n"), shown,
           map.grid.width, map.grid.height, lm_grade_label(rating->grade), rating->won.wins,
           rating->won.games);
    return STATUS_OK;
}

static Status generate_like(const char *path, LmGenerateOptions *wanted,
                            const SharedOptions *options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LmSource) like = level_open(path, &error);
    if (!like || !lm_map_format_may_write(like->format, options->output, &error)) {
        console_complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    if (like->format && !like->format->draws_walls)
        console_complain("%s", _("note: the game must draw its walls from the grid; if it does, "
                                 "set DrawsWalls=true in mazekit.ini"));
    wanted->like = like;
    return may_store(like, options) ? generate(wanted, options) : STATUS_TROUBLE;
}

static Status run_generate(char *const *args)
{
    g_auto(SharedOptions) options = {0};
    LmGenerateOptions wanted = LM_GENERATE_DEFAULTS;
    g_autofree char *size = NULL;
    g_autofree char *grade = NULL;
    g_autofree char *like = NULL;
    int ghosts = G_MININT;
    int teleports = G_MININT;
    const GOptionEntry entries[] = {
        OPTION_OUTPUT(&options, N_("Write the level into the folder DIR"), N_("DIR")),
        {"like", 0, 0, G_OPTION_ARG_FILENAME, &like, N_("Make another maze for the game of LEVEL"),
         N_("LEVEL")},
        OPTION_WITH_VALUE("size", 0, &size, N_("From 15x11 to 100x100 (default: 28x31)"),
                          N_("WxH")),
        {"ghosts", 0, 0, G_OPTION_ARG_INT, &ghosts, N_("From 0 to 8 (default: 4)"), N_("N")},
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
    if (like && (size || ghosts != G_MININT || teleports != G_MININT || options.typed.game))
        return command_misused(
            &generate_command,
            _("with --like, the model gives the size, the ghosts, the tunnels and the game"));
    if (!options_read(&generate_command, &options) || (!like && !may_store(NULL, &options)))
        return STATUS_TROUBLE;
    wanted.seed = options.seed;
    if (like)
        return generate_like(like, &wanted, &options);
    wanted.ghosts = ghosts != G_MININT ? ghosts : wanted.ghosts;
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
    .details = N_("The same options give the same level. With --like and another game's maze, -o\n"
                  "names a new file, or the next FILE#N of a file with several mazes.\n"
                  "\n"
                  "Exit status:\n"
                  "  0  Written\n"
                  "  1  No maze had the wanted grade, so nothing was written\n"
                  "  2  Wrong usage, or nothing could be written\n"
                  "\n"
                  "Examples:\n"
                  "  mazekit generate -o my-level --seed 7\n"
                  "  mazekit generate -o tough --size 21x15 --grade hard\n"
                  "  mazekit generate --like levels.js#1 -o levels.js#4"),
    .run = run_generate,
};
