#include "convert/formats.h"

#include <glib/gi18n-lib.h>

static const LmForeignFormat *const formats[] = {&lm_lay_format, &lm_dat_format, &lm_mpac_format,
                                                 &lm_jpacman_format, NULL};

const LmForeignFormat *lm_foreign_detect(const LmText *text)
{
    g_autofree char *name = g_ascii_strdown(text->path ? text->path : "", -1);
    for (const LmForeignFormat *const *format = formats; *format; format++) {
        if (g_str_has_suffix(name, (*format)->suffix))
            return *format;
    }
    for (const LmForeignFormat *const *format = formats; *format; format++) {
        if ((*format)->recognises(text))
            return *format;
    }
    return NULL;
}

gboolean lm_foreign_read(const LmText *text, LmForeignMap *map, GError **error)
{
    if (!lm_text_is_readable(text))
        return lm_foreign_fail(text, 1, error,
                               _("not a map: it is not text, or is larger than 8 MiB"));
    const LmForeignFormat *format = lm_foreign_detect(text);
    if (!format)
        return lm_foreign_fail(
            text, 1, error,
            _("not a map that can be imported (.lay, .dat, .mpac or a JPacman board)"));
    return format->read(text, map, error);
}
