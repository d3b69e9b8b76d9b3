#include "doc/text.h"

#include "base/error.h"
#include "base/file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define UTF8_BOM "\xEF\xBB\xBF"

enum {
    BOM_LENGTH = sizeof UTF8_BOM - 1,
    SAMPLE_SIZE = 512,
};

/* Without a BOM, UTF-16 shows in the zero half of its ASCII characters. */
static LmEncoding detect_encoding(const GString *bytes)
{
    if (g_str_has_prefix(bytes->str, "\xFF\xFE"))
        return LM_ENCODING_UTF16_LE;
    if (g_str_has_prefix(bytes->str, "\xFE\xFF"))
        return LM_ENCODING_UTF16_BE;
    const gsize size = MIN(bytes->len, (gsize)SAMPLE_SIZE);
    if (!memchr(bytes->str, 0, size))
        return LM_ENCODING_BYTES;
    gsize zeros[2] = {0};
    for (gsize i = 0; i < size; i++)
        zeros[i % 2] += bytes->str[i] == 0;
    if (MAX(zeros[0], zeros[1]) < size / 4)
        return LM_ENCODING_BYTES;
    return zeros[1] > zeros[0] ? LM_ENCODING_UTF16_LE : LM_ENCODING_UTF16_BE;
}

static const char *charset_name(LmEncoding encoding)
{
    return encoding == LM_ENCODING_UTF16_LE ? "UTF-16LE" : "UTF-16BE";
}

static gboolean convert_from_utf16(LmText *text)
{
    gsize length = 0;
    g_autofree char *utf8 = g_convert(text->content->str, (gssize)text->content->len, "UTF-8",
                                      charset_name(text->encoding), NULL, &length, NULL);
    if (!utf8)
        return FALSE;
    g_string_append_len(g_string_truncate(text->content, 0), utf8, (gssize)length);
    return TRUE;
}

/* A few control characters are typing accidents, which the rules point at one by one. */
static gboolean looks_binary(const GString *content)
{
    if (memchr(content->str, 0, content->len))
        return TRUE;
    const gsize size = MIN(content->len, (gsize)SAMPLE_SIZE);
    gsize controls = 0;
    for (gsize i = 0; i < size; i++) {
        const guchar byte = (guchar)content->str[i];
        controls += byte < '\t' || (byte > '\r' && byte < ' ' && byte != '\033');
    }
    return controls > 4 && controls > size / 16;
}

void lm_text_init(LmText *text, const char *path, GString *bytes)
{
    *text = (LmText){.path = g_strdup(path), .content = bytes ? bytes : g_string_new(NULL)};
    if (!bytes)
        return;
    text->encoding = detect_encoding(bytes);
    if ((text->encoding != LM_ENCODING_BYTES && !convert_from_utf16(text)) || looks_binary(bytes)) {
        text->status = LM_TEXT_BINARY;
        g_string_truncate(bytes, 0);
        return;
    }
    text->status = LM_TEXT_PRESENT;
    text->has_bom = g_str_has_prefix(bytes->str, UTF8_BOM);
    if (text->has_bom)
        g_string_erase(bytes, 0, BOM_LENGTH);
}

gboolean lm_text_load(LmText *text, const char *path, GError **error)
{
    gboolean too_large = FALSE;
    lm_text_init(text, path, lm_file_read(path, &too_large, error));
    if (too_large)
        text->status = LM_TEXT_TOO_LARGE;
    return text->status != LM_TEXT_ABSENT;
}

void lm_text_init_copy(LmText *text, const LmText *original)
{
    *text = *original;
    text->path = g_strdup(original->path);
    text->content = g_string_new_len(original->content->str, (gssize)original->content->len);
}

void lm_text_clear(LmText *text)
{
    g_free(text->path);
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

    gsize length = 0;
    g_autofree char *utf8 = lm_chars_to_utf8(bytes->str, bytes->str + bytes->len);
    g_autofree char *utf16 =
        g_convert(utf8, -1, charset_name(text->encoding), "UTF-8", NULL, &length, NULL);
    /* Should the system lack the converter, UTF-8 still holds every character. */
    if (utf16)
        g_string_append_len(g_string_truncate(bytes, 0), utf16, (gssize)length);
    return bytes;
}

gboolean lm_text_save(const LmText *text, GError **error)
{
    if (!lm_text_is_readable(text)) {
        g_autofree char *shown = lm_printable(text->path);
        g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                    _("cannot write %s: it could not be read as text"), shown);
        return FALSE;
    }
    g_autoptr(GString) bytes = lm_text_encode(text);
    return lm_file_write(text->path, bytes->str, bytes->len, error);
}
