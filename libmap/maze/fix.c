/* The repairs of a map that need no guess. */
#include "maze/check.h"

#include <glib/gi18n-lib.h>

enum {
    MOST_COINS_IN_A_HOLE = 2
};

static LmPoint cell_of(const LmDiagnostic *found, guint index)
{
    return g_array_index(found->cells, LmPoint, index);
}

static gboolean has_found(const LmMazeCheck *check, LmMazeRule rule)
{
    return lm_report_count(check->report, &lm_maze_rules[rule]) > 0;
}

static void put(const LmMazeCheck *check, LmPatch *patch, LmPoint cell, char value)
{
    lm_map_patch_cell(check->map, check->text, cell, value, patch);
}

static void pad_row(const LmMazeCheck *check, LmDiagnostic *found)
{
    const LmPoint end = cell_of(found, 0);
    const int missing = (int)found->cells->len;
    /* Where another row is too long, padding would only move the problem. */
    if (end.x == 0 || end.x != check->map->rows[end.y].length ||
        end.x + missing != check->grid->width)
        return;
    /* A letter belongs on the border, so the lost cells were before it, at an unknown place. */
    for (int x = 1; x < end.x; x++) {
        if (lm_cell_is_teleport(lm_grid_get(check->grid, (LmPoint){x, end.y})))
            return;
    }
    g_autofree char *walls = g_strnfill((gsize)missing, LM_CELL_WALL);
    const char first = lm_grid_get(check->grid, (LmPoint){0, end.y});
    if (lm_cell_is_teleport(first) && lm_check_tally(check, first).count == 1 &&
        lm_grid_outward(check->grid, (LmPoint){0, end.y}) == LM_LEFT)
        walls[missing - 1] = first;
    lm_patch_add(lm_diagnostic_offer_fix(found, _("pad the row to the width of the others")),
                 LM_FILE_MAIN, lm_map_span(check->map, check->text, end), walls);
}

/* Across from another hole or from a lone letter, a hole was probably meant as a tunnel. */
static gboolean may_be_tunnel(const LmMazeCheck *check, LmPoint cell)
{
    if (lm_grid_outward(check->grid, cell) == LM_NO_DIRECTION)
        return FALSE;
    const char across = lm_grid_get(check->grid, lm_grid_opposite(check->grid, cell));
    return lm_cell_is_open(across) || lm_cell_is_teleport(across);
}

static void close_hole(const LmMazeCheck *check, LmDiagnostic *found)
{
    for (guint each = 0; each < found->cells->len; each++) {
        const char cell = lm_grid_get(check->grid, cell_of(found, each));
        /* A long run of coins is a corridor whose wall was left out, and no hole. */
        const gboolean is_spare =
            cell == LM_CELL_FLOOR || cell == LM_CELL_GATE ||
            (cell == LM_CELL_COIN && found->cells->len <= MOST_COINS_IN_A_HOLE);
        if (!is_spare || may_be_tunnel(check, cell_of(found, each)))
            return;
    }
    LmPatch *patch = lm_diagnostic_offer_fix(found, _("close the hole with wall"));
    for (guint each = 0; each < found->cells->len; each++)
        put(check, patch, cell_of(found, each), LM_CELL_WALL);
}

static void add_partner(const LmMazeCheck *check, LmDiagnostic *found)
{
    const char letter = lm_grid_get(check->grid, cell_of(found, 0));
    const LmPoint partner = lm_grid_opposite(check->grid, cell_of(found, 0));
    const char there = lm_grid_get(check->grid, partner);
    /* The same letter elsewhere may be the partner, out of place. */
    if (lm_check_tally(check, letter).count == 1 &&
        (lm_cell_is_wall(there) || there == LM_CELL_FLOOR))
        put(check, lm_diagnostic_offer_fix(found, _("add the other end of '%c'"), letter), partner,
            letter);
}

static void replace_stray_letter(const LmMazeCheck *check, LmDiagnostic *found)
{
    put(check, lm_diagnostic_offer_fix(found, _("write the corner as wall")), cell_of(found, 0),
        LM_CELL_WALL);
}

