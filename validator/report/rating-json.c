#include "report/json-values.h"
#include "report/results.h"

static json_t *cell_with(LmPoint cell, const char *key, guint32 number)
{
    json_t *value = cell_value(cell);
    json_object_set_new(value, key, json_integer(number));
    return value;
}

static void set_win_rate(json_t *object, LmWinRate won)
{
    json_object_set_new(object, "games", json_integer(won.games));
    json_object_set_new(object, "wins", json_integer(won.wins));
    json_object_set_new(object, "win_rate", json_real(won.rate));
    json_object_set_new(object, "win_rate_low", json_real(won.low));
    json_object_set_new(object, "win_rate_high", json_real(won.high));
}

static json_t *bots_value(const LmRating *rating)
{
    json_t *bots = json_array();
    for (guint each = 0; each < rating->bot_count; each++) {
        json_t *bot = json_pack("{ss}", "bot", rating->bots[each].variant->id);
        set_win_rate(bot, rating->bots[each].won);
        json_array_append_new(bots, bot);
    }
    return bots;
}

static json_t *causes_value(const GArray *causes)
{
    json_t *values = json_array();
    for (guint each = 0; each < causes->len; each++) {
        const LmCause *cause = &g_array_index(causes, LmCause, each);
        json_t *cells = json_array();
        for (guint cell = 0; cell < cause->cells->len; cell++)
            json_array_append_new(cells, cell_value(g_array_index(cause->cells, LmPoint, cell)));
        g_autofree char *replay = lm_replay_format(cause->replay);
        json_array_append_new(values, json_pack("{ss ss sf so ss}", "id", cause->id, "message",
                                                cause->message, "share", cause->share, "cells",
                                                cells, "replay", replay));
    }
    return values;
}

static void set_places(json_t *object, const LmRating *rating)
{
    const LmRisks *risks = &rating->risks;
    json_t *deaths = json_array();
    for (guint each = 0; each < rating->deaths->len; each++) {
        const LmDeaths *here = &g_array_index(rating->deaths, LmDeaths, each);
        json_array_append_new(deaths, cell_with(here->cell, "count", here->count));
    }
    json_t *dead_ends = json_array();
    for (guint each = 0; risks->dead_ends && each < risks->dead_ends->len; each++)
        json_array_append_new(dead_ends,
                              cell_value(g_array_index(risks->dead_ends, LmPoint, each)));
    json_object_set_new(object, "deaths", deaths);
    json_object_set_new(object, "causes", causes_value(rating->causes));
    json_object_set_new(object, "dead_ends", dead_ends);
    json_object_set_new(object, "farthest_from_power_up",
                        risks->has_power_ups ? cell_with(risks->farthest_from_power_up, "steps",
                                                         risks->steps_to_power_up)
                                             : json_null());
}

static json_t *rating_value(const LmLevel *level, const LmRating *rating)
{
    json_t *object =
        json_pack("{ss so ss ss sf}", "kind", level->kind->id, "name", text_value(level->name),
                  "difficulty", lm_difficulty_names[rating->difficulty], "label",
                  lm_grade_name(rating->grade), "hardness", rating->hardness);
    json_object_set_new(object, "game", json_string(lm_game_names[level->game]));
    json_object_set_new(object, "hardness_low", json_real(rating->hardness_low));
    json_object_set_new(object, "hardness_high", json_real(rating->hardness_high));
    json_object_set_new(object, "ungraded",
                        rating->ungraded ? text_value(rating->ungraded) : json_null());
    json_object_set_new(object, "guessed", json_boolean(level->is_guessed));
    set_win_rate(object, rating->won);
    json_object_set_new(object, "given_up", json_integer(rating->given_up));
    json_object_set_new(object, "cut_short", json_integer(rating->cut_short));
    json_object_set_new(object, "lives_lost", json_real(rating->lives_lost));
    json_object_set_new(object, "ticks_to_clear",
                        rating->won.wins > 0 ? json_integer(rating->ticks_to_clear) : json_null());
    json_object_set_new(object, "seconds_to_clear",
                        rating->seconds_to_clear > 0 ? json_real(rating->seconds_to_clear)
                                                     : json_null());
    json_object_set_new(object, "bots", bots_value(rating));
    set_places(object, rating);
    return object;
}

void rating_append_json(GString *out, const char *path, const LmLevel *level,
                        const LmRating *rating, const LmRating *people)
{
    json_t *object = rating_value(level, rating);
    if (path)
        json_object_set_new(object, "path", text_value(path));
    if (people)
        json_object_set_new(object, "people", rating_value(level, people));
    append_seeded_document(out, rating->seed, object);
}
