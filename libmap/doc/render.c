#include "doc/render.h"
#include "doc/report.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

/* The lines of a file around a diagnostic, with its places underlined and labelled. */

/* ANSI sequences, or empty strings. */
typedef struct {
    const char *primary;
    const char *secondary;
    const char *bold;
    const char *reset;
} Ink;

/* Remembers the last line that it found, as diagnostics come in order. Set `text` only. */
typedef struct {
    const LmText *text;
    int line;
    gsize start;
} LineFinder;

enum {
    MAX_MARKS = 8,
    WINDOW = 72,     /* characters shown of a very wide row */
    WHOLE_ROW = 100, /* a row up to this wide is shown whole */
    MAX_GAP = 2,     /* lines between two marks that are shown, not elided */
};

typedef struct {
    LmPlace place;
    const char *label;
    gboolean is_primary;
} Mark;

typedef struct {
    GString *out;
    LineFinder *lines;
    const Ink *ink;
    int gutter;
} Writer;

/* What is shown of one line: its characters from `first`, and the column that each starts at. */
typedef struct {
    int first;
    int count;
    int offsets[WHOLE_ROW + 1];
} Window;

static int compare_marks(const void *first, const void *second)
{
    const Mark *a = first;
    const Mark *b = second;
    if (a->place.line != b->place.line)
        return a->place.line - b->place.line;
    return a->place.column != b->place.column ? a->place.column - b->place.column
                                              : b->is_primary - a->is_primary;
}

static int collect_marks(const LmDiagnostic *diagnostic, Mark marks[MAX_MARKS])
{
    int count = 0;
    marks[count++] = (Mark){diagnostic->place, diagnostic->label, TRUE};
    for (guint i = 0; diagnostic->related && i < diagnostic->related->len; i++) {
        const LmRelated *related = &g_array_index(diagnostic->related, LmRelated, i);
        if (count < MAX_MARKS && related->place.file == diagnostic->place.file)
            marks[count++] = (Mark){related->place, related->label, FALSE};
    }
    qsort(marks, count, sizeof(Mark), compare_marks);
    return count;
}

/* The columns that the excerpt's line numbers take. */
static int excerpt_gutter(const LmDiagnostic *diagnostic)
{
    Mark marks[MAX_MARKS];
    int digits = 1;
    for (int line = marks[collect_marks(diagnostic, marks) - 1].place.line; line >= 10; line /= 10)
        digits++;
    return digits;
}

static LmSpan find_line(LineFinder *finder, int line)
{
    const GString *content = finder->text->content;
    if (finder->line == 0)
        finder->line = 1;
    for (; finder->line > line && finder->start > 0; finder->line--)
        finder->start = lm_line_before(content->str, finder->start).start;
    LmSpan span = lm_line_at(content->str, content->len, finder->start);
    for (; finder->line < line && span.end < content->len; finder->line++) {
        finder->start = lm_line_after(content->str, content->len, span);
        span = lm_line_at(content->str, content->len, finder->start);
    }
    return span;
}

static gunichar shown_character(gunichar character)
{
    if (character == '\t')
        return 0x2192; /* an arrow */
    /* A caret needs something to point at. */
    return g_unichar_type(character) == G_UNICODE_FORMAT ? LM_CHAR_REPLACEMENT
                                                         : lm_char_printable(character);
}

static Window append_line(const Writer *writer, int line, int focus)
{
    const LmSpan span = find_line(writer->lines, line);
    const char *at = writer->lines->text->content->str + span.start;
    const char *end = at + (span.end - span.start);
    const int length = lm_chars_count(at, end);
    Window window = {.count = length};
    if (length > WHOLE_ROW)
        window = (Window){CLAMP(focus - 1 - WINDOW / 2, 0, length - WINDOW), WINDOW, {0}};

    g_string_append_printf(writer->out, "%s%*d |%s %s", writer->ink->secondary, writer->gutter,
                           line, writer->ink->reset, window.first > 0 ? "..." : "");
    window.offsets[0] = window.first > 0 ? 3 : 0;
    for (int i = 0; i < window.first; i++)
        lm_char_next(&at, end);
    for (int i = 0; i < window.count; i++) {
        const gunichar character = shown_character(lm_char_next(&at, end));
        g_string_append_unichar(writer->out, character);
        window.offsets[i + 1] = window.offsets[i] + lm_char_width(character);
    }
    g_string_append(writer->out, at < end ? "...\n" : "\n");
    return window;
}

/* The terminal column of a character, which may lie past the line's end. */
static int window_offset(const Window *window, int column)
{
    const int index = MAX(column - 1 - window->first, 0);
    if (index <= window->count)
        return window->offsets[index];
    return window->offsets[window->count] + MIN(index - window->count, WINDOW / 2);
}

static void append_mark(const Writer *writer, const Window *window, const Mark *mark)
{
    const Ink *ink = writer->ink;
    const int start = window_offset(window, mark->place.column);
    const int end = window_offset(window, mark->place.column + mark->place.length);
    g_string_append_printf(writer->out, "%s%*s |%s %*s%s", ink->secondary, writer->gutter, "",
                           ink->reset, start, "", mark->is_primary ? ink->primary : ink->secondary);
    for (int i = 0; i < MAX(end - start, 1); i++)
        g_string_append_c(writer->out, mark->is_primary ? '^' : '-');
    if (mark->label)
        g_string_append_printf(writer->out, " %s", mark->label);
    g_string_append_printf(writer->out, "%s\n", ink->reset);
}

