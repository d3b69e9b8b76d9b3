/* A temporary folder as the working folder and the home of everything that a test stores. */
#pragma once

#include <glib/gstdio.h>

static inline char *scratch_enter(void)
{
    char *folder = g_dir_make_tmp("mazekit-test-XXXXXX", NULL);
    g_setenv("XDG_STATE_HOME", folder, TRUE);
    g_setenv("XDG_CONFIG_HOME", folder, TRUE);
    g_setenv("XDG_DATA_HOME", folder, TRUE);
    if (g_chdir(folder) != 0)
        g_error("cannot enter %s", folder);
    return folder;
}

/* Takes `folder`. */
static inline void scratch_remove(char *folder)
{
    const char *command[] = {"rm", "-r", folder, NULL};
    g_spawn_sync("/", (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
                 NULL);
    g_free(folder);
}

static inline int scratch_set_up(void **folder)
{
    *folder = scratch_enter();
    return 0;
}

static inline int scratch_tear_down(void **folder)
{
    scratch_remove(*folder);
    return 0;
}

/* A cmocka case with a folder of its own. */
#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, scratch_set_up, scratch_tear_down)
