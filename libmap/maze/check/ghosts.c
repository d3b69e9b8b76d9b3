/* The rules about where the ghosts of another game's maze start. */
#include "maze/check/check.h"

#include <glib/gi18n-lib.h>

/* A power-up shows that ghosts were meant, even in a game that also sets puzzles without them. */
static gboolean means_to_have_none(const LmMazeCheck *check)
{
    const LmDemand *demand = &check->policy->demands[LM_POLICY_GHOSTS];
    return (demand->origin && demand->high == 0) ||
           (check->format->habits.has_puzzles && lm_check_tally(check, LM_CELL_POWER).count == 0);
}

static void check_presence(const LmMazeCheck *check)
{
    if (lm_report_fact(check->report, "ghosts") > 0 || check->report->unplayable ||
        means_to_have_none(check))
        return;
    LmDiagnostic *found = lm_report_add(check->report, &lm_maze_rules[LM_MAZE_GHOSTS_MISSING],
                                        lm_map_place(check->map, (LmPoint){0, 0}));
    lm_diagnostic_say(found, _("the maze has no ghosts"));
    const char ghost = lm_map_format_nearest(check->format, LM_CELL_ANY_GHOST);
    if (lm_cell_is_ghost(ghost) && check->format->spell(check->format, ghost))
        lm_diagnostic_help(found,
                           _("put '%s' where ghosts start; if the game's code places them, list "
                             "each column,row under GhostsAt in mazekit.ini"),
                           lm_check_spell(check, ghost));
    else
        lm_diagnostic_help(found, _("in its section of mazekit.ini, list each start's column,row "
                                    "as in GhostsAt=14,12 15,12, or give their tokens to Ghost"));
}

static void check_player_start(const LmMazeCheck *check)
{
    if (check->player < 0)
        return;
    const LmStarts *starts = &check->map->ghosts_at;
    gboolean is_shared = lm_cell_is_ghost(check->grid->cells[check->player]);
    for (guint each = 0; each < starts->count; each++)
        is_shared |= lm_grid_index(check->grid, starts->cells[each]) == check->player;
    if (!is_shared)
        return;
    const LmPoint cell = lm_grid_point(check->grid, check->player);
    LmDiagnostic *found = lm_check_report(check, LM_MAZE_GHOST_ON_PLAYER, cell);
    lm_diagnostic_say(found, _("a ghost starts on the player's own cell, %d,%d"), cell.x + 1,
                      cell.y + 1);
    lm_diagnostic_help(found, _("part them with PlayerAt or GhostsAt in mazekit.ini"));
}

static gboolean can_move(const LmGrid *grid, LmPoint cell)
{
    for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
        LmPoint landing;
        if (lm_grid_step(grid, cell, direction, &landing))
            return TRUE;
    }
    return FALSE;
}

gboolean lm_check_ghost_is_walled_in(const LmMazeCheck *check, int index)
{
    const LmPoint cell = lm_grid_point(check->grid, index);
    return check->format->habits.is_berkeley && lm_cell_is_ghost(check->grid->cells[index]) &&
           !can_move(check->grid, cell) &&
           (check->last_ghost_rank == G_MAXINT64 ||
            lm_map_berkeley_rank(check->map, cell) <= check->last_ghost_rank);
}

void lm_check_ghosts(const LmMazeCheck *check)
{
    check_presence(check);
    check_player_start(check);
}