static void append_gap(const Writer *writer, int previous_line, const LmPlace *next)
{
    if (next->line - previous_line - 1 > MAX_GAP) {
        g_string_append_printf(writer->out, "%s%*s :%s\n", writer->ink->secondary, writer->gutter,
                               "", writer->ink->reset);
        return;
    }
    for (int line = previous_line + 1; line < next->line; line++)
        append_line(writer, line, next->column);
}

static void excerpt_append(GString *out, LineFinder *lines, const LmDiagnostic *diagnostic,
                           const Ink *ink)
{
    const Writer writer = {out, lines, ink, excerpt_gutter(diagnostic)};
    Mark marks[MAX_MARKS];
    const int count = collect_marks(diagnostic, marks);
    Window window = {0};
    g_string_append_printf(out, "%s%*s |%s\n", ink->secondary, writer.gutter, "", ink->reset);
    for (int i = 0; i < count; i++) {
        const LmPlace *place = &marks[i].place;
        const gboolean same_line = i > 0 && marks[i - 1].place.line == place->line;
        if (i > 0 && !same_line)
            append_gap(&writer, marks[i - 1].place.line, place);
        if (!same_line || (window.count == WINDOW && place->column > window.first + WINDOW))
            window = append_line(&writer, place->line, place->column);
        append_mark(&writer, &window, &marks[i]);
    }
}

static Ink choose_ink(const LmRule *rule, gboolean color)
{
    if (!color)
        return (Ink){"", "", "", ""};
    /* Warnings are magenta, since yellow vanishes on a white terminal. */
    return (Ink){
        .primary = rule->severity == LM_SEVERITY_ERROR ? "\033[1;31m" : "\033[1;35m",
        .secondary = "\033[1;34m",
        .bold = "\033[1m",
        .reset = "\033[0m",
    };
}

const char *lm_render_path(const LmSource *source, LmFileRole file)
{
    if (source->files[file].path)
        return source->files[file].path;
    return source->path ? lm_source_show(source) : _("Untitled");
}

static void append_footer(GString *out, int gutter, const Ink *ink, const char *heading,
                          const char *text)
{
    if (text)
        g_string_append_printf(out, "%s%*s =%s %s%s:%s %s\n", ink->secondary, gutter, "",
                               ink->reset, ink->bold, heading, ink->reset, text);
}

static void append_diagnostic(GString *out, const LmSource *source, LineFinder *lines,
                              const LmDiagnostic *diagnostic, gboolean color)
{
    const LmRule *rule = diagnostic->rule;
    const LmPlace place = diagnostic->place;
    const Ink ink = choose_ink(rule, color);
    const int gutter = excerpt_gutter(diagnostic);
    g_autofree char *path = lm_printable(lm_render_path(source, place.file));

    g_string_append_printf(out, "%s%s[%s]%s%s: %s%s\n", ink.primary,
                           lm_severity_name(rule->severity), rule->id, ink.reset, ink.bold,
                           diagnostic->message, ink.reset);
    g_string_append_printf(out, "%s%*s-->%s %s:%d:%d\n", ink.secondary, gutter, "", ink.reset, path,
                           place.line, place.column);
    if (lines->text->content->len > 0)
        excerpt_append(out, lines, diagnostic, &ink);
    append_footer(out, gutter, &ink, _("help"), diagnostic->help);
    if (diagnostic->fix) {
        append_footer(out, gutter, &ink, _("fix"), diagnostic->fix->title);
        append_footer(out, gutter, &ink, _("note"), diagnostic->fix->note);
    }
    g_string_append_c(out, '\n');
}

static void append_cut(GString *out, const LmSource *source, const LmRuleCount *count,
                       gboolean color)
{
    const Ink ink = choose_ink(count->rule, color);
    const int cut = count->found - count->kept;
    g_autofree char *path = lm_printable(source->path ? lm_source_show(source) : _("Untitled"));
    g_string_append_printf(out, "%s%s[%s]%s: ", ink.primary,
                           lm_severity_name(count->rule->severity), count->rule->id, ink.reset);
    g_string_append_printf(out,
                           g_dngettext(GETTEXT_PACKAGE, "%d more in %s is not shown",
                                       "%d more in %s are not shown", cut),
                           cut, path);
    g_string_append(out, "\n\n");
}

void lm_render_report(GString *out, const LmSource *source, const LmReport *report, gboolean color)
{
    LineFinder lines[LM_FILE_COUNT];
    for (int i = 0; i < LM_FILE_COUNT; i++)
        lines[i] = (LineFinder){.text = &source->files[i]};
    for (guint i = 0; i < report->diagnostics->len; i++) {
        const LmDiagnostic *diagnostic = report->diagnostics->pdata[i];
        append_diagnostic(out, source, &lines[diagnostic->place.file], diagnostic, color);
    }
    for (guint i = 0; i < report->counts->len; i++) {
        const LmRuleCount *count = &g_array_index(report->counts, LmRuleCount, i);
        if (count->found > count->kept)
            append_cut(out, source, count, color);
    }
}
