/* The repairs of a map that need no guess. */
#include "maze/check/check.h"

#include <glib/gi18n-lib.h>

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
    lm_map_patch_cell(check->map, cell, value, patch);
}

/* In a maze with a shape, the outer cells need not be wall, so a blank there proves nothing. */
static gboolean has_blank_corner(const LmGrid *grid)
{
    for (int corner = 0; corner < LM_CORNER_COUNT; corner++) {
        if (lm_cell_is_open(lm_grid_get(grid, lm_grid_corner(grid, corner))))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_shaped(const LmMazeCheck *check)
{
    return has_found(check, LM_MAZE_BORDER_GAP) || has_blank_corner(check->grid);
}

/* All walls, or letters that still face their partners: any lost cell was then a wall at the end,
 * or amounts to the same. */
static gboolean is_plain_border(const LmMazeCheck *check, int y)
{
    for (LmPoint cell = {0, y}; cell.x < check->grid->width; cell.x++) {
        const char here = lm_grid_get(check->grid, cell);
        const char across =
            lm_grid_get(check->grid, (LmPoint){cell.x, check->grid->height - 1 - y});
        if (lm_cell_is_open(here) || lm_cell_is_open(across) || here == LM_CELL_UNKNOWN ||
            ((lm_cell_is_teleport(here) || lm_cell_is_teleport(across)) && here != across))
            return FALSE;
    }
    return !is_shaped(check);
}

/* Where a short row lost its cells, as a column; -1 if it could be at several. A row that still has
 * its border at both ends lost a cell somewhere between them. */
static int find_loss(const LmMazeCheck *check, int y)
{
    const LmGrid *grid = check->grid;
    const int length = check->map->rows[y].length;
    if (length == 0)
        return -1;
    if (y == 0 || y == grid->height - 1)
        return is_plain_border(check, y) ? length : -1;
    const char first = lm_grid_get(grid, (LmPoint){0, y});
    const char last = lm_grid_get(grid, (LmPoint){length - 1, y});
    if (length != grid->width - 1 || lm_cell_is_open(first) == lm_cell_is_open(last) ||
        first == LM_CELL_FLOOR || last == LM_CELL_FLOOR)
        return -1;
    /* One end is a cell of the maze, so the border cell next to it is the one that went. */
    return lm_cell_is_open(last) ? length : 0;
}

/* Only at the row's end, and not where that may have been a tunnel. */
static void pad_row_of_tokens(const LmMazeCheck *check, LmDiagnostic *found, int y, int column)
{
    if (column != check->map->rows[y].length || check->grid->wraps || check->format->width > 0 ||
        !check->format->spell(check->format, LM_CELL_WALL))
        return;
    g_auto(LmGrid) wanted;
    lm_grid_init_copy(&wanted, check->grid);
    memset(wanted.cells + y * wanted.width + column, LM_CELL_WALL, (gsize)(wanted.width - column));
    check->format->patch(check->map, &wanted, (LmPoint){0, 0},
                         lm_diagnostic_offer_fix(found, _("put the row's border back")));
}

static void pad_row(const LmMazeCheck *check, LmDiagnostic *found)
{
    const int y = cell_of(found, 0).y;
    const int length = check->map->rows[y].length;
    /* Where another row is too long or in doubt, padding would only move the problem. */
    if (length + (int)found->cells->len != check->grid->width || cell_of(found, 0).x != length)
        return;
    for (int row = 0; row < check->grid->height; row++) {
        if (check->map->rows[row].length != check->grid->width && find_loss(check, row) < 0)
            return;
    }
    const int column = find_loss(check, y);
    if (check->format->rewrite) {
        pad_row_of_tokens(check, found, y, column);
        return;
    }
    g_autofree char *cells = g_strnfill(found->cells->len, LM_CELL_WALL);
    const char other_end = lm_grid_get(check->grid, (LmPoint){column == 0 ? length - 1 : 0, y});
    if (lm_cell_is_teleport(other_end) && y > 0 && y < check->grid->height - 1) {
        if (lm_check_tally(check, other_end).count > 1)
            return;
        *cells = other_end;
    }
    const gsize at = lm_map_span(check->map, (LmPoint){column, y}).start;
    lm_patch_add(lm_diagnostic_offer_fix(found, _("put the row's border back")), LM_FILE_MAIN,
                 (LmSpan){at, at}, cells);
}

static gboolean is_plain_hole(const LmMazeCheck *check, const LmDiagnostic *found)
{
    const LmGrid *grid = check->grid;
    for (guint each = 0; each < found->cells->len; each++) {
        const LmPoint cell = cell_of(found, each);
        const LmDirection outward = lm_grid_outward(grid, cell);
        const char here = lm_grid_get(grid, cell);
        if (outward == LM_NO_DIRECTION ||
            (here != LM_CELL_FLOOR && here != LM_CELL_GATE && here != LM_CELL_COIN))
            return FALSE;
        /* Across from another hole or from a lone letter, a hole was probably meant as a tunnel. */
        const char across = lm_grid_get(grid, lm_grid_opposite(grid, cell));
        if (lm_cell_is_open(across) || lm_cell_is_teleport(across))
            return FALSE;
    }
    /* A longer run is a corridor whose wall was left out, or the outside of a shaped maze. */
    return found->cells->len == 1;
}

/* Two mouths that face each other get a letter that the map does not use yet. */
static gboolean make_tunnel(const LmMazeCheck *check, LmDiagnostic *found)
{
    const LmGrid *grid = check->grid;
    const LmPoint mouth = cell_of(found, 0);
    if (!check->format->has_teleports || found->cells->len != 1 ||
        lm_grid_outward(grid, mouth) == LM_NO_DIRECTION)
        return FALSE;
    const LmPoint other = lm_grid_opposite(grid, mouth);
    char letter = LM_CELL_FIRST_TELEPORT;
    while (lm_cell_is_teleport(letter) && lm_check_tally(check, letter).count > 0)
        letter++;
    if (!lm_cell_is_teleport(letter) || !strchr(" .", lm_grid_get(grid, mouth)) ||
        !strchr(" .", lm_grid_get(grid, other)))
        return FALSE;
    /* Another pair may get the same letter, so a fix takes only the first. */
    for (guint each = 0; each < check->report->diagnostics->len; each++) {
        const LmDiagnostic *earlier = check->report->diagnostics->pdata[each];
        if (earlier->rule == found->rule && earlier->fix &&
            lm_point_steps(cell_of(earlier, 0), other) > 0)
            return FALSE;
    }
    LmPatch *patch = lm_diagnostic_offer_fix(found, _("make tunnel"));
    put(check, patch, mouth, letter);
    put(check, patch, other, letter);
    found->fix->note = g_strdup(_("if no tunnel was meant, close both ends with wall instead"));
    return TRUE;
}

/* All holes or none: a wall that is missing inside a shaped maze shows as holes all around it. */
static void close_hole(const LmMazeCheck *check, LmDiagnostic *found)
{
    if (is_shaped(check) || check->player < 0 || lm_check_tally(check, LM_CELL_PLAYER).count > 1 ||
        make_tunnel(check, found))
        return;
    for (guint each = 0; each < check->report->diagnostics->len; each++) {
        const LmDiagnostic *other = check->report->diagnostics->pdata[each];
        if (other->rule == found->rule && !is_plain_hole(check, other))
            return;
    }
    put(check, lm_diagnostic_offer_fix(found, _("close the hole with wall")), cell_of(found, 0),
        LM_CELL_WALL);
}

/* Only into a hole: across from a wall, it may be the letter that is the mistake. */
static void add_partner(const LmMazeCheck *check, LmDiagnostic *found)
{
    const char letter = lm_grid_get(check->grid, cell_of(found, 0));
    const LmPoint partner = lm_grid_opposite(check->grid, cell_of(found, 0));
    const char there = lm_grid_get(check->grid, partner);
    /* The same letter elsewhere may be the partner, out of place. */
    if (lm_check_tally(check, letter).count == 1 &&
        (there == LM_CELL_FLOOR || there == LM_CELL_COIN) &&
        lm_flood_has(&check->flood, lm_grid_index(check->grid, partner), LM_FLOOD_JOINED))
        put(check, lm_diagnostic_offer_fix(found, _("add the other end of '%c'"), letter), partner,
            letter);
}

static void replace_stray_letter(const LmMazeCheck *check, LmDiagnostic *found)
{
    if (is_shaped(check))
        return;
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
    int least = G_MAXINT;
    for (int down = 1; 2 * down < grid->height && 2 * down < least; down++) {
        for (int across = 1; 2 * across < grid->width && 2 * (across + down) < least; across++) {
            const LmPoint cell = {ABS(corner.x - across), ABS(corner.y - down)};
            const char there = lm_grid_get(grid, cell);
            const int cost =
                2 * (across + down) + (there == LM_CELL_COIN ? 0 : 2 * LM_CORNER_SLACK + 1);
            if ((there != LM_CELL_COIN && there != LM_CELL_FLOOR) || cost >= least ||
                !lm_flood_has(&check->flood, lm_grid_index(grid, cell), LM_FLOOD_PLAY))
                continue;
            least = cost;
            *best = cell;
        }
    }
    return least < G_MAXINT;
}

static gboolean is_stranded(const LmMazeCheck *check, int index)
{
    for (guint each = 0; each < check->report->diagnostics->len; each++) {
        const LmDiagnostic *found = check->report->diagnostics->pdata[each];
        if ((found->rule == &lm_maze_rules[LM_MAZE_CORNER_FAR] ||
             found->rule == &lm_maze_rules[LM_MAZE_CORNER_MISPLACED]) &&
            lm_grid_index(check->grid, cell_of(found, 0)) == index)
            return TRUE;
    }
    return FALSE;
}

/* One fix for all that are missing, far from their corner or out of the player's reach. */
static void place_markers(const LmMazeCheck *check, LmDiagnostic *found)
{
    /* With a marker doubled, one of the two may be the missing one, mistyped. */
    if (has_found(check, LM_MAZE_ROW_WIDTH) || has_found(check, LM_MAZE_CORNER_DUPLICATE) ||
        !check->flood.marks || check->is_clockwise ||
        lm_check_tally(check, LM_CELL_PLAYER).count != 1)
        return;
    g_auto(LmGrid) wanted;
    lm_grid_init_copy(&wanted, check->grid);
    gboolean has_moved = FALSE;
    for (int marker = 0; marker < LM_CORNER_COUNT; marker++) {
        const LmTally tally = lm_check_tally(check, LM_CELL_FIRST_MARKER + marker);
        const gboolean is_reached =
            tally.count > 0 && lm_flood_has(&check->flood, tally.first, LM_FLOOD_PLAY);
        LmPoint cell;
        if (is_reached && !is_stranded(check, tally.first))
            continue;
        if (!find_marker_cell(check, marker, &cell))
            return;
        if (tally.count > 0)
            wanted.cells[tally.first] = is_reached ? LM_CELL_COIN : LM_CELL_FLOOR;
        has_moved |= is_reached;
        lm_grid_set(&wanted, cell, (char)(LM_CELL_FIRST_MARKER + marker));
    }
    check->format->patch(check->map, &wanted, (LmPoint){0, 0},
                         lm_diagnostic_offer_fix(found, _("place the markers near their corners")));
    if (has_moved)
        found->fix->note = g_strdup(_("this moves a ghost's home corner, so the level plays "
                                      "differently and its replays may stop matching"));
}

void lm_check_propose_fixes(LmMazeCheck *check)
{
    static void (*const proposers[LM_MAZE_RULE_COUNT])(const LmMazeCheck *, LmDiagnostic *) = {
        [LM_MAZE_ROW_WIDTH] = pad_row,
        [LM_MAZE_CORNER_MISSING] = place_markers,
        [LM_MAZE_CORNER_MISPLACED] = place_markers,
        [LM_MAZE_CORNER_FAR] = place_markers,
        [LM_MAZE_CORNER_ORDER] = swap_markers,
        [LM_MAZE_BORDER_OPEN] = close_hole,
        [LM_MAZE_TELEPORT_STRAY] = replace_stray_letter,
        [LM_MAZE_TELEPORT_UNPAIRED] = add_partner,
    };
    const LmTally players = lm_check_tally(check, LM_CELL_PLAYER);
    if ((has_found(check, LM_MAZE_CORNER_MISSING) || has_found(check, LM_MAZE_CORNER_MISPLACED)) &&
        check->flood.marks && players.count > 0 &&
        !lm_flood_has(&check->flood, players.first, LM_FLOOD_PLAY))
        lm_flood_fill(&check->flood, players.first, LM_FLOOD_PLAY);
    for (guint each = 0; each < check->report->diagnostics->len; each++) {
        LmDiagnostic *found = check->report->diagnostics->pdata[each];
        for (LmMazeRule rule = 0; rule < LM_MAZE_RULE_COUNT; rule++) {
            if (found->rule == &lm_maze_rules[rule] && proposers[rule])
                proposers[rule](check, found);
        }
    }
}
