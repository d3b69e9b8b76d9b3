/* Finding and reporting cells, for every group of rules. */
#include "maze/check/check.h"

#include <glib/gi18n-lib.h>

int lm_check_find(const LmMazeCheck *check, char cell, int index)
{
    const char *found = strchr(check->grid->cells + index + 1, cell);
    return found ? (int)(found - check->grid->cells) : -1;
}

LmDiagnostic *lm_check_report(const LmMazeCheck *check, LmMazeRule rule, LmPoint cell)
{
    LmDiagnostic *found =
        lm_report_add(check->report, &lm_maze_rules[rule], lm_map_place(check->map, cell));
    if (found)
        lm_diagnostic_mark(found, cell);
    return found;
}

LmDiagnostic *lm_check_report_cells(const LmMazeCheck *check, LmMazeRule rule, const int *cells,
                                    int count)
{
    int first = cells[0];
    for (int each = 1; each < count; each++)
        first = MIN(first, cells[each]);
    LmDiagnostic *found = lm_check_report(check, rule, lm_grid_point(check->grid, first));
    for (int each = 0; found && each < count; each++) {
        if (cells[each] != first)
            lm_diagnostic_mark(found, lm_grid_point(check->grid, cells[each]));
    }
    return found;
}

void lm_check_relate(const LmMazeCheck *check, LmDiagnostic *found, LmPoint cell, const char *label)
{
    lm_diagnostic_relate(found, lm_map_place(check->map, cell), label);
}

const char *lm_check_spell(const LmMazeCheck *check, char cell)
{
    const char *token = check->format->spell(check->format, cell);
    return token ? token : _(lm_cell_type(cell)->name);
}
