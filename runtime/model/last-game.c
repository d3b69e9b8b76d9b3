#include "model/last-game.h"

#include "api/levels.h"
#include "base/file.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>

#define FOLDER_NAME "last-game"
#define REPLAY_FILE "Game.replay"
/* A level without a NAME is called after its folder, which the copy does not share. */
#define NAME_FILE "Game.name"

char *last_game_replay_path(void)
{
    return g_build_filename(g_get_user_state_dir(), "mazekit", FOLDER_NAME, REPLAY_FILE, NULL);
}

static void remove_folder(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_unlink(path);
    }
    g_rmdir(folder);
}

static gboolean write_copy(const char *folder, const LmSource *source, const LmReplay *replay,
                           GError **error)
{
    g_autoptr(LmSource) copy = lm_source_copy(source);
    lm_source_move(copy, folder);
    g_autofree char *name = lm_source_base_name(source);
    g_autofree char *name_path = g_build_filename(folder, NAME_FILE, NULL);
    g_autofree char *replay_path = g_build_filename(folder, REPLAY_FILE, NULL);
    return lm_source_save(copy, error) && lm_file_write(name_path, name, strlen(name), error) &&
           lm_replay_save(replay, replay_path, error);
}

static gboolean fail_to_write(const char *path, GError **error)
{
    const int code = errno;
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code), _("cannot write %s: %s"), path,
                g_strerror(code));
    return FALSE;
}

/* Whole folders change places, so a replay never lies beside another game's map. */
static gboolean swap_in(const char *fresh, const char *folder, GError **error)
{
    g_autofree char *old = g_strconcat(fresh, ".old", NULL);
    const gboolean had_old = g_rename(folder, old) == 0;
    const gboolean swapped = g_rename(fresh, folder) == 0 || fail_to_write(folder, error);
    if (had_old && (swapped || g_rename(old, folder) != 0) &&
        !g_file_test(old, G_FILE_TEST_IS_SYMLINK))
        remove_folder(old);
    return swapped;
}

gboolean last_game_keep(const LmSource *source, const LmReplay *replay, GError **error)
{
    g_autofree char *state = g_build_filename(g_get_user_state_dir(), "mazekit", NULL);
    g_autofree char *folder = g_build_filename(state, FOLDER_NAME, NULL);
    g_autofree char *fresh = g_build_filename(state, "." FOLDER_NAME "-XXXXXX", NULL);
    if (!lm_file_make_folder(state, error))
        return FALSE;
    if (!g_mkdtemp(fresh))
        return fail_to_write(folder, error);
    if (write_copy(fresh, source, replay, error) && swap_in(fresh, folder, error))
        return TRUE;
    remove_folder(fresh);
    return FALSE;
}

LmSource *last_game_open_level(const char *replay_path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(replay_path);
    g_autofree char *name_path = g_build_filename(folder, NAME_FILE, NULL);
    g_autoptr(GString) name = lm_file_read(name_path, NULL, NULL);
    LmSource *source = lm_source_open(folder, error);
    if (source && name) {
        g_free(source->path);
        source->path = g_build_filename(folder, name->str, NULL);
    }
    return source;
}
