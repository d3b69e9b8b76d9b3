/* For the test reports of CI servers: JUnit XML, with a suite of one test for each level. */
#include "doc/render.h"
#include "report/format.h"

#include <string.h>

/* XML cannot hold control characters, U+FFFE or U+FFFF, not even as references. */
static char *escape(const char *text)
{
    g_autoptr(GString) allowed = g_string_new(NULL);
    for (const char *at = text, *end = text + strlen(text); at < end;) {
        gunichar character = lm_char_next(&at, end);
        if (character == 0xFFFE || character == 0xFFFF)
            character = 0xFFFD;
        g_string_append_unichar(allowed, character == '\n' ? '\n' : lm_char_printable(character));
    }
    return g_markup_escape_text(allowed->str, (gssize)allowed->len);
}

static char *escape_line(const char *text)
{
    g_autofree char *line = lm_printable(text);
    return escape(line);
}

static void append_suite(GString *out, const char *name, int failures, int errors, const char *body)
{
    g_autofree char *escaped = escape_line(name);
    g_string_append_printf(out,
                           "  <testsuite name=\"%s\" tests=\"1\" failures=\"%d\" errors=\"%d\">\n"
                           "    <testcase classname=\"mazekit\" name=\"%s\">%s</testcase>\n"
                           "  </testsuite>\n",
                           escaped, failures, errors, escaped, body);
}

static char *describe_findings(const LmSource *source, const LmReport *report, gboolean fails)
{
    const LmDiagnostic *first = lm_report_first_problem(report);
    if (!first)
        return g_strdup("");
    g_autoptr(GString) rendered = g_string_new(NULL);
    lm_render_report(rendered, source, report, FALSE);
    g_autofree char *text = escape(rendered->str);
    if (!fails)
        return g_strdup_printf("<system-out>%s</system-out>", text);
    g_autofree char *message = escape_line(first->message);
    return g_strdup_printf("<failure type=\"%s\" message=\"%s\">%s</failure>", first->rule->id,
                           message, text);
}

static void append_level(GString *out, const LmSource *source, const LmReport *report,
                         const ReportStyle *style)
{
    const gboolean fails = report->errors > 0 || (style->strict && report->warnings > 0);
    g_autofree char *body = describe_findings(source, report, fails);
    append_suite(out, lm_source_show(source), fails, 0, body);
}

static void append_trouble(GString *out, const char *message)
{
    g_autofree char *escaped = escape_line(message);
    g_autofree char *body = g_strdup_printf("<error message=\"%s\"/>", escaped);
    append_suite(out, message, 0, 1, body);
}

static void append_closing(GString *out, G_GNUC_UNUSED const ReportTotals *totals,
                           G_GNUC_UNUSED const ReportStyle *style)
{
    g_string_append(out, "</testsuites>\n");
}

const ReportFormat junit_format = {
    .name = "junit",
    .opening = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"mazekit\">\n",
    .append_level = append_level,
    .append_trouble = append_trouble,
    .append_closing = append_closing,
};
