#include "maze/described/lexer.h"

#include <string.h>

#define SLASHES .line_comments = {"//"}, .block_comment = {"/*", "*/"}

const LmLanguage lm_languages[] = {
    {"text", "", .long_strings = 0},
    {"c",
     "c h cc cpp cxx hh hpp hxx ino m mm cs java kt kts scala swift dart groovy pde d zig hx as ",
     SLASHES, .long_strings = LM_STRINGS_TRIPLE | LM_STRINGS_PREFIXED},
    {"javascript", "js mjs cjs jsx ts mts tsx vue svelte html htm go ", SLASHES,
     .long_strings = LM_STRINGS_BACKTICK},
    {"json", "json json5 jsonc tmj tsj ", SLASHES},
    {"rust", "rs ron ", SLASHES, .long_strings = LM_STRINGS_PREFIXED | LM_STRINGS_UNBROKEN},
    {"php", "php ", {"//", "#"}, {"/*", "*/"}, LM_STRINGS_UNBROKEN},
    {"python", "py pyw gd toml jl nim ex exs coffee ", {"#"}, .long_strings = LM_STRINGS_TRIPLE},
    {"ruby", "rb cr pl r sh bash ", {"#"}, .long_strings = LM_STRINGS_UNBROKEN},
    {"lua", "lua p8 ", {"--"}, {"--[[", "]]"}, LM_STRINGS_BRACKETS},
    {"haskell", "hs elm purs ", {"--"}, {"{-", "-}"}, LM_STRINGS_TRIPLE},
    {"yaml", "yaml yml ", {"#"}, .long_strings = LM_STRINGS_BLOCK},
    {0},
};

const LmLanguage *lm_language_of_path(const char *path)
{
    const char *dot = path ? strrchr(path, '.') : NULL;
    const gsize length = dot ? strlen(dot + 1) : 0;
    for (const LmLanguage *language = lm_languages; length > 0 && language->name; language++) {
        for (const char *at = language->suffixes; *at; at = strchr(at, ' ') + 1) {
            if (g_ascii_strncasecmp(at, dot + 1, length) == 0 && strcspn(at, " ") == length)
                return language;
        }
    }
    return lm_languages;
}

const LmLanguage *lm_language_named(const char *name)
{
    const LmLanguage *language = lm_languages;
    while (language->name && g_ascii_strcasecmp(language->name, name) != 0)
        language++;
    return language->name ? language : NULL;
}

static gboolean is_at(const LmLexer *lexer, gsize at, const char *wanted)
{
    return wanted && lexer->text[at] == *wanted &&
           strncmp(lexer->text + at, wanted, strlen(wanted)) == 0;
}

static gboolean is_word_byte(char byte)
{
    return g_ascii_isalnum(byte) || byte == '_' || byte == '$' || (guchar)byte >= 0x80;
}

/* Takes all up to and with `closer`, or else the rest of the text. */
static void close_at(const LmLexer *lexer, LmLexeme *lexeme, gsize from, const char *closer)
{
    from = MIN(from, lexer->end);
    const char *found = memmem(lexer->text + from, lexer->end - from, closer, strlen(closer));
    lexeme->inner = (LmSpan){from, found ? (gsize)(found - lexer->text) : lexer->end};
    lexeme->span.end = found ? lexeme->inner.end + strlen(closer) : lexer->end;
}

static gboolean read_comment(const LmLexer *lexer, LmLexeme *lexeme)
{
    const LmLanguage *language = lexer->language;
    const gsize at = lexer->at;
    if (is_at(lexer, at, language->block_comment[0])) {
        close_at(lexer, lexeme, at + strlen(language->block_comment[0]),
                 language->block_comment[1]);
        return TRUE;
    }
    if (!is_at(lexer, at, language->line_comments[0]) &&
        !is_at(lexer, at, language->line_comments[1]))
        return FALSE;
    lexeme->span = lexeme->inner = lm_line_at(lexer->text, lexer->end, at);
    return TRUE;
}

