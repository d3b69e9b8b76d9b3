#include "maze/described/pointer.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define NUMBER "-?\\d{1,9}(?:\\.\\d{1,9})?"
#define AFTER_NUMBER "(?!\\.?\\d)"

const char *const lm_quantity_names[LM_QUANTITY_COUNT] = {
    "x", "y", "index", "width", "height", "cells", "coins", "powerups", "food"};

static void free_pointer(gpointer data)
{
    LmPointer *pointer = data;
    g_free(pointer->path);
    g_ptr_array_unref(pointer->steps);
    g_clear_pointer(&pointer->item, g_regex_unref);
    g_free(pointer->item_text);
    g_array_unref(pointer->blanks);
    g_free(pointer);
}

/* Reads a blank such as <x> or <-20y+180>, and returns its end; NULL if none starts there. */
static const char *read_blank(const char *text, LmBlank *blank)
{
    if (*text++ != '<')
        return NULL;
    const gsize factor = strspn(text, "-.0123456789");
    g_autofree char *digits = g_strndup(text, factor);
    blank->scale = g_str_equal(digits, "-") ? -1 : factor > 0 ? g_ascii_strtod(digits, NULL) : 1;
    text += factor;
    const gsize length = strspn(text, "abcdefghijklmnopqrstuvwxyz");
    for (blank->quantity = 0; blank->quantity < LM_QUANTITY_COUNT; blank->quantity++) {
        const char *name = lm_quantity_names[blank->quantity];
        if (strlen(name) != length || strncmp(name, text, length) != 0)
            continue;
        text += length;
        const gsize term = strspn(text, "+-.0123456789");
        blank->offset = term > 0 ? g_ascii_strtod(text, NULL) : 0;
        return text[term] == '>' && fabs(blank->scale) >= 0.01 ? text + term + 1 : NULL;
    }
    return NULL;
}

static gboolean is_word_byte(char byte)
{
    return g_ascii_isalnum(byte) || byte == '_' || (guchar)byte >= 0x80;
}

static void append_word(GString *pattern, const char *word, gsize length)
{
    g_autofree char *escaped = g_regex_escape_string(word, (int)length);
    g_string_append(pattern, escaped);
}

/* Appends the pattern for the piece at `at`, and returns the end of that piece. */
static const char *append_piece(GString *pattern, const char *at, LmPointer *pointer)
{
    LmBlank blank;
    const char *end = read_blank(at, &blank);
    if (end) {
        g_array_append_val(pointer->blanks, blank);
        g_string_append(pattern, "(?<![\\d.])(" NUMBER ")" AFTER_NUMBER);
    } else if (g_str_has_prefix(at, "<_>")) {
        g_string_append(pattern, NUMBER AFTER_NUMBER);
        end = at + strlen("<_>");
    } else if (g_str_has_prefix(at, "<name") && strchr(":>", at[5]) && strchr(at, '>')) {
        end = strchr(at, '>') + 1;
        pointer->is_named = TRUE;
        if (at[5] == ':')
            append_word(pattern, at + 6, (gsize)(end - at - 7));
        else
            g_string_append(pattern, "[\\w-]+");
    } else if (is_word_byte(*at)) {
        for (end = at; is_word_byte(*end);)
            end++;
        g_string_append(pattern, "(?<![A-Za-z_])");
        g_string_append_len(pattern, at, end - at);
        g_string_append(pattern, "(?![A-Za-z_])");
        g_string_append(pattern, g_ascii_isdigit(*end) || *end == '<' ? "" : "(?!\\d)");
    } else {
        append_word(pattern, at, 1);
        end = at + 1;
    }
    return end;
}

/* Any white space may stand between the pieces, so that a formatter spoils no pointer. */
static GRegex *compile(const char *code, const char *start, LmPointer *pointer)
{
    g_autoptr(GString) pattern = g_string_new(start);
    for (const char *at = code + strspn(code, " \t"); *at; at += strspn(at, " \t")) {
        if (pattern->len > strlen(start))
            g_string_append(pattern, "\\s*+");
        at = append_piece(pattern, at, pointer);
    }
    return pattern->len > strlen(start) ? g_regex_new(pattern->str, G_REGEX_RAW, 0, NULL) : NULL;
}

