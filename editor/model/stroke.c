#include "model/stroke.h"

#include <glib/gi18n-lib.h>

static const LmGrid *grid_of(const EdStroke *stroke)
{
    return &ed_draft_get_map(stroke->draft)->grid;
}

static GArray *changes_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(EdCellChange));
}

/* The first change of a cell stands. */
static void add_change(GArray *changes, LmPoint cell, char value)
{
    for (guint i = 0; i < changes->len; i++) {
        if (lm_point_steps(g_array_index(changes, EdCellChange, i).cell, cell) == 0)
            return;
    }
    const EdCellChange change = {cell, value};
    g_array_append_val(changes, change);
}

static gboolean is_teleport_site(const LmGrid *grid, LmPoint cell)
{
    return lm_grid_outward(grid, cell) != LM_NO_DIRECTION;
}

static gboolean is_paired_teleport(const LmGrid *grid, LmPoint cell)
{
    const char value = lm_grid_get(grid, cell);
    return lm_cell_is_teleport(value) && is_teleport_site(grid, cell) &&
           lm_grid_get(grid, lm_grid_opposite(grid, cell)) == value;
}

static void paint_cell(const LmGrid *grid, LmPoint cell, char brush, GArray *changes)
{
    if (!lm_grid_contains(grid, cell))
        return;
    /* Both spellings of a wall survive. */
    if (lm_cell_is_wall(brush) && lm_cell_is_wall(lm_grid_get(grid, cell)))
        return;
    if (is_paired_teleport(grid, cell)) {
        add_change(changes, lm_grid_opposite(grid, cell), LM_CELL_WALL);
        if (brush == LM_CELL_FLOOR)
            brush = LM_CELL_WALL;
    }
    add_change(changes, cell, brush);
}

/* Each cell shares a side with the one before, so a slanting corridor can be walked. */
static void paint_line(const LmGrid *grid, LmPoint from, LmPoint to, char brush, GArray *changes)
{
    const gint64 columns = ABS(to.x - from.x);
    const gint64 rows = ABS(to.y - from.y);
    LmPoint cell = from;
    for (gint64 x = 0, y = 0; x < columns || y < rows;) {
        if ((2 * x + 1) * rows < (2 * y + 1) * columns) {
            cell.x += to.x > from.x ? 1 : -1;
            x++;
        } else {
            cell.y += to.y > from.y ? 1 : -1;
            y++;
        }
        paint_cell(grid, cell, brush, changes);
    }
}

static gboolean is_unique(char brush)
{
    return brush == LM_CELL_PLAYER || lm_cell_is_marker(brush);
}

static void move_unique(const LmGrid *grid, LmPoint cell, char brush, GArray *changes)
{
    paint_cell(grid, cell, brush, changes);
    const int target = lm_grid_index(grid, cell);
    for (int i = 0; i < lm_grid_size(grid); i++) {
        if (grid->cells[i] != brush || i == target)
            continue;
        const EdCellChange vacated = {lm_grid_point(grid, i), LM_CELL_FLOOR};
        g_array_append_val(changes, vacated);
    }
}

/* Completes a lone end if there is one; 0 when every letter is taken. */
static char choose_letter(const LmGrid *grid, LmPoint cell)
{
    const char ends[] = {lm_grid_get(grid, cell), lm_grid_get(grid, lm_grid_opposite(grid, cell))};
    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++) {
        if (lm_cell_is_teleport(ends[i]))
            return ends[i];
    }
    for (int i = 0; i < LM_TELEPORT_COUNT; i++) {
        if (!memchr(grid->cells, LM_CELL_FIRST_TELEPORT + i, lm_grid_size(grid)))
            return (char)(LM_CELL_FIRST_TELEPORT + i);
    }
    return 0;
}

static const char *place_teleports(const LmGrid *grid, LmPoint cell, GArray *changes)
{
    if (!is_teleport_site(grid, cell))
        return _("Teleports go on the border, away from its corners");
    const char letter = choose_letter(grid, cell);
    if (!letter)
        return _("Every teleport letter is in use");
    add_change(changes, cell, letter);
    add_change(changes, lm_grid_opposite(grid, cell), letter);
    return NULL;
}

const char *ed_stroke_begin(EdStroke *stroke, EdDraft *draft, char brush, LmPoint cell)
{
    ed_stroke_end(stroke);
    *stroke = (EdStroke){.draft = draft, .brush = brush, .last = cell};
    const LmGrid *grid = grid_of(stroke);
    if (!lm_grid_contains(grid, cell))
        return NULL;
    g_autoptr(GArray) changes = changes_new();
    const char *refusal = NULL;
    if (lm_cell_is_teleport(brush))
        refusal = place_teleports(grid, cell, changes);
    else if (is_unique(brush))
        move_unique(grid, cell, brush, changes);
    else
        paint_cell(grid, cell, brush, changes);
    ed_draft_change(draft, changes);
    return refusal;
}

void ed_stroke_extend(EdStroke *stroke, LmPoint cell)
{
    /* Dragging one of these would wipe out whatever it crossed. */
    if (!stroke->draft || lm_cell_is_teleport(stroke->brush) || is_unique(stroke->brush))
        return;
    g_autoptr(GArray) changes = changes_new();
    paint_line(grid_of(stroke), stroke->last, cell, stroke->brush, changes);
    stroke->last = cell;
    ed_draft_change(stroke->draft, changes);
}

void ed_stroke_end(EdStroke *stroke)
{
    if (stroke->draft)
        ed_draft_end_step(g_steal_pointer(&stroke->draft));
}
