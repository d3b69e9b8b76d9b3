/* A maze in which each cell is a number, with a bit for each of its four walls and for its coin.
 *
 * The grid has twice the size. The game's cells lie at odd columns and rows, the thin walls between
 * them, and a post at each corner. */
#include "maze/described/readers.h"
#include "maze/described/scanner.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

static gboolean read_number(const LmMap *map, LmSpan span, guint *number)
{
    return lm_token_number(map->text->content->str + span.start, span.end - span.start, number);
}

void lm_bits_read(LmMap *map, const LmLiteralCells *cells)
{
    const guint *bits = ((const LmDescription *)map->format)->bits;
    LmGrid *grid = &map->grid;
    lm_grid_init(grid, 2 * cells->width + 1, 2 * cells->height + 1, LM_CELL_FLOOR);
    map->spans = g_new0(LmSpan, lm_grid_size(grid));
    for (int index = 0; index < lm_grid_size(grid); index++) {
        const LmPoint cell = lm_grid_point(grid, index);
        const LmSpan span = cells->spans[MIN(cell.y / 2, cells->height - 1) * cells->width +
                                         MIN(cell.x / 2, cells->width - 1)];
        map->spans[index] = span;
        if (cell.x % 2 + cell.y % 2 == 0)
            grid->cells[index] = LM_CELL_WALL;
        if (cell.x % 2 + cell.y % 2 < 2)
            continue;
        guint number = 0;
        map->others += !read_number(map, span, &number);
        grid->cells[index] = (char)(!read_number(map, span, &number) ? LM_CELL_UNKNOWN
                                    : number & bits[LM_BIT_POWER_UP] ? LM_CELL_POWER
                                    : number & bits[LM_BIT_COIN]     ? LM_CELL_COIN
                                                                     : LM_CELL_FLOOR);
        for (LmDirection side = LM_UP; side < LM_NO_DIRECTION; side++) {
            if (number & bits[side])
                lm_grid_set(grid, lm_point_toward(cell, side), LM_CELL_WALL);
        }
    }
    lm_map_make_rows(map, NULL);
}

static guint with_bit(guint number, guint bit, gboolean is_set)
{
    return is_set ? number | bit : number & ~bit;
}

/* Only the bits of what differs from `old` change, unless that is NULL. */
static guint encode(const guint *bits, const LmGrid *old, const LmGrid *wanted, LmPoint cell,
                    guint number)
{
    const char content = lm_grid_get(wanted, cell);
    if (!old || lm_grid_get(old, cell) != content) {
        number = with_bit(number, bits[LM_BIT_COIN], content == LM_CELL_COIN);
        number = with_bit(number, bits[LM_BIT_POWER_UP], content == LM_CELL_POWER);
    }
    for (LmDirection side = LM_UP; side < LM_NO_DIRECTION; side++) {
        const LmPoint edge = lm_point_toward(cell, side);
        if (!old || lm_grid_get(old, edge) != lm_grid_get(wanted, edge))
            number = with_bit(number, bits[side], lm_grid_get(wanted, edge) == LM_CELL_WALL);
    }
    return number;
}

static gboolean may_hold(LmPoint cell, char value)
{
    const int odd = cell.x % 2 + cell.y % 2;
    return odd == 2 ? value != LM_CELL_WALL
                    : value == LM_CELL_WALL || (odd == 1 && value == LM_CELL_FLOOR);
}

gboolean lm_bits_patch(const LmMap *map, const LmGrid *wanted, LmPatch *patch, GError **error)
{
    const guint *bits = ((const LmDescription *)map->format)->bits;
    for (int index = 0; index < lm_grid_size(wanted); index++) {
        const LmPoint cell = lm_grid_point(wanted, index);
        if (!may_hold(cell, wanted->cells[index])) {
            g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT,
                                _("this game has thin walls, which go between its cells, and only "
                                  "those cells hold coins"));
            return FALSE;
        }
        guint number = 0;
        if (cell.x % 2 + cell.y % 2 < 2 || !read_number(map, map->spans[index], &number))
            continue;
        const guint changed = encode(bits, &map->grid, wanted, cell, number);
        g_autofree char *digits = changed != number ? g_strdup_printf("%u", changed) : NULL;
        if (digits)
            lm_patch_add(patch, LM_FILE_MAIN, map->spans[index], digits);
    }
    return TRUE;
}

char *lm_bits_write(const LmDescription *description, const LmGrid *grid)
{
    GString *out = g_string_new(NULL);
    for (LmPoint cell = {1, 1}; cell.y + 1 < grid->height; cell.y += 2) {
        for (cell.x = 1; cell.x + 1 < grid->width; cell.x += 2)
            g_string_append_printf(out, "%u%s", encode(description->bits, NULL, grid, cell, 0),
                                   cell.x + 3 < grid->width ? ", " : ",\n");
    }
    return g_string_free(out, FALSE);
}
