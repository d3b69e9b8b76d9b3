/* Two versions of a maze as text. */
#include "review/show.h"

#include "report/results.h"

#include <glib/gi18n-lib.h>

enum {
    MOST_ROWS = 40,
    GUTTER = 7, /* a row's number and its mark */
    GAP = 3,
};

/* The rows or the columns that are shown, so that those which belong together are level. */
typedef struct {
    const Pair *pairs;
    int count;
} Range;

/* Centred on the changes if they all fit, and else on the first. */
static int place_window(int first, int low, int high, int size, int whole)
{
    const int middle = high - low < size ? (low + high + 1) / 2 : first;
    return CLAMP(middle - size / 2, 0, whole - size);
}

static char mark_of(Pair pair, char if_edited)
{
    if (pair.at[LM_BEFORE] == ABSENT)
        return '+';
    if (pair.at[LM_AFTER] == ABSENT)
        return '-';
    return (char)(pair.is_edited ? if_edited : ' ');
}

/* `focus` is the line of the new maze to show if not all changes fit, or ABSENT for the first. */
static Range frame_changes(const GArray *lines, int most, int focus)
{
    const Pair *pairs = (const Pair *)(gconstpointer)lines->data;
    const int whole = (int)lines->len;
    int low = ABSENT;
    int high = 0;
    int first = ABSENT;
    for (int each = 0; each < whole; each++) {
        if (mark_of(pairs[each], '>') == ' ')
            continue;
        low = low == ABSENT ? each : low;
        high = each;
        if (first == ABSENT || (focus != ABSENT && pairs[each].at[LM_AFTER] == focus))
            first = each;
    }
    const int count = MIN(whole, most);
    return (Range){pairs + place_window(first, low, high, count, whole), count};
}

static int number_of(Pair pair)
{
    return pair.at[pair.at[LM_AFTER] == ABSENT ? LM_BEFORE : LM_AFTER] + 1;
}

static void append_row(GString *out, const Change *change, Pair row, Range columns, LmWhen when,
                       gboolean color)
{
    const LmGrid *grid = &change->comparison.mazes[when].grid;
    const char *highlight = when == LM_BEFORE ? "\033[1;7;31m" : "\033[1;7;32m";
    for (const Pair *column = columns.pairs; column < columns.pairs + columns.count; column++) {
        const LmPoint cell = {column->at[when], row.at[when]};
        const gboolean is_there = lm_grid_contains(grid, cell);
        const int shown =
            is_there && lm_grid_get(grid, cell) != LM_CELL_MISSING ? lm_grid_get(grid, cell) : ' ';
        const gboolean is_lit = color && is_there && change->comparison.cells->len > 0 &&
                                !aligned_cell_stays(&change->comparison, row, *column);
        g_string_append_printf(out, "%s%c%s", is_lit ? highlight : "", shown,
                               is_lit ? "\033[0m" : "");
    }
}

static void end_line(GString *out)
{
    while (out->len > 0 && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append_c(out, '\n');
}

static void append_heading(GString *out, Range columns, int gap)
{
    const char *before = C_("change", "Before");
    g_string_append_printf(out, "%*s%s%*s%s\n%*s", GUTTER, "", before,
                           columns.count + gap - lm_printable_width(before), "",
                           C_("change", "After"), GUTTER, "");
    for (LmWhen when = LM_BEFORE; when <= LM_AFTER; when++) {
        for (int x = 0; x < columns.count; x++)
            g_string_append_c(out, mark_of(columns.pairs[x], 'v'));
        g_string_append_printf(out, "%*s", gap, "");
    }
    end_line(out);
}

void change_append_mazes(GString *out, const Change *change, int width, gboolean color)
{
    const Alignment *alignment = &change->alignment;
    const gboolean has_both = change->before.source && change->after.source;
    if (alignment->rows->len == 0 || alignment->columns->len == 0 ||
        (has_both && change->comparison.cells->len == 0))
        return;
    const LmPoint focus = alignment->edits->len > 0
                              ? g_array_index(alignment->edits, Edit, 0).cells[LM_AFTER]
                              : (LmPoint){ABSENT, ABSENT};
    const Range rows = frame_changes(alignment->rows, MOST_ROWS, focus.y);
    const Range columns = frame_changes(
        alignment->columns, has_both ? (width - GUTTER - GAP) / 2 : width - GUTTER, focus.x);
    const int gap = MAX(lm_printable_width(C_("change", "Before")) - columns.count, 0) + GAP;
    if (has_both)
        append_heading(out, columns, gap);
    for (const Pair *row = rows.pairs; row < rows.pairs + rows.count; row++) {
        g_string_append_printf(out, "%4d %c ", number_of(*row), mark_of(*row, '>'));
        if (change->before.source) {
            append_row(out, change, *row, columns, LM_BEFORE, color);
            g_string_append_printf(out, "%*s", gap, "");
        }
        append_row(out, change, *row, columns, LM_AFTER, color);
        end_line(out);
    }
    if (columns.count < (int)alignment->columns->len || rows.count < (int)alignment->rows->len)
        append_line(out, _("  Only columns %d to %d of these rows are shown."),
                    number_of(columns.pairs[0]), number_of(columns.pairs[columns.count - 1]));
}
