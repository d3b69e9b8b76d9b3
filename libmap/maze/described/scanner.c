#include "maze/described/scanner.h"

LmScanner lm_scanner_new(const LmMap *map)
{
    const LmDescription *description = (const LmDescription *)map->format;
    const gboolean has_others = description->format.other != LM_CELL_UNKNOWN;
    return (LmScanner){
        .text = description->cells == LM_CELLS_CHARACTERS ? map->text->content : lm_map_code(map),
        .mode = description->cells,
        .trims = description->format.habits.trims_rows ||
                 (!description->cell_of_ascii[' '] && !has_others),
        .hash_is_comment = description->cells == LM_CELLS_QUOTED ||
                           (!description->cell_of_ascii['#'] && !has_others),
        .has_stray_tabs = (description->format.habits.loader_limits & LM_LOADER_NO_TABS) != 0,
    };
}

static gboolean starts_comment(const LmScanner *scanner, const char *at)
{
    if (at[0] == '/')
        return at[1] == '/' || at[1] == '*';
    return at[0] == '#' && scanner->hash_is_comment && g_ascii_isspace(at[1]);
}

/* The inside of the first string, up to an escaped line end; empty if there is none. */
static LmSpan find_string(const LmScanner *scanner)
{
    const char *text = scanner->text->str;
    const gsize end = scanner->line.end;
    gsize open = scanner->line.start;
    while (open < end && text[open] != '"' && text[open] != '\'' &&
           !starts_comment(scanner, text + open))
        open++;
    if (open == end || starts_comment(scanner, text + open))
        return (LmSpan){end, end};
    for (gsize at = open + 1; at < end; at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == text[open] || (text[at] == '\\' && strchr("nr0", text[at + 1])))
            return (LmSpan){open + 1, at};
    }
    return (LmSpan){end, end};
}

gboolean lm_scanner_next_line(LmScanner *scanner)
{
    const GString *text = scanner->text;
    const gsize start =
        scanner->number > 0 ? lm_line_after(text->str, text->len, scanner->line) : 0;
    if (start >= text->len)
        return FALSE;
    scanner->number++;
    LmSpan cells = scanner->line = lm_line_at(text->str, text->len, start);
    if (scanner->mode == LM_CELLS_QUOTED) {
        cells = find_string(scanner);
    } else if (scanner->mode == LM_CELLS_CHARACTERS) {
        cells.start += scanner->has_stray_tabs ? strspn(text->str + cells.start, "\t") : 0;
        const LmSpan body = lm_chars_trim(text->str, cells);
        const gsize filled = body.start < body.end ? body.end : cells.start;
        const char *tab =
            filled < cells.end ? memchr(text->str + filled, '\t', cells.end - filled) : NULL;
        cells = scanner->trims ? body
                               : (LmSpan){cells.start, tab ? (gsize)(tab - text->str) : cells.end};
    }
    scanner->at = cells.start;
    scanner->end = cells.end;
    return TRUE;
}

static gboolean next_word(LmScanner *scanner, LmSpan *token)
{
    const char *text = scanner->text->str;
    const char *end = text + scanner->end;
    *token = (LmSpan){scanner->at, scanner->at};
    for (const char *at = text + scanner->at; at < end && !starts_comment(scanner, at);) {
        const gboolean is_gap = lm_char_parts_words(lm_char_next(&at, end));
        if (is_gap && token->start < token->end)
            break;
        *token = (LmSpan){is_gap ? (gsize)(at - text) : token->start, (gsize)(at - text)};
    }
    scanner->at = token->end;
    return token->start < token->end;
}

gboolean lm_scanner_next_token(LmScanner *scanner, LmSpan *token)
{
    if (scanner->at >= scanner->end)
        return FALSE;
    if (scanner->mode == LM_CELLS_WORDS)
        return next_word(scanner, token);
    const char *text = scanner->text->str;
    const char *at = text + scanner->at;
    at += scanner->mode == LM_CELLS_QUOTED && *at == '\\' && scanner->at + 1 < scanner->end;
    lm_char_next(&at, text + scanner->end);
    *token = (LmSpan){scanner->at, (gsize)(at - text)};
    scanner->at = token->end;
    return TRUE;
}

gboolean lm_scanner_is_empty(const LmScanner *scanner)
{
    const LmSpan body = lm_chars_trim(scanner->text->str, scanner->line);
    return body.start == body.end || (scanner->mode != LM_CELLS_CHARACTERS &&
                                      starts_comment(scanner, scanner->text->str + body.start));
}

const char *lm_scanner_find(const LmScanner *scanner, const GString *text, const char *wanted)
{
    return memmem(text->str + scanner->line.start, scanner->line.end - scanner->line.start, wanted,
                  strlen(wanted));
}

gboolean lm_token_number(const char *start, gsize length, guint *number)
{
    *number = 0;
    for (gsize at = 0; at < length; at++) {
        if (!g_ascii_isdigit(start[at]))
            return FALSE;
        *number = *number * 10 + (guint)(start[at] - '0');
    }
    return length > 0 && length < 10;
}

char lm_description_find_token(const LmDescription *description, const char *start, gsize length)
{
    guint number = 0;
    const gboolean is_number = lm_token_number(start, length, &number);
    for (guint each = 0; each < description->tokens->len; each++) {
        const LmToken *token = &g_array_index(description->tokens, LmToken, each);
        if (token->text ? strncmp(token->text, start, length) == 0 && token->text[length] == '\0'
                        : is_number && number >= token->low && number <= token->high)
            return token->cell;
    }
    return 0;
}

char lm_description_find_number(const LmDescription *description, guint number)
{
    char digits[16];
    if (description->tokens->len == 0)
        return 0;
    return lm_description_find_token(description, digits,
                                     (gsize)g_snprintf(digits, sizeof digits, "%u", number));
}
