#include "review/show.h"

#include "report/json-values.h"

static json_t *token_value(const LmComparison *comparison, const Edit *edit, LmWhen when)
{
    g_autofree char *token = edit_token(comparison, edit, when);
    return token ? text_value(token) : json_null();
}

static json_t *edit_value(const LmComparison *comparison, const Edit *edit)
{
    json_t *value = cell_value(edit->cells[LM_AFTER]);
    json_object_set_new(value, "old", token_value(comparison, edit, LM_BEFORE));
    json_object_set_new(value, "new", token_value(comparison, edit, LM_AFTER));
    return value;
}

static json_t *cells_value(const LmComparison *comparison)
{
    json_t *cells = json_array();
    for (guint each = 0; each < comparison->cells->len; each++) {
        const LmPoint cell = g_array_index(comparison->cells, LmPoint, each);
        json_array_append_new(cells, edit_value(comparison, &(Edit){{cell, cell}}));
    }
    return cells;
}

static json_t *edits_value(const Change *change)
{
    json_t *edits = json_array();
    for (guint each = 0; each < change->alignment.edits->len; each++) {
        const Edit *edit = &g_array_index(change->alignment.edits, Edit, each);
        json_t *value = edit_value(&change->comparison, edit);
        json_object_set_new(value, "old_row", json_integer(edit->cells[LM_BEFORE].y + 1));
        json_object_set_new(value, "old_column", json_integer(edit->cells[LM_BEFORE].x + 1));
        json_array_append_new(edits, value);
    }
    return edits;
}

static json_t *lines_value(const GArray *pairs)
{
    json_t *numbers[2] = {json_array(), json_array()};
    for (guint each = 0; each < pairs->len; each++) {
        const Pair pair = g_array_index(pairs, Pair, each);
        for (LmWhen when = LM_BEFORE; when <= LM_AFTER; when++) {
            if (pair.at[!when] == ABSENT)
                json_array_append_new(numbers[when], json_integer(pair.at[when] + 1));
        }
    }
    return json_pack("{so so}", "inserted", numbers[LM_AFTER], "deleted", numbers[LM_BEFORE]);
}

static json_t *place_value(int place)
{
    return place == ABSENT ? json_null() : json_integer(place + 1);
}

static json_t *moves_value(const GArray *moves)
{
    json_t *values = json_array();
    for (guint each = 0; moves && each < moves->len; each++) {
        const Move *move = &g_array_index(moves, Move, each);
        json_array_append_new(values, json_pack("{so so so}", "level", text_value(move->level),
                                                "old", place_value(move->places.at[LM_BEFORE]),
                                                "new", place_value(move->places.at[LM_AFTER])));
    }
    return values;
}

static json_t *setting_value(const char *text, gboolean is_number)
{
    if (!text)
        return json_null();
    return is_number ? json_integer(g_ascii_strtoll(text, NULL, 10)) : text_value(text);
}

static json_t *settings_value(const GArray *keys)
{
    json_t *settings = json_array();
    for (guint each = 0; each < keys->len; each++) {
        const LmKeyChange *key = &g_array_index(keys, LmKeyChange, each);
        json_array_append_new(settings, json_pack("{so so so}", "key", text_value(key->key), "old",
                                                  setting_value(key->before, key->is_number), "new",
                                                  setting_value(key->after, key->is_number)));
    }
    return settings;
}

static json_t *version_value(const Version *version)
{
    if (!version->source)
        return json_null();
    const gboolean is_rated = version->rating && version_is_rated(version);
    return json_pack("{sb ss* ss? so so}", "valid", version->report->errors == 0, "game",
                     version_game(version), "verdict",
                     version->rating ? lm_verdict_name(version->verdict) : NULL, "hardness",
                     is_rated ? json_real(version->rating->hardness) : json_null(), "win_rate",
                     is_rated ? json_real(version->rating->won.rate) : json_null());
}

static json_t *problems_value(const LmReport *report, const LmReport *other)
{
    g_autoptr(GPtrArray) problems = lm_report_subtract(report, other);
    json_t *values = json_array();
    for (guint each = 0; each < problems->len; each++) {
        const LmDiagnostic *problem = problems->pdata[each];
        json_array_append_new(values, json_pack("{ss ss ss}", "rule", problem->rule->id, "severity",
                                                lm_severity_name(problem->rule->severity),
                                                "message", problem->message));
    }
    return values;
}

static json_t *change_value(const Change *change)
{
    json_t *value =
        json_pack("{so ss so so so so so so sb}", "path", text_value(change->path), "status",
                  change_status(change), "cells", cells_value(&change->comparison), "settings",
                  settings_value(change->comparison.keys), "gained",
                  problems_value(change->after.report, change->before.report), "lost",
                  problems_value(change->before.report, change->after.report), "before",
                  version_value(&change->before), "after", version_value(&change->after),
                  "significant", change_is_significant(change));
    if (change->is_pack) {
        json_object_set_new(value, "order", moves_value(change->moves));
        return value;
    }
    json_object_set_new(value, "rows", lines_value(change->alignment.rows));
    json_object_set_new(value, "columns", lines_value(change->alignment.columns));
    json_object_set_new(value, "edits", edits_value(change));
    return value;
}

static void append_changes(GString *out, const GPtrArray *changes, gboolean of_packs)
{
    const gsize start = out->len;
    for (guint each = 0; each < changes->len; each++) {
        const Change *change = changes->pdata[each];
        if (change->is_pack != of_packs)
            continue;
        g_string_append(out, out->len > start ? ",\n  " : "\n  ");
        append_json(out, change_value(change));
    }
}

void changes_append_json(GString *out, const GPtrArray *changes)
{
    append_changes(g_string_append(out, "{\"version\": 1, \"changes\": ["), changes, FALSE);
    append_changes(g_string_append(out, "\n], \"packs\": ["), changes, TRUE);
    g_string_append(out, "\n]}\n");
}
