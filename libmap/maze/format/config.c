#include "maze/format/config.h"

#include "doc/key-findings.h"
#include "maze/check/rules.h"
#include "maze/format/config-line.h"
#include "maze/format/map.h"

#include <glib/gi18n-lib.h>

typedef struct {
    LmConfig *config;
    const LmText *text;
    LmReport *report; /* or NULL */
    LmConfigLine line;
    LmConfigLine earlier[LM_KEY_COUNT]; /* the last line that set each key */
} Reader;

static char *text_of(const Reader *reader, LmSpan span)
{
    const char *content = reader->text->content->str;
    return lm_chars_to_utf8(content + span.start, content + span.end);
}

/* Short enough for a message. */
static char *quote(const Reader *reader, LmSpan span)
{
    return lm_chars_quote(reader->text->content->str, span);
}

static LmDiagnostic *report_part(const Reader *reader, LmMazeRule rule, LmSpan part)
{
    if (!reader->report)
        return NULL;
    return lm_report_add(reader->report, &lm_maze_rules[rule],
                         lm_config_place(reader->text, &reader->line, part));
}

static LmDiagnostic *report_value(const Reader *reader, LmSpan part)
{
    LmDiagnostic *found = report_part(reader, LM_MAZE_CONFIG_VALUE, part);
    if (found) {
        g_autofree char *value = quote(reader, part);
        lm_diagnostic_say(found, _("%s cannot be '%s'"), lm_config_keys[reader->line.key].name,
                          value);
    }
    return found;
}

static void read_number(const Reader *reader, const char *value)
{
    const LmKeyInfo *info = &lm_config_keys[reader->line.key];
    gint64 number = 0;
    if (g_ascii_string_to_signed(value, 10, info->min, info->max, &number, NULL)) {
        reader->config->values[reader->line.key] = (int)number;
        return;
    }
    LmDiagnostic *found = report_part(reader, LM_MAZE_CONFIG_VALUE, reader->line.value);
    if (!found)
        return;
    g_autofree char *shown = quote(reader, reader->line.value);
    lm_diagnostic_say(found, _("%s must be a whole number from %d to %d, not '%s'"), info->name,
                      info->min, info->max, shown);
    lm_diagnostic_help(found, _("%s (default: %d)"), _(info->help), info->fallback);
}

static void read_mode(const Reader *reader, const char *value)
{
    LmSuggestion suggestion = {.word = value};
    const LmKeyInfo *info = &lm_config_keys[reader->line.key];
    for (int mode = 0; info->words[mode]; mode++) {
        if (g_ascii_strcasecmp(value, info->words[mode]) == 0) {
            reader->config->values[reader->line.key] = mode;
            return;
        }
        lm_suggestion_offer(&suggestion, info->words[mode]);
    }
    LmDiagnostic *found = report_part(reader, LM_MAZE_CONFIG_VALUE, reader->line.value);
    if (!found)
        return;
    g_autofree char *shown = quote(reader, reader->line.value);
    g_autofree char *words = g_strjoinv(", ", (GStrv)info->words);
    lm_diagnostic_say(found, _("%s cannot be '%s'; use one of: %s"), info->name, shown, words);
    if (suggestion.best)
        lm_diagnostic_help(found, _("did you mean %s?"), suggestion.best);
}

static const LmRule *find_rule(const LmRule *rules, int count, LmSuggestion *suggestion)
{
    for (const LmRule *rule = rules; rule < rules + count; rule++) {
        if (g_ascii_strcasecmp(suggestion->word, rule->id) == 0)
            return rule;
        if (rule->severity == LM_SEVERITY_WARNING)
            lm_suggestion_offer(suggestion, rule->id);
    }
    return NULL;
}

static void read_ignored_id(const Reader *reader, LmSpan id)
{
    g_autofree char *value = text_of(reader, id);
    LmSuggestion suggestion = {.word = value};
    const LmRule *rule = find_rule(lm_maze_rules, LM_MAZE_RULE_COUNT, &suggestion);
    if (!rule)
        rule = find_rule(lm_common_rules, LM_COMMON_RULE_COUNT, &suggestion);
    if (rule && rule->severity == LM_SEVERITY_WARNING) {
        if (!reader->config->ignore)
            reader->config->ignore = g_ptr_array_new();
        if (!g_ptr_array_find(reader->config->ignore, rule->id, NULL))
            g_ptr_array_add(reader->config->ignore, (gpointer)rule->id);
        return;
    }
    LmDiagnostic *found = report_value(reader, id);
    if (!found)
        return;
    if (rule)
        lm_diagnostic_help(found, _("that is an error, and only warnings can be ignored"));
    else if (suggestion.best)
        lm_diagnostic_help(found, _("did you mean %s?"), suggestion.best);
    else
        lm_diagnostic_help(found, _("it takes the ids of warnings, such as border-gap"));
}

