/* Finding a game's legend: in constants, enums, the loader's branches, and comments. */
#include "maze/described/role-names.h"
#include "maze/guess/code.h"
#include "maze/legend.h"

enum {
    LONGEST_TOKEN = 4,
    BRANCH_LENGTH = 40, /* lexemes */
};

static const char drawing[] = " draw fill rect blit stroke render paint sprite ";
static const char cell_names[] =
    " tile cell map maze board grid layout level block code char symbol ";

static gboolean is_word(const LmScan *scan, int at, const char *words)
{
    return lm_scan_is(scan, at, LM_LEXEME_WORD) &&
           scan->lexemes[at].span.end - scan->lexemes[at].span.start <= 6 &&
           lm_name_has(scan->text, scan->lexemes[at].span, words);
}

static gboolean is_token(const LmScan *scan, int at)
{
    return (lm_scan_is_number(scan, at) || lm_scan_is(scan, at, LM_LEXEME_STRING)) &&
           scan->lexemes[at].inner.end > scan->lexemes[at].inner.start &&
           scan->lexemes[at].inner.end - scan->lexemes[at].inner.start <= LONGEST_TOKEN;
}

static LmNamed read_name(const LmScan *scan, int at)
{
    return lm_scan_is_name(scan, at)
               ? lm_name_read(scan->text, lm_word_last_part(scan->text, scan->lexemes[at].inner))
               : (LmNamed){0};
}

static void add_clue(const LmScan *scan, LmSpan token, LmSpan name, char role, int weight)
{
    g_array_append_vals(scan->file->clues, &(LmClue){scan->file, token, name, role, weight, FALSE},
                        1);
}

/* As in `WALL = 1`, `wall: '#'`, `#define WALL 1` and `WALL(1)`. */
static void scan_definition(const LmScan *scan, int at)
{
    int name = at - 1 - lm_scan_is_sign(scan, at - 1, "(");
    const gboolean is_assigned = lm_scan_is_sign(scan, name, "=:");
    name -= is_assigned;
    if (is_assigned && lm_scan_is_sign(scan, name - 1, ":") && !scan->lexemes[name].starts_line)
        name -= 2; /* That was its type. */
    if (!lm_scan_ends(scan, at + 1) ||
        (!is_assigned && name == at - 1 && !is_word(scan, name - 1, " define ")))
        return;
    const LmNamed named = read_name(scan, name);
    if (named.role && named.is_plain &&
        (is_assigned || g_ascii_isupper(scan->text[scan->lexemes[name].span.start])))
        add_clue(scan, scan->lexemes[at].inner, scan->lexemes[name].span, named.role, LM_CLUE_NAME);
}

/* As in `W = Tile::WALL`. */
static gboolean is_alias(const LmScan *scan, int at)
{
    return lm_scan_is(scan, at, LM_LEXEME_WORD) &&
           scan->lexemes[at].span.end - scan->lexemes[at].span.start <= 2 &&
           lm_scan_is_sign(scan, at + 1, "=") && lm_scan_ends(scan, at + 3) &&
           read_name(scan, at + 2).role && read_name(scan, at + 2).is_plain;
}

/* Whether the code tests a cell for this value, or looks the value up. */
static gboolean is_tested(const LmScan *scan, int at)
{
    const gboolean is_number = lm_scan_is_number(scan, at);
    int before = at - 1;
    while (before > at - 8 && lm_scan_is_sign(scan, before, ",") && is_token(scan, before - 1))
        before -= 2;
    if (is_word(scan, before, " case when ") ||
        (lm_scan_is_sign(scan, before, "[(") && is_word(scan, before - 1, " in equals ")))
        return TRUE;
    if (!is_number && (lm_scan_is_sign(scan, at + 1, ":") ||
                       (lm_scan_is_sign(scan, at + 1, "]") && lm_scan_is_sign(scan, at + 2, "="))))
        return TRUE;
    if (lm_scan_is_sign(scan, at + 1, "=-") && lm_scan_is_sign(scan, at + 2, ">"))
        return TRUE;
    while (lm_scan_is_sign(scan, before, "="))
        before--;
    return before <= at - 3 && !lm_scan_is_sign(scan, before, "!") &&
           (!is_number || lm_scan_is_sign(scan, before, "])") ||
            (lm_scan_is_name(scan, before) &&
             lm_name_has(scan->text, scan->lexemes[before].span, cell_names)));
}

