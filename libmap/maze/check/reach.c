/* The rules that depend on the play area. */
#include "maze/check/check.h"
#include "play/replay-text.h"

#include <glib/gi18n-lib.h>

enum {
    THICKEST_WALL = 8,
};

static bool is_extra(char cell)
{
    return cell == LM_CELL_CHERRY || cell == LM_CELL_POWER;
}

static bool is_power_up(char cell)
{
    return cell == LM_CELL_POWER;
}

static bool is_cherry(char cell)
{
    return cell == LM_CELL_CHERRY;
}

static gboolean has_cell(const LmMazeCheck *check, char cell)
{
    return check->format->spell(check->format, cell) != NULL;
}

/* One diagnostic for all the cells of the last flood that `selects` picks. */
static LmDiagnostic *report_region(const LmMazeCheck *check, LmMazeRule rule,
                                   bool (*selects)(char cell))
{
    int *cells = check->flood.cells;
    int count = 0;
    for (int each = 0; each < check->flood.count; each++) {
        const int index = cells[each];
        if (selects(check->grid->cells[index])) {
            cells[each] = cells[count];
            cells[count++] = index;
        }
    }
    return count > 0 ? lm_check_report_cells(check, rule, cells, count) : NULL;
}

/* How many walls or gates part a cell from the play area in a straight line; 0 if too many. */
static int count_barriers(const LmMazeCheck *check, LmPoint from, LmDirection direction)
{
    LmPoint cell = lm_point_toward(from, direction);
    for (int count = 0; count <= THICKEST_WALL && lm_grid_contains(check->grid, cell); count++) {
        if (lm_flood_has(&check->flood, lm_grid_index(check->grid, cell), LM_FLOOD_PLAY))
            return count;
        const char barrier = lm_grid_get(check->grid, cell);
        if (lm_grid_on_border(check->grid, cell) ||
            (!lm_cell_is_wall(barrier) && barrier != LM_CELL_GATE))
            break;
        cell = lm_point_toward(cell, direction);
    }
    return 0;
}

/* Points at the thinnest wall around the last flood; of several, the nearest to the finding. */
static void name_wall_to_open(const LmMazeCheck *check, LmDiagnostic *found, gboolean for_ghosts)
{
    if (check->report->options.exhaustive) /* only counts matter then */
        return;
    const LmPoint finding = g_array_index(found->cells, LmPoint, 0);
    LmPoint best = finding;
    int thinnest = THICKEST_WALL + 1;
    for (int each = 0; each < check->flood.count; each++) {
        const LmPoint cell = lm_grid_point(check->grid, check->flood.cells[each]);
        if (lm_grid_get(check->grid, cell) == LM_CELL_GATE && !for_ghosts)
            continue;
        for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
            const int count = count_barriers(check, cell, direction);
            const LmPoint wall = lm_point_toward(cell, direction);
            if (count == 0 || count > thinnest ||
                (count == thinnest &&
                 lm_point_steps(wall, finding) >= lm_point_steps(best, finding)))
                continue;
            thinnest = count;
            best = wall;
        }
    }
    if (thinnest > THICKEST_WALL)
        return;
    const char *way_out = has_cell(check, LM_CELL_GATE) ? _("a gate here would lead out")
                                                        : _("open this to lead out");
    const char *single = for_ghosts ? way_out : _("open this to lead in");
    g_autofree char *thick =
        g_strdup_printf(ngettext("the wall is thinnest here, at %d cell",
                                 "the wall is thinnest here, at %d cells", (gulong)thinnest),
                        thinnest);
    lm_check_relate(check, found, best, thinnest == 1 ? single : thick);
}

static void say_unreachable_items(const LmMazeCheck *check, LmDiagnostic *found)
{
    const guint count = found->cells->len;
    if (!has_cell(check, LM_CELL_CHERRY))
        lm_diagnostic_say(found,
                          ngettext("the player cannot reach %u power-up",
                                   "the player cannot reach %u power-ups", count),
                          count);
    else if (!has_cell(check, LM_CELL_POWER))
        lm_diagnostic_say(found,
                          ngettext("the player cannot reach %u cherry",
                                   "the player cannot reach %u cherries", count),
                          count);
    else
        lm_diagnostic_say(found,
                          ngettext("the player cannot reach %u cherry or power-up",
                                   "the player cannot reach %u cherries or power-ups", count),
                          count);
}

static void check_sealed_ghosts(const LmMazeCheck *check)
{
    const gboolean is_fatal = lm_check_ghost_is_walled_in(check, check->flood.cells[0]);
    LmDiagnostic *found = report_region(
        check, is_fatal ? LM_MAZE_GHOST_WALLED_IN : LM_MAZE_GHOST_TRAPPED, lm_cell_is_ghost);
    if (!found)
        return;
    if (is_fatal)
        lm_diagnostic_say(found,
                          _("this ghost has walls on all four sides, which crashes the game"));
    else
        lm_diagnostic_say(found,
                          ngettext("%u ghost has no way to the player",
                                   "%u ghosts have no way to the player", found->cells->len),
                          found->cells->len);
    if (has_cell(check, LM_CELL_GATE))
        lm_diagnostic_help(found, _("replace a wall with a gate (%s), which only ghosts pass"),
                           lm_check_spell(check, LM_CELL_GATE));
    else
        lm_diagnostic_help(found, _("take a wall away to let it out, or remove the ghost"));
    name_wall_to_open(check, found, TRUE);
}

