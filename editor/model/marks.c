#include "model/marks.h"

static LmPoint cell_of_place(const LmMap *map, LmPlace place)
{
    return (LmPoint){place.column - 1 - map->indent, place.line - map->first_line};
}

gboolean ed_marks_locate(const LmMap *map, const LmDiagnostic *problem, LmPoint *cell)
{
    if (!problem->cells || problem->cells->len == 0)
        return FALSE;
    *cell = cell_of_place(map, problem->place);
    if (!lm_grid_contains(&map->grid, *cell))
        *cell = g_array_index(problem->cells, LmPoint, 0);
    return lm_grid_contains(&map->grid, *cell);
}

static void mark_cell(const LmGrid *grid, LmPoint cell, guint8 mark, GByteArray *marks)
{
    if (!lm_grid_contains(grid, cell))
        return;
    guint8 *held = &marks->data[lm_grid_index(grid, cell)];
    *held = MAX(*held, mark);
}

GByteArray *ed_marks_collect(const LmMap *map, const LmReport *report)
{
    const gsize size = lm_grid_size(&map->grid);
    GByteArray *marks = g_byte_array_new_take(g_malloc0(size), size);
    for (guint i = 0; i < report->diagnostics->len; i++) {
        const LmDiagnostic *problem = report->diagnostics->pdata[i];
        const guint8 mark =
            problem->rule->severity == LM_SEVERITY_ERROR ? ED_MARK_ERROR : ED_MARK_WARNING;
        for (guint j = 0; problem->cells && j < problem->cells->len; j++)
            mark_cell(&map->grid, g_array_index(problem->cells, LmPoint, j), mark, marks);
    }
    return marks;
}
