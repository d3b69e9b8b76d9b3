/* The rules about what a maze's game cannot play, or leaves out. */
#include "maze/check/check.h"

#include <glib/gi18n-lib.h>

static gboolean is_tunnel_mouth(const LmGrid *grid, LmPoint cell)
{
    if (lm_cell_is_teleport(lm_grid_get(grid, cell)))
        return lm_grid_outward(grid, cell) != LM_NO_DIRECTION;
    if (!grid->wraps || !lm_cell_is_open(lm_grid_get(grid, cell)))
        return FALSE;
    for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
        LmPoint landing;
        if (!lm_grid_contains(grid, lm_point_toward(cell, direction)) &&
            lm_grid_step(grid, cell, direction, &landing))
            return TRUE;
    }
    return FALSE;
}

static void refuse(const LmMazeCheck *check, LmPoint cell, const char *reason)
{
    check->report->needs_other_game |= !check->report->unplayable;
    if (!check->report->unplayable)
        check->report->unplayable = reason;
    LmDiagnostic *found = lm_check_report(check, LM_MAZE_GAME_MISMATCH, cell);
    if (!found)
        return;
    lm_diagnostic_say(found, "%s", reason);
    lm_diagnostic_help(found, _("remove it, or choose arcade or mazekit: with GAME in the "
                                "settings, Game in mazekit.ini, or --game"));
}

static void check_gates_and_tunnels(const LmMazeCheck *check)
{
    const LmGrid *grid = check->grid;
    const LmTally gates = lm_check_tally(check, LM_CELL_GATE);
    if (gates.count > 0)
        refuse(check, lm_grid_point(grid, gates.first),
               _("the game berkeley cannot play a maze with a gate"));
    for (LmPoint cell = {0, 0}; cell.y < grid->height; cell = lm_grid_next_on_border(grid, cell)) {
        if (is_tunnel_mouth(grid, cell)) {
            refuse(check, cell, _("the game berkeley cannot play a maze with a tunnel"));
            return;
        }
    }
}

typedef struct {
    gint64 rank;
    LmPoint cell;
} Ghost;

static int compare_ranks(gconstpointer one, gconstpointer other)
{
    const gint64 difference = ((const Ghost *)one)->rank - ((const Ghost *)other)->rank;
    return (difference > 0) - (difference < 0);
}

static void add_ghost(const LmMazeCheck *check, GArray *ghosts, LmPoint cell)
{
    g_array_append_vals(ghosts, &(Ghost){lm_map_berkeley_rank(check->map, cell), cell}, 1);
}

/* In the order in which the framework numbers them. */
static GArray *list_ghosts(const LmMazeCheck *check)
{
    GArray *ghosts = g_array_new(FALSE, FALSE, sizeof(Ghost));
    for (int index = 0; index < lm_grid_size(check->grid); index++) {
        const char cell = check->grid->cells[index];
        const int count =
            cell == LM_CELL_FOUR_GHOSTS ? LM_GHOST_KIND_COUNT : lm_cell_is_ghost(cell);
        for (int each = 0; each < count; each++)
            add_ghost(check, ghosts, lm_grid_point(check->grid, index));
    }
    for (guint each = 0; each < check->map->ghosts_at.count; each++)
        add_ghost(check, ghosts, check->map->ghosts_at.cells[each]);
    g_array_sort(ghosts, compare_ranks);
    return ghosts;
}

static void check_ghost_count(LmMazeCheck *check)
{
    const guint most = (guint)check->settings[LM_KEY_BERKELEY_MAX_GHOSTS];
    if ((guint)lm_report_fact(check->report, "ghosts") <= most)
        return;
    g_autoptr(GArray) ghosts = list_ghosts(check);
    check->last_ghost_rank = most > 0 ? g_array_index(ghosts, Ghost, most - 1).rank : G_MININT64;
    if (check->game != LM_GAME_BERKELEY)
        return;
    LmDiagnostic *found =
        lm_check_report(check, LM_MAZE_GHOST_LEFT_OUT, g_array_index(ghosts, Ghost, most).cell);
    for (guint each = most + 1; each < ghosts->len; each++)
        lm_diagnostic_mark(found, g_array_index(ghosts, Ghost, each).cell);
    const guint left_out = ghosts->len - most;
    lm_diagnostic_say(found,
                      ngettext("the game berkeley leaves out %u ghost",
                               "the game berkeley leaves out %u ghosts", left_out),
                      left_out);
    lm_diagnostic_help(found, _("BERKELEY_MAX_GHOSTS is %u; it stands for the framework's -k"),
                       most);
}

void lm_check_game(LmMazeCheck *check)
{
    if (check->game == LM_GAME_BERKELEY)
        check_gates_and_tunnels(check);
    /* Whatever plays a layout here, a ghost that its framework leaves out cannot crash that. */
    if (check->game == LM_GAME_BERKELEY || check->format->habits.is_berkeley)
        check_ghost_count(check);
}
