#include "model/maze/blank.h"

#include "maze/kind.h"

char *ed_blank_text(int width, int height)
{
    g_auto(LmGrid) grid = {0};
    lm_grid_init(&grid, width, height, LM_CELL_WALL);
    for (int y = 1; y < height - 1; y++)
        memset(grid.cells + lm_grid_index(&grid, (LmPoint){1, y}), LM_CELL_FLOOR, width - 2);
    for (int marker = 0; marker < LM_CORNER_COUNT; marker++) {
        const LmPoint corner = lm_grid_corner(&grid, marker);
        const LmPoint inside = {CLAMP(corner.x, 1, width - 2), CLAMP(corner.y, 1, height - 2)};
        lm_grid_set(&grid, inside, (char)(LM_CELL_FIRST_MARKER + marker));
    }
    lm_grid_set(&grid, (LmPoint){width / 2, height / 2}, LM_CELL_PLAYER);
    return lm_grid_format(&grid);
}

LmSource *ed_blank_source(int width, int height)
{
    g_autofree char *text = ed_blank_text(width, height);
    return lm_source_new(&lm_maze_kind, text, "GAME arcade\n");
}
