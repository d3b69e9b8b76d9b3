#include "review/changes.h"

#include "api/policy.h"
#include "api/prove.h"
#include "base/error.h"
#include "batch.h"
#include "maze/export/export.h"
#include "maze/format/config.h"
#include "play/check.h"
#include "store/file.h"
#include "store/find.h"
#include "store/pack.h"

#include <errno.h>

static void version_clear(Version *version)
{
    lm_rating_free(version->rating);
    lm_report_free(version->report);
    lm_source_free(version->source);
}

static void free_change(gpointer data)
{
    Change *change = data;
    g_free(change->path);
    version_clear(&change->before);
    version_clear(&change->after);
    lm_comparison_clear(&change->comparison);
    alignment_clear(&change->alignment);
    g_clear_pointer(&change->moves, g_array_unref);
    g_free(change);
}

/* The levels of both sides, paired by kind and by path below their side's root. */
typedef struct {
    GTree *changes;
    const Revision *revision; /* or NULL */
    const char *root;
    gboolean is_old;
    char *shown_root; /* what paths are shown below; with a revision, the current folder */
    guint level_count;
    int only_maze; /* of the file at hand; 0 for all */
    GError *error;
} Pairing;

static int compare_keys(gconstpointer first, gconstpointer second, G_GNUC_UNUSED gpointer unused)
{
    return strcmp(first, second);
}

