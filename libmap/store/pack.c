#include "store/pack.h"

#include "base/error.h"
#include "base/suggest.h"
#include "maze/export/export.h"
#include "store/file.h"
#include "store/find.h"

#include <glib/gi18n-lib.h>

LmSource *lm_pack_open(const char *path, GError **error)
{
    g_auto(LmPathInfo) info = lm_path_identify(path);
    if (info.type != LM_PATH_PACK) {
        g_autofree char *shown = lm_printable(path);
        g_set_error(error, LM_ERROR, LM_ERROR_NO_LEVEL, _("%s is not a pack: it has no Pack.ini"),
                    shown);
        return NULL;
    }
    g_autofree char *file = info.file ? g_strdup(info.file) : lm_path_join(path, info.files.pack);
    g_autoptr(LmSource) source = lm_source_new(&lm_pack_kind, NULL, NULL);
    source->path = g_path_get_dirname(file);
    lm_text_clear(&source->files[LM_FILE_MAIN]);
    if (!lm_text_load(&source->files[LM_FILE_MAIN], file, error))
        return NULL;
    lm_source_renew_project(source);
    return g_steal_pointer(&source);
}

static gboolean is_inside(const char *path, const char *real_folder)
{
    g_autofree char *real = lm_path_resolve(path);
    return lm_path_below(real, real_folder) != NULL;
}

LmSource *lm_pack_open_level(const LmSource *pack, const char *entry, GError **error)
{
    g_autofree char *home = lm_path_resolve(pack->path);
    g_autofree char *path = lm_path_join(pack->path, entry);
    gboolean stays_inside = is_inside(lm_address_parse(path).path, home);
    g_autoptr(LmSource) level = stays_inside ? lm_source_open(path, error) : NULL;
    /* The project names the settings of another game's map, so they may lie outside the pack. */
    for (LmFileRole file = 0; level && !level->format && file < LM_OWN_FILE_COUNT; file++)
        stays_inside &= !level->files[file].path || is_inside(level->files[file].path, home);
    if (stays_inside)
        return g_steal_pointer(&level);
    g_autofree char *shown = lm_printable(entry);
    g_set_error(error, LM_ERROR, LM_ERROR_FORMAT, "'%s' %s", shown,
                _("leads out of the pack's folder"));
    return NULL;
}

typedef struct {
    const char *home;
    GHashTable *listed;     /* keys of addresses */
    GPtrArray *inner_packs; /* their folders */
    GPtrArray *unlisted;
} Search;

static void take_found(LmFound *found, void *data)
{
    Search *search = data;
    const char *inside = lm_path_below(found->path, search->home);
    gboolean is_wanted = !found->error && inside && *inside && lm_found_is_level(found);
    if (found->type == LM_FOUND_PACK && inside && strchr(inside, '/'))
        g_ptr_array_add(search->inner_packs, g_path_get_dirname(found->path));
    for (guint each = 0; is_wanted && each < search->inner_packs->len; each++)
        is_wanted = !lm_path_below(found->path, search->inner_packs->pdata[each]);
    if (is_wanted &&
        g_hash_table_add(search->listed, lm_address_key(lm_address_parse(found->path))))
        g_ptr_array_add(search->unlisted, g_strdup(inside));
    lm_found_clear(found);
}

