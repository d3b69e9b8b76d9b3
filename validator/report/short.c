/* For text editors and grep: one line for each finding, as compilers write them. */
#include "doc/render.h"
#include "report/format.h"

#include <glib/gi18n-lib.h>

/* How many findings of this one's rule were cut, if it is the last that was kept; else 0. */
static int omitted_after(const LmReport *report, guint index)
{
    LmDiagnostic *const *diagnostics = (LmDiagnostic *const *)report->diagnostics->pdata;
    int kept = 0;
    for (guint i = 0; i < report->diagnostics->len; i++) {
        if (diagnostics[i]->rule != diagnostics[index]->rule)
            continue;
        if (i > index)
            return 0;
        kept++;
    }
    return lm_report_count(report, diagnostics[index]->rule) - kept;
}

static void append_level(GString *out, const LmSource *source, const LmReport *report,
                         G_GNUC_UNUSED const ReportStyle *style)
{
    for (guint i = 0; i < report->diagnostics->len; i++) {
        const LmDiagnostic *diagnostic = report->diagnostics->pdata[i];
        const LmPlace place = diagnostic->place;
        const int omitted = omitted_after(report, i);
        g_autofree char *path = lm_printable(lm_render_path(source, place.file));
        g_string_append_printf(out, "%s:%d:%d: %s: %s ", path, place.line, place.column,
                               lm_severity_name(diagnostic->rule->severity), diagnostic->message);
        if (omitted > 0)
            g_string_append_printf(out, ngettext("(and %d more) ", "(and %d more) ", omitted),
                                   omitted);
        g_string_append_printf(out, "[%s]\n", diagnostic->rule->id);
    }
}

const ReportFormat short_format = {
    .name = "short",
    .append_level = append_level,
};
