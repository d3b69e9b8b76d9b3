/* For code scanning: SARIF 2.1.0, with the rules, related locations and fixes. */
#include "command.h"
#include "doc/render.h"
#include "report/finding.h"
#include "report/format.h"
#include "report/json-values.h"
#include "store/open.h"

#include <glib/gi18n-lib.h>

enum {
    MOST_RESULTS = 25000 /* GitHub refuses a run with more */
};

/* A position in a file, which only moves forward. */
typedef struct {
    const GString *content;
    gsize offset;
    int line;
    int column;
} Cursor;

/* Braces would make a placeholder. Brackets are plain text, and so take no escape, unless the
 * message has a link or they would make one (sections 3.11.5 and 3.11.6). */
static void append_escaped(GString *out, const char *text, gboolean has_link)
{
    for (; *text; text++) {
        if (has_link && strchr("[]\\", *text))
            g_string_append_c(out, '\\');
        else if (*text == '{' || *text == '}')
            g_string_append_c(out, *text);
        g_string_append_c(out, *text);
    }
}

/* Code scanning shows a related place only if the message links to its id. `places` may be NULL. */
static json_t *linked_message_value(const char *text, const GArray *places)
{
    g_autoptr(GString) out = g_string_new(NULL);
    append_escaped(out, text, places || strstr(text, "]("));
    for (guint i = 0; places && i < places->len; i++) {
        append_escaped(g_string_append(out, "\n["), g_array_index(places, LmRelated, i).label,
                       TRUE);
        g_string_append_printf(out, "](%u)", i + 1);
    }
    return json_pack("{s:o}", "text", text_value(out->str));
}

static json_t *message_value(const char *text)
{
    return linked_message_value(text, NULL);
}

static json_t *artifact_value(const LmSource *source, LmFileRole file)
{
    g_autofree char *path = finding_plain_path(lm_render_path(source, file));
    g_autofree char *escaped = g_uri_escape_string(path, "/", FALSE);
    return json_pack("{s:s+}", "uri", g_path_is_absolute(path) ? "file://" : "", escaped);
}

static json_t *region_value(int line, int column, int end_line, int end_column)
{
    return json_pack("{s:i, s:i, s:i, s:i}", "startLine", line, "startColumn", column, "endLine",
                     end_line, "endColumn", end_column);
}

static json_t *location_value(const LmSource *source, LmPlace place)
{
    const int end = place.column + MAX(place.length, 1);
    return json_pack("{s:{s:o, s:o}}", "physicalLocation", "artifactLocation",
                     artifact_value(source, place.file), "region",
                     region_value(place.line, place.column, place.line, end));
}

static json_t *related_value(const LmSource *source, const GArray *places)
{
    json_t *array = json_array();
    for (guint i = 0; i < places->len; i++) {
        const LmRelated *related = &g_array_index(places, LmRelated, i);
        json_t *location = location_value(source, related->place);
        json_object_set_new(location, "id", json_integer(i + 1));
        json_object_set_new(location, "message", message_value(related->label));
        json_array_append_new(array, location);
    }
    return array;
}

static void cursor_advance(Cursor *cursor, gsize offset)
{
    const char *text = cursor->content->str;
    const gsize length = cursor->content->len;
    for (LmSpan rest = lm_line_at(text, length, cursor->offset); rest.end < offset;
         rest = lm_line_at(text, length, cursor->offset)) {
        cursor->offset = MIN(lm_line_after(text, length, rest), offset);
        cursor->line++;
        cursor->column = 1;
    }
    cursor->column += lm_chars_count(text + cursor->offset, text + offset);
    cursor->offset = offset;
}

static json_t *replacements_value(const LmSource *source, const LmPatch *patch, LmFileRole file)
{
    json_t *array = json_array();
    Cursor cursor = {.content = source->files[file].content, .line = 1, .column = 1};
    for (guint i = 0; i < patch->edits->len; i++) {
        const LmEdit *edit = &g_array_index(patch->edits, LmEdit, i);
        if (edit->file != file)
            continue;
        cursor_advance(&cursor, edit->span.start);
        const Cursor start = cursor;
        cursor_advance(&cursor, edit->span.end);
        json_t *region = region_value(start.line, start.column, cursor.line, cursor.column);
        json_array_append_new(array,
                              json_pack("{s:o, s:{s:o}}", "deletedRegion", region,
                                        "insertedContent", "text", text_value(edit->replacement)));
    }
    return array;
}

