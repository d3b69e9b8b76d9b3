/* What a designer would keep in a maze while changing it. */
#include "maze/shape.h"
#include "maze/tune/changes.h"

const char *const lm_keep_names[] = {"walls",  "coins", "tunnels", "power-ups",
                                     "ghosts", "lives", "speed",   NULL};

typedef struct {
    int thin;    /* walls between two corridors */
    int pillars; /* walls with corridors all round */
    int slabs;   /* squares of four by four walls */
    int walls;   /* off the border */
    guint powered_quarters;
} Style;

static gboolean is_wall(const LmGrid *grid, int x, int y)
{
    return lm_cell_is_wall(lm_grid_get(grid, (LmPoint){x, y}));
}

static Style measure(const LmGrid *grid)
{
    Style style = {0};
    g_autofree int *sides =
        g_new0(int, lm_grid_size(grid)); /* of the square of walls that ends there */
    for (int y = 1; y + 1 < grid->height; y++) {
        for (int x = 1; x + 1 < grid->width; x++) {
            int *side = &sides[y * grid->width + x];
            if (lm_grid_get(grid, (LmPoint){x, y}) == LM_CELL_POWER)
                style.powered_quarters |= 1U
                                          << ((2 * x >= grid->width) + 2 * (2 * y >= grid->height));
            if (!is_wall(grid, x, y))
                continue;
            const gboolean is_narrow = !is_wall(grid, x - 1, y) && !is_wall(grid, x + 1, y);
            const gboolean is_flat = !is_wall(grid, x, y - 1) && !is_wall(grid, x, y + 1);
            *side = 1 + MIN(side[-1], MIN(side[-grid->width], side[-grid->width - 1]));
            style.walls++;
            style.thin += is_narrow || is_flat;
            style.pillars += is_narrow && is_flat;
            style.slabs += *side >= 4;
        }
    }
    return style;
}

static guint find_changes(const LmChangeRequest *request, const LmGrid *after, gboolean *is_in_area)
{
    const LmGrid *before = &request->maze->grid;
    const LmTuneArea area = request->area;
    guint changes = 0;
    int coins = 0;
    int power_ups = 0;
    for (int index = 0; index < lm_grid_size(after); index++) {
        const char old = before->cells[index];
        const char cell = after->cells[index];
        if (old == cell)
            continue;
        const LmPoint place = lm_grid_point(after, index);
        *is_in_area &=
            area.width == 0 || (place.x >= area.corner.x && place.x < area.corner.x + area.width &&
                                place.y >= area.corner.y && place.y < area.corner.y + area.height);
        changes |= (lm_cell_terrain(old) != lm_cell_terrain(cell) ? LM_KEEP_WALLS : 0) |
                   (lm_grid_on_border(after, place) ? LM_KEEP_TUNNELS : 0) |
                   (old == LM_CELL_POWER || cell == LM_CELL_POWER ? LM_KEEP_POWER_UPS : 0) |
                   (lm_cell_is_ghost(old) || lm_cell_is_ghost(cell) ? LM_KEEP_GHOSTS : 0);
        coins += (cell == LM_CELL_COIN) - (old == LM_CELL_COIN);
        power_ups += (cell == LM_CELL_POWER) - (old == LM_CELL_POWER);
    }
    return changes | (coins != 0 || power_ups != 0 ? LM_KEEP_COINS : 0);
}

gboolean lm_change_is_allowed(const LmChangeRequest *request, const LmGrid *after)
{
    const LmGrid *before = &request->maze->grid;
    gboolean is_in_area = TRUE;
    if ((find_changes(request, after, &is_in_area) & request->keeps) || !is_in_area ||
        lm_grid_count_squares(after) > lm_grid_count_squares(before) ||
        lm_grid_count_dead_ends(after) > lm_grid_count_dead_ends(before))
        return FALSE;
    const Style old = measure(before);
    const Style style = measure(after);
    const gboolean is_thick = 3 * old.thin < old.walls;
    /* A maze that cannot be won needs help more than it needs its looks. */
    return request->is_rescue || (style.slabs <= old.slabs && style.pillars <= old.pillars &&
                                  (!is_thick || style.thin <= old.thin) &&
                                  (old.powered_quarters & ~style.powered_quarters) == 0);
}
