#include "maze/described/literals.h"

#include <string.h>

enum {
    SHORTEST_ROW = 3,
    FEWEST_ROWS = 3,
    DEEPEST = 64,
    LONGEST_COUNTED = 2048,
};

/* An open bracket. */
typedef struct {
    gsize start; /* of what it holds */
    guint32 gap;
    LmSpan name;       /* the one in force inside it */
    int cells;         /* that stand directly in it */
    gboolean is_plain; /* it holds nothing but cells and commas */
    gboolean has_field;
} Frame;

typedef struct {
    LmLiterals *literals;
    const char *text;
    guint32 gap;
    Frame frames[DEEPEST];
    int depth;
    int excess; /* brackets beyond the deepest */
    LmLexeme previous;
    LmSpan words[DEEPEST];     /* the last at each depth */
    gboolean has_key[DEEPEST]; /* a colon has named it in this line, as in `map: Grid =` */
} Finder;

static void note_gap(Finder *finder, LmSpan span)
{
    for (gsize at = span.start; at < span.end; at++) {
        if (!g_ascii_isdigit(finder->text[at]))
            finder->gap = finder->gap * 31 + (guchar)finder->text[at];
    }
}

static void add_row(Finder *finder, LmSpan span, int length, gboolean is_list)
{
    const LmLiteralRow row = {span, finder->frames[finder->depth].name, length, finder->gap,
                              is_list};
    g_array_append_vals(finder->literals->rows, &row, 1);
    finder->gap = 0;
}

gboolean lm_char_parts_words(gunichar character)
{
    return lm_char_is_blank(character) || (character < 0x80 && !g_ascii_isalnum((char)character) &&
                                           strchr(",;[]{}()\"'", (int)character));
}

/* Takes the next cell from a line or a string. */
static inline gboolean take_cell(const char *text, LmCellsMode mode, LmSpan *rest, LmSpan *cell)
{
    const char *end = text + rest->end;
    const char *at = text + rest->start;
    *cell = (LmSpan){rest->start, rest->start};
    if (mode != LM_CELLS_WORDS && at < end) {
        at += mode == LM_CELLS_QUOTED && *at == '\\' && at + 1 < end;
        lm_char_next(&at, end);
        cell->end = (gsize)(at - text);
    }
    while (mode == LM_CELLS_WORDS && at < end && !(at[0] == '/' && at[1] == '/')) {
        const gunichar character = lm_char_next(&at, end);
        const gboolean is_gap = !g_ascii_isalnum(at[-1]) && lm_char_parts_words(character);
        if (is_gap && cell->start < cell->end)
            break;
        *cell = (LmSpan){is_gap ? (gsize)(at - text) : cell->start, (gsize)(at - text)};
    }
    rest->start = cell->end;
    return cell->start < cell->end;
}

static int count_cells(const char *text, LmCellsMode mode, LmSpan line)
{
    if (mode == LM_CELLS_CHARACTERS)
        return lm_chars_count(text + line.start, text + lm_chars_trim(text, line).end);
    int count = 0;
    for (LmSpan cell; take_cell(text, mode, &line, &cell);)
        count++;
    return count;
}

/* In a string an escaped line end ends a line too. `*next` becomes the start of the one after. */
static LmSpan line_at(const char *text, LmSpan span, gboolean has_escapes, gsize *next)
{
    const LmSpan line = lm_line_at(text, span.end, span.start);
    *next = lm_line_after(text, span.end, line);
    for (gsize at = line.start; has_escapes && at < line.end; at++) {
        if (text[at] != '\\')
            continue;
        if (at + 1 == line.end)
            return (LmSpan){line.start, at};
        if (strchr("nr0", text[++at])) {
            const gsize past = at + 1 + (g_str_has_prefix(text + at, "r\\n") ? 2 : 0);
            *next = past + (text[past] == '\\') < line.end ? past : *next;
            return (LmSpan){line.start, at - 1};
        }
    }
    return line;
}

static gboolean has_many_lines(const char *text, LmSpan span, gboolean has_escapes)
{
    for (int line = 1; line < FEWEST_ROWS && span.start < span.end; line++)
        line_at(text, span, has_escapes, &span.start);
    return span.start < span.end;
}

static void add_lines(Finder *finder, LmSpan span, gboolean has_escapes)
{
    const LmCellsMode mode = finder->literals->mode;
    while (span.start < span.end) {
        const LmSpan line = line_at(finder->text, span, has_escapes, &span.start);
        const LmSpan body = lm_chars_trim(finder->text, line);
        const gboolean is_blank = mode != LM_CELLS_QUOTED && body.start == body.end;
        const int length = is_blank ? 0 : count_cells(finder->text, mode, line);
        if (length >= SHORTEST_ROW)
            add_row(finder, line, length, FALSE);
        else if (mode == LM_CELLS_QUOTED || !g_str_has_prefix(finder->text + body.start, "//"))
            finder->gap = finder->gap * 31 + 1;
    }
}

