/* For text editors and grep: one line for each finding, as compilers write them. */
#include "doc/render.h"
#include "report/finding.h"
#include "report/format.h"

static void append_level(GString *out, const LmSource *source, const LmReport *report,
                         G_GNUC_UNUSED const ReportStyle *style)
{
    for (guint i = 0; i < report->diagnostics->len; i++) {
        const LmDiagnostic *diagnostic = report->diagnostics->pdata[i];
        const LmPlace place = diagnostic->place;
        g_autofree char *message = finding_message(report, i);
        g_autofree char *path = lm_printable(lm_render_path(source, place.file));
        g_string_append_printf(out, "%s:%d:%d: %s: %s [%s]\n", path, place.line, place.column,
                               lm_severity_name(diagnostic->rule->severity), message,
                               diagnostic->rule->id);
    }
}

const ReportFormat short_format = {
    .name = "short",
    .append_level = append_level,
};