/* Where the code that follows a test ends, as far as it matters. */
static int find_branch_end(const LmScan *scan, int at)
{
    const gboolean is_entry =
        !lm_scan_is_sign(scan, at - 1, "=[(,") && !is_word(scan, at - 1, " case when ");
    int end = at + 1;
    for (int depth = 0; end < MIN(scan->count, at + BRANCH_LENGTH); end++) {
        depth += lm_scan_is_sign(scan, end, "{") - lm_scan_is_sign(scan, end, "}");
        if (is_word(scan, end, " break else elif elseif end def if ") ||
            (lm_scan_is_sign(scan, end, "}") && depth <= 0) ||
            ((is_entry || lm_scan_is_sign(scan, at + 1, ":")) && end > at + 3 &&
             (is_word(scan, end, " case when ") ||
              (is_token(scan, end) && is_tested(scan, end)))) ||
            (lm_scan_is_sign(scan, end, ";") && lm_scan_is_sign(scan, at + 1, "]") &&
             lm_scan_is_sign(scan, at + 2, "=")))
            break;
    }
    return end;
}

static void scan_branch(const LmScan *scan, int at)
{
    const guint first = scan->file->clues->len;
    gboolean draws = FALSE;
    for (int next = at + 1, end = find_branch_end(scan, at); next < end; next++) {
        if (!lm_scan_is_name(scan, next))
            continue;
        const LmSpan name = scan->lexemes[next].inner;
        const LmNamed last = read_name(scan, next);
        const LmNamed named = last.role ? last : lm_name_read(scan->text, name);
        draws |= lm_name_has(scan->text, name, drawing);
        if (named.role && (named.is_plain || !strchr(" p", named.role)) && is_token(scan, at))
            add_clue(scan, scan->lexemes[at].inner, name, named.role,
                     LM_CLUE_USE + (last.role && named.is_plain) +
                         (scan->file->clues->len == first));
    }
    if (draws && is_token(scan, at))
        g_array_append_vals(
            scan->file->clues,
            &(LmClue){scan->file,
                      scan->lexemes[at].inner,
                      {scan->lexemes[MAX(at - 3, 0)].span.start, scan->lexemes[at].span.end},
                      .draws = TRUE},
            1);
    else if (draws && !scan->file->draws_walls.end)
        scan->file->draws_walls = scan->lexemes[at].span;
}

/* The members of an enum count from 0. The clue's token is then the end of an empty span. */
static void scan_enum(const LmScan *scan, int at)
{
    const int limit = at + 6;
    while (at < limit && !lm_scan_is_sign(scan, at, "{"))
        at++;
    for (gsize value = 0; lm_scan_is_name(scan, at + 1) && lm_scan_is_sign(scan, at, "{,");
         value++) {
        const int name = at + 1;
        at += 2;
        if (lm_scan_is_sign(scan, at, "=") && lm_scan_is_number(scan, at + 1)) {
            value = g_ascii_strtoull(scan->text + scan->lexemes[at + 1].span.start, NULL, 0);
            at += 2;
        }
        const LmNamed named = read_name(scan, name);
        if (named.role && named.is_plain && lm_scan_is_sign(scan, at, ",};"))
            add_clue(scan, (LmSpan){value, value}, scan->lexemes[name].span, named.role,
                     LM_CLUE_USE + 1);
    }
}

