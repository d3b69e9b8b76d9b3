/* A tuning, as text and as JSON. */
#include "maze/format/config.h"
#include "maze/format/map.h"
#include "report/json-values.h"
#include "report/results.h"

#include <glib/gi18n-lib.h>

static void append_advice(GString *out, const LmTuning *tuning)
{
    if (tuning->advice->len == 0)
        append_line(out, "%s",
                    _("No single change has an effect that the bots can tell. Try --to."));
    for (guint each = 0, last_way = G_MAXUINT; each < tuning->advice->len; each++) {
        const LmAdvice *advice = tuning->advice->pdata[each];
        const double hardness = advice->rating->hardness;
        const guint way = hardness > tuning->hardness;
        if (way != last_way)
            g_string_append_printf(out, "\n%s\n",
                                   way ? _("To make it harder:") : _("To make it easier:"));
        last_way = way;
        append_line(out, "  %5.1f (%+5.1f)  %s", hardness, hardness - tuning->hardness,
                    advice->message);
    }
}

static const char *heading_of(const LmTuning *tuning)
{
    if (tuning->goal == LM_TUNING_RESCUE)
        return tuning->reached
                   ? _("The solver finds no win. It does after this:")
                   : _("The solver finds no win, nor after any of the changes that were tried.");
    if (tuning->advice->len == 0)
        return tuning->reached ? _("It is there already.")
                               : _("No change that was tried brings it nearer to the target.");
    return tuning->reached ? _("To reach the target:")
                           : _("The target was not reached. The nearest result takes this:");
}

void tuning_append_text(GString *out, const char *name, LmGameId game, const LmTuning *tuning)
{
    append_line(out, _("%s: %s, hardness %.1f of 100 (game %s)"), name,
                lm_grade_label(tuning->grade), tuning->hardness, lm_game_names[game]);
    for (guint held = LM_KEEP_WALLS; held <= LM_KEEP_COINS; held <<= 1) {
        if (tuning->held_back & held)
            append_line(out, "%s", lm_held_back_explain((LmKeep)held));
    }
    if (tuning->goal == LM_TUNING_SUGGEST) {
        append_advice(out, tuning);
        return;
    }
    if (tuning->ran_out && !tuning->reached)
        append_line(out, "%s", _("The search stopped early, to keep the wait short."));
    append_line(out, "%s", heading_of(tuning));
    if (!tuning->reached && tuning->goal == LM_TUNING_TARGET)
        append_line(out, "  (%s)", lm_tuning_explain_miss(tuning));
    if (tuning->advice->len == 0)
        return;
    const LmAdvice *advice = tuning->advice->pdata[0];
    const LmRating *rating = advice->rating;
    for (guint each = 0; each < advice->steps->len; each++)
        append_line(out, "  %s", (const char *)advice->steps->pdata[each]);
    append_line(out,
                _("It is then winnable and %s, with hardness %.1f (95%% interval: %.1f to %.1f)."),
                lm_grade_label(rating->grade), rating->hardness, rating->hardness_low,
                rating->hardness_high);
}

static json_t *setting_value(LmKey key, int value)
{
    return lm_config_keys[key].words ? json_string(lm_config_keys[key].words[value])
                                     : json_integer(value);
}

static json_t *token_value(const LmMap *map, LmPoint cell)
{
    const LmSpan span = lm_map_span(map, cell);
    g_autofree char *token =
        map->format->shares_tokens
            ? g_strnfill(1, lm_grid_get(&map->grid, cell))
            : g_strndup(map->text->content->str + span.start, span.end - span.start);
    return text_value(token);
}

/* Cells are given as the file spells them, before and after. */
static json_t *cells_value(const LmSource *source, const LmSource *tuned, const LmAdvice *advice)
{
    g_auto(LmMap) before;
    g_auto(LmMap) after;
    lm_map_read(&before, source);
    lm_map_read(&after, tuned);
    json_t *cells = json_array();
    for (guint each = 0; each < advice->cells->len; each++) {
        const LmPoint place = g_array_index(advice->cells, LmCellChange, each).cell;
        json_t *cell = cell_value(place);
        json_object_set_new(cell, "old", token_value(&before, place));
        json_object_set_new(cell, "new", token_value(&after, place));
        json_array_append_new(cells, cell);
    }
    return cells;
}

static json_t *advice_value(const LmSource *source, const LmSource *tuned, const LmAdvice *advice)
{
    json_t *settings = json_array();
    for (guint each = 0; each < advice->settings->len; each++) {
        const LmSettingChange *change = &g_array_index(advice->settings, LmSettingChange, each);
        json_array_append_new(settings,
                              json_pack("{ss so so}", "key", lm_config_keys[change->key].name,
                                        "old", setting_value(change->key, change->before), "new",
                                        setting_value(change->key, change->after)));
    }
    const LmRating *rating = advice->rating;
    return json_pack("{ss si so so sf sf sf ss ss}", "message", advice->message, "changes",
                     (int)advice->steps->len, "cells", cells_value(source, tuned, advice),
                     "settings", settings, "hardness", rating->hardness, "hardness_low",
                     rating->hardness_low, "hardness_high", rating->hardness_high, "label",
                     lm_grade_name(rating->grade), "verdict", lm_verdict_name(LM_VERDICT_WINNABLE));
}

/* `tuned` is the source with its one piece of advice, or NULL if that is still to be applied. */
static json_t *tuning_value(const LmSource *source, const LmSource *tuned, const LmTuning *tuning)
{
    json_t *suggestions = json_array();
    for (guint each = 0; each < tuning->advice->len; each++) {
        const LmAdvice *advice = tuning->advice->pdata[each];
        g_autoptr(LmSource) changed = lm_source_copy(tuned ? tuned : source);
        if (!tuned || !tuning->reached)
            lm_patch_free(lm_patch_apply(advice->patch, changed));
        json_array_append_new(suggestions, advice_value(source, changed, advice));
    }
    json_t *held_back = json_array();
    if (tuning->held_back & LM_KEEP_WALLS)
        json_array_append_new(held_back, json_string("walls"));
    if (tuning->held_back & LM_KEEP_COINS)
        json_array_append_new(held_back, json_string("count"));
    return json_pack("{ss sf ss sb so so}", "game", lm_game_names[lm_source_game(source)],
                     "hardness", tuning->hardness, "label", lm_grade_name(tuning->grade), "reached",
                     tuning->reached, "suggestions", suggestions, "held_back", held_back);
}

void tuning_append_json(GString *out, const LmSource *source, guint64 seed, const LmTuning *tuning)
{
    append_seeded_document(out, seed, tuning_value(source, NULL, tuning));
}

void tuning_append_level_json(GString *out, const LmSource *source, const LmSource *tuned,
                              double target, const LmTuning *tuning)
{
    json_t *level = tuning_value(source, tuned, tuning);
    json_object_set_new(level, "path", text_value(lm_source_show(source)));
    json_object_set_new(level, "target", json_real(target));
    append_json(out, level);
}
