/* The rules about holes in a map's border. */
#include "maze/check/check.h"

#include <glib/gi18n-lib.h>

/* The grid indexes of the border, clockwise from the top left. */
static int *list_border(const LmGrid *grid, int *count)
{
    const gboolean is_thin = grid->width == 1 || grid->height == 1;
    *count = is_thin ? lm_grid_size(grid) : 2 * (grid->width + grid->height) - 4;
    int *cells = g_new(int, (gsize)*count);
    LmPoint cell = {0, 0};
    LmDirection heading = LM_RIGHT;
    for (int each = 0; each < *count; each++) {
        cells[each] = lm_grid_index(grid, cell);
        if (!lm_grid_contains(grid, lm_point_toward(cell, heading)))
            heading = (LmDirection)((heading + LM_DIRECTION_COUNT - 1) % LM_DIRECTION_COUNT);
        cell = lm_point_toward(cell, heading);
    }
    return cells;
}

static gboolean is_piece(char cell)
{
    return cell == LM_CELL_PLAYER || lm_cell_is_ghost(cell) || lm_cell_is_marker(cell);
}

static void mark_joined(LmMazeCheck *check)
{
    const int size = lm_grid_size(check->grid);
    for (int index = 0; index < size; index++) {
        if (!lm_flood_has(&check->flood, index, LM_FLOOD_JOINED) &&
            (index == check->player || is_piece(check->grid->cells[index])))
            lm_flood_fill(&check->flood, index, LM_FLOOD_JOINED);
    }
}

static void report_run(const LmMazeCheck *check, const int *cells, int count)
{
    const gboolean is_hole = lm_flood_has(&check->flood, cells[0], LM_FLOOD_JOINED);
    LmDiagnostic *found = lm_check_report_cells(
        check, is_hole ? LM_MAZE_BORDER_OPEN : LM_MAZE_BORDER_GAP, cells, count);
    if (!found)
        return;
    const LmPoint first = g_array_index(found->cells, LmPoint, 0);
    for (LmPoint next = {first.x + 1, first.y};
         !check->format->legend && next.x < check->grid->width &&
         lm_grid_on_border(check->grid, next) && lm_cell_is_open(lm_grid_get(check->grid, next));
         next.x++)
        found->place.length++;

    if (is_hole) {
        lm_diagnostic_say(found,
                          ngettext("the border is open for %d cell",
                                   "the border is open for %d cells", (gulong)count),
                          count);
        if (!check->format->has_teleports && check->format->is_built_in)
            lm_diagnostic_help(found, _("close it with wall (%s)"),
                               lm_check_spell(check, LM_CELL_WALL));
        else if (!check->format->has_teleports)
            lm_diagnostic_help(found,
                               _("close it with wall (%s); if the game's edges wrap, set "
                                 "Edges=wrap in mazekit.ini"),
                               lm_check_spell(check, LM_CELL_WALL));
        else
            lm_diagnostic_help(found, _("close it with wall (#), or make a tunnel with the same "
                                        "capital letter here and directly opposite"));
    } else {
        lm_diagnostic_say(found,
                          ngettext("the border has a gap of %d cell that nobody can reach",
                                   "the border has a gap of %d cells that nobody can reach",
                                   (gulong)count),
                          count);
        if (!check->format->has_own_config)
            lm_diagnostic_help(
                found,
                _("if the maze is meant to have this shape, check with --ignore border-gap"));
        else
            lm_diagnostic_help(found, _("if the maze is meant to have this shape, add IGNORE "
                                        "border-gap to Config.txt"));
    }
}

void lm_check_border(LmMazeCheck *check)
{
    int count = 0;
    g_autofree int *border = list_border(check->grid, &count);
    const char *cells = check->grid->cells;
    /* Starting on a wall keeps a run around the top-left corner in one piece. */
    int start = 0;
    while (start < count && lm_cell_is_open(cells[border[start]]))
        start++;

    g_autofree int *run = g_new(int, (gsize)count);
    int length = 0;
    gboolean has_flooded = FALSE;
    for (int each = 0; each <= count; each++) {
        const int index = each < count ? border[(start + each) % count] : -1;
        if (index >= 0 && lm_cell_is_open(cells[index])) {
            run[length++] = index;
        } else if (length > 0) {
            if (!has_flooded)
                mark_joined(check);
            has_flooded = TRUE;
            report_run(check, run, length);
            length = 0;
        }
    }
}

/* A longer opening is a corridor that runs along the edge, in a maze without an outer wall. */
enum {
    WIDEST_TUNNEL = 3
};

static void check_tunnel(const LmMazeCheck *check, const int *cells, int count)
{
    const LmGrid *grid = check->grid;
    for (int each = 0; each < count; each++) {
        const LmPoint cell = lm_grid_point(grid, cells[each]);
        if (!lm_flood_has(&check->flood, cells[each], LM_FLOOD_PLAY) ||
            lm_grid_outward(grid, cell) == LM_NO_DIRECTION ||
            !lm_cell_is_wall(lm_grid_get(grid, lm_grid_opposite(grid, cell))))
            return;
    }
    LmDiagnostic *found = lm_check_report_cells(check, LM_MAZE_TUNNEL_ONE_SIDED, cells, count);
    if (!found)
        return;
    lm_diagnostic_say(found, _("this tunnel is open on one side only"));
    lm_check_relate(check, found, lm_grid_opposite(grid, g_array_index(found->cells, LmPoint, 0)),
                    _("a wall closes its other end"));
    lm_diagnostic_help(found,
                       _("open the cell directly opposite, or close this one with wall (%s)"),
                       lm_check_spell(check, LM_CELL_WALL));
}

void lm_check_tunnels(const LmMazeCheck *check)
{
    int count = 0;
    g_autofree int *border = list_border(check->grid, &count);
    for (int start = 0, end = 0; start < count; start = ++end) {
        while (end < count && lm_cell_is_open(check->grid->cells[border[end]]))
            end++;
        /* A run that ends the list may go on round the top-left corner. */
        const gboolean is_whole = end < count || !lm_cell_is_open(check->grid->cells[0]);
        if (end > start && end - start <= WIDEST_TUNNEL && is_whole)
            check_tunnel(check, border + start, end - start);
    }
}
