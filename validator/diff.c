#include "diff.h"

#include "report/finding.h"
#include "store/file.h"

#include <stdlib.h>
#include <string.h>

#include <unistd.h>

enum {
    CONTEXT = 3 /* unchanged lines around a change */
};

/* With its line feed, which is the only line end that diffs know. */
typedef struct {
    const char *start;
    gsize length;
} Line;

/* Old lines that give way to new ones; each end is exclusive. */
typedef struct {
    int old_start;
    int old_end;
    int new_start;
    int new_end;
} Change;

typedef struct {
    GString *out;
    DiffStyle style;
    const GArray *old_lines;
    const GArray *new_lines;
} Diff;

static GArray *split_lines(const GString *bytes)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(Line));
    for (const char *at = bytes->str, *end = at + bytes->len; at < end;) {
        const char *feed = memchr(at, '\n', end - at);
        const Line line = {at, (feed ? feed + 1 : end) - at};
        g_array_append_val(lines, line);
        at += line.length;
    }
    return lines;
}

static gboolean lines_match(const Diff *diff, int old_index, int new_index)
{
    const Line a = g_array_index(diff->old_lines, Line, old_index);
    const Line b = g_array_index(diff->new_lines, Line, new_index);
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

/* Fixes rewrite lines where they stand, so comparing them in pairs gives the shortest diff. If the
 * number of lines changed, all from the first difference to the last is one change. */
static GArray *find_changes(const Diff *diff)
{
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(Change));
    int start = 0;
    int old_end = (int)diff->old_lines->len;
    int new_end = (int)diff->new_lines->len;
    while (start < MIN(old_end, new_end) && lines_match(diff, start, start))
        start++;
    for (; start < MIN(old_end, new_end) && lines_match(diff, old_end - 1, new_end - 1); old_end--)
        new_end--;
    if (old_end != new_end) {
        const Change block = {start, old_end, start, new_end};
        return g_array_append_val(changes, block);
    }
    for (int line = start; line < old_end; line++) {
        const int first = line;
        while (line < old_end && !lines_match(diff, line, line))
            line++;
        const Change run = {first, line, first, line};
        if (line > first)
            g_array_append_val(changes, run);
    }
    return changes;
}

static void append_readable(const Diff *diff, char sign, Line line)
{
    const gboolean colored = diff->style == DIFF_COLORED && sign != ' ';
    if (colored)
        g_string_append(diff->out, sign == '-' ? "\033[31m" : "\033[32m");
    g_string_append_c(diff->out, sign);
    for (const char *at = line.start, *end = at + line.length; at < end;) {
        const gunichar character = lm_char_next(&at, end);
        if (character != '\n' && !(character == '\r' && at < end && *at == '\n'))
            g_string_append_unichar(diff->out, lm_char_printable(character));
    }
    g_string_append(diff->out, colored ? "\033[0m\n" : "\n");
}

static void append_lines(const Diff *diff, char sign, int start, int end)
{
    for (int i = start; i < end; i++) {
        const Line line = g_array_index(sign == '+' ? diff->new_lines : diff->old_lines, Line, i);
        if (diff->style != DIFF_EXACT) {
            append_readable(diff, sign, line);
            continue;
        }
        g_string_append_c(diff->out, sign);
        g_string_append_len(diff->out, line.start, (gssize)line.length);
        if (line.start[line.length - 1] != '\n')
            g_string_append(diff->out, "\n\\ No newline at end of file\n");
    }
}

static void append_hunk(const Diff *diff, const Change *first, const Change *last)
{
    const int lead = MIN(first->old_start, CONTEXT);
    const int trail = MIN((int)diff->old_lines->len - last->old_end, CONTEXT);
    const int old_count = lead + last->old_end - first->old_start + trail;
    const int new_count = lead + last->new_end - first->new_start + trail;
    int line = first->old_start - lead;
    g_string_append_printf(diff->out, "@@ -%d,%d +%d,%d @@\n", line + (old_count > 0), old_count,
                           first->new_start - lead + (new_count > 0), new_count);
    for (const Change *change = first; change <= last; change++) {
        append_lines(diff, ' ', line, change->old_start);
        append_lines(diff, '-', change->old_start, change->old_end);
        append_lines(diff, '+', change->new_start, change->new_end);
        line = change->old_end;
    }
    append_lines(diff, ' ', line, line + trail);
}

static void append_hunks(const Diff *diff)
{
    g_autoptr(GArray) found = find_changes(diff);
    const Change *changes = &g_array_index(found, Change, 0);
    for (guint first = 0, last = 0; first < found->len; first = ++last) {
        while (last + 1 < found->len &&
               changes[last + 1].old_start - changes[last].old_end <= 2 * CONTEXT)
            last++;
        append_hunk(diff, &changes[first], &changes[last]);
    }
}

/* A name with odd characters is quoted as in C, and one with a space ends at a tab. */
static void append_header(GString *out, const char *mark, const char *prefix, const char *path)
{
    g_autofree char *shown = lm_printable(path);
    g_autofree char *escaped = g_strescape(path, NULL);
    const gboolean is_plain = g_str_equal(shown, path) && !strpbrk(path, "\"\\");
    g_string_append_printf(out, "%s ", mark);
    if (is_plain)
        g_string_append_printf(out, "%s%s%s\n", prefix, path, strchr(path, ' ') ? "\t" : "");
    else
        g_string_append_printf(out, "\"%s%s\"\n", prefix, escaped);
}

static GString *bytes_to_compare(const LmText *text, DiffStyle style)
{
    if (style == DIFF_EXACT)
        return lm_text_encode(text);
    return g_string_new_len(text->content->str, (gssize)text->content->len);
}

static void append_file(GString *out, const LmText *before, const LmText *after, DiffStyle style)
{
    g_autoptr(GString) old_bytes = bytes_to_compare(before, style);
    g_autoptr(GString) new_bytes = bytes_to_compare(after, style);
    if (g_string_equal(old_bytes, new_bytes))
        return;
    g_autoptr(GArray) old_lines = split_lines(old_bytes);
    g_autoptr(GArray) new_lines = split_lines(new_bytes);
    /* Neither patch nor git writes through a link. */
    g_autofree char *target = lm_path_resolve(after->path);
    g_autofree char *path = finding_plain_path(target);
    const char *name = path + (*path == '/');
    if (before->status == LM_TEXT_ABSENT)
        g_string_append(out, "--- /dev/null\n");
    else
        append_header(out, "---", "a/", name);
    append_header(out, "+++", "b/", name);
    append_hunks(&(Diff){out, style, old_lines, new_lines});
}

void diff_append(GString *out, const LmSource *before, const LmSource *after, DiffStyle style)
{
    for (LmFileRole file = 0; file < LM_FILE_COUNT; file++) {
        const LmText *changed = &after->files[file];
        if (changed->path)
            append_file(out, &before->files[file], changed, style);
    }
}

DiffStyle diff_choose_style(gboolean color)
{
    if (color)
        return DIFF_COLORED;
    return isatty(STDOUT_FILENO) ? DIFF_READABLE : DIFF_EXACT;
}