/* False for a part that is empty, or has blanks before a list. */
static gboolean parse_pointer(LmPointer *pointer, const char *text)
{
    text += strspn(text, " \t");
    if (g_str_has_prefix(text, "<in ") && strchr(text, '>')) {
        pointer->path = g_strstrip(g_strndup(text + 4, strcspn(text + 4, ">")));
        text = strchr(text, '>') + 1;
    }
    g_auto(GStrv) halves = g_strsplit(text, "<each>", 2);
    g_auto(GStrv) steps = g_strsplit(halves[0] ? halves[0] : "", "...", -1);
    for (char **step = steps; *step; step++) {
        GRegex *regex = compile(*step, "", pointer);
        if (!regex)
            return FALSE;
        g_ptr_array_add(pointer->steps, regex);
    }
    if (pointer->steps->len == 0 || !halves[1])
        return pointer->blanks->len > 0;
    if (pointer->blanks->len > 0)
        return FALSE;
    pointer->item_text = g_strstrip(g_strdup(halves[1]));
    pointer->item = compile(pointer->item_text, "\\G[\\s,;]*+\\K", pointer);
    return pointer->item && pointer->blanks->len > 0;
}

GPtrArray *lm_pointers_parse(const char *value, GError **error)
{
    g_autoptr(GPtrArray) pointers = g_ptr_array_new_with_free_func(free_pointer);
    g_auto(GStrv) parts = g_strsplit(value, "<and>", -1);
    for (char **part = parts; *part; part++) {
        LmPointer *pointer = g_new0(LmPointer, 1);
        pointer->steps = g_ptr_array_new_with_free_func((GDestroyNotify)g_regex_unref);
        pointer->blanks = g_array_new(FALSE, FALSE, sizeof(LmBlank));
        g_ptr_array_add(pointers, pointer);
        if (!parse_pointer(pointer, *part)) {
            g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                        _("'%s' points at no number; copy the code, and put a blank such as <x> "
                          "or <coins> in the number's place"),
                        g_strstrip(*part));
            return NULL;
        }
    }
    return g_steal_pointer(&pointers);
}

/* Moves the match's end past the next place that fits, which becomes `*span`. */
static gboolean match_step(const LmPointer *pointer, const GRegex *regex, const GString *code,
                           LmMatch *match, LmSpan *span)
{
    g_autoptr(GMatchInfo) found = NULL;
    if (!g_regex_match_full(regex, code->str, (gssize)code->len, (int)match->end, 0, &found, NULL))
        return FALSE;
    for (int group = g_regex_get_capture_count(regex), each = 0; each <= group; each++) {
        int start = 0;
        int end = 0;
        g_match_info_fetch_pos(found, each, &start, &end);
        const LmSpan own = {(gsize)start, (gsize)end};
        if (each == 0) {
            *span = own;
            continue;
        }
        g_autofree char *digits = g_match_info_fetch(found, each);
        const guint index = match->numbers->len % pointer->blanks->len;
        g_array_append_vals(match->numbers,
                            &(LmNumber){g_array_index(pointer->blanks, LmBlank, index), own,
                                        g_ascii_strtod(digits, NULL)},
                            1);
    }
    match->end = span->end;
    return TRUE;
}

gboolean lm_pointer_match(const LmPointer *pointer, const GString *code, gsize start,
                          LmMatch *match)
{
    *match = (LmMatch){g_array_new(FALSE, FALSE, sizeof(LmNumber)),
                       g_array_new(FALSE, FALSE, sizeof(LmSpan)), start};
    LmSpan span = {0};
    for (guint each = 0; each < pointer->steps->len; each++) {
        if (!match_step(pointer, pointer->steps->pdata[each], code, match, &span)) {
            lm_match_clear(match);
            return FALSE;
        }
    }
    while (pointer->item && match_step(pointer, pointer->item, code, match, &span))
        g_array_append_val(match->items, span);
    return TRUE;
}

void lm_match_clear(LmMatch *match)
{
    g_clear_pointer(&match->numbers, g_array_unref);
    g_clear_pointer(&match->items, g_array_unref);
}

int lm_number_quantity(const LmNumber *number)
{
    const double exact = (number->value - number->blank.offset) / number->blank.scale;
    return (int)CLAMP(floor(exact + 1e-6), -1e8, 1e8);
}

char *lm_number_spell(const LmNumber *number, const char *text, int quantity)
{
    const char *point =
        memchr(text + number->span.start, '.', number->span.end - number->span.start);
    const double value =
        number->value + (quantity - lm_number_quantity(number)) * number->blank.scale;
    char format[16];
    g_snprintf(format, sizeof format, "%%.%df",
               point ? (int)(text + number->span.end - point - 1) : value != floor(value));
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(digits, sizeof digits, format, value));
}

char *lm_pointer_spell_item(const LmPointer *pointer, const int *quantities)
{
    GString *item = g_string_new(NULL);
    for (const char *at = pointer->item_text; *at;) {
        LmBlank blank;
        const char *end = read_blank(at, &blank);
        char digits[G_ASCII_DTOSTR_BUF_SIZE];
        if (end)
            g_string_append(item, g_ascii_formatd(digits, sizeof digits, "%.10g",
                                                  *quantities++ * blank.scale + blank.offset));
        else
            g_string_append_c(item, *at);
        at = end ? end : at + 1;
    }
    return g_string_free(item, FALSE);
}