static json_t *fixes_value(const LmSource *source, const LmFix *fix)
{
    json_t *changes = json_array();
    for (LmFileRole file = 0; file < LM_FILE_COUNT; file++) {
        json_auto_t *replacements = replacements_value(source, fix->patch, file);
        if (json_array_size(replacements) > 0)
            json_array_append_new(changes, json_pack("{s:o, s:O}", "artifactLocation",
                                                     artifact_value(source, file), "replacements",
                                                     replacements));
    }
    g_autofree char *description = g_strjoin("\n", fix->title, fix->note, NULL);
    return json_pack("[{s:o, s:o}]", "description", message_value(description), "artifactChanges",
                     changes);
}

static json_t *result_value(const LmSource *source, const LmReport *report, guint index)
{
    const LmDiagnostic *diagnostic = report->diagnostics->pdata[index];
    g_autofree char *details = finding_details(report, index);
    json_t *result = json_pack("{s:s, s:s, s:o, s:[o]}", "ruleId", diagnostic->rule->id, "level",
                               lm_severity_name(diagnostic->rule->severity), "message",
                               linked_message_value(details, diagnostic->related), "locations",
                               location_value(source, diagnostic->place));
    if (diagnostic->related)
        json_object_set_new(result, "relatedLocations", related_value(source, diagnostic->related));
    /* SARIF has no way to say that a file's encoding changes. */
    if (diagnostic->fix && !diagnostic->fix->patch->recodes)
        json_object_set_new(result, "fixes", fixes_value(source, diagnostic->fix));
    return result;
}

static void append_level(GString *out, const LmSource *source, const LmReport *report,
                         G_GNUC_UNUSED const ReportStyle *style)
{
    for (guint i = 0; i < report->diagnostics->len; i++) {
        g_string_append(out, i > 0 ? ",\n  " : "\n  ");
        append_json(out, result_value(source, report, i));
    }
}

static json_t *rules_value(void)
{
    g_autoptr(GPtrArray) rules = lm_rules_list();
    json_t *array = json_array();
    for (guint i = 0; i < rules->len; i++) {
        const LmRule *rule = rules->pdata[i];
        json_array_append_new(
            array, json_pack("{s:s, s:o, s:o, s:o, s:{s:s}}", "id", rule->id, "shortDescription",
                             message_value(_(rule->summary)), "fullDescription",
                             message_value(_(rule->explanation)), "help",
                             message_value(_(rule->explanation)), "defaultConfiguration", "level",
                             lm_severity_name(rule->severity)));
    }
    return array;
}

static json_t *cut_notice(gulong omitted)
{
    g_autofree char *text = g_strdup_printf(
        ngettext("%lu finding is left out, since code scanning takes at most %d",
                 "%lu findings are left out, since code scanning takes at most %d", omitted),
        omitted, MOST_RESULTS);
    console_complain("%s", text);
    return json_pack("[{s:s, s:o}]", "level", "warning", "message", message_value(text));
}

static void append_closing(GString *out, const ReportTotals *totals,
                           G_GNUC_UNUSED const ReportStyle *style)
{
    const gboolean is_complete =
        totals->levels > 0 && totals->unreadable == 0 && totals->unwritable == 0;
    g_string_append(out, "\n], \"invocations\": ");
    json_t *invocation = json_pack("{s:b}", "executionSuccessful", is_complete);
    if (totals->omitted > 0)
        json_object_set_new(invocation, "toolExecutionNotifications", cut_notice(totals->omitted));
    append_json(out, json_pack("[o]", invocation));
    g_string_append(out, ",\n\"tool\": ");
    append_json(out, json_pack("{s:{s:s, s:s, s:o}}", "driver", "name", "mazekit", "version",
                               MAZEKIT_VERSION, "rules", rules_value()));
    g_string_append(out, "}]}\n");
}

const ReportFormat sarif_format = {
    .name = "sarif",
    .opening = "{\"$schema\": \"https://json.schemastore.org/sarif-2.1.0.json\", "
               "\"version\": \"2.1.0\", \"runs\": [{\n"
               "\"columnKind\": \"unicodeCodePoints\", "
               "\"newlineSequences\": [\"\\r\\n\", \"\\n\", \"\\r\"], \"results\": [",
    .separator = ",",
    .most_findings = MOST_RESULTS,
    .append_level = append_level,
    .append_closing = append_closing,
};
