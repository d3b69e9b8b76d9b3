#include "doc/text.h"

#include <string.h>

#define UTF8_BOM "\xEF\xBB\xBF"

enum {
    BOM_LENGTH = sizeof UTF8_BOM - 1,
};

static LmEncoding encoding_by_mark(const GString *bytes)
{
    if (g_str_has_prefix(bytes->str, "\xFF\xFE"))
        return LM_ENCODING_UTF16_LE;
    return g_str_has_prefix(bytes->str, "\xFE\xFF") ? LM_ENCODING_UTF16_BE : LM_ENCODING_BYTES;
}

/* Between a file's byte order and this machine's. g_convert() would do all of it, but it loads
 * modules that the static program does not have. */
static void reorder(gunichar2 *units, gsize count, LmEncoding encoding)
{
    for (gsize each = 0; each < count; each++)
        units[each] = encoding == LM_ENCODING_UTF16_LE ? GUINT16_TO_LE(units[each])
                                                       : GUINT16_TO_BE(units[each]);
}

static gboolean convert_from_utf16(LmText *text)
{
    const gsize count = text->content->len / sizeof(gunichar2);
    g_autofree gunichar2 *units = g_memdup2(text->content->str, text->content->len);
    reorder(units, count, text->encoding);
    glong converted = 0;
    g_autofree char *utf8 = g_utf16_to_utf8(units, (glong)count, &converted, NULL, NULL);
    if (!utf8 || (gsize)converted * sizeof(gunichar2) != text->content->len)
        return FALSE;
    g_string_assign(text->content, utf8);
    return TRUE;
}

void lm_text_init(LmText *text, const char *path, GString *bytes)
{
    *text = (LmText){
        .path = g_strdup(path),
        .content = bytes ? bytes : g_string_new(NULL),
        .origin = path && bytes ? g_bytes_new(bytes->str, bytes->len) : NULL,
        .has_origin = path != NULL,
    };
    if (!bytes)
        return;
    text->encoding = encoding_by_mark(bytes);
    if ((text->encoding != LM_ENCODING_BYTES && !convert_from_utf16(text)) ||
        memchr(bytes->str, 0, bytes->len)) {
        text->status = LM_TEXT_BINARY;
        g_string_truncate(bytes, 0);
        return;
    }
    text->status = LM_TEXT_PRESENT;
    text->has_bom = g_str_has_prefix(bytes->str, UTF8_BOM);
    if (text->has_bom)
        g_string_erase(bytes, 0, BOM_LENGTH);
}

void lm_text_init_copy(LmText *text, const LmText *original)
{
    *text = *original;
    text->path = g_strdup(original->path);
    text->content = g_string_new_len(original->content->str, (gssize)original->content->len);
    text->origin = original->origin ? g_bytes_ref(original->origin) : NULL;
}

void lm_text_move(LmText *text, char *path)
{
    g_free(text->path);
    text->path = path;
    g_clear_pointer(&text->origin, g_bytes_unref);
    text->has_origin = FALSE;
}

void lm_text_take_origin(LmText *text, const LmText *stored)
{
    g_bytes_unref(text->origin);
    text->origin = stored->origin ? g_bytes_ref(stored->origin) : NULL;
    /* A file that is too large to read cannot be compared. */
    text->has_origin = stored->has_origin && stored->status != LM_TEXT_TOO_LARGE;
}

void lm_text_clear(LmText *text)
{
    g_free(text->path);
    g_bytes_unref(text->origin);
    if (text->content)
        g_string_free(text->content, TRUE);
    *text = (LmText){0};
}

gboolean lm_text_is_readable(const LmText *text)
{
    return text->status == LM_TEXT_ABSENT || text->status == LM_TEXT_PRESENT;
}

GString *lm_text_encode(const LmText *text)
{
    GString *bytes = g_string_new(text->has_bom ? UTF8_BOM : "");
    g_string_append_len(bytes, text->content->str, (gssize)text->content->len);
    if (text->encoding == LM_ENCODING_BYTES)
        return bytes;

    glong count = 0;
    g_autofree char *utf8 = lm_chars_to_utf8(bytes->str, bytes->str + bytes->len);
    g_autofree gunichar2 *units = g_utf8_to_utf16(utf8, -1, NULL, &count, NULL);
    reorder(units, count, text->encoding);
    return g_string_append_len(g_string_truncate(bytes, 0), (const char *)units,
                               count * (gssize)sizeof *units);
}
