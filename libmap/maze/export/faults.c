/* What would go wrong in another game with an exported maze. */
#include "maze/export/export.h"
#include "maze/flood.h"
#include "maze/format/map.h"

#include <glib/gi18n-lib.h>

static void add_fault(const LmMap *map, GPtrArray *faults, LmPoint cell, const char *what)
{
    if (faults->len > LM_REPORT_DEFAULT_LIMIT)
        return;
    const LmPlace place = lm_map_place(map, cell);
    g_ptr_array_add(faults,
                    g_strdup_printf(_("line %d, column %d: %s"), place.line, place.column, what));
}

static void check_players_and_coins(const LmMap *map, GPtrArray *faults)
{
    const LmGrid *layout = &map->grid;
    int players = 0;
    gboolean has_coin = FALSE;
    for (int index = 0; index < lm_grid_size(layout); index++) {
        has_coin |= lm_cell_has_coin(layout->cells[index]);
        if (layout->cells[index] == LM_CELL_PLAYER && ++players == 2)
            add_fault(map, faults, lm_grid_point(layout, index), _("a second player starts here"));
    }
    if (lm_map_find_player(map) < 0)
        g_ptr_array_add(faults, g_strdup(_("the layout has no player")));
    if (!has_coin)
        g_ptr_array_add(faults, g_strdup(_("the layout has no coins")));
}

static void check_border(const LmMap *map, GPtrArray *faults)
{
    const LmGrid *layout = &map->grid;
    for (LmPoint cell = {0, 0}; cell.y < layout->height;
         cell = lm_grid_next_on_border(layout, cell)) {
        if (lm_cell_is_open(lm_grid_get(layout, cell)))
            add_fault(map, faults, cell, _("the outer wall has a hole"));
    }
}

/* For the region that `sealed` has just filled. A ghost that was shut in before the export is the
 * level's own design, as long as it can move. */
static void check_sealed_region(const LmMap *map, const LmFlood *sealed, const LmFlood *before,
                                GPtrArray *faults)
{
    const LmGrid *layout = sealed->grid;
    guint coins = 0;
    int first_coin = G_MAXINT;
    for (int each = 0; each < sealed->count; each++) {
        const int index = sealed->cells[each];
        if (lm_cell_has_coin(layout->cells[index])) {
            coins++;
            first_coin = MIN(first_coin, index);
        }
        if (!lm_cell_is_ghost(layout->cells[index]))
            continue;
        if (sealed->count == 1 && map->format->habits.ghosts_must_move)
            add_fault(map, faults, lm_grid_point(layout, index),
                      _("this ghost cannot move, which crashes Berkeley's game"));
        else if (!sealed->met_play_area &&
                 lm_flood_has(before, lm_grid_index(before->grid, lm_grid_point(layout, index)),
                              LM_FLOOD_JOINED))
            add_fault(map, faults, lm_grid_point(layout, index),
                      _("this ghost has lost its way to the player"));
    }
    if (coins == 0)
        return;
    g_autofree char *what = g_strdup_printf(
        ngettext("the player cannot reach %u coin", "the player cannot reach %u coins", coins),
        coins);
    add_fault(map, faults, lm_grid_point(layout, first_coin), what);
}

static void check_reach(const LmMap *map, const LmGrid *maze, GPtrArray *faults)
{
    const LmGrid *layout = &map->grid;
    const int player = lm_map_find_player(map);
    if (player < 0 || !lm_grid_contains(maze, lm_grid_point(layout, player)))
        return;
    g_auto(LmFlood) flood;
    lm_flood_init(&flood, layout);
    lm_flood_fill(&flood, player, LM_FLOOD_PLAY);
    g_auto(LmFlood) before;
    lm_flood_init(&before, maze);
    lm_flood_fill(&before, lm_grid_index(maze, lm_grid_point(layout, player)), LM_FLOOD_JOINED);
    for (int index = 0; index < lm_grid_size(layout); index++) {
        if (!lm_cell_is_open(layout->cells[index]) ||
            lm_flood_has(&flood, index, LM_FLOOD_PLAY | LM_FLOOD_SEALED))
            continue;
        lm_flood_fill(&flood, index, LM_FLOOD_SEALED);
        check_sealed_region(map, &flood, &before, faults);
    }
}

void lm_export_find_faults(const LmMap *written, const LmGrid *before, GPtrArray *faults)
{
    check_players_and_coins(written, faults);
    if (!written->grid.wraps)
        check_border(written, faults);
    check_reach(written, before, faults);
    if (faults->len <= LM_REPORT_DEFAULT_LIMIT)
        return;
    g_ptr_array_set_size(faults, LM_REPORT_DEFAULT_LIMIT);
    g_ptr_array_add(faults, g_strdup(_("and more")));
}
