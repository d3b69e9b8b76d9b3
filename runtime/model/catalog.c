#include "model/catalog.h"

#include "doc/render.h"
#include "play/check.h"
#include "store/file.h"
#include "store/find.h"
#include "store/install.h"
#include "store/level.h"

static GPtrArray *search_places(const char *folder, GPtrArray *(*find)(const char *folder))
{
    if (folder)
        return find(folder);
    g_autofree char *own = g_build_filename(g_get_user_data_dir(), "mazekit", "levels", NULL);
    g_autofree char *shipped = lm_install_levels_folder();
    const char *const places[] = {"examples/Game", "levels", own, shipped};
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (gsize place = 0; place < G_N_ELEMENTS(places); place++) {
        g_autoptr(GPtrArray) found = find(places[place]);
        for (guint i = 0; i < found->len; i++) {
            if (g_hash_table_add(seen, lm_address_key(lm_address_parse(found->pdata[i]))))
                g_ptr_array_add(paths, g_strdup(found->pdata[i]));
        }
    }
    return paths;
}

GPtrArray *catalog_find(const char *folder)
{
    return search_places(folder, lm_levels_find);
}

static void add_pack(LmFound *found, void *paths)
{
    if (found->type == LM_FOUND_PACK)
        g_ptr_array_add(paths, g_steal_pointer(&found->path));
    lm_found_clear(found);
}

static GPtrArray *find_packs(const char *folder)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    if (g_file_test(folder, G_FILE_TEST_IS_DIR))
        lm_levels_search(folder, FALSE, add_pack, paths);
    g_ptr_array_sort(paths, lm_paths_compare);
    return paths;
}

GPtrArray *catalog_find_packs(const char *folder)
{
    return search_places(folder, find_packs);
}

char *catalog_describe_problem(const LmSource *source)
{
    g_autoptr(LmReport) report = lm_source_check(source, &(LmCheckOptions){.limit = 1});
    if (report->errors == 0)
        return g_strdup(report->unplayable);
    const LmDiagnostic *first = lm_report_first_problem(report);
    g_autofree char *file = g_path_get_basename(lm_render_path(source, first->place.file));
    return g_strdup_printf("%s:%d:%d: %s [%s]", file, first->place.line, first->place.column,
                           first->message, first->rule->id);
}

LmSource *catalog_open(const char *path, const char *config, GError **error)
{
    g_autoptr(LmSource) source = lm_source_open(path, error);
    if (source && config && source->kind->config_file &&
        !lm_source_load_config(source, config, error))
        return NULL;
    return g_steal_pointer(&source);
}
