/* What has changed in one level or pack, as lines of text. */
#include "review/show.h"

#include "report/results.h"

#include <glib/gi18n-lib.h>

enum {
    MOST_LISTED = 12,
    MOST_VALUE_COLUMNS = 60,
};

static void append_rest(GString *out, guint count, guint most)
{
    if (count > most)
        append_line(out, ngettext("  and %u more", "  and %u more", count - most), count - most);
}

/* Says which rows or columns only the side `when` has, a run of them in each line. */
static void append_lone_lines(GString *out, const GArray *pairs, LmWhen when, const char *one,
                              const char *several)
{
    for (guint each = 0; each < pairs->len; each++) {
        const Pair *first = &g_array_index(pairs, Pair, each);
        guint count = 0;
        while (each + count < pairs->len && first[count].at[!when] == ABSENT)
            count++;
        if (count == 1)
            append_line(out, "  %s: %d", one, first->at[when] + 1);
        else if (count > 1)
            append_line(out, "  %s: %d-%d", several, first->at[when] + 1,
                        first[count - 1].at[when] + 1);
        each += count;
    }
}

static void append_shape(GString *out, const Change *change)
{
    const LmGrid *before = &change->comparison.mazes[LM_BEFORE].grid;
    const LmGrid *after = &change->comparison.mazes[LM_AFTER].grid;
    if (change->comparison.cells->len > 0 &&
        (before->width != after->width || before->height != after->height))
        append_line(out, _("  Size: %dx%d -> %dx%d"), before->width, before->height, after->width,
                    after->height);
    const GArray *rows = change->alignment.rows;
    const GArray *columns = change->alignment.columns;
    append_lone_lines(out, rows, LM_BEFORE, _("Row deleted"), _("Rows deleted"));
    append_lone_lines(out, rows, LM_AFTER, _("Row inserted"), _("Rows inserted"));
    append_lone_lines(out, columns, LM_BEFORE, _("Column deleted"), _("Columns deleted"));
    append_lone_lines(out, columns, LM_AFTER, _("Column inserted"), _("Columns inserted"));
}

static gboolean has_own_tokens(const LmComparedMaze *maze)
{
    return maze->tokens.map.format && maze->tokens.map.format->legend;
}

static char *name_cell(const LmComparison *comparison, const Edit *edit, LmWhen when)
{
    const LmComparedMaze *maze = &comparison->mazes[when];
    const char *name = lm_cell_type(lm_grid_get(&maze->grid, edit->cells[when]))->name;
    if (!has_own_tokens(maze))
        return g_strdup(name ? _(name) : "-");
    g_autofree char *token = edit_token(comparison, edit, when);
    g_autofree char *shown = lm_printable(token);
    return g_strdup_printf("%s '%s'", name ? _(name) : "-", shown);
}

static void append_edits(GString *out, const Change *change, guint most_tokens)
{
    const LmComparison *comparison = &change->comparison;
    const GArray *edits = change->alignment.edits;
    /* The mazes are shown in Mazekit's legend, so only this list has another game's tokens. */
    const guint most = has_own_tokens(&comparison->mazes[LM_AFTER]) ? most_tokens : MOST_LISTED;
    for (guint each = 0; each < MIN(edits->len, most); each++) {
        const Edit *edit = &g_array_index(edits, Edit, each);
        g_autofree char *before = name_cell(comparison, edit, LM_BEFORE);
        g_autofree char *after = name_cell(comparison, edit, LM_AFTER);
        append_line(out, _("  Row %d, column %d: %s -> %s"), edit->cells[LM_AFTER].y + 1,
                    edit->cells[LM_AFTER].x + 1, before, after);
    }
    append_rest(out, edits->len, most);
}

static void append_moves(GString *out, const GArray *moves, guint most)
{
    for (guint each = 0; each < MIN(moves->len, most); each++) {
        const Move *move = &g_array_index(moves, Move, each);
        const int before = move->places.at[LM_BEFORE];
        const int after = move->places.at[LM_AFTER];
        g_autofree char *level = lm_printable(move->level);
        if (before == ABSENT)
            append_line(out, _("  Level added in place %d: %s"), after + 1, level);
        else if (after == ABSENT)
            append_line(out, _("  Level removed from place %d: %s"), before + 1, level);
        else
            append_line(out, _("  Level moved from place %d to %d: %s"), before + 1, after + 1,
                        level);
    }
    append_rest(out, moves->len, most);
}

/* A long value is shown from a little before `from`, a place where it differs. */
static char *shorten(const char *value, gsize from)
{
    if (!value)
        return g_strdup(_("(not set)"));
    const char *start = value;
    if (lm_printable_width(value) > MOST_VALUE_COLUMNS && from > MOST_VALUE_COLUMNS / 3)
        start = g_utf8_find_prev_char(value, value + from - MOST_VALUE_COLUMNS / 3 + 1);
    g_autofree char *shown = lm_printable(start);
    const char *end = *shown ? lm_printable_fit(shown, MOST_VALUE_COLUMNS) : shown;
    return g_strdup_printf("%s%.*s%s", start > value ? "..." : "", (int)(end - shown), shown,
                           *end ? "..." : "");
}

static void append_keys(GString *out, const GArray *keys, guint most)
{
    for (guint each = 0; each < MIN(keys->len, most); each++) {
        const LmKeyChange *key = &g_array_index(keys, LmKeyChange, each);
        gsize same = 0;
        while (key->before && key->after && key->before[same] == key->after[same])
            same++;
        g_autofree char *before = shorten(key->before, same);
        g_autofree char *after = shorten(key->after, same);
        append_line(out, "  %s: %s -> %s", key->key, before, after);
    }
    append_rest(out, keys->len, most);
}

static void append_problems(GString *out, const LmReport *report, const LmReport *other,
                            const char *heading)
{
    g_autoptr(GPtrArray) problems = lm_report_subtract(report, other);
    for (guint each = 0; each < MIN(problems->len, MOST_LISTED); each++) {
        const LmDiagnostic *problem = problems->pdata[each];
        append_line(out, "  %s: %s[%s]: %s", heading, lm_severity_name(problem->rule->severity),
                    problem->rule->id, problem->message);
    }
    append_rest(out, problems->len, MOST_LISTED);
}

void change_append_differences(GString *out, const Change *change, guint most)
{
    append_shape(out, change);
    append_edits(out, change, most);
    if (change->moves)
        append_moves(out, change->moves, most);
    append_keys(out, change->comparison.keys, most);
}

void change_append_problems(GString *out, const Change *change)
{
    append_problems(out, change->after.report, change->before.report, C_("problem", "New"));
    if (change->after.source)
        append_problems(out, change->before.report, change->after.report, C_("problem", "Gone"));
}
