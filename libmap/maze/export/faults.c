/* Which findings of the ordinary check make an exported map a broken one. */
#include "maze/check/rules.h"
#include "maze/export/export.h"
#include "play/check.h"

#include <glib/gi18n-lib.h>

enum {
    MOST_FINDINGS = 1000 /* of each rule, when the written map is checked */
};

/* A ghost that the original shuts in too is the level's own design. */
static gboolean was_trapped(const LmReport *original, LmPoint ghost)
{
    for (guint each = 0; each < original->diagnostics->len; each++) {
        const LmDiagnostic *found = original->diagnostics->pdata[each];
        if (found->rule != &lm_maze_rules[LM_MAZE_GHOST_TRAPPED])
            continue;
        for (guint cell = 0; cell < found->cells->len; cell++) {
            if (lm_point_steps(g_array_index(found->cells, LmPoint, cell), ghost) == 0)
                return TRUE;
        }
    }
    return FALSE;
}

void lm_export_list_faults(const LmSource *source, const LmSource *written, GPtrArray *faults)
{
    const LmRule *trapped = &lm_maze_rules[LM_MAZE_GHOST_TRAPPED];
    const LmCheckOptions options = {.limit = MOST_FINDINGS, .exhaustive = TRUE};
    g_autoptr(LmReport) report = lm_source_check(written, &options);
    g_autoptr(LmReport) original =
        lm_report_count(report, trapped) > 0 ? lm_source_check(source, &options) : NULL;
    for (guint each = 0; each < report->diagnostics->len; each++) {
        const LmDiagnostic *found = report->diagnostics->pdata[each];
        gboolean is_fault = found->rule->severity == LM_SEVERITY_ERROR ||
                            found->rule == &lm_maze_rules[LM_MAZE_NO_COINS];
        for (guint cell = 0; found->rule == trapped && cell < found->cells->len; cell++)
            is_fault |=
                original && !was_trapped(original, g_array_index(found->cells, LmPoint, cell));
        if (!is_fault)
            continue;
        if (faults->len == LM_REPORT_DEFAULT_LIMIT) {
            g_ptr_array_add(faults, g_strdup(_("and more")));
            return;
        }
        g_ptr_array_add(faults, g_strdup_printf(_("line %d, column %d: %s"), found->place.line,
                                                found->place.column, found->message));
    }
}
