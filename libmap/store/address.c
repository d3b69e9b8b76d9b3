#include "store/address.h"

#include "store/file.h"

/* A file that really has such a name is meant as it is. */
LmAddress lm_address_parse(const char *text)
{
    const char *hash = text ? strrchr(text, '#') : NULL;
    guint64 maze = 0;
    if (!hash || !g_ascii_string_to_unsigned(hash + 1, 10, 1, G_MAXINT, &maze, NULL) ||
        g_file_test(text, G_FILE_TEST_EXISTS))
        return (LmAddress){.path = text};
    g_autofree char *path = g_strndup(text, (gsize)(hash - text));
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? (LmAddress){g_intern_string(path), (int)maze}
                                                     : (LmAddress){.path = text};
}

char *lm_address_key(LmAddress address)
{
    g_autofree char *real = lm_path_resolve(address.path);
    return g_strdup(lm_address_show((LmAddress){real, address.maze}));
}

gboolean lm_addresses_equal(LmAddress first, LmAddress second)
{
    if (!first.path || !second.path)
        return FALSE;
    g_autofree char *first_key = lm_address_key(first);
    g_autofree char *second_key = lm_address_key(second);
    return g_str_equal(first_key, second_key);
}