static void check_sealed_region(const LmMazeCheck *check)
{
    const char *help = check->flood.met_play_area
                           ? _("only a gate leads there, and the player cannot pass gates")
                           : _("walls close this part off; open a way in, or empty it");
    LmDiagnostic *found = report_region(check, LM_MAZE_COIN_UNREACHABLE, lm_cell_has_coin);
    if (found) {
        lm_diagnostic_say(found,
                          ngettext("the player cannot reach %u coin",
                                   "the player cannot reach %u coins", found->cells->len),
                          found->cells->len);
        if (lm_cell_is_marker(lm_grid_get(check->grid, g_array_index(found->cells, LmPoint, 0))))
            lm_diagnostic_label(found, _("a marker stands on a coin"));
        lm_diagnostic_help(found, "%s", help);
        name_wall_to_open(check, found, FALSE);
    }
    const gboolean needs_power_ups = lm_games[check->game]->must_eat_power_ups;
    found = needs_power_ups ? report_region(check, LM_MAZE_ITEM_UNREACHABLE, is_power_up) : NULL;
    if (found) {
        lm_diagnostic_say(
            found,
            ngettext("the player cannot reach %u power-up, so the game %s cannot be won",
                     "the player cannot reach %u power-ups, so the game %s cannot be won",
                     found->cells->len),
            found->cells->len, lm_game_names[check->game]);
        lm_diagnostic_help(found, "%s", help);
        name_wall_to_open(check, found, FALSE);
    }
    found = report_region(check, LM_MAZE_ITEM_UNREACHABLE, needs_power_ups ? is_cherry : is_extra);
    if (found) {
        say_unreachable_items(check, found);
        lm_diagnostic_help(found, "%s", help);
        name_wall_to_open(check, found, FALSE);
    }
    if (!check->flood.met_play_area)
        check_sealed_ghosts(check);
}

static void check_sealed_regions(LmMazeCheck *check)
{
    int unvisited = -check->flood.count;
    for (int cell = 0; cell < (int)G_N_ELEMENTS(check->tallies); cell++)
        unvisited += lm_cell_is_open((char)cell) ? lm_check_tally(check, cell).count : 0;
    for (int index = 0; unvisited > 0; index++) {
        if (lm_flood_has(&check->flood, index, LM_FLOOD_PLAY | LM_FLOOD_SEALED) ||
            !lm_cell_is_open(check->grid->cells[index]))
            continue;
        lm_flood_fill(&check->flood, index, LM_FLOOD_SEALED);
        unvisited -= check->flood.count;
        check_sealed_region(check);
    }
}

static void check_teleport_end(const LmMazeCheck *check, LmPoint end)
{
    const char letter = lm_grid_get(check->grid, end);
    const LmDirection outward = lm_grid_outward(check->grid, end);
    if (!lm_cell_is_teleport(letter) || outward == LM_NO_DIRECTION)
        return;
    const LmPoint inside = lm_point_toward(end, lm_direction_reverse(outward));
    if (!lm_grid_contains(check->grid, inside) ||
        !lm_cell_is_wall(lm_grid_get(check->grid, inside)))
        return;
    LmDiagnostic *found = lm_check_report(check, LM_MAZE_TELEPORT_BLOCKED, end);
    if (!found)
        return;
    lm_diagnostic_mark(found, inside);
    lm_diagnostic_say(found, _("a wall blocks this end of teleport '%c'"), letter);
    lm_check_relate(check, found, inside, _("the wall"));
    lm_diagnostic_help(found, _("clear the cell just inside it, or remove the pair"));
}

/* Searches outward from the corner, no farther than `limit` steps. */
static gboolean find_nearest_play_cell(const LmMazeCheck *check, LmPoint corner, int limit,
                                       LmPoint *nearest)
{
    for (int steps = 0; steps <= limit; steps++) {
        for (int across = 0; across <= steps; across++) {
            const int down = steps - across;
            *nearest = (LmPoint){corner.x > 0 ? corner.x - across : across,
                                 corner.y > 0 ? corner.y - down : down};
            if (lm_grid_contains(check->grid, *nearest) &&
                lm_flood_has(&check->flood, lm_grid_index(check->grid, *nearest), LM_FLOOD_PLAY))
                return TRUE;
        }
    }
    return FALSE;
}

static void check_marker_distance(const LmMazeCheck *check, int marker)
{
    const LmTally tally = lm_check_tally(check, LM_CELL_FIRST_MARKER + marker);
    if (tally.count != 1)
        return;
    const int occupied = check->is_clockwise && marker >= 2 ? marker ^ 1 : marker;
    const LmPoint corner = lm_grid_corner(check->grid, occupied);
    const LmPoint cell = lm_grid_point(check->grid, tally.first);
    LmPoint nearest;
    if (!find_nearest_play_cell(check, corner, lm_point_steps(cell, corner) - LM_CORNER_SLACK - 1,
                                &nearest))
        return;
    LmDiagnostic *found = lm_check_report(check, LM_MAZE_CORNER_FAR, cell);
    if (!found)
        return;
    lm_diagnostic_say(found, _("corner marker %d is far from the %s corner"), marker + 1,
                      lm_corner_name(occupied));
    lm_check_relate(check, found, nearest, _("the reachable cell nearest to the corner"));
    lm_diagnostic_help(found, _("move it closer, so that its ghost patrols the corner"));
}

void lm_check_reach(LmMazeCheck *check)
{
    if (check->player < 0)
        return;
    lm_flood_fill(&check->flood, check->player, LM_FLOOD_PLAY);
    check_sealed_regions(check);
    if (!check->format->has_markers)
        return;
    for (LmPoint cell = {0, 0}; cell.y < check->grid->height;
         cell = lm_grid_next_on_border(check->grid, cell))
        check_teleport_end(check, cell);
    for (int marker = 0; marker < LM_CORNER_COUNT; marker++)
        check_marker_distance(check, marker);
}
