#include "api/links.h"

#include <stdlib.h>
#include <string.h>

/* `outer` is a real path. */
static gboolean contains(const char *outer, const char *folder)
{
    g_autofree char *inner = realpath(folder, NULL);
    const gsize length = strlen(outer);
    return inner && strncmp(outer, inner, length) == 0 &&
           (inner[length] == '/' || inner[length] == '\0' || length == 1);
}

/* A search does not reach past a hidden folder. */
static gboolean is_covered(GHashTable *covered, const char *target)
{
    g_autofree char *folder = g_strdup(target);
    while (!g_hash_table_contains(covered, folder)) {
        char *slash = strrchr(folder, '/');
        if (!slash || slash[1] == '.' || slash[1] == '\0')
            return FALSE;
        slash[slash == folder ? 1 : 0] = '\0';
    }
    return TRUE;
}

gboolean lm_link_guard_admit(LmLinkGuard *guard, const char *link)
{
    if (!guard->covered) {
        guard->covered = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
        char *root = realpath(guard->root, NULL);
        if (root)
            g_hash_table_add(guard->covered, root);
    }
    g_autofree char *target = realpath(link, NULL);
    g_autofree char *folder = g_path_get_dirname(link);
    if (!target || is_covered(guard->covered, target) || contains(target, folder) ||
        contains(target, guard->root))
        return FALSE;
    return g_hash_table_add(guard->covered, g_steal_pointer(&target));
}

void lm_link_guard_clear(LmLinkGuard *guard)
{
    g_clear_pointer(&guard->covered, g_hash_table_unref);
}
