#include "maze/flood.h"

/* Marks the cells whose neighbours may be teleports or off the grid. From all others a step is
 * plain index arithmetic, which is most of a check's speed. */
enum {
    NEAR_BORDER = 1 << 7
};

void lm_flood_init(LmFlood *flood, const LmGrid *grid)
{
    const gsize size = (gsize)lm_grid_size(grid);
    *flood = (LmFlood){.grid = grid, .marks = g_new0(guint8, size), .cells = g_new(int, size)};
    for (int y = 0; y < grid->height; y++) {
        guint8 *row = &flood->marks[lm_grid_index(grid, (LmPoint){0, y})];
        if (y < 2 || y >= grid->height - 2 || grid->width < 4)
            memset(row, NEAR_BORDER, (gsize)grid->width);
        else
            row[0] = row[1] = row[grid->width - 2] = row[grid->width - 1] = NEAR_BORDER;
    }
}

void lm_flood_clear(LmFlood *flood)
{
    g_free(flood->marks);
    g_free(flood->cells);
    *flood = (LmFlood){0};
}

static inline void visit(LmFlood *flood, int index, LmFloodMark mark)
{
    const LmTerrain lowest = mark == LM_FLOOD_PLAY ? LM_TERRAIN_FLOOR : LM_TERRAIN_GATE;
    if (lm_cell_terrain(flood->grid->cells[index]) < lowest || lm_flood_has(flood, index, mark))
        return;
    if (mark == LM_FLOOD_SEALED && lm_flood_has(flood, index, LM_FLOOD_PLAY)) {
        flood->met_play_area = TRUE;
        return;
    }
    flood->marks[index] |= (guint8)mark;
    flood->cells[flood->count++] = index;
}

static void visit_by_steps(LmFlood *flood, int index, LmFloodMark mark)
{
    const LmPoint from = lm_grid_point(flood->grid, index);
    for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
        LmPoint landing;
        if (lm_grid_step(flood->grid, from, direction, &landing))
            visit(flood, lm_grid_index(flood->grid, landing), mark);
    }
}

void lm_flood_fill(LmFlood *flood, int start, LmFloodMark mark)
{
    const int width = flood->grid->width;
    flood->count = 0;
    flood->met_play_area = FALSE;
    visit(flood, start, mark);
    for (int done = 0; done < flood->count; done++) {
        const int index = flood->cells[done];
        if (flood->marks[index] & NEAR_BORDER) {
            visit_by_steps(flood, index, mark);
            continue;
        }
        visit(flood, index - width, mark);
        visit(flood, index - 1, mark);
        visit(flood, index + width, mark);
        visit(flood, index + 1, mark);
    }
}
