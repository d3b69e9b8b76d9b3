#include "model/saves.h"

#include "model/game-folder.h"
#include "store/address.h"
#include "store/file.h"
#include "store/install.h"
#include "store/level.h"
#include "store/write.h"

#include <sys/stat.h>

#define ORIGIN_FILE "Game.origin"

static char *saves_folder(void)
{
    return lm_install_state_path("saves");
}

/* The same for every way to name a level, even one that is gone. */
static char *resolve(const char *address)
{
    g_autofree char *path = lm_address_key(lm_address_parse(address));
    g_autofree char *name = g_path_get_basename(path);
    return g_ascii_strcasecmp(name, "Quest.ini") == 0 ? g_path_get_dirname(path)
                                                      : g_steal_pointer(&path);
}

static char *read_origin(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, ORIGIN_FILE, NULL);
    GString *origin = lm_file_read(path, NULL, NULL);
    return origin ? g_string_free(origin, FALSE) : NULL;
}

gint64 saves_time(const char *folder)
{
    g_autofree char *path = game_folder_replay_path(folder);
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    return MAX(status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000, 1);
}

static int newest_first(gconstpointer a, gconstpointer b)
{
    const gint64 first = saves_time(*(const char *const *)a);
    const gint64 second = saves_time(*(const char *const *)b);
    return (first < second) - (first > second);
}

GPtrArray *saves_list(const char *address)
{
    GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *wanted = address ? resolve(address) : NULL;
    g_autofree char *parent = saves_folder();
    g_autoptr(GDir) listing = g_dir_open(parent, 0, NULL);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *folder = g_build_filename(parent, name, NULL);
        g_autofree char *origin = wanted ? read_origin(folder) : NULL;
        if (saves_time(folder) > 0 && g_strcmp0(origin, wanted) == 0)
            g_ptr_array_add(folders, g_steal_pointer(&folder));
    }
    g_ptr_array_sort(folders, newest_first);
    return folders;
}

gboolean saves_load(const char *folder, LmSource **source, LmReplay **replay, GError **error)
{
    g_autofree char *path = game_folder_replay_path(folder);
    g_autoptr(LmReplay) loaded = lm_replay_load(path, error);
    *source = loaded ? game_folder_open_level(folder, error) : NULL;
    *replay = *source ? g_steal_pointer(&loaded) : NULL;
    g_autofree char *origin = *source ? read_origin(folder) : NULL;
    if (origin) {
        const LmAddress address = lm_address_parse(origin);
        g_free((*source)->path);
        (*source)->path = g_strdup(address.path);
        (*source)->maze = address.maze;
    }
    return *source != NULL;
}

gboolean saves_is_continued_by(const char *folder, const LmReplay *replay)
{
    g_autofree char *path = game_folder_replay_path(folder);
    g_autoptr(LmReplay) saved = lm_replay_load(path, NULL);
    if (!saved || saved->seed != replay->seed || saved->entries->len > replay->entries->len)
        return FALSE;
    for (guint i = 0; i < saved->entries->len; i++) {
        if (!g_str_equal(g_array_index(saved->entries, LmReplayEntry, i).input,
                         g_array_index(replay->entries, LmReplayEntry, i).input))
            return FALSE;
    }
    return TRUE;
}

static char *store_anew(const LmSource *source, const LmReplay *replay, GError **error)
{
    g_autofree char *parent = saves_folder();
    g_autofree char *folder = game_folder_make(parent, "game-XXXXXX", error);
    if (!folder)
        return NULL;
    g_autofree char *origin = resolve(source->path ? lm_source_show(source) : folder);
    g_autofree char *origin_path = g_build_filename(folder, ORIGIN_FILE, NULL);
    if (lm_file_write(origin_path, origin, strlen(origin), error) &&
        game_folder_write(folder, source, replay, error))
        return g_steal_pointer(&folder);
    game_folder_remove(folder, NULL);
    return NULL;
}

gboolean saves_store(char **folder, const LmSource *source, const LmReplay *replay, GError **error)
{
    if (*folder && saves_is_continued_by(*folder, replay)) {
        g_autofree char *path = game_folder_replay_path(*folder);
        return lm_replay_save(replay, path, error);
    }
    g_free(*folder);
    *folder = store_anew(source, replay, error);
    return *folder != NULL;
}

gboolean saves_delete(const char *folder, GError **error)
{
    return game_folder_remove(folder, error);
}
