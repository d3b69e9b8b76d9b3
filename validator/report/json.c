/* For programs: one JSON document, with a line for each level. Fields are never removed. */
#include "doc/render.h"
#include "maze/format/config.h"
#include "maze/format/map.h"
#include "report/format.h"
#include "report/json-values.h"

static void set_place(json_t *object, const LmSource *source, LmPlace place)
{
    json_object_set_new(object, "file", text_value(lm_render_path(source, place.file)));
    json_object_set_new(object, "line", json_integer(place.line));
    json_object_set_new(object, "column", json_integer(place.column));
    json_object_set_new(object, "length", json_integer(MAX(place.length, 1)));
}

static json_t *related_value(const LmSource *source, const GArray *places)
{
    json_t *array = json_array();
    for (guint i = 0; places && i < places->len; i++) {
        const LmRelated *related = &g_array_index(places, LmRelated, i);
        json_t *object = json_object();
        set_place(object, source, related->place);
        json_object_set_new(object, "message", json_string(related->label));
        json_array_append_new(array, object);
    }
    return array;
}

static json_t *diagnostic_value(const LmSource *source, const LmDiagnostic *diagnostic)
{
    const LmRule *rule = diagnostic->rule;
    json_t *object =
        json_pack("{s:s, s:s}", "rule", rule->id, "severity", lm_severity_name(rule->severity));
    set_place(object, source, diagnostic->place);
    json_object_set_new(object, "message", json_string(diagnostic->message));
    json_object_set_new(object, "help",
                        diagnostic->help ? json_string(diagnostic->help) : json_null());
    json_object_set_new(object, "fixable", json_boolean(diagnostic->fix));
    json_object_set_new(object, "related", related_value(source, diagnostic->related));
    return object;
}

static void add_maze_fields(json_t *level, const LmSource *source, const LmReport *report)
{
    json_object_set_new(level, "format", text_value(report->format));
    json_object_set_new(level, "player",
                        report->has_player ? cell_value(report->player) : json_null());
    json_t *keys = json_array();
    for (char **key = lm_map_format_of(source)->unconfirmed; key && *key; key++)
        json_array_append_new(keys, text_value(*key));
    json_object_set_new(level, "unconfirmed", keys);
}

static void append_level(GString *out, const LmSource *source, const LmReport *report,
                         G_GNUC_UNUSED const ReportStyle *style)
{
    json_t *level = json_pack("{s:o, s:s, s:b}", "path", text_value(lm_source_show(source)), "kind",
                              source->kind->id, "valid", report->errors == 0);
    if (source->kind->compile)
        json_object_set_new(level, "game", json_string(lm_game_names[lm_source_game(source)]));
    if (report->format)
        add_maze_fields(level, source, report);
    for (int i = 0; i < report->fact_count; i++)
        json_object_set_new(level, report->facts[i].name, json_integer(report->facts[i].value));
    json_t *diagnostics = json_array();
    for (guint i = 0; i < report->diagnostics->len; i++)
        json_array_append_new(diagnostics, diagnostic_value(source, report->diagnostics->pdata[i]));
    json_object_set_new(level, "diagnostics", diagnostics);
    const int omitted = report->errors + report->warnings - (int)report->diagnostics->len;
    json_object_set_new(level, "omitted", json_integer(omitted));
    g_string_append(out, "\n  ");
    append_json(out, level);
}

static void append_closing(GString *out, const ReportTotals *totals,
                           G_GNUC_UNUSED const ReportStyle *style)
{
    g_string_append_printf(out, "\n], \"packs\": [%s%s], \"summary\": ", totals->packs->str,
                           totals->packs->len > 0 ? "\n" : "");
    append_json(out,
                json_pack("{s:I, s:I, s:I}", "levels", (json_int_t)totals->levels, "errors",
                          (json_int_t)totals->errors, "warnings", (json_int_t)totals->warnings));
    g_string_append(out, "}\n");
}

const ReportFormat json_format = {
    .name = "json",
    .opening = "{\"version\": 1, \"levels\": [",
    .separator = ",",
    .lists_packs_apart = TRUE,
    .append_level = append_level,
    .append_closing = append_closing,
};
