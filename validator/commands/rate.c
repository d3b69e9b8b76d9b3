/* mazekit rate: has bots play a level, and says how hard they found it. */
#include "solve/rate.h"
#include "api/curve.h"
#include "base/console.h"
#include "batch.h"
#include "command.h"
#include "commands.h"
#include "level.h"
#include "maze/format/config.h"
#include "options.h"
#include "play/check.h"
#include "progress.h"
#include "report/json-values.h"
#include "report/results.h"
#include "report/table.h"
#include "store/file.h"
#include "store/level.h"
#include "store/open.h"
#include "store/pack.h"

#include <glib/gi18n-lib.h>
#include <jansson.h>
#include <stdio.h>

typedef struct {
    const char *path;
    const BatchLevel *level; /* whose result is an LmRating; NULL if it was not found */
    guint cleared;           /* of the bots' runs */
} CurvePoint;

enum {
    BAR_COLUMNS = 30
};

static const char *game_of(const BatchLevel *entry)
{
    return lm_game_names[lm_source_game(entry->source)];
}

static const LmRating *rating_of(const CurvePoint *point)
{
    return point->level ? point->level->result : NULL;
}

/* NULL for a level without a grade. */
static const LmRating *rating_at(const GArray *points, guint index)
{
    const LmRating *rating = rating_of(&g_array_index(points, CurvePoint, index));
    return rating && rating->grade != LM_GRADE_UNKNOWN ? rating : NULL;
}

static gboolean dips_at(const GArray *points, guint index)
{
    return index > 0 && rating_at(points, index - 1) && rating_at(points, index) &&
           lm_rating_is_harder(rating_at(points, index - 1), rating_at(points, index));
}

/* `points` holds a CurvePoint for each level, in the order of play. */
static void curve_print(const LmSource *pack, const GArray *points)
{
    g_autofree char *name = lm_pack_name(pack);
    printf(ngettext("%s: a pack of %u level\n", "%s: a pack of %u levels\n", points->len), name,
           points->len);
    g_autoptr(Table) table = table_new("rlllrl");
    g_autoptr(GString) dips = g_string_new(NULL);
    for (guint each = 0; each < points->len; each++) {
        const CurvePoint *point = &g_array_index(points, CurvePoint, each);
        const LmRating *rating = rating_at(points, each);
        table_add(table, "%3u", each + 1);
        table_add(table, "%s", point->path);
        table_add(table, "%s", point->level ? game_of(point->level) : "");
        table_add(table, "%s",
                  rating_of(point) ? lm_grade_label(rating_of(point)->grade)
                                   : _("cannot be played"));
        if (rating) {
            g_autofree char *bar =
                g_strnfill((gsize)(rating->hardness * BAR_COLUMNS / 100 + 0.5), '#');
            table_add(table, "%.1f", rating->hardness);
            table_add(table, "|%s", bar);
        }
        table_end_row(table);
        if (dips_at(points, each))
            append_line(dips, _("%s is clearly easier than %s, which comes before it."),
                        point->path, point[-1].path);
    }
    table_print(table);
    fputs(dips->str, stdout);
    if (dips->len == 0)
        puts(_("No level is clearly easier than the one before."));
    g_autoptr(GString) counts = g_string_new(NULL);
    for (guint each = 0; each < points->len; each++)
        g_string_append_printf(counts, "%s%u", each > 0 ? ", " : "",
                               g_array_index(points, CurvePoint, each).cleared);
    /* TRANSLATORS: %s is a list of numbers, one for each level. */
    printf(_("Of %d whole runs by bots, this many cleared each level in turn: %s.\n"),
           LM_CURVE_RUNS, counts->str);
}

static json_t *curve_value(const LmSource *pack, const GArray *points)
{
    json_t *curve = json_array();
    for (guint each = 0; each < points->len; each++) {
        const LmRating *rating = rating_at(points, each);
        const CurvePoint *point = &g_array_index(points, CurvePoint, each);
        json_array_append_new(
            curve, json_pack("{so ss? so sb si}", "path", text_value(point->path), "game",
                             point->level ? game_of(point->level) : NULL, "hardness",
                             rating ? json_real(rating->hardness) : json_null(), "easier",
                             dips_at(points, each), "runs_cleared", (int)point->cleared));
    }
    g_autofree char *name = lm_pack_name(pack);
    return json_pack("{so ss so si}", "path", text_value(pack->path), "name", name, "curve", curve,
                     "runs", LM_CURVE_RUNS);
}

/* Leaves `*count` alone if the option was not given. */
static gboolean read_count(const char *option, const char *typed, guint most, guint *count)
{
    guint64 value = *count;
    if (typed && !g_ascii_string_to_unsigned(typed, 10, 1, most, &value, NULL)) {
        command_misused(&rate_command, _("%s takes a number from 1 to %u, not '%s'"), option, most,
                        typed);
        return FALSE;
    }
    *count = (guint)value;
    return TRUE;
}

