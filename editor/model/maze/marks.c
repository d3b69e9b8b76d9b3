#include "model/maze/marks.h"

#include "maze/flood.h"

EdMark ed_mark_of(const LmDiagnostic *problem)
{
    return problem->rule->severity == LM_SEVERITY_ERROR ? ED_MARK_ERROR : ED_MARK_WARNING;
}

gboolean ed_marks_locate(const LmMap *map, const LmDiagnostic *problem, LmPoint *cell)
{
    if (!problem->cells || problem->cells->len == 0)
        return FALSE;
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

/* A house that a gate opens, and a hollow block of wall, are as they should be unless something in
 * them is at fault. */
static void mark_last_flood(const LmFlood *flood, guint8 *marks)
{
    gboolean is_sealed = FALSE;
    for (int i = 0; i < flood->count && !is_sealed; i++)
        is_sealed = marks[flood->cells[i]] != ED_MARK_NONE ||
                    (!flood->met_play_area && flood->grid->cells[flood->cells[i]] != LM_CELL_FLOOR);
    for (int i = 0; i < flood->count && is_sealed; i++)
        marks[flood->cells[i]] = MAX(marks[flood->cells[i]], ED_MARK_SEALED);
}

static void mark_sealed_regions(const LmGrid *grid, int player, guint8 *marks)
{
    if (player < 0)
        return;
    g_auto(LmFlood) flood = {0};
    lm_flood_init(&flood, grid);
    lm_flood_fill(&flood, player, LM_FLOOD_PLAY);
    for (int i = 0; i < lm_grid_size(grid); i++) {
        /* One rarely taken branch: walls and floor alternate unpredictably. */
        const int is_floor = lm_cell_terrain(grid->cells[i]) == LM_TERRAIN_FLOOR;
        if (is_floor > lm_flood_has(&flood, i, LM_FLOOD_PLAY | LM_FLOOD_SEALED)) {
            lm_flood_fill(&flood, i, LM_FLOOD_SEALED);
            mark_last_flood(&flood, marks);
        }
    }
}

GByteArray *ed_marks_collect(const LmMap *map, const LmReport *report)
{
    const gsize size = lm_grid_size(&map->grid);
    GByteArray *marks = g_byte_array_new_take(g_malloc0(size), size);
    for (guint i = 0; i < report->diagnostics->len; i++) {
        const LmDiagnostic *problem = report->diagnostics->pdata[i];
        const guint8 mark = ed_mark_of(problem);
        for (guint j = 0; problem->cells && j < problem->cells->len; j++)
            mark_cell(&map->grid, g_array_index(problem->cells, LmPoint, j), mark, marks);
    }
    mark_sealed_regions(&map->grid, lm_map_find_player(map), marks->data);
    return marks;
}
