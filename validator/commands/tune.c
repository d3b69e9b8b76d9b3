/* mazekit tune: proposes measured changes to a maze, and makes them on request. */
#include "api/curve.h"
#include "base/console.h"
#include "base/error.h"
#include "batch.h"
#include "commands.h"
#include "diff.h"
#include "level.h"
#include "maze/format/config.h"
#include "maze/format/map.h"
#include "options.h"
#include "progress.h"
#include "report/results.h"
#include "report/table.h"
#include "store/open.h"

typedef struct {
    SharedOptions shared;
    gboolean applies;
    gboolean diffs;
    LmTuneOptions tune;
} Request;

static gboolean read_target(const char *typed, LmTuneOptions *options)
{
    for (LmGrade grade = LM_GRADE_TRIVIAL; grade <= LM_GRADE_BRUTAL; grade++) {
        if (g_ascii_strcasecmp(typed, lm_grade_name(grade)) == 0) {
            options->grade = grade;
            return TRUE;
        }
    }
    char *end = NULL;
    options->hardness = g_ascii_strtod(typed, &end);
    options->has_hardness = g_ascii_isdigit(*typed) && *end == '\0' && options->hardness <= 100;
    if (!options->has_hardness)
        command_misused(
            &tune_command,
            _("--to takes trivial, easy, medium, hard, brutal or a number from 0 to 100, not '%s'"),
            typed);
    return options->has_hardness;
}

static gboolean read_scope(const char *typed, LmTuneOptions *options)
{
    if (g_str_equal(typed, "map"))
        options->scope = LM_TUNE_MAP;
    else if (g_str_equal(typed, "settings"))
        options->scope = LM_TUNE_SETTINGS;
    else
        command_misused(&tune_command, _("--only takes map or settings, not '%s'"), typed);
    return options->scope != 0;
}

static gboolean read_keeps(const char *typed, LmTuneOptions *options)
{
    g_auto(GStrv) words = g_strsplit(typed, ",", -1);
    for (char **word = words; *word; word++) {
        guint bit = 0;
        while (lm_keep_names[bit] && !g_str_equal(lm_keep_names[bit], g_strstrip(*word)))
            bit++;
        if (!lm_keep_names[bit]) {
            g_autofree char *names = g_strjoinv(", ", (GStrv)lm_keep_names);
            command_misused(&tune_command, _("--keep takes some of %s, not '%s'"), names, *word);
            return FALSE;
        }
        options->keeps |= 1U << bit;
    }
    return TRUE;
}

/* Fills `numbers` from a text of exactly that many, with those separators. */
static gboolean read_numbers(const char *typed, const char *separators, guint64 least, guint64 most,
                             guint count, guint64 *numbers)
{
    g_auto(GStrv) words = g_strsplit_set(typed, separators, -1);
    gboolean is_valid = g_strv_length(words) == count;
    for (guint each = 0; is_valid && each < count; each++)
        is_valid = g_ascii_string_to_unsigned(words[each], 10, least, most, &numbers[each], NULL);
    return is_valid;
}

static gboolean read_area(const char *typed, LmTuneOptions *options)
{
    guint64 at[4];
    if (!read_numbers(typed, ",-:", 1, LM_MAZE_MAX_SIDE, G_N_ELEMENTS(at), at)) {
        command_misused(&tune_command,
                        _("--area takes the column and row of two corners, as in 1,1-28,10"));
        return FALSE;
    }
    const LmPoint corner = {(int)MIN(at[0], at[2]) - 1, (int)MIN(at[1], at[3]) - 1};
    options->area =
        (LmTuneArea){corner, (int)MAX(at[0], at[2]) - corner.x, (int)MAX(at[1], at[3]) - corner.y};
    return TRUE;
}

