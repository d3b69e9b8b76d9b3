#include "store/address.h"

#include "store/file.h"

/* Every format holds one maze in a file, so the whole text is the path. */
LmAddress lm_address_parse(const char *text)
{
    return (LmAddress){.path = text};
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