void lm_scan_clues(const LmScan *scan)
{
    for (int at = 0; at < scan->count && !scan->is_text; at++) {
        if (is_token(scan, at)) {
            scan_definition(scan, at);
            if (is_tested(scan, at))
                scan_branch(scan, at);
        } else if (is_alias(scan, at)) {
            add_clue(scan, scan->lexemes[at].span, scan->lexemes[at + 2].span,
                     read_name(scan, at + 2).role, LM_CLUE_NAME);
        } else if (is_word(scan, at, " enum ")) {
            scan_enum(scan, at);
        } else if (((lm_scan_is_sign(scan, at - 1, "=") && lm_scan_is_sign(scan, at - 2, "=")) ||
                    (lm_scan_is_sign(scan, at + 1, ":") && is_word(scan, at - 1, " case "))) &&
                   read_name(scan, at).is_plain && lm_scan_is_name(scan, at) &&
                   lm_name_has(scan->text, scan->lexemes[at].span, " wall ")) {
            scan_branch(scan, at);
        }
    }
}

/* Takes a token, perhaps in quotes, from the start of `*rest`. */
static LmSpan take_token(const char *text, LmSpan *rest)
{
    LmSpan token = {rest->start, rest->start + 1};
    if (strchr("'\"`", text[token.start])) {
        const char *end = memchr(text + token.end, text[token.start],
                                 MIN(rest->end - token.end, LONGEST_TOKEN + 1));
        token = (LmSpan){token.end, end ? (gsize)(end - text) : token.end};
        rest->start = MIN(token.end + 1, rest->end);
        return token;
    }
    while (token.end < rest->end &&
           (g_ascii_isalnum(text[token.end]) || (guchar)text[token.end] >= 0x80))
        token.end++;
    rest->start = token.end;
    return token.end - token.start <= (g_ascii_isalpha(text[token.start]) ? 1 : LONGEST_TOKEN)
               ? token
               : (LmSpan){0};
}

/* As in "1 - wall", "# is a wall" or "wall = 1". */
static void scan_phrase(const LmScan *scan, LmSpan phrase)
{
    enum {
        LONGEST_PHRASE = 48
    };
    const char *text = scan->text;
    phrase = lm_chars_trim(text, phrase);
    if (phrase.end - phrase.start < 5 || phrase.end - phrase.start > LONGEST_PHRASE)
        return;
    LmSpan name = phrase;
    LmSpan token = take_token(text, &name);
    if (token.start == token.end || !strchr(" \t=:-", text[name.start])) {
        name = (LmSpan){phrase.start, phrase.start + strcspn(text + phrase.start, "=:\r\n")};
        if (name.end + 1 >= phrase.end)
            return;
        LmSpan rest = lm_chars_trim(text, (LmSpan){name.end + 1, phrase.end});
        token = take_token(text, &rest);
        if (token.start == token.end || rest.start < rest.end)
            return;
    }
    const LmNamed named = lm_name_read(text, name);
    if (named.role)
        add_clue(scan, token, phrase, named.role, named.is_plain ? LM_CLUE_NAME : LM_CLUE_USE);
}

void lm_scan_legend_in_prose(const LmScan *scan, LmSpan prose)
{
    const char *text = scan->text;
    for (gsize at = prose.start; at < prose.end;) {
        const LmSpan line = lm_line_at(text, prose.end, at);
        at = lm_line_after(text, prose.end, line);
        gsize start = lm_chars_trim(text, line).start;
        const gsize marks = strspn(text + start, "/*#-");
        /* The sign that starts a comment or an item of a list may also be a token. */
        if (marks == 1 && scan->is_text)
            scan_phrase(scan, (LmSpan){start, line.end});
        for (gsize end = start = MIN(start + marks, line.end); end <= line.end; end++) {
            if (end < line.end && (!strchr(",;", text[end]) || strchr("'\"`", text[end + 1])))
                continue;
            scan_phrase(scan, (LmSpan){start, end});
            /* A legend may follow a heading on its line. */
            const char *colon = memchr(text + start, ':', end - start);
            if (colon && colon > text + start + LONGEST_TOKEN)
                scan_phrase(scan, (LmSpan){(gsize)(colon + 1 - text), end});
            start = end + 1;
        }
    }
}
