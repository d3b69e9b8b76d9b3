#include "model/cleared.h"

#include "model/scores.h"
#include "store/file.h"
#include "store/install.h"
#include "store/write.h"

#define FILE_NAME "cleared.txt"

GStrv cleared_load(void)
{
    g_autofree char *path = lm_install_state_path(FILE_NAME);
    g_autoptr(GString) text = lm_file_read(path, NULL, NULL);
    return g_strsplit_set(text ? text->str : "", "\r\n", -1);
}

gboolean cleared_has(const char *const *cleared, const char *address)
{
    g_autofree char *name = scores_identify(address);
    return g_strv_contains(cleared, name);
}

gboolean cleared_add(const char *address, GError **error)
{
    g_auto(GStrv) known = cleared_load();
    if (cleared_has((const char *const *)known, address))
        return TRUE;
    g_autofree char *folder = lm_install_state_path(NULL);
    g_autofree char *path = lm_install_state_path(FILE_NAME);
    g_autofree char *name = scores_identify(address);
    g_autoptr(GString) text = g_file_test(path, G_FILE_TEST_EXISTS)
                                  ? lm_file_read(path, NULL, error)
                                  : g_string_new(NULL);
    if (!text)
        return FALSE;
    g_string_append_printf(text, "%s%s\n",
                           text->len > 0 && text->str[text->len - 1] != '\n' ? "\n" : "", name);
    return lm_file_make_private_folder(folder, error) &&
           lm_file_write(path, text->str, text->len, error);
}