static void check_score(const Reader *reader)
{
    LmHighScore score;
    if (lm_config_read_score(reader->text, reader->line.value, &score))
        return;
    LmDiagnostic *found = report_value(reader, reader->line.value);
    if (found)
        lm_diagnostic_help(found, _("it takes a score, a difficulty (easy, normal or hard) and the "
                                    "level's folder name"));
}

static void read_value(const Reader *reader)
{
    g_autofree char *value = text_of(reader, reader->line.value);
    LmConfig *config = reader->config;
    char **text = reader->line.key == LM_KEY_NAME ? &config->name : &config->author;
    switch (lm_config_keys[reader->line.key].type) {
    case LM_VALUE_PACE:
    case LM_VALUE_FRAMES:
    case LM_VALUE_NUMBER:
        read_number(reader, value);
        break;
    case LM_VALUE_MODE:
        read_mode(reader, value);
        break;
    case LM_VALUE_TEXT:
        g_free(*text);
        *text = g_steal_pointer(&value);
        break;
    case LM_VALUE_RULE:
        for (LmSpan id = {0}; lm_config_next_id(reader->text, reader->line.value, &id);)
            read_ignored_id(reader, id);
        break;
    case LM_VALUE_SCORE:
        check_score(reader);
        break;
    }
}

static void report_syntax(const Reader *reader)
{
    const LmSpan body = lm_chars_trim(reader->text->content->str, reader->line.line);
    const gboolean has_name = reader->line.name.start < reader->line.name.end;
    LmDiagnostic *found =
        report_part(reader, LM_MAZE_CONFIG_SYNTAX, has_name ? reader->line.name : body);
    if (!found)
        return;
    g_autofree char *name = quote(reader, reader->line.name);
    if (has_name)
        lm_diagnostic_say(found, _("'%s' has no value"), name);
    else
        lm_diagnostic_say(found, _("this line has no key"));
    lm_diagnostic_help(found, _("write a key and a value, as in PLAYER_LIVES 3, or start a comment "
                                "with #"));
}

static void report_unknown_key(const Reader *reader)
{
    LmDiagnostic *found = report_part(reader, LM_MAZE_CONFIG_UNKNOWN_KEY, reader->line.name);
    if (!found)
        return;
    g_autofree char *name = quote(reader, reader->line.name);
    LmSuggestion suggestion = {.word = name};
    for (LmKey key = 0; key < LM_KEY_COUNT; key++)
        lm_suggestion_offer(&suggestion, lm_config_keys[key].name);
    lm_diagnostic_say_unknown_key(found, reader->report, &suggestion, reader->line.name);
}

static void check_repeat(Reader *reader)
{
    const LmKeyInfo *info = &lm_config_keys[reader->line.key];
    const LmConfigLine earlier = reader->earlier[reader->line.key];
    reader->earlier[reader->line.key] = reader->line;
    if (earlier.number == 0 || info->type == LM_VALUE_RULE || info->type == LM_VALUE_SCORE)
        return;
    LmDiagnostic *found = report_part(reader, LM_MAZE_CONFIG_DUPLICATE_KEY, reader->line.name);
    if (found)
        lm_diagnostic_say_repeated_key(found, info->name,
                                       lm_config_place(reader->text, &earlier, earlier.name));
}

void lm_config_read(LmConfig *config, const LmText *text, LmReport *report)
{
    *config = (LmConfig){0};
    for (LmKey key = 0; key < LM_KEY_COUNT; key++)
        config->values[key] = lm_config_keys[key].fallback;
    Reader reader = {.config = config, .text = text, .report = report};
    const LmConfigLine *line = &reader.line;
    while (lm_config_next_line(text, &reader.line)) {
        if (line->name.start == line->name.end || line->value.start == line->value.end) {
            report_syntax(&reader);
        } else if (line->key == LM_KEY_COUNT) {
            report_unknown_key(&reader);
        } else {
            check_repeat(&reader);
            config->is_set[line->key] = true;
            read_value(&reader);
        }
    }
}

