/* Holding a maze's layout to its project's policy. */
#include "play/policy.h"

#include "maze/check/check.h"
#include "maze/kind.h"
#include "maze/shape.h"

#include <glib/gi18n-lib.h>

static gboolean allows(const LmSource *source, LmPolicyKey key, int count)
{
    return lm_demand_allows(lm_policy_demand(source, key), count, count);
}

/* At the first of the cells, if there are any. */
static LmDiagnostic *report_cells(const LmSource *source, const LmMap *map, LmReport *report,
                                  LmPolicyKey key, const GArray *cells)
{
    const LmPoint first =
        cells && cells->len > 0 ? g_array_index(cells, LmPoint, 0) : (LmPoint){0, 0};
    LmDiagnostic *found = lm_policy_report(report, source, key, lm_map_place(map, first));
    for (guint each = 0; found && cells && each < cells->len; each++)
        lm_diagnostic_mark(found, g_array_index(cells, LmPoint, each));
    return found;
}

static void check_counts(const LmSource *source, const LmMap *map, LmReport *report)
{
    const LmGrid *grid = &map->grid;
    const gboolean fits_across = allows(source, LM_POLICY_WIDTH, grid->width);
    if (!fits_across || !allows(source, LM_POLICY_HEIGHT, grid->height))
        lm_diagnostic_say(report_cells(source, map, report,
                                       fits_across ? LM_POLICY_HEIGHT : LM_POLICY_WIDTH, NULL),
                          _("the project does not allow a maze of %dx%d"), grid->width,
                          grid->height);
    const int ghosts = lm_report_fact(report, "ghosts");
    if (!allows(source, LM_POLICY_GHOSTS, ghosts))
        lm_diagnostic_say(report_cells(source, map, report, LM_POLICY_GHOSTS, NULL),
                          ngettext("the project does not allow a maze with %d ghost",
                                   "the project does not allow a maze with %d ghosts",
                                   (gulong)ghosts),
                          ghosts);
}

static void check_dead_ends(const LmSource *source, const LmMap *map, LmReport *report)
{
    g_autoptr(LmLevel) level = lm_maze_compile(source, LM_DIFFICULTY_NORMAL);
    LmRisks risks = {0};
    lm_maze_find_risks(level, &risks);
    g_autoptr(GArray) cells = risks.dead_ends;
    if (!allows(source, LM_POLICY_DEAD_ENDS, (int)cells->len))
        lm_diagnostic_say(report_cells(source, map, report, LM_POLICY_DEAD_ENDS, cells),
                          ngettext("the project does not allow a maze with %u dead end",
                                   "the project does not allow a maze with %u dead ends",
                                   cells->len),
                          cells->len);
}

static void check_symmetry(const LmSource *source, const LmMap *map, LmReport *report,
                           LmMirror mirror)
{
    if (!(lm_policy_demand(source, LM_POLICY_SYMMETRY)->low & mirror))
        return;
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(LmPoint));
    if (lm_grid_count_unmirrored(&map->grid, mirror, cells) == 0)
        return;
    const LmPoint image = lm_grid_mirror(&map->grid, g_array_index(cells, LmPoint, 0), mirror);
    LmDiagnostic *found = report_cells(source, map, report, LM_POLICY_SYMMETRY, cells);
    if (!found)
        return;
    lm_diagnostic_say(
        found, ngettext("%u wall has no mirror image", "%u walls have no mirror image", cells->len),
        cells->len);
    lm_diagnostic_relate(found, lm_map_place(map, image), _("this is no wall"));
}

void lm_maze_check_policy(const LmSource *source, LmReport *report)
{
    gboolean has_demands = FALSE;
    for (LmPolicyKey key = 0; key < LM_POLICY_IGNORE; key++)
        has_demands |= lm_policy_demand(source, key)->origin != NULL;
    if (!has_demands)
        return;
    g_auto(LmMap) map;
    lm_map_read(&map, source);
    check_counts(source, &map, report);
    if (lm_policy_demand(source, LM_POLICY_DEAD_ENDS)->origin)
        check_dead_ends(source, &map, report);
    check_symmetry(source, &map, report, LM_MIRROR_LEFT_RIGHT);
    check_symmetry(source, &map, report, LM_MIRROR_TOP_BOTTOM);
    if (lm_policy_demand(source, LM_POLICY_UNIQUE)->low)
        report->walls = lm_grid_hash_walls(&map.grid);
    lm_report_sort(report);
}