static gboolean is_sign(const Finder *finder, const LmLexeme *lexeme, const char *signs)
{
    return lexeme->type == LM_LEXEME_SIGN && strchr(signs, finder->text[lexeme->span.start]);
}

static void open_frame(Finder *finder, const LmLexeme *lexeme)
{
    finder->frames[finder->depth].is_plain = FALSE;
    if (finder->depth + 1 == DEEPEST) {
        finder->excess++;
        return;
    }
    const LmSpan name = finder->frames[finder->depth++].name;
    finder->frames[finder->depth] = (Frame){lexeme->span.end, finder->gap, name, .is_plain = TRUE};
    finder->words[finder->depth] = name;
    finder->has_key[finder->depth] = FALSE;
}

/* True if it held a row. */
static gboolean close_frame(Finder *finder, gsize end)
{
    if (finder->excess > 0 || finder->depth == 0) {
        finder->excess = MAX(finder->excess - 1, 0);
        return FALSE;
    }
    const Frame frame = finder->frames[finder->depth--];
    finder->frames[finder->depth].cells += frame.has_field;
    if (finder->literals->mode != LM_CELLS_WORDS || frame.cells < SHORTEST_ROW ||
        !(frame.is_plain || finder->literals->field))
        return FALSE;
    finder->gap = frame.gap;
    add_row(finder, (LmSpan){frame.start, end}, frame.cells, TRUE);
    return TRUE;
}

static gboolean is_spelled(const char *text, LmSpan span, const char *word)
{
    return word && strlen(word) == span.end - span.start &&
           memcmp(text + span.start, word, strlen(word)) == 0;
}

static void note_name(Finder *finder, const LmLexeme *lexeme)
{
    const int depth = finder->depth;
    Frame *frame = &finder->frames[depth];
    if (lexeme->type == LM_LEXEME_SIGN) {
        const char sign = finder->text[lexeme->span.start];
        if (sign == ':' || (sign == '=' && !finder->has_key[depth])) {
            frame->name = finder->words[depth];
            frame->has_field |= is_spelled(finder->text, frame->name, finder->literals->field);
        } else if (sign == ';') {
            frame->name = (LmSpan){0};
        }
        finder->has_key[depth] = sign == ':' || (finder->has_key[depth] && !strchr(",;=", sign));
        return;
    }
    if (lexeme->starts_line) {
        finder->has_key[depth] = FALSE;
        if (depth == 0 && lexeme->type == LM_LEXEME_WORD &&
            !is_sign(finder, &finder->previous, "=:"))
            frame->name = (LmSpan){0};
    }
    finder->words[depth] = lm_word_last_part(finder->text, lexeme->inner);
}

/* True if the string held rows, and so is no cell or key. */
static gboolean add_string(Finder *finder, const LmLexeme *lexeme)
{
    const char *text = finder->text;
    const LmSpan inner = lexeme->inner;
    const LmCellsMode mode = finder->literals->mode;
    const gboolean has_escapes = mode != LM_CELLS_CHARACTERS;
    if (inner.end - inner.start < SHORTEST_ROW || finder->literals->field ||
        text[lexeme->span.end + strspn(text + lexeme->span.end, " ")] == ':')
        return FALSE;
    const gboolean is_whole = has_many_lines(text, inner, has_escapes);
    if (!is_whole && (mode == LM_CELLS_CHARACTERS ||
                      (mode == LM_CELLS_WORDS && count_cells(text, mode, inner) <= SHORTEST_ROW)))
        return FALSE;
    finder->gap = finder->gap * 31 + (guint32)is_whole;
    add_lines(finder, inner, has_escapes);
    finder->gap = finder->gap * 31 + (guint32)is_whole;
    return TRUE;
}

/* As in a level that is kept as JSON in a string. */
static gboolean holds_code(const char *text, LmSpan inner)
{
    const char *first = text + inner.start + strspn(text + inner.start, " \t\r\n");
    if (first >= text + inner.end || (*first != '[' && *first != '{'))
        return FALSE;
    const char *second = first + 1 + strspn(first + 1, " \t\r\n");
    return second < text + inner.end && (*second == '"' || *second == '[');
}

/* YAML writes a list of lists with two dashes before each row's first cell, and one before the
 * others. True if the lexeme belongs to such a row. */
static gboolean follow_dashes(Finder *finder, const LmLexeme *lexeme, gboolean *is_in_row)
{
    const gboolean is_dash = is_sign(finder, lexeme, "-");
    const gboolean follows_dash = is_sign(finder, &finder->previous, "-");
    const gboolean opens = is_dash && follows_dash;
    if (*is_in_row && (opens || (!is_dash && !follows_dash))) {
        close_frame(finder, finder->words[finder->depth].end + 1);
        *is_in_row = FALSE;
    }
    if (opens) {
        open_frame(finder, lexeme);
        *is_in_row = TRUE;
    }
    return *is_in_row && is_dash;
}

