#include "model/game-folder.h"
#include "store/file.h"
#include "store/install.h"
#include "store/open.h"
#include "store/write.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

/* A level without a NAME is called after its folder, which the copy does not share. */
#define NAME_FILE "Game.name"
/* Another game's map is kept with its description. */
#define MAP_FILE "Game.map"
#define FORMAT_FILE "Game.format"

char *game_folder_replay_path(const char *folder)
{
    return g_build_filename(folder, "Game.replay", NULL);
}

char *game_folder_make(const char *parent, const char *pattern, GError **error)
{
    g_autofree char *folder = g_build_filename(parent, pattern, NULL);
    if (lm_file_make_private_folder(parent, error) &&
        (g_mkdtemp(folder) || lm_file_fail_to_write(error, parent, errno)))
        return g_steal_pointer(&folder);
    return NULL;
}

static gboolean keep_description(LmSource *copy, const char *folder, GError **error)
{
    g_autofree char *map = g_build_filename(folder, MAP_FILE, NULL);
    g_autofree char *path = g_build_filename(folder, FORMAT_FILE, NULL);
    g_auto(LmMap) read;
    lm_map_read(&read, copy);
    g_autoptr(LmDescription) frozen = lm_description_freeze(&read);
    if (frozen)
        lm_source_set_format(copy, &frozen->format);
    g_autofree char *text = lm_description_format(lm_description_of(copy->format), MAP_FILE);
    lm_source_move_map(copy, map);
    lm_text_move(&copy->files[LM_FILE_CONFIG],
                 g_build_filename(folder, copy->kind->config_file, NULL));
    return lm_file_write(path, text, strlen(text), error);
}

static LmSource *open_kept_level(const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, FORMAT_FILE, NULL);
    g_autoptr(GString) text = lm_file_read(path, NULL, NULL);
    g_autoptr(LmDescription) description = text ? lm_description_parse(text->str) : NULL;
    if (!description)
        return lm_source_open(folder, error);
    g_autofree char *map = g_build_filename(folder, MAP_FILE, NULL);
    LmSource *source = lm_source_open(map, error);
    if (source) {
        g_autofree char *config = g_build_filename(folder, source->kind->config_file, NULL);
        lm_source_describe(source, description);
        lm_source_load_config(source, config, NULL);
    }
    return source;
}

gboolean game_folder_write(const char *folder, const LmSource *source, const LmReplay *replay,
                           GError **error)
{
    g_autoptr(LmSource) copy = lm_source_copy(source);
    lm_source_move(copy, folder);
    if (source->format && !keep_description(copy, folder, error))
        return FALSE;
    g_autofree char *name = lm_source_base_name(source);
    g_autofree char *name_path = g_build_filename(folder, NAME_FILE, NULL);
    g_autofree char *replay_path = game_folder_replay_path(folder);
    return lm_source_save(copy, error) && lm_file_write(name_path, name, strlen(name), error) &&
           lm_replay_save(replay, replay_path, error);
}

LmSource *game_folder_open_level(const char *folder, GError **error)
{
    g_autofree char *name_path = g_build_filename(folder, NAME_FILE, NULL);
    g_autoptr(GString) name = lm_file_read(name_path, NULL, NULL);
    LmSource *source = open_kept_level(folder, error);
    if (source && name) {
        g_free(source->path);
        source->path = g_build_filename(folder, name->str, NULL);
    }
    return source;
}

gboolean game_folder_remove(const char *folder, GError **error)
{
    g_autoptr(GDir) listing =
        g_file_test(folder, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_unlink(path);
    }
    return g_remove(folder) == 0 || lm_file_fail_to_write(error, folder, errno);
}

#define FOLDER_NAME "last-game"

char *last_game_replay_path(void)
{
    g_autofree char *folder = lm_install_state_path(FOLDER_NAME);
    return game_folder_replay_path(folder);
}

/* Whole folders change places, so a replay never lies beside another game's map. */
static gboolean swap_in(const char *fresh, const char *folder, GError **error)
{
    g_autofree char *old = g_strconcat(fresh, ".old", NULL);
    const gboolean had_old = g_rename(folder, old) == 0;
    const gboolean swapped =
        g_rename(fresh, folder) == 0 || lm_file_fail_to_write(error, folder, errno);
    if (had_old && (swapped || g_rename(old, folder) != 0))
        game_folder_remove(old, NULL);
    return swapped;
}

gboolean last_game_keep(const LmSource *source, const LmReplay *replay, GError **error)
{
    g_autofree char *state = lm_install_state_path(NULL);
    g_autofree char *folder = g_build_filename(state, FOLDER_NAME, NULL);
    g_autofree char *fresh = game_folder_make(state, "." FOLDER_NAME "-XXXXXX", error);
    if (!fresh)
        return FALSE;
    if (game_folder_write(fresh, source, replay, error) && swap_in(fresh, folder, error))
        return TRUE;
    game_folder_remove(fresh, NULL);
    return FALSE;
}

LmSource *last_game_open_level(const char *replay_path, GError **error)
{
    /* Another game's map has its proof beside it, under its own name. */
    g_autofree char *map = g_str_has_suffix(replay_path, ".replay")
                               ? g_strndup(replay_path, strlen(replay_path) - strlen(".replay"))
                               : NULL;
    if (map && g_file_test(lm_address_parse(map).path, G_FILE_TEST_IS_REGULAR))
        return lm_source_open(map, error);
    g_autofree char *folder = g_path_get_dirname(replay_path);
    return game_folder_open_level(folder, error);
}