/* The *.replay in a folder, without the solver's own. NULL after a message. */
static GPtrArray *list_replays(const char *folder)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, &error);
    if (!listing) {
        console_complain("%s", error->message);
        return NULL;
    }
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(listing));) {
        if (g_str_has_suffix(name, ".replay") && g_ascii_strcasecmp(name, "Proof.replay") != 0)
            g_ptr_array_add(paths, lm_path_join(folder, name));
    }
    g_ptr_array_sort(paths, lm_paths_compare);
    return paths;
}

/* A run's games of the level, as their keys go with the level's own lives. */
static void add_stages(const LmRun *run, const LmLevel *level, const char *fingerprint,
                       GPtrArray *replays)
{
    for (guint each = 0; each < run->stages->len; each++) {
        const LmStage *stage = run->stages->pdata[each];
        g_autoptr(LmSession) session = g_strcmp0(stage->fingerprint, fingerprint) == 0
                                           ? lm_session_new_playback(level, stage->replay, NULL)
                                           : NULL;
        if (session) {
            lm_session_seek(session, stage->replay->end.ticks);
            g_ptr_array_add(replays, lm_replay_copy(session->replay));
        }
    }
}

/* NULL, after a message, unless at least one game counts. */
static LmRating *rate_people(const char *level_path, const LmLevel *level, const char *folder)
{
    g_autoptr(GPtrArray) files = list_replays(folder);
    if (!files)
        return NULL;
    g_autoptr(LmSource) source = lm_source_open(level_path, NULL);
    g_autofree char *fingerprint = source ? lm_source_fingerprint(source) : g_strdup("");
    g_autoptr(GPtrArray) replays = g_ptr_array_new_with_free_func((GDestroyNotify)lm_replay_free);
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (guint each = 0; each < files->len; each++) {
        g_autoptr(GError) error = NULL;
        LmReplay *replay = lm_replay_load(files->pdata[each], &error);
        g_autoptr(LmRun) run = replay ? NULL : lm_run_load(files->pdata[each], NULL, NULL);
        if (replay)
            g_ptr_array_add(replays, replay);
        else if (run)
            add_stages(run, level, fingerprint, replays);
        else
            console_complain(_("left out: %s"), error->message);
        while (paths->len < replays->len)
            g_ptr_array_add(paths, files->pdata[each]);
    }
    g_autofree GError **refusals = g_new0(GError *, replays->len + 1);
    g_autoptr(LmRating) rating = lm_rate_replays(level, replays, refusals);
    for (guint each = 0; each < replays->len; each++) {
        if (refusals[each])
            console_complain(_("left out: %s: %s"), (const char *)paths->pdata[each],
                             refusals[each]->message);
        g_clear_error(&refusals[each]);
    }
    if (rating->won.games > 0)
        return g_steal_pointer(&rating);
    console_complain(_("%s holds no *.replay of this level"), folder);
    return NULL;
}

static gboolean store_deaths(const GArray *causes, const SharedOptions *shared)
{
    for (guint each = 0; each < causes->len; each++) {
        const LmCause *cause = &g_array_index(causes, LmCause, each);
        g_autofree char *name = g_strdup_printf("%u-%s.replay", each + 1, cause->id);
        g_autofree char *path = lm_path_join(shared->output, name);
        g_autoptr(GError) error = NULL;
        if (!options_may_write(shared, path))
            return FALSE;
        g_mkdir_with_parents(shared->output, 0777);
        if (!lm_replay_save(cause->replay, path, &error)) {
            console_complain("%s", error->message);
            return FALSE;
        }
        g_autofree char *shown = lm_printable(path);
        if (!shared->wants_json)
            printf(_("Wrote %s.\n"), shown);
    }
    return TRUE;
}

static Status rate(const char *path, const char *replays, const SharedOptions *shared,
                   LmRateOptions options)
{
    Status status = STATUS_OK;
    g_autoptr(LmLevel) level = level_load(path, shared->config, shared->difficulty, &status);
    if (!level)
        return status;
    g_autoptr(LmRating) people = replays ? rate_people(path, level, replays) : NULL;
    if (replays && !people)
        return STATUS_TROUBLE;
    options.threads = shared->jobs;
    options.progress = progress_begin(_("Rating"));
    g_autoptr(LmRating) rating = lm_rate(level, &options);
    progress_end();
    if (rating->cancelled) {
        console_complain("%s", _("the rating was cancelled"));
        return STATUS_TROUBLE;
    }
    g_autoptr(GString) out = g_string_new(NULL);
    if (shared->wants_json)
        rating_append_json(out, NULL, level, rating, people);
    else
        rating_append_text(out, level, rating, people, lm_console_wants_color(fileno(stdout)));
    fputs(out->str, stdout);
    return !shared->output || store_deaths((people ? people : rating)->causes, shared)
               ? STATUS_OK
               : STATUS_TROUBLE;
}