static gboolean read_quoted(const LmLexer *lexer, LmLexeme *lexeme, gboolean is_long)
{
    const char *text = lexer->text;
    const char quote = text[lexer->at];
    for (gsize at = lexer->at + 1; at < lexer->end; at++) {
        if (text[at] == quote) {
            lexeme->inner = (LmSpan){lexer->at + 1, at};
            lexeme->span.end = at + 1;
            return TRUE;
        }
        if (text[at] == '\\')
            at += 1 + (text[at + 1] == '\r' && text[at + 2] == '\n');
        else if (!is_long && (text[at] == '\n' || text[at] == '\r'))
            break;
    }
    return FALSE;
}

static gboolean read_prefixed(const LmLexer *lexer, LmLexeme *lexeme)
{
    enum {
        LONGEST_MARK = 16
    };
    const char *start = lexer->text + lexer->at;
    char closer[LONGEST_MARK + 3];
    gsize mark = 0;
    if (start[0] == 'R' && start[1] == '"') {
        while (mark < LONGEST_MARK && g_ascii_isgraph(start[2 + mark]) && start[2 + mark] != '(')
            mark++;
        if (start[2 + mark] != '(')
            return FALSE;
        g_snprintf(closer, sizeof closer, ")%.*s\"", (int)mark, start + 2);
        close_at(lexer, lexeme, lexer->at + 3 + mark, closer);
        return TRUE;
    }
    while (*start == 'r' && mark < LONGEST_MARK && start[1 + mark] == '#')
        mark++;
    if ((*start != 'r' && *start != '@') || start[1 + mark] != '"')
        return FALSE;
    g_snprintf(closer, sizeof closer, "\"%.*s", (int)mark, start + 1);
    close_at(lexer, lexeme, lexer->at + 2 + mark, closer);
    return TRUE;
}

/* The block is the lines that are indented further than the one with the bar. */
static gboolean read_block(const LmLexer *lexer, LmLexeme *lexeme)
{
    const char *text = lexer->text;
    gsize at = lexer->at + 1 + strspn(text + lexer->at + 1, "+-0123456789 \t");
    if (at >= lexer->end || !strchr("\r\n#", text[at]))
        return FALSE;
    gsize own = lexer->at;
    while (own > 0 && text[own - 1] != '\n' && text[own - 1] != '\r')
        own--;
    const gsize indent = strspn(text + own, " ");
    at = lm_line_after(text, lexer->end, lm_line_at(text, lexer->end, at));
    lexeme->inner = (LmSpan){at, at};
    while (at < lexer->end) {
        const LmSpan line = lm_line_at(text, lexer->end, at);
        const gsize blanks = strspn(text + at, " ");
        if (at + blanks < line.end && blanks <= indent)
            break;
        lexeme->inner.end = line.end;
        at = lm_line_after(text, lexer->end, line);
    }
    lexeme->span.end = lexeme->inner.end;
    return TRUE;
}

static gboolean read_string(const LmLexer *lexer, LmLexeme *lexeme)
{
    const guint kinds = lexer->language->long_strings;
    const char *start = lexer->text + lexer->at;
    const gboolean is_quote = *start == '"' || *start == '\'';
    if (is_quote && (kinds & LM_STRINGS_TRIPLE) && start[1] == *start && start[2] == *start) {
        close_at(lexer, lexeme, lexer->at + 3, *start == '"' ? "\"\"\"" : "'''");
        return TRUE;
    }
    if (is_quote)
        return read_quoted(lexer, lexeme, *start == '"' && (kinds & LM_STRINGS_UNBROKEN));
    if (*start == '`')
        return (kinds & LM_STRINGS_BACKTICK) && read_quoted(lexer, lexeme, TRUE);
    if (*start == '[' && start[1] == '[' && (kinds & LM_STRINGS_BRACKETS)) {
        close_at(lexer, lexeme, lexer->at + 2, "]]");
        return TRUE;
    }
    if (*start == '|')
        return (kinds & LM_STRINGS_BLOCK) && read_block(lexer, lexeme);
    return (kinds & LM_STRINGS_PREFIXED) && read_prefixed(lexer, lexeme);
}

