/* Cutting source code into words, strings, signs and comments, as far as mazes need it. */
#pragma once

#include "base/chars.h"

typedef enum {
    LM_STRINGS_TRIPLE = 1 << 0,   /* """...""" */
    LM_STRINGS_BACKTICK = 1 << 1, /* `...` */
    LM_STRINGS_PREFIXED = 1 << 2, /* R"(...)", r#"..."# and @"..." */
    LM_STRINGS_BRACKETS = 1 << 3, /* [[...]] */
    LM_STRINGS_BLOCK = 1 << 4,    /* YAML's indented block after a bar */
    LM_STRINGS_UNBROKEN = 1 << 5, /* a line's end does not end "..." */
} LmLongStrings;

typedef struct {
    const char *name;
    const char *suffixes;         /* each followed by a blank */
    const char *line_comments[2]; /* these may be NULL */
    const char *block_comment[2]; /* its start and its end */
    guint long_strings;           /* LmLongStrings */
} LmLanguage;

/* The first is plain text, which has neither comments nor strings. The last has no name. */
extern const LmLanguage lm_languages[];
/* Plain text for any other suffix, and for NULL. */
const LmLanguage *lm_language_of_path(const char *path);
/* NULL for an unknown name. */
const LmLanguage *lm_language_named(const char *name);

static inline gboolean lm_language_is_text(const LmLanguage *language)
{
    return language == lm_languages;
}

typedef enum {
    LM_LEXEME_WORD, /* a number, or a name with all its qualifiers */
    LM_LEXEME_STRING,
    LM_LEXEME_COMMENT,
    LM_LEXEME_SIGN, /* one character */
} LmLexemeType;

typedef struct {
    LmLexemeType type;
    LmSpan span;
    LmSpan inner; /* a string's content; else the span */
    gboolean starts_line;
} LmLexeme;

typedef struct {
    const LmLanguage *language;
    const char *text; /* ends in NUL, at `end` or later */
    gsize at;
    gsize end;
} LmLexer;

/* False at the end. A quote that its line does not close is a sign, so a slip spoils one line. */
gboolean lm_lexer_next(LmLexer *lexer, LmLexeme *lexeme);
/* The same, but it passes over comments. */
gboolean lm_lexer_next_code(LmLexer *lexer, LmLexeme *lexeme);
/* A quick way past whole numbers that each have a comma after them. Returns how many there were. */
int lm_lexer_skip_numbers(LmLexer *lexer);
/* A copy with blanks in place of the comments, in which all else keeps its offset and its line. */
GString *lm_code_without_comments(const GString *text, const LmLanguage *language);
/* Of `this.map` or `Game::map` it is `map`. */
LmSpan lm_word_last_part(const char *text, LmSpan word);