static void pairing_clear(Pairing *pairing)
{
    g_tree_unref(pairing->changes);
    g_free(pairing->shown_root);
    g_clear_error(&pairing->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pairing, pairing_clear)

/* A real path as it is typed in a real folder. */
static char *make_relative(const char *path, const char *from)
{
    g_autofree char *folder = g_strdup(from);
    g_autoptr(GString) ups = g_string_new(NULL);
    for (; !lm_path_below(path, folder); g_string_append(ups, "../"))
        folder[MAX(strrchr(folder, '/') - folder, 1)] = '\0';
    g_string_append(ups, lm_path_below(path, folder));
    return ups->len > 0 ? g_strndup(ups->str, ups->len - g_str_has_suffix(ups->str, "/"))
                        : g_strdup(".");
}

static char *show_path(const Pairing *pairing, const char *inside)
{
    if (!pairing->revision && *inside == '#')
        return g_strconcat(pairing->shown_root, inside, NULL);
    if (!pairing->revision)
        return *inside ? lm_path_join(pairing->shown_root, inside) : g_strdup(pairing->shown_root);
    g_autofree char *whole = g_build_filename(pairing->revision->top, inside, NULL);
    return make_relative(whole, pairing->shown_root);
}

/* Takes `source`. */
static void add_version(Pairing *pairing, const char *inside, LmSource *source)
{
    /* A file's only maze is the first of those that it has later. */
    const gsize length = source->maze > 0 && strrchr(inside, '#')
                             ? (gsize)(strrchr(inside, '#') - inside)
                             : strlen(inside);
    g_autofree char *key = g_strdup_printf("%.*s\001%s%09d", (int)length, inside, source->kind->id,
                                           length < strlen(inside) ? source->maze : 1);
    Change *change = g_tree_lookup(pairing->changes, key);
    if (!change) {
        change = g_new0(Change, 1);
        change->path = show_path(pairing, inside);
        change->is_pack = source->kind == &lm_pack_kind;
        g_tree_insert(pairing->changes, g_steal_pointer(&key), change);
    }
    Version *version = pairing->is_old ? &change->before : &change->after;
    lm_source_free(version->source);
    version->source = source;
    pairing->level_count++;
}

static gboolean is_suspect(const Pairing *pairing, const char *path)
{
    const char *inside = lm_path_below(path, pairing->root);
    return inside && g_hash_table_contains(pairing->revision->suspects, inside);
}

/* So that levels which git knows to be unchanged are not even read. */
static gboolean may_differ(const Pairing *pairing, const LmFound *found)
{
    if (!pairing->revision || found->type == LM_FOUND_PATH || found->error)
        return TRUE;
    gboolean has_suspect =
        found->type != LM_FOUND_FOLDER && is_suspect(pairing, lm_address_parse(found->path).path);
    for (LmFileRole file = 0; found->type == LM_FOUND_FOLDER && file < LM_OWN_FILE_COUNT; file++) {
        g_autofree char *path = lm_path_join(found->path, found->files.names[file]);
        has_suspect |= is_suspect(pairing, path);
    }
    return has_suspect;
}

static void take_pack(Pairing *pairing, LmFound *found)
{
    const char *inside = lm_path_below(found->path, pairing->root);
    LmSource *pack =
        inside && may_differ(pairing, found) ? lm_pack_open(found->path, &found->error) : NULL;
    if (pack)
        add_version(pairing, inside, pack);
}

static void take_found(LmFound *found, void *data)
{
    Pairing *pairing = data;
    if (found->type == LM_FOUND_PACK)
        take_pack(pairing, found);
    g_autoptr(LmSource) source =
        found->type != LM_FOUND_PROJECT && may_differ(pairing, found) ? lm_found_open(found) : NULL;
    const char *inside = source ? lm_path_below(lm_source_show(source), pairing->root) : NULL;
    if (source && lm_source_is_lone(source) && source->is_unlisted &&
        !lm_source_is_maze(source, &found->error))
        g_prefix_error(&found->error, "%s: ", inside ? inside : lm_source_show(source));
    if (found->error && !pairing->error)
        pairing->error = g_steal_pointer(&found->error);
    const gboolean has_main_file = source && source->files[LM_FILE_MAIN].status != LM_TEXT_ABSENT;
    /* A named level that git knows to be unchanged was not copied whole. */
    const gboolean is_unchanged = has_main_file && pairing->revision &&
                                  !is_suspect(pairing, source->files[LM_FILE_MAIN].path);
    if (inside && has_main_file && !is_unchanged && !found->error &&
        (pairing->only_maze == 0 || pairing->only_maze == MAX(source->maze, 1)))
        add_version(pairing, inside, g_steal_pointer(&source));
    lm_found_clear(found);
}

static void check_version(Version *version)
{
    version->report = version->source
                          ? lm_source_check(version->source, &(LmCheckOptions){.policy = TRUE})
                          : NULL;
}

/* Line ends, comments, high scores and proofs change nothing that is shown. */
static gboolean differs(Change *change)
{
    const LmSource *before = change->before.source;
    const LmSource *after = change->after.source;
    if (before && after && lm_sources_equal(before, after))
        return FALSE;
    lm_compare(&change->comparison, before, after);
    check_version(&change->before);
    check_version(&change->after);
    g_autoptr(GPtrArray) gained = lm_report_subtract(change->after.report, change->before.report);
    g_autoptr(GPtrArray) lost = lm_report_subtract(change->before.report, change->after.report);
    return !before || !after ||
           change->comparison.cells->len + change->comparison.keys->len + gained->len + lost->len >
               0;
}

static gboolean keep_if_changed(G_GNUC_UNUSED gpointer key, gpointer value, gpointer changes)
{
    Change *change = value;
    if (!differs(change)) {
        free_change(change);
        return FALSE;
    }
    align_mazes(&change->alignment, &change->comparison);
    if (change->is_pack && change->before.source && change->after.source)
        change->moves = align_packs(change->before.source, change->after.source);
    g_ptr_array_add(changes, change);
    return FALSE;
}

static GPtrArray *finish(Pairing *pairing, GError **error)
{
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(free_change);
    g_tree_foreach(pairing->changes, keep_if_changed, changes);
    if (!pairing->error)
        return g_steal_pointer(&changes);
    g_propagate_error(error, g_steal_pointer(&pairing->error));
    return NULL;
}

static void add_named_level(Pairing *pairing, const char *path)
{
    g_autoptr(LmSource) source = lm_source_open(path, &pairing->error);
    if (source && source->is_unlisted && lm_source_is_lone(source) &&
        !lm_source_is_maze(source, &pairing->error))
        g_prefix_error(&pairing->error, "%s: ", path);
    if (!source || pairing->error)
        return;
    const int count = source->passed_over + 1;
    add_version(pairing, count > 1 ? "#1" : "", g_steal_pointer(&source));
    for (int maze = 2; maze <= count && !pairing->error; maze++) {
        const char *address = lm_address_show((LmAddress){path, maze});
        LmSource *next = lm_source_open(address, &pairing->error);
        if (next)
            add_version(pairing, strrchr(address, '#'), next);
    }
}

/* A Pack.ini or a mazekit.ini stands for its folder. Any other path is copied. */
static char *widen(const char *path)
{
    return lm_path_names_many(path) ? g_path_get_dirname(path) : g_strdup(path);
}

GPtrArray *changes_between(const char *old_name, const char *new_name, GError **error)
{
    g_autofree char *old_path =
        g_file_test(old_name, G_FILE_TEST_EXISTS) ? widen(old_name) : g_strdup(old_name);
    g_autofree char *new_path =
        g_file_test(new_name, G_FILE_TEST_EXISTS) ? widen(new_name) : g_strdup(new_name);
    g_auto(Pairing) pairing = {g_tree_new_full(compare_keys, NULL, g_free, NULL),
                               .shown_root = g_strdup(new_path)};
    for (gsize end = strlen(new_path); end > 1 && new_path[end - 1] == '/'; end--)
        pairing.shown_root[end - 1] = '\0';
    const gboolean are_folders =
        g_file_test(old_path, G_FILE_TEST_IS_DIR) && g_file_test(new_path, G_FILE_TEST_IS_DIR);
    for (int side = 0; side < 2 && !pairing.error; side++) {
        const char *path = side == 0 ? old_path : new_path;
        g_autofree char *root = lm_path_resolve(path);
        pairing.is_old = side == 0;
        pairing.root = root;
        if (are_folders)
            lm_levels_search(root, FALSE, take_found, &pairing);
        else
            add_named_level(&pairing, path);
    }
    if (pairing.level_count == 0 && !pairing.error)
        g_set_error(&pairing.error, LM_ERROR, LM_ERROR_NO_LEVEL, _("found no level in %s or %s"),
                    old_path, new_path);
    return finish(&pairing, error);
}

/* A file's own link is kept, since git knows it by that name. */
static char *locate(const char *path)
{
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return lm_path_resolve(path);
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(whole);
    g_autofree char *real = lm_path_resolve(folder);
    return g_build_filename(real, strrchr(whole, '/') + 1, NULL);
}

GPtrArray *changes_since(const char *name, char *const *paths, Revision *revision, GError **error)
{
    g_autoptr(GPtrArray) places = g_ptr_array_new_with_free_func(g_free);
    for (char *const *path = paths; *path; path++)
        g_ptr_array_add(places, locate(lm_address_parse(*path).path));
    if (!revision_open(revision, name, places, error))
        return NULL;
    g_auto(Pairing) pairing = {g_tree_new_full(compare_keys, NULL, g_free, NULL), revision,
                               .shown_root = lm_path_resolve(".")};
    for (guint each = 0; each < places->len && !pairing.error; each++) {
        g_autofree char *old_place = g_build_filename(
            revision->copy, lm_path_below(places->pdata[each], revision->top), NULL);
        gboolean exists = FALSE;
        for (int side = 0; side < 2; side++) {
            const char *place = side == 0 ? old_place : places->pdata[each];
            pairing.is_old = side == 0;
            pairing.root = side == 0 ? revision->copy : revision->top;
            g_autofree char *searched = widen(place);
            pairing.only_maze = lm_address_parse(paths[each]).maze;
            if (g_file_test(searched, G_FILE_TEST_EXISTS))
                lm_levels_search(searched, FALSE, take_found, &pairing);
            exists |= g_file_test(place, G_FILE_TEST_EXISTS);
        }
        if (!exists)
            lm_file_set_read_error(&pairing.error, paths[each], ENOENT);
    }
    return finish(&pairing, error);
}

static void play_version(gpointer item, const BatchShare *share, const void *context)
{
    Version *version = item;
    LmSolveOptions search = *(const LmSolveOptions *)context;
    search.progress = share->progress;
    g_autoptr(LmLevel) level = lm_level_compile(version->source, LM_DIFFICULTY_NORMAL, NULL);
    if (!level)
        return;
    version->rating = lm_rate(level, &(LmRateOptions){.seed = search.seed,
                                                      .threads = share->threads,
                                                      .skips_causes = TRUE,
                                                      .progress = share->progress});
    lm_policy_judge_rating(version->source, version->rating, version->report);
    g_autoptr(LmReplay) proof = NULL;
    g_autoptr(LmSolution) solution =
        lm_prove_level(version->source, level, &search, &proof, version->report);
    version->verdict = proof ? LM_VERDICT_WINNABLE : solution->verdict;
}

gboolean changes_play(const GPtrArray *changes, guint64 seed, guint64 budget, guint jobs)
{
    g_autoptr(GPtrArray) versions = g_ptr_array_new();
    for (guint each = 0; each < changes->len; each++) {
        Change *change = changes->pdata[each];
        if (change->before.source && !change->is_pack)
            g_ptr_array_add(versions, &change->before);
        if (change->after.source && !change->is_pack)
            g_ptr_array_add(versions, &change->after);
    }
    return batch_run(
        versions, _("Comparing"), jobs, play_version,
        &(LmSolveOptions){.seed = seed, .budget = budget, .threads = jobs, .any_win = TRUE});
}

const char *change_status(const Change *change)
{
    if (!change->before.source)
        return NC_("change", "added");
    return change->after.source ? NC_("change", "changed") : NC_("change", "removed");
}

const char *version_game(const Version *version)
{
    const LmSource *source = version->source;
    return source && source->kind->compile ? lm_game_names[lm_source_game(source)] : NULL;
}

gboolean version_is_rated(const Version *version)
{
    return version->rating && version->rating->grade != LM_GRADE_UNKNOWN;
}

static gboolean is_clearly_above(const LmRating *one, const LmRating *other)
{
    return lm_rating_is_harder(one, other) || lm_rating_wins_more(one, other);
}

gboolean change_moves_figures(const Change *change)
{
    const LmRating *before = change->before.rating;
    const LmRating *after = change->after.rating;
    return version_is_rated(&change->before) && version_is_rated(&change->after) &&
           (is_clearly_above(before, after) || is_clearly_above(after, before));
}

static gboolean changes_runs(const Change *change)
{
    g_auto(LmPackText) before;
    g_auto(LmPackText) after;
    lm_pack_text_read(&before, &change->before.source->files[LM_FILE_MAIN], NULL);
    lm_pack_text_read(&after, &change->after.source->files[LM_FILE_MAIN], NULL);
    return change->moves->len > 0 || before.lives != after.lives ||
           before.extra_life_every != after.extra_life_every ||
           !change->before.report->errors != !change->after.report->errors;
}

gboolean change_is_significant(const Change *change)
{
    const Version *before = &change->before;
    const Version *after = &change->after;
    return !before->source || !after->source || !before->rating != !after->rating ||
           before->verdict != after->verdict || version_game(before) != version_game(after) ||
           change_moves_figures(change) || (change->is_pack && changes_runs(change));
}
