#include "store/install.h"

#include <glib/gi18n-lib.h>
#include <locale.h>
#include <pwd.h>
#include <unistd.h>

/* The folder above the program's own: the prefix, or the top of the build tree. */
static char *find_root(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    if (!program)
        return g_strdup(MAZEKIT_PREFIX);
    g_autofree char *folder = g_path_get_dirname(program);
    return g_path_get_dirname(folder);
}

static gboolean is_build_tree(const char *root)
{
    g_autofree char *marker = g_build_filename(root, "meson-private", NULL);
    return g_file_test(marker, G_FILE_TEST_IS_DIR);
}

void lm_install_init_locale(void)
{
    setlocale(LC_ALL, "");
    /* In a bare container the user has no home. GLib then takes the root too, but it warns. */
    if (!g_getenv("HOME") && !getpwuid(getuid()))
        g_setenv("HOME", "/", FALSE);
    g_autofree char *root = find_root();
    g_autofree char *folder =
        g_canonicalize_filename(is_build_tree(root) ? "po" : MAZEKIT_LOCALE_DIR, root);
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

char *lm_install_levels_folder(void)
{
    g_autofree char *root = find_root();
    if (!is_build_tree(root))
        return g_canonicalize_filename(MAZEKIT_DATA_DIR "/levels", root);

    /* Written by meson, so that no path of the checkout is compiled in. */
    g_autofree char *pointer = g_build_filename(root, "libmap", "levels-folder", NULL);
    char *folder = NULL;
    return g_file_get_contents(pointer, &folder, NULL, NULL) ? g_strchomp(folder)
                                                             : g_strdup("levels");
}

char *lm_install_state_path(const char *name)
{
    return g_build_filename(g_get_user_state_dir(), "mazekit", name, NULL);
}

char *lm_install_find_program(const char *name, const char *build_folder)
{
    g_autofree char *root = find_root();
    g_autofree char *folder =
        g_canonicalize_filename(is_build_tree(root) ? build_folder : MAZEKIT_BIN_DIR, root);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (g_file_test(path, G_FILE_TEST_IS_EXECUTABLE))
        return g_steal_pointer(&path);
    return g_find_program_in_path(name);
}
