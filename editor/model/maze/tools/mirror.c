#include "model/maze/tools/mirror.h"

LmPoint ed_mirror_cell(const LmGrid *grid, LmPoint cell, guint axes)
{
    return (LmPoint){axes & ED_MIRROR_LEFT_RIGHT ? grid->width - 1 - cell.x : cell.x,
                     axes & ED_MIRROR_TOP_BOTTOM ? grid->height - 1 - cell.y : cell.y};
}

static EdImage reflect(const LmGrid *grid, EdImage image, guint axes)
{
    image.cell = ed_mirror_cell(grid, image.cell, axes);
    if (lm_cell_is_marker(image.value))
        image.value =
            (char)(LM_CELL_FIRST_MARKER + ((guint)(image.value - LM_CELL_FIRST_MARKER) ^ axes));
    return image;
}

int ed_mirror_images(const LmGrid *grid, EdMirror mirror, EdImage original,
                     EdImage images[ED_MIRROR_MAX_IMAGES])
{
    guint useful = original.value == LM_CELL_PLAYER ? ED_MIRROR_NONE : mirror;
    if (2 * original.cell.x == grid->width - 1)
        useful &= ED_MIRROR_TOP_BOTTOM;
    if (2 * original.cell.y == grid->height - 1)
        useful &= ED_MIRROR_LEFT_RIGHT;
    int count = 0;
    for (guint axes = ED_MIRROR_NONE; axes <= ED_MIRROR_BOTH; axes++) {
        if ((axes & useful) == axes)
            images[count++] = reflect(grid, original, axes);
    }
    return count;
}

void ed_mirror_flip(LmGrid *grid, EdMirror axes)
{
    g_auto(LmGrid) before = {0};
    lm_grid_init_copy(&before, grid);
    for (int i = 0; i < lm_grid_size(grid); i++) {
        const EdImage image =
            reflect(grid, (EdImage){lm_grid_point(grid, i), before.cells[i]}, axes);
        lm_grid_set(grid, image.cell, image.value);
    }
}