void lm_config_check(const LmText *text, LmGameId game, LmReport *report)
{
    g_auto(LmConfig) config;
    lm_config_read(&config, text, report);
    /* A misspelt game would make its own settings look unused. */
    if (lm_report_count(report, &lm_maze_rules[LM_MAZE_CONFIG_VALUE]) > 0)
        return;
    Reader reader = {.text = text, .report = report};
    while (lm_config_next_line(text, &reader.line)) {
        const LmKey key = reader.line.key;
        if (key == LM_KEY_COUNT || lm_game_uses_key(game, key))
            continue;
        LmDiagnostic *found = report_part(&reader, LM_MAZE_CONFIG_UNUSED_KEY, reader.line.name);
        if (!found)
            continue;
        lm_diagnostic_say(found, _("the game %s does not use %s"), lm_game_names[game],
                          lm_config_keys[key].name);
        lm_diagnostic_help(found, _("remove the line, or choose its game with: GAME %s"),
                           lm_game_names[g_bit_nth_lsf(lm_config_keys[key].games, -1)]);
    }
}

static LmGameId choose_game(const LmConfig *config, const LmSource *source)
{
    const LmMapFormat *format = source->format;
    const char *overruling = source->game ? source->game : g_getenv(LM_GAME_VARIABLE);
    LmGameId game = LM_GAME_MAZEKIT;
    if (overruling && lm_game_parse(overruling, &game, NULL))
        return game;
    if (config->is_set[LM_KEY_GAME] || !format)
        return (LmGameId)config->values[LM_KEY_GAME];
    /* Settings that name no game were written for Mazekit's own. */
    const gboolean has_settings = source->files[LM_FILE_CONFIG].status != LM_TEXT_ABSENT;
    return has_settings && !format->names_game ? LM_GAME_MAZEKIT : format->game;
}

void lm_config_read_level(LmConfig *config, const LmSource *source)
{
    lm_config_read(config, &source->files[LM_FILE_CONFIG], NULL);
    config->values[LM_KEY_GAME] = (int)choose_game(config, source);
    const int pace = lm_map_format_of(source)->habits.ghost_pace;
    if (pace > 0 && !config->is_set[LM_KEY_GHOST_PACE])
        config->values[LM_KEY_GHOST_PACE] = pace;
}

LmGameId lm_source_game(const LmSource *source)
{
    if (!source->kind->config_file)
        return LM_GAME_MAZEKIT;
    g_auto(LmConfig) config;
    lm_config_read_level(&config, source);
    return (LmGameId)config.values[LM_KEY_GAME];
}

void lm_config_clear(LmConfig *config)
{
    g_clear_pointer(&config->name, g_free);
    g_clear_pointer(&config->author, g_free);
    g_clear_pointer(&config->ignore, g_ptr_array_unref);
}

void lm_config_append(const LmText *text, LmKey key, const char *value, LmPatch *patch)
{
    const GString *content = text->content;
    const char *ending = lm_line_ending(content->str, content->len);
    const gboolean is_ended = content->len == 0 || strchr("\r\n", content->str[content->len - 1]);
    g_autofree char *line = g_strconcat(is_ended ? "" : ending, lm_config_keys[key].name, " ",
                                        value, is_ended ? ending : "", NULL);
    lm_patch_add(patch, LM_FILE_CONFIG, (LmSpan){content->len, content->len}, line);
}

static void replace_value(const LmText *text, const LmConfigLine *line, const char *value,
                          LmPatch *patch)
{
    const gsize length = line->value.end - line->value.start;
    if (length == strlen(value) && !memcmp(text->content->str + line->value.start, value, length))
        return;
    if (length > 0) {
        lm_patch_add(patch, LM_FILE_CONFIG, line->value, value);
        return;
    }
    /* A key without a value may be followed by a separator, a comment or nothing. */
    const LmSpan rest = {line->name.end, line->line.end};
    gsize end = rest.start;
    while (end < rest.end && !lm_config_starts_comment(text->content->str + end))
        end++;
    g_autofree char *spaced = g_strconcat(" ", value, end < rest.end ? " " : "", NULL);
    lm_patch_add(patch, LM_FILE_CONFIG, (LmSpan){rest.start, end}, spaced);
}

void lm_config_patch(const LmText *text, LmKey key, const char *value, LmPatch *patch)
{
    /* A line break in a value would start a setting of its own. */
    g_autofree char *one_line =
        value ? g_strstrip(g_strdelimit(g_strdup(value), "\r\n", ' ')) : NULL;
    const gboolean removes = !one_line || !*one_line;
    LmConfigLine last = {0};
    for (LmConfigLine line = {0}; lm_config_next_line(text, &line);) {
        if (line.key != key)
            continue;
        last = line;
        if (removes)
            lm_patch_add(patch, LM_FILE_CONFIG, (LmSpan){line.line.start, line.next}, "");
    }
    if (removes)
        return;
    if (last.number > 0)
        replace_value(text, &last, one_line, patch);
    else
        lm_config_append(text, key, one_line, patch);
}