static void swap_markers(const LmMazeCheck *check, LmDiagnostic *found)
{
    LmPatch *patch = lm_diagnostic_offer_fix(found, _("swap markers 3 and 4"));
    put(check, patch, cell_of(found, 0), lm_grid_get(check->grid, cell_of(found, 1)));
    put(check, patch, cell_of(found, 1), lm_grid_get(check->grid, cell_of(found, 0)));
    found->fix->note = g_strdup(_("this moves two ghosts' home corners, so the level plays "
                                  "differently and its replays may stop matching"));
}

/* A marker on the nearest coin changes nothing else; floor takes it only if it is much nearer. */
static gboolean find_marker_cell(const LmMazeCheck *check, int marker, LmPoint *best)
{
    const LmGrid *grid = check->grid;
    const LmPoint corner = lm_grid_corner(grid, marker);
    const gboolean knows_play_area = lm_check_tally(check, LM_CELL_PLAYER).count > 0;
    int least = G_MAXINT;
    for (int down = 1; 2 * down < grid->height && 2 * down < least; down++) {
        for (int across = 1; 2 * across < grid->width && 2 * (across + down) < least; across++) {
            const LmPoint cell = {ABS(corner.x - across), ABS(corner.y - down)};
            const char there = lm_grid_get(grid, cell);
            const int cost =
                2 * (across + down) + (there == LM_CELL_COIN ? 0 : 2 * LM_CORNER_SLACK + 1);
            if ((there != LM_CELL_COIN && there != LM_CELL_FLOOR) || cost >= least ||
                (knows_play_area &&
                 !lm_flood_has(&check->flood, lm_grid_index(grid, cell), LM_FLOOD_PLAY)))
                continue;
            least = cost;
            *best = cell;
        }
    }
    return least < G_MAXINT;
}

static void place_marker(const LmMazeCheck *check, LmDiagnostic *found)
{
    /* With a marker doubled or astray, one of them may be the missing one, mistyped. */
    if (has_found(check, LM_MAZE_ROW_WIDTH) || has_found(check, LM_MAZE_CORNER_DUPLICATE) ||
        has_found(check, LM_MAZE_CORNER_MISPLACED))
        return;
    const int marker = (cell_of(found, 0).x > 0) + 2 * (cell_of(found, 0).y > 0);
    LmPoint cell;
    if (find_marker_cell(check, marker, &cell))
        put(check, lm_diagnostic_offer_fix(found, _("place marker %d near its corner"), marker + 1),
            cell, (char)(LM_CELL_FIRST_MARKER + marker));
}

void lm_check_propose_fixes(LmMazeCheck *check)
{
    static void (*const proposers[LM_MAZE_RULE_COUNT])(const LmMazeCheck *, LmDiagnostic *) = {
        [LM_MAZE_ROW_WIDTH] = pad_row,
        [LM_MAZE_CORNER_MISSING] = place_marker,
        [LM_MAZE_CORNER_ORDER] = swap_markers,
        [LM_MAZE_BORDER_OPEN] = close_hole,
        [LM_MAZE_TELEPORT_STRAY] = replace_stray_letter,
        [LM_MAZE_TELEPORT_UNPAIRED] = add_partner,
    };
    const LmTally players = lm_check_tally(check, LM_CELL_PLAYER);
    if (has_found(check, LM_MAZE_CORNER_MISSING) && check->flood.marks && players.count > 0)
        lm_flood_fill(&check->flood, players.first, LM_FLOOD_PLAY);
    for (guint each = 0; each < check->report->diagnostics->len; each++) {
        LmDiagnostic *found = check->report->diagnostics->pdata[each];
        for (LmMazeRule rule = 0; rule < LM_MAZE_RULE_COUNT; rule++) {
            if (found->rule == &lm_maze_rules[rule] && proposers[rule])
                proposers[rule](check, found);
        }
    }
}