GPtrArray *lm_pack_find_unlisted(const LmSource *pack)
{
    g_auto(LmPackText) text;
    lm_pack_text_read(&text, &pack->files[LM_FILE_MAIN], NULL);
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint each = 0; each < text.levels->len; each++) {
        g_autofree char *path =
            lm_path_join(pack->path, g_array_index(text.levels, LmPackEntry, each).path);
        g_autofree char *name = g_path_get_basename(path);
        g_autofree char *folder = g_path_get_dirname(path);
        const LmAddress address = lm_address_parse(path);
        g_hash_table_add(listed, lm_address_key(address));
        if (address.maze <= 1)
            g_hash_table_add(listed, lm_address_key((LmAddress){address.path, !address.maze}));
        if (lm_folder_files_note(&(LmFolderFiles){0}, name))
            g_hash_table_add(listed, lm_path_resolve(folder));
    }
    g_autofree char *home = lm_path_resolve(pack->path);
    g_autoptr(GPtrArray) inner_packs = g_ptr_array_new_with_free_func(g_free);
    Search search = {home, listed, inner_packs, g_ptr_array_new_with_free_func(g_free)};
    lm_levels_search(home, FALSE, take_found, &search);
    return search.unlisted;
}

static void check_entry(const LmSource *pack, const LmPackEntry *entry, const GPtrArray *unlisted,
                        LmReport *report)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LmSource) level = lm_pack_open_level(pack, entry->path, &error);
    if (level && (!lm_source_is_lone(level) || level->format || lm_source_is_maze(level, &error)))
        return;
    const gboolean leads_out = !level && g_error_matches(error, LM_ERROR, LM_ERROR_FORMAT);
    LmDiagnostic *found = lm_report_add(
        report, &lm_pack_rules[leads_out ? LM_PACK_RULE_VALUE : LM_PACK_RULE_LEVEL_MISSING],
        entry->place);
    if (!found)
        return;
    if (g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        lm_diagnostic_say(found, _("there is no level '%s' in the pack's folder"), entry->path);
    else
        lm_diagnostic_say(found, "%s", error->message);
    LmSuggestion suggestion = {.word = entry->path};
    for (guint each = 0; each < unlisted->len; each++)
        lm_suggestion_offer(&suggestion, unlisted->pdata[each]);
    if (suggestion.best)
        lm_diagnostic_help(found, _("did you mean %s?"), suggestion.best);
    else if (strchr(entry->path, ','))
        lm_diagnostic_help(found, _("put ; between the levels"));
}

static void check(const LmSource *source, LmReport *report)
{
    g_auto(LmPackText) text;
    lm_pack_text_read(&text, &source->files[LM_FILE_MAIN], report);
    if (!source->path || !lm_text_is_readable(&source->files[LM_FILE_MAIN]))
        return;
    g_autoptr(GPtrArray) unlisted = lm_pack_find_unlisted(source);
    for (guint each = 0; each < text.levels->len; each++)
        check_entry(source, &g_array_index(text.levels, LmPackEntry, each), unlisted, report);
    const LmIniLine *line = &text.lines[LM_PACK_LEVELS];
    /* After a mistake in the list, its levels would all count as left out. */
    for (guint each = 0; !text.has_errors && each < unlisted->len; each++) {
        LmDiagnostic *found =
            lm_report_add(report, &lm_pack_rules[LM_PACK_RULE_LEVEL_UNLISTED],
                          lm_ini_place(&source->files[LM_FILE_MAIN], line, line->name));
        if (!found)
            continue;
        lm_diagnostic_say(found, _("the level '%s' is in the pack's folder, but not in Levels"),
                          (const char *)unlisted->pdata[each]);
        lm_diagnostic_help(found, _("list it, or move it out of the folder"));
    }
}

static char *read_name(const LmSource *source)
{
    g_auto(LmPackText) text;
    lm_pack_text_read(&text, &source->files[LM_FILE_MAIN], NULL);
    return text.name ? lm_printable(text.name) : NULL;
}

char *lm_pack_name(const LmSource *pack)
{
    char *name = read_name(pack);
    g_autofree char *folder = name ? NULL : lm_source_base_name(pack);
    return name ? name : lm_printable(folder);
}

const LmKind lm_pack_kind = {
    .id = "pack",
    .main_file = LM_PACK_FILE,
    .rules = lm_pack_rules,
    .rule_count = LM_PACK_RULE_COUNT,
    .check = check,
    .read_name = read_name,
};