/* NOLINTNEXTLINE(misc-no-recursion): the code in a string is searched for no further strings. */
static void find_in_code(Finder *finder, const LmLanguage *language, LmSpan span, gboolean is_outer)
{
    const LmLiterals *literals = finder->literals;
    LmLexer lexer = {language, finder->text, span.start, span.end};
    const gboolean has_dashes =
        (language->long_strings & LM_STRINGS_BLOCK) && literals->mode == LM_CELLS_WORDS;
    gboolean is_in_row = FALSE;
    for (LmLexeme lexeme; lm_lexer_next_code(&lexer, &lexeme); finder->previous = lexeme) {
        if (has_dashes && follow_dashes(finder, &lexeme, &is_in_row))
            continue;
        note_name(finder, &lexeme);
        Frame *frame = &finder->frames[finder->depth];
        const gboolean is_string = lexeme.type == LM_LEXEME_STRING;
        if (is_string && is_outer && literals->mode != LM_CELLS_CHARACTERS &&
            holds_code(finder->text, lexeme.inner)) {
            frame->is_plain = FALSE;
            find_in_code(finder, lm_language_named("json"), lexeme.inner, FALSE);
            continue;
        }
        if (is_string && add_string(finder, &lexeme)) {
            frame->is_plain = FALSE;
            continue;
        }
        const char sign =
            (char)(lexeme.type == LM_LEXEME_SIGN ? finder->text[lexeme.span.start] : 0);
        if (!sign)
            frame->cells += !literals->field;
        else if (sign == '[' || sign == '{' || sign == '(')
            open_frame(finder, &lexeme);
        else if (sign != ']' && sign != '}' && sign != ')')
            frame->is_plain &= sign == ',';
        else if (close_frame(finder, lexeme.span.start))
            continue;
        note_gap(finder, lexeme.span);
        if (sign == '[' || sign == '{')
            finder->frames[finder->depth].cells += lm_lexer_skip_numbers(&lexer) * !literals->field;
    }
    if (is_in_row)
        close_frame(finder, span.end);
}

static void add_run(LmLiterals *literals, guint first, guint end)
{
    if (end >= first + FEWEST_ROWS)
        g_array_append_vals(literals->runs, &(LmLiteral){first, end - first}, 1);
}

/* The length that most of the cells' rows have; 0 if no two rows agree. */
static int find_usual_length(const LmLiterals *literals, guint first, guint end, guint *counts)
{
    int usual = 0;
    gint64 most = 0;
    for (guint each = first; each < end; each++) {
        const int length = MIN(lm_literal_row(literals, each)->length, LONGEST_COUNTED);
        const gint64 cells = (gint64)counts[length]++ * length;
        usual = cells > most ? length : usual;
        most = MAX(most, cells);
    }
    for (guint each = first; each < end; each++)
        counts[MIN(lm_literal_row(literals, each)->length, LONGEST_COUNTED)] = 0;
    return usual;
}

static gboolean is_caption(const char *text, LmSpan line, const gboolean is_usual[256])
{
    int balance = 0;
    for (gsize at = line.start; at < line.end; at++)
        balance += text[at] == ' ' ? 0 : is_usual[(guchar)text[at]] ? -1 : 2;
    return balance > 0;
}

/* Lines and strings stand side by side with titles and settings. Those have other characters than
 * the rows of the usual length, or they are short and stand at an end. */
static void add_runs_without_captions(LmLiterals *literals, guint first, guint end, guint *counts)
{
    const char *text = literals->text->str;
    const int usual = find_usual_length(literals, first, end, counts);
    gboolean is_usual[256] = {0};
    for (guint each = first; each < end; each++) {
        const LmLiteralRow *row = lm_literal_row(literals, each);
        for (gsize at = row->span.start;
             MIN(row->length, LONGEST_COUNTED) == usual && at < row->span.end; at++)
            is_usual[(guchar)text[at]] = TRUE;
    }
    for (guint stop = first; usual > 0 && stop <= end; stop++) {
        if (stop < end && !is_caption(text, lm_literal_row(literals, stop)->span, is_usual))
            continue;
        const int own = find_usual_length(literals, first, stop, counts);
        guint last = stop;
        while (first < last && 2 * lm_literal_row(literals, first)->length < own)
            first++;
        while (first < last && 2 * lm_literal_row(literals, last - 1)->length < own)
            last--;
        add_run(literals, first, own > 0 ? last : first);
        first = stop + 1;
    }
}

