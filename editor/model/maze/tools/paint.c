#include "model/maze/tools/paint.h"

#include "maze/flood.h"
#include "model/maze/tools/pieces.h"

#include <glib/gi18n-lib.h>

void ed_paint_init(EdPaint *paint, const LmGrid *before, char brush, EdMirror mirror)
{
    *paint = (EdPaint){.before = before,
                       .cells = g_array_new(FALSE, FALSE, sizeof(LmPoint)),
                       .brush = brush,
                       .mirror = mirror};
    lm_grid_init_copy(&paint->grid, before);
}

void ed_paint_clear(EdPaint *paint)
{
    lm_grid_clear(&paint->grid);
    g_clear_pointer(&paint->cells, g_array_unref);
}

gboolean ed_paint_is_single(char brush)
{
    return ed_piece_is_unique(brush) || lm_cell_is_teleport(brush);
}

static gboolean are_alike(char a, char b)
{
    return a == b || (lm_cell_is_wall(a) && lm_cell_is_wall(b));
}

static void paint_image(EdPaint *paint, EdImage image)
{
    const char old = lm_grid_get(&paint->grid, image.cell);
    g_array_append_val(paint->cells, image.cell);
    if (lm_cell_is_teleport(image.value)) {
        const char *refusal = ed_piece_put_pair(&paint->grid, image.cell, image.value);
        paint->refusal = refusal ? refusal : paint->refusal;
    } else if (image.value == LM_CELL_FLOOR && ed_piece_is_paired(paint->before, image.cell)) {
        ed_piece_put(&paint->grid, image.cell, LM_CELL_WALL);
    } else if (image.value == LM_CELL_COIN && ed_piece_is_unique(old)) {
        return; /* so that a corridor can be drawn through them */
    } else if (!lm_cell_is_wall(image.value) || !lm_cell_is_wall(old)) { /* keeps "|" */
        ed_piece_put(&paint->grid, image.cell, image.value);
    }
}

void ed_paint_cell(EdPaint *paint, LmPoint cell)
{
    if (!lm_grid_contains(&paint->grid, cell))
        return;
    EdImage images[ED_MIRROR_MAX_IMAGES];
    const int count =
        ed_mirror_images(&paint->grid, paint->mirror, (EdImage){cell, paint->brush}, images);
    for (int i = 0; i < count; i++) {
        /* The player has no reflection to show on this side that it is in the way. */
        if (i == 0 || lm_grid_get(&paint->grid, images[i].cell) != LM_CELL_PLAYER)
            paint_image(paint, images[i]);
    }
}

void ed_paint_line(EdPaint *paint, LmPoint from, LmPoint to)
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
        ed_paint_cell(paint, cell);
    }
}

void ed_paint_rectangle(EdPaint *paint, LmPoint from, LmPoint to, gboolean hollow)
{
    const EdArea area =
        ed_area_between(ed_nearest_cell(&paint->grid, from), ed_nearest_cell(&paint->grid, to));
    const EdArea inside = {{area.corner.x + 1, area.corner.y + 1}, area.width - 2, area.height - 2};
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            const LmPoint cell = {area.corner.x + x, area.corner.y + y};
            if (!hollow || !ed_area_contains(inside, cell))
                ed_paint_cell(paint, cell);
        }
    }
}

void ed_paint_fill(EdPaint *paint, LmPoint start)
{
    const LmGrid *before = paint->before;
    if (!lm_grid_contains(before, start))
        return;
    const char kind = lm_grid_get(before, start);
    g_autofree guint8 *seen = g_new0(guint8, lm_grid_size(before));
    g_autofree LmPoint *pending = g_new(LmPoint, lm_grid_size(before));
    int count = 0;
    pending[count++] = start;
    seen[lm_grid_index(before, start)] = TRUE;
    while (count > 0) {
        const LmPoint cell = pending[--count];
        ed_paint_cell(paint, cell);
        for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
            const LmPoint next = lm_point_toward(cell, direction);
            if (!lm_grid_contains(before, next) || seen[lm_grid_index(before, next)] ||
                !are_alike(lm_grid_get(before, next), kind))
                continue;
            seen[lm_grid_index(before, next)] = TRUE;
            pending[count++] = next;
        }
    }
}

void ed_paint_coins(EdPaint *paint, int player, EdArea area)
{
    const LmGrid *before = paint->before;
    if (player < 0) {
        paint->refusal = _("Place the player first: coins go where the player can walk");
        return;
    }
    g_auto(LmFlood) flood = {0};
    lm_flood_init(&flood, before);
    lm_flood_fill(&flood, player, LM_FLOOD_PLAY);
    paint->refusal = _("There is no bare floor that the player can walk to");
    for (int i = 0; i < flood.count; i++) {
        const int index = flood.cells[i];
        const LmPoint cell = lm_grid_point(before, index);
        if (before->cells[index] != LM_CELL_FLOOR || lm_grid_on_border(before, cell) ||
            !ed_area_contains(area, cell))
            continue;
        paint->grid.cells[index] = LM_CELL_COIN;
        paint->refusal = NULL;
    }
}

void ed_paint_erase_coins(EdPaint *paint, EdArea area)
{
    paint->refusal = _("There are no coins to erase");
    for (int i = 0; i < area.width * area.height; i++) {
        if (lm_grid_get(paint->before, ed_area_cell(area, i)) != LM_CELL_COIN)
            continue;
        lm_grid_set(&paint->grid, ed_area_cell(area, i), LM_CELL_FLOOR);
        paint->refusal = NULL;
    }
}