static gboolean read_word(const LmLexer *lexer, LmLexeme *lexeme)
{
    const char *text = lexer->text;
    gsize at = lexer->at + (text[lexer->at] == '-' && g_ascii_isdigit(text[lexer->at + 1]));
    if (!is_word_byte(text[at]))
        return FALSE;
    for (; at < lexer->end; at++) {
        if (is_word_byte(text[at]))
            continue;
        const gsize joint = text[at] == '.' ? 1 : text[at] == ':' && text[at + 1] == ':' ? 2 : 0;
        if (joint == 0 || at + joint >= lexer->end || !is_word_byte(text[at + joint]))
            break;
        at += joint;
    }
    lexeme->span.end = lexeme->inner.end = MIN(at, lexer->end);
    return TRUE;
}

gboolean lm_lexer_next(LmLexer *lexer, LmLexeme *lexeme)
{
    lexeme->starts_line = FALSE;
    for (; lexer->at < lexer->end && (guchar)lexer->text[lexer->at] <= ' '; lexer->at++)
        lexeme->starts_line |= lexer->text[lexer->at] == '\n' || lexer->text[lexer->at] == '\r';
    if (lexer->at >= lexer->end)
        return FALSE;
    lexeme->span = lexeme->inner = (LmSpan){lexer->at, lexer->at + 1};
    const char first = lexer->text[lexer->at];
    /* Most of a maze is commas and digits, which start nothing else. */
    if (first == ',')
        lexeme->type = LM_LEXEME_SIGN;
    else if (!is_word_byte(first) && read_comment(lexer, lexeme))
        lexeme->type = LM_LEXEME_COMMENT;
    else if (!g_ascii_isdigit(first) && read_string(lexer, lexeme))
        lexeme->type = LM_LEXEME_STRING;
    else
        lexeme->type = read_word(lexer, lexeme) ? LM_LEXEME_WORD : LM_LEXEME_SIGN;
    lexer->at = lexeme->span.end;
    return TRUE;
}

gboolean lm_lexer_next_code(LmLexer *lexer, LmLexeme *lexeme)
{
    gboolean starts_line = FALSE;
    while (lm_lexer_next(lexer, lexeme)) {
        starts_line |= lexeme->starts_line;
        if (lexeme->type != LM_LEXEME_COMMENT) {
            lexeme->starts_line = starts_line;
            return TRUE;
        }
    }
    return FALSE;
}

int lm_lexer_skip_numbers(LmLexer *lexer)
{
    const char *text = lexer->text;
    const gsize end = MIN(lexer->at + strspn(text + lexer->at, "0123456789, \t\r\n"), lexer->end);
    int count = 0;
    int counted = 0;
    for (gsize at = lexer->at; at < end; at++) {
        count += text[at] >= '0' && text[at + 1] < '0';
        if (text[at] == ',') {
            counted = count;
            lexer->at = at + 1;
        }
    }
    return counted;
}

GString *lm_code_without_comments(const GString *text, const LmLanguage *language)
{
    GString *code = g_string_new_len(text->str, (gssize)text->len);
    LmLexer lexer = {language, text->str, 0, lm_language_is_text(language) ? 0 : text->len};
    for (LmLexeme lexeme; lm_lexer_next(&lexer, &lexeme);) {
        if (lexeme.type == LM_LEXEME_SIGN)
            lm_lexer_skip_numbers(&lexer);
        for (gsize at = lexeme.span.start; lexeme.type == LM_LEXEME_COMMENT && at < lexeme.span.end;
             at++) {
            if (code->str[at] != '\n' && code->str[at] != '\r')
                code->str[at] = ' ';
        }
    }
    return code;
}

LmSpan lm_word_last_part(const char *text, LmSpan word)
{
    gsize start = word.end;
    while (start > word.start && text[start - 1] != '.' && text[start - 1] != ':')
        start--;
    return (LmSpan){start, word.end};
}