static void find_runs(LmLiterals *literals)
{
    const guint count = literals->rows->len;
    g_autofree guint *counts = count >= FEWEST_ROWS ? g_new0(guint, LONGEST_COUNTED + 1) : NULL;
    for (guint first = 0, end = 0; first + FEWEST_ROWS <= count; first = MAX(end - 1, first + 1)) {
        const LmLiteralRow *row = lm_literal_row(literals, first);
        for (end = first + 1; end < count && lm_literal_row(literals, end)->gap == row[1].gap &&
                              lm_literal_row(literals, end)->is_list == row->is_list;)
            end++;
        if (row->is_list)
            add_run(literals, first, end);
        else if (end >= first + FEWEST_ROWS)
            add_runs_without_captions(literals, first, end, counts);
    }
}

void lm_literals_find(LmLiterals *literals)
{
    literals->rows = g_array_new(FALSE, FALSE, sizeof(LmLiteralRow));
    literals->runs = g_array_new(FALSE, FALSE, sizeof(LmLiteral));
    Finder finder = {.literals = literals, .text = literals->text->str};
    const LmSpan whole = {0, literals->text->len};
    if (lm_language_is_text(literals->language))
        add_lines(&finder, whole, FALSE);
    else
        find_in_code(&finder, literals->language, whole, TRUE);
    find_runs(literals);
}

void lm_literals_clear(LmLiterals *literals)
{
    g_clear_pointer(&literals->rows, g_array_unref);
    g_clear_pointer(&literals->runs, g_array_unref);
}

/* Fills `spans`, which has room for the row's length. Returns the number of cells. */
static int cut_row(const LmLiterals *literals, const LmLiteralRow *row, int most, LmSpan *spans)
{
    const char *text = literals->text->str;
    int count = 0;
    for (LmSpan rest = row->span;
         !row->is_list && count < most && take_cell(text, literals->mode, &rest, &spans[count]);)
        count++;
    LmLexer lexer = {literals->language, text, row->span.start, row->span.end};
    gboolean is_wanted = !literals->field;
    for (LmLexeme lexeme; row->is_list && count < most && lm_lexer_next_code(&lexer, &lexeme);) {
        if (lexeme.type == LM_LEXEME_SIGN)
            continue;
        if (is_wanted)
            spans[count++] = lexeme.span;
        is_wanted =
            !literals->field || (!is_wanted && is_spelled(text, lexeme.inner, literals->field));
    }
    return count;
}

/* The blanks that start every line are no part of the maze. */
static int measure_indent(const LmLiterals *literals, LmLiteral literal)
{
    int least = G_MAXINT;
    for (guint each = 0; each < literal.count; each++) {
        const LmLiteralRow *row = lm_literal_row(literals, literal.first + each);
        least = MIN(least, (int)strspn(literals->text->str + row->span.start, " \t"));
    }
    return literals->mode == LM_CELLS_CHARACTERS ? least : 0;
}

gboolean lm_literal_cut(const LmLiterals *literals, LmLiteral literal, int width, int longest,
                        LmLiteralCells *cells)
{
    const int indent = measure_indent(literals, literal);
    *cells = (LmLiteralCells){width, (int)literal.count, NULL, NULL};
    int total = 0;
    for (guint each = 0; each < literal.count; each++) {
        const int length = lm_literal_row(literals, literal.first + each)->length - indent;
        cells->width = width > 0 ? width : MAX(cells->width, length);
        total += length;
    }
    if (width > 0)
        cells->height = (total + width - 1) / width;
    if (MAX(cells->width, cells->height) > longest || total <= 0)
        return FALSE;
    cells->lengths = g_new0(int, cells->height);
    cells->spans = g_new0(LmSpan, (gsize)cells->width * (gsize)cells->height);
    int filled = 0;
    for (guint each = 0; each < literal.count; each++) {
        LmLiteralRow row = *lm_literal_row(literals, literal.first + each);
        row.span.start += (gsize)indent;
        if (width > 0)
            filled += cut_row(literals, &row, row.length - indent, cells->spans + filled);
        else
            cells->lengths[each] = cut_row(literals, &row, cells->width,
                                           cells->spans + (gsize)each * (gsize)cells->width);
    }
    gsize end = 0;
    for (int y = 0; y < cells->height; y++) {
        LmSpan *spans = cells->spans + (gsize)y * (gsize)cells->width;
        if (width > 0)
            cells->lengths[y] = CLAMP(filled - y * width, 0, width);
        end = cells->lengths[y] > 0 ? spans[cells->lengths[y] - 1].end : end;
        for (int x = cells->lengths[y]; x < cells->width; x++)
            spans[x] = (LmSpan){end, end};
    }
    return TRUE;
}

void lm_literal_cells_clear(LmLiteralCells *cells)
{
    g_clear_pointer(&cells->lengths, g_free);
    g_clear_pointer(&cells->spans, g_free);
}