static Status apply(LmSource *tuned, const LmAdvice *advice, const Request *request)
{
    const gboolean has_proof = tuned->files[LM_FILE_PROOF].path &&
                               g_file_test(tuned->files[LM_FILE_PROOF].path, G_FILE_TEST_EXISTS);
    g_autofree char *proof = has_proof ? lm_replay_format(advice->win) : NULL;
    g_autoptr(GError) error = NULL;
    if (!lm_source_save_with_proof(tuned, proof, &error)) {
        console_complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    if (!request->shared.wants_json)
        puts(has_proof ? _("Saved, with a new proof.") : _("Saved."));
    return STATUS_OK;
}

static Status conclude(const LmSource *source, const char *name, const LmTuning *tuning,
                       const Request *request)
{
    g_autoptr(GString) out = g_string_new(NULL);
    if (request->shared.wants_json)
        tuning_append_json(out, source, request->shared.seed, tuning);
    else
        tuning_append_text(out, name, lm_source_game(source), tuning);
    fputs(out->str, request->diffs ? stderr : stdout);
    fflush(stdout);
    if (tuning->goal == LM_TUNING_SUGGEST && (request->applies || request->diffs))
        return command_misused(
            &tune_command,
            _("these changes are alternatives; say with --to where the level should go"));
    const Status status = tuning->reached ? STATUS_OK : STATUS_UNKNOWN;
    if (tuning->goal == LM_TUNING_SUGGEST || tuning->advice->len == 0)
        return status;
    const LmAdvice *advice = tuning->advice->pdata[0];
    g_autoptr(LmSource) tuned = lm_source_copy(source);
    lm_patch_free(lm_patch_apply(advice->patch, tuned));
    if (request->diffs) {
        diff_append(g_string_truncate(out, 0), source, tuned,
                    diff_choose_style(lm_console_wants_color(fileno(stdout))));
        fwrite(out->str, 1, out->len, stdout);
    } else if (request->applies && tuning->reached) {
        return apply(tuned, advice, request);
    } else if (!request->shared.wants_json) {
        puts(tuning->reached ? _("Nothing was written; add --apply for that.")
                             : _("Nothing was written."));
    }
    return status;
}

static Status tune(const char *path, Request *request)
{
    Status status = STATUS_TROUBLE;
    g_autoptr(GError) error = NULL;
    g_autoptr(LmSource) source = level_open(path, &error);
    g_autoptr(LmLevel) level =
        source ? level_compile(source, path, LM_DIFFICULTY_NORMAL, &status) : NULL;
    if (error)
        console_complain("%s", error->message);
    if (!level)
        return status;
    if (request->applies && !lm_map_format_may_write(source->format, source->path, &error)) {
        console_complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    request->tune.progress = progress_begin(_("Tuning"));
    g_autoptr(LmTuning) tuning = lm_tune(source, &request->tune, &error);
    progress_end();
    if (tuning && !tuning->cancelled)
        return conclude(source, level->name, tuning, request);
    console_complain("%s: %s", path, tuning ? _("the tuning was cancelled") : error->message);
    return STATUS_TROUBLE;
}

static void print_curve(const GArray *steps, const Request *request)
{
    g_autoptr(GString) out = g_string_new(NULL);
    for (guint each = 0; each < steps->len; each++) {
        const LmCurveStep *step = &g_array_index(steps, LmCurveStep, each);
        g_autoptr(LmSource) stored = lm_source_open(lm_source_show(step->source), NULL);
        if (request->shared.wants_json && stored) {
            tuning_append_level_json(out, stored, step->source, step->target, step->tuning);
            g_string_append_c(out, '\n');
        } else if (!request->shared.wants_json) {
            g_autofree char *name =
                g_strdup_printf(_("%s, for hardness %.0f"), step->entry, step->target);
            tuning_append_text(out, name, lm_source_game(step->source), step->tuning);
            g_string_append_c(out, '\n');
        }
    }
    if (request->shared.wants_json)
        levels_print_json(out, "");
    else
        fputs(out->str, stdout);
}

static Status tune_pack(const LmSource *pack, const char *target, Request *request)
{
    guint64 ends[2];
    if (!target || !read_numbers(target, "-", 0, 100, 2, ends) || request->diffs ||
        request->tune.area.width > 0)
        return command_misused(&tune_command, _("this is a pack, which takes a curve such as --to "
                                                "10-55, and neither --area nor --diff"));
    if (!pack_is_sound(pack))
        return STATUS_FAULT;
    g_autoptr(GError) error = NULL;
    request->tune.progress = progress_begin(_("Tuning"));
    g_autoptr(GArray) steps =
        lm_curve_tune(pack, (double)ends[0], (double)ends[1], &request->tune, &error);
    progress_end();
    if (steps)
        print_curve(steps, request);
    const gboolean is_reached = steps && lm_curve_is_reached(steps);
    if (!steps || (is_reached && request->applies && !lm_curve_save(steps, &error))) {
        console_complain("%s", error->message);
        return g_error_matches(error, LM_ERROR, LM_ERROR_INVALID) ? STATUS_FAULT : STATUS_TROUBLE;
    }
    if (!request->shared.wants_json)
        puts(!is_reached        ? _("Nothing was written.")
             : request->applies ? _("Saved.")
                                : _("Nothing was written; add --apply for that."));
    return is_reached ? STATUS_OK : STATUS_UNKNOWN;
}

static Status read_and_tune(char *const *args, Request *request)
{
    g_autofree char *target = NULL;
    g_autofree char *scope = NULL;
    g_autofree char *keeps = NULL;
    g_autofree char *area = NULL;
    const GOptionEntry entries[] = {
        OPTION_WITH_VALUE("to", 0, &target, N_("Aim at a grade, or at a hardness from 0 to 100"),
                          N_("TARGET")),
        OPTION_WITH_VALUE("only", 0, &scope, N_("Change only the map, or only the settings"),
                          N_("WORD")),
        OPTION_WITH_VALUE("keep", 0, &keeps, N_("Leave these as they are, such as walls,speed"),
                          N_("LIST")),
        OPTION_WITH_VALUE("area", 0, &area, N_("Change only the cells between two corners"),
                          N_("C,R-C,R")),
        {"apply", 0, 0, G_OPTION_ARG_NONE, &request->applies,
         N_("Write the changes, and renew the proof"), NULL},
        {"diff", 0, 0, G_OPTION_ARG_NONE, &request->diffs, N_("Print the changes as a patch"),
         NULL},
        OPTION_SEED(&request->shared),
        OPTION_FORMAT(&request->shared),
        OPTION_JOBS(&request->shared),
        OPTION_GAME(&request->shared),
        OPTION_ISOLATED(&request->shared),
        G_OPTION_ENTRY_NULL,
    };
    Status status = STATUS_OK;
    g_auto(GStrv) paths = command_parse(&tune_command, entries, args, &status);
    if (!paths)
        return status;
    if (g_strv_length(paths) > 1)
        return command_misused(&tune_command, _("tune takes one level"));
    if (!options_read(&tune_command, &request->shared) ||
        (scope && !read_scope(scope, &request->tune)) ||
        (keeps && !read_keeps(keeps, &request->tune)) || (area && !read_area(area, &request->tune)))
        return STATUS_TROUBLE;
    request->tune.seed = request->shared.seed;
    request->tune.threads = request->shared.jobs;
    g_autoptr(LmSource) pack = lm_pack_open(paths[0] ? paths[0] : ".", NULL);
    if (pack)
        return tune_pack(pack, target, request);
    if (target && !read_target(target, &request->tune))
        return STATUS_TROUBLE;
    if (request->diffs && (request->applies || request->shared.wants_json))
        return command_misused(
            &tune_command, _("--diff prints a patch, so it takes neither --apply nor --format"));
    return tune(paths[0] ? paths[0] : ".", request);
}

static Status run_tune(char *const *args)
{
    Request request = {0};
    const Status status = read_and_tune(args, &request);
    options_clear_shared(&request.shared);
    return status;
}

const Command tune_command = {
    .name = "tune",
    .operands = N_("[LEVEL]"),
    .summary = N_("Find the changes that make a maze easier or harder"),
    .details = N_("With --to, it looks for a few small changes that get there: to\n"
                  "trivial, easy, medium, hard or brutal, or to within 5 of a number. Without, it\n"
                  "lists the single changes that matter most, or the smallest that make a\n"
                  "hopeless maze winnable. A pack takes a range, and gets an even curve. --keep\n"
                  "takes walls, coins, tunnels, power-ups, ghosts, lives and speed. Nothing is\n"
                  "written without --apply.\n"
                  "\n"
                  "Exit status:\n"
                  "  0  Done\n"
                  "  1  The level has errors\n"
                  "  2  Wrong usage, a file that cannot be read or written, or Ctrl+C\n"
                  "  3  The target was not reached; the nearest result is shown\n"
                  "\n"
                  "Examples:\n"
                  "  mazekit tune my-level\n"
                  "  mazekit tune my-level --to hard --apply\n"
                  "  mazekit tune my-level --to 20 --only map --diff\n"
                  "  mazekit tune my-pack --to 10-55 --apply"),
    .run = run_tune,
};