static void rate_in_batch(gpointer item, const BatchShare *share, const void *context)
{
    BatchLevel *entry = item;
    LmRateOptions options = *(const LmRateOptions *)context;
    options.threads = share->threads;
    options.progress = share->progress;
    entry->result = entry->level ? lm_rate(entry->level, &options) : NULL;
    entry->free_result = (GDestroyNotify)lm_rating_free;
}

static gboolean is_at(gconstpointer entry, gconstpointer source)
{
    return lm_addresses_equal(lm_source_address(((const BatchLevel *)entry)->source),
                              lm_source_address(source));
}

/* Moves the pack's levels to the front, in its order, and gives each one's CurvePoint. Returns how
 * many levels that is, since one may be listed twice. */
static guint follow_pack(const LmSource *pack, const LmPackText *text, GPtrArray *levels,
                         GArray *points)
{
    guint listed = 0;
    for (guint each = 0; each < text->levels->len; each++) {
        const char *path = g_array_index(text->levels, LmPackEntry, each).path;
        g_autoptr(LmSource) source = lm_pack_open_level(pack, path, NULL);
        guint at = 0;
        const gboolean is_found =
            source && g_ptr_array_find_with_equal_func(levels, source, is_at, &at);
        g_array_append_vals(points, &(CurvePoint){path, is_found ? levels->pdata[at] : NULL, 0}, 1);
        if (is_found && at >= listed)
            g_ptr_array_insert(levels, (int)listed++, g_ptr_array_steal_index(levels, at));
    }
    return listed;
}

static void print_table(const GPtrArray *levels, guint first)
{
    g_autoptr(Table) table = table_new("lllrrr");
    const char *const headings[] = {_("Level"),    _("Game"),     _("Grade"),
                                    _("Hardness"), _("Interval"), _("Games won")};
    for (gsize each = 0; each < G_N_ELEMENTS(headings); each++)
        table_add(table, "%s", headings[each]);
    for (guint each = first; each < levels->len; each++) {
        const BatchLevel *entry = levels->pdata[each];
        const LmRating *rating = entry->result;
        table_add(table, "%s", lm_source_show(entry->source));
        table_add(table, "%s", game_of(entry));
        table_add(table, "%s", rating ? lm_grade_label(rating->grade) : _("has errors"));
        if (rating && rating->grade != LM_GRADE_UNKNOWN) {
            table_add(table, "%.1f", rating->hardness);
            table_add(table, "%.0f-%.0f", rating->hardness_low, rating->hardness_high);
            table_add(table, _("%.0f%%"), 100 * rating->won.rate);
        }
        table_end_row(table);
    }
    table_print(table);
}

static void explain_grades(const GPtrArray *levels)
{
    for (guint each = 0; each < levels->len; each++) {
        const BatchLevel *entry = levels->pdata[each];
        const LmRating *rating = entry->result;
        g_autofree char *path = lm_printable(lm_source_show(entry->source));
        if (rating && rating->ungraded) {
            printf(_("%s has no grade: %s"), path, rating->ungraded);
            putchar('\n');
        }
        if (rating && entry->level->is_guessed) {
            printf(
                _("The rating of %s rests on a guess: its section of mazekit.ini is unconfirmed."),
                path);
            putchar('\n');
        }
    }
}

static gboolean play_runs(const LmSource *pack, GArray *points, const SharedOptions *shared,
                          LmRateOptions options)
{
    g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func((GDestroyNotify)lm_level_free);
    for (guint each = 0; each < points->len; each++) {
        const BatchLevel *entry = g_array_index(points, CurvePoint, each).level;
        g_ptr_array_add(levels, entry && entry->level
                                    ? lm_level_compile(entry->source, shared->difficulty, NULL)
                                    : NULL);
    }
    g_autofree guint *cleared = g_new(guint, points->len + 1);
    options.progress = progress_begin(_("Rating"));
    const gboolean is_done =
        lm_curve_play_runs((LmLevel *const *)levels->pdata, levels->len,
                           lm_pack_carry(pack, shared->difficulty), &options, cleared);
    progress_end();
    for (guint each = 0; each < points->len; each++)
        g_array_index(points, CurvePoint, each).cleared = cleared[each];
    return is_done;
}

