#include "model/files/recent.h"

#include "store/install.h"
#include "store/write.h"

#include <glib/gstdio.h>

#define GROUP "Mazekit Recent"

enum {
    FORMAT_VERSION = 1,
    MAX_LEVELS = 10,
};

static char *list_path(void)
{
    return lm_install_state_path("recent-levels");
}

GStrv ed_recent_list(void)
{
    g_autofree char *path = list_path();
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_auto(GStrv) uris = NULL;
    if (g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL) &&
        g_key_file_get_integer(file, GROUP, "Version", NULL) == FORMAT_VERSION)
        uris = g_key_file_get_string_list(file, GROUP, "Uris", NULL, NULL);
    g_autoptr(GStrvBuilder) levels = g_strv_builder_new();
    for (int i = 0; uris && uris[i] && i < MAX_LEVELS; i++) {
        g_autofree char *level = g_filename_from_uri(uris[i], NULL, NULL);
        if (level && g_file_test(level, G_FILE_TEST_EXISTS))
            g_strv_builder_add(levels, level);
    }
    return g_strv_builder_end(levels);
}

/* The list is a convenience, so failing to write it is not worth a message. */
void ed_recent_add(const char *path)
{
    g_autofree char *newest = g_canonicalize_filename(path, NULL);
    g_auto(GStrv) levels = ed_recent_list();
    if (g_strcmp0(levels[0], newest) == 0 || !g_file_test(newest, G_FILE_TEST_EXISTS))
        return;
    g_autoptr(GPtrArray) uris = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(uris, g_filename_to_uri(newest, NULL, NULL));
    for (char *const *level = levels; *level && uris->len < MAX_LEVELS; level++) {
        if (!g_str_equal(*level, newest))
            g_ptr_array_add(uris, g_filename_to_uri(*level, NULL, NULL));
    }
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_set_integer(file, GROUP, "Version", FORMAT_VERSION);
    g_key_file_set_string_list(file, GROUP, "Uris", (const char *const *)uris->pdata, uris->len);
    g_autofree char *list = list_path();
    lm_key_file_write(file, list, NULL);
}

void ed_recent_clear(void)
{
    g_autofree char *path = list_path();
    g_unlink(path);
}