static void carry_into_levels(const LmSource *pack, const GArray *points,
                              const SharedOptions *shared)
{
    /* A level that is listed twice is rated in its first place. */
    for (guint each = points->len; each-- > 0;) {
        const BatchLevel *entry = g_array_index(points, CurvePoint, each).level;
        LmCarry carry = lm_pack_carry(pack, shared->difficulty);
        carry.place = (int)each + 1;
        lm_level_carry(entry ? entry->level : NULL, carry);
    }
}

static Status rate_many(char *const *paths, const SharedOptions *shared, LmRateOptions options)
{
    g_autoptr(LmSource) pack = paths[1] ? NULL : lm_pack_open(paths[0], NULL);
    if (pack && !pack_is_sound(pack))
        return STATUS_FAULT;
    Status status = pack && print_diagnostics(pack) ? STATUS_FAULT : STATUS_OK;
    g_autoptr(GPtrArray) levels = batch_gather(paths, shared, TRUE, &status);
    if (levels->len == 0)
        return status;
    g_auto(LmPackText) text = {0};
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(CurvePoint));
    if (pack)
        lm_pack_text_read(&text, &pack->files[LM_FILE_MAIN], NULL);
    const guint listed = pack ? follow_pack(pack, &text, levels, points) : 0;
    carry_into_levels(pack, points, shared);
    options.skips_causes = !shared->wants_json;
    if (!batch_run(levels, _("Rating"), shared->jobs, rate_in_batch, &options) ||
        (pack && !play_runs(pack, points, shared, options))) {
        console_complain("%s", _("the rating was cancelled"));
        return STATUS_TROUBLE;
    }
    if (!shared->wants_json) {
        if (pack)
            curve_print(pack, points);
        if (pack && listed < levels->len)
            printf("\n%s\n", _("In its folder, but not listed:"));
        if (listed < levels->len)
            print_table(levels, listed);
        explain_grades(levels);
        return status;
    }
    g_autoptr(GString) json = g_string_new(NULL);
    for (guint each = 0; each < levels->len; each++) {
        const BatchLevel *entry = levels->pdata[each];
        if (entry->level)
            rating_append_json(json, lm_source_show(entry->source), entry->level, entry->result,
                               NULL);
        else
            invalid_level_append_json(json, lm_source_show(entry->source));
    }
    g_autoptr(GString) more = g_string_new(pack ? ", \"pack\": " : "");
    if (pack)
        append_json(more, curve_value(pack, points));
    levels_print_json(json, more->str);
    return status;
}

static Status run_rate(char *const *args)
{
    g_auto(SharedOptions) shared = {0};
    g_autofree char *games = NULL;
    g_autofree char *replays = NULL;
    const GOptionEntry entries[] = {
        OPTION_WITH_VALUE("games", 0, &games, N_("Play N games (default: 200)"), N_("N")),
        OPTION_WITH_VALUE("replays", 0, &replays, N_("Also report on the games recorded in FOLDER"),
                          N_("FOLDER")),
        OPTION_OUTPUT(&shared, N_("Store a replay of each cause's typical death"), N_("FOLDER")),
        OPTION_FORCE(&shared),
        OPTION_SEED(&shared),
        OPTION_DIFFICULTY(&shared),
        OPTION_CONFIG(&shared),
        OPTION_FORMAT(&shared),
        OPTION_JOBS(&shared),
        OPTION_GAME(&shared),
        OPTION_ISOLATED(&shared),
        G_OPTION_ENTRY_NULL,
    };
    Status status = STATUS_OK;
    g_auto(GStrv) paths = command_parse(&rate_command, entries, args, &status);
    if (!paths)
        return status;
    if (!paths[0])
        batch_take_current_folder(&paths);
    LmRateOptions options = {0};
    if (!options_read(&rate_command, &shared) ||
        !read_count("--games", games, LM_RATE_MOST_GAMES, &options.games))
        return STATUS_TROUBLE;
    options.seed = shared.seed;
    if (!batch_is_wanted(paths))
        return rate(paths[0], replays, &shared, options);
    if (replays || shared.output)
        return command_misused(&rate_command, _("%s takes one level"),
                               replays ? "--replays" : "-o");
    return rate_many(paths, &shared, options);
}

const Command rate_command = {
    .name = "rate",
    .operands = N_("[PATH...]"),
    .summary = N_("Estimate how hard a level is, by having bots play it"),
    .details = N_("The bots react late, make slips and cannot foresee random numbers. Their\n"
                  "figures are good for comparing levels, but are not calibrated on people.\n"
                  "\n"
                  "Exit status:\n"
                  "  0  The games were played\n"
                  "  1  The level has errors\n"
                  "  2  Wrong usage, a level that cannot be read, or Ctrl+C\n"
                  "\n"
                  "Examples:\n"
                  "  mazekit rate levels\n"
                  "  mazekit rate my-level --difficulty hard --games 1000 --format json"),
    .run = run_rate,
};
