#include "model/maze/settings.h"

#include "maze/format/config-line.h"
#include "maze/format/config.h"
#include "maze/kind.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const LmText *text_of(const EdDocument *document)
{
    return &ed_document_get_source(document)->files[LM_FILE_CONFIG];
}

static char *dup_span(const LmText *text, LmSpan span)
{
    return lm_chars_to_utf8(text->content->str + span.start, text->content->str + span.end);
}

void ed_settings_read(const EdDocument *document, LmConfig *config)
{
    lm_config_read(config, text_of(document), NULL);
}

const char *ed_settings_obstacle(const EdDocument *document)
{
    if (!lm_text_is_readable(text_of(document)))
        return _("Config.txt is too large or is not text, so it cannot be changed here.");
    if (ed_document_get_source(document)->format && !text_of(document)->path)
        return _("This map has no settings. To give it some, name a Config.txt with the key Config "
                 "in mazekit.ini.");
    if (ed_document_get_source(document)->path && !text_of(document)->path)
        return _("A map that stands alone has no Config.txt. Save it as a folder to change its "
                 "settings.");
    return NULL;
}

static void apply(EdDocument *document, const LmPatch *patch)
{
    if (!ed_settings_obstacle(document))
        ed_document_apply(document, patch);
}

void ed_settings_set_text(EdDocument *document, LmKey key, const char *text)
{
    g_autoptr(LmPatch) patch = lm_patch_new();
    lm_config_patch(text_of(document), key, text, patch);
    apply(document, patch);
}

static gboolean has_key(const LmText *text, LmKey key)
{
    for (LmConfigLine line = {0}; lm_config_next_line(text, &line);) {
        if (line.key == key)
            return TRUE;
    }
    return FALSE;
}

void ed_settings_set_number(EdDocument *document, LmKey key, int value)
{
    const LmKeyInfo *info = &lm_config_keys[key];
    value = CLAMP(value, info->min, info->max);
    if (value == info->fallback && !has_key(text_of(document), key))
        return;
    g_autofree char *digits = g_strdup_printf("%d", value);
    ed_settings_set_text(document, key, info->type == LM_VALUE_MODE ? info->words[value] : digits);
}

/* Two or three digits that matter, and no trailing zeros. */
static double rounded(double number)
{
    const double unit = number < 0.1 ? 1000 : number < 1 ? 100 : 10;
    return round(number * unit) / unit;
}

/* ngettext counts only whole things, so a fraction takes the form for two. */
static gulong plural_of(double number)
{
    return number > floor(number) ? 2 : (gulong)number;
}

static char *describe_seconds(double exact)
{
    const double seconds = rounded(exact);
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%.7g second", "%.7g seconds", plural_of(seconds)), seconds);
}

const char *ed_settings_title(LmKey key)
{
    static const char *const titles[LM_KEY_COUNT] = {
        [LM_KEY_PLAYER_SPEED] = N_("Player’s speed"),
        [LM_KEY_GHOST_SPEED] = N_("Ghosts’ speed"),
        [LM_KEY_FRIGHTENED_SPEED] = N_("Frightened ghosts’ speed"),
        [LM_KEY_IGNORE] = N_("Ignored warnings"),
        [LM_KEY_HIGH_SCORE] = N_("High scores"),
    };
    return _(titles[key] ? titles[key] : lm_config_keys[key].title);
}

static double ticks_a_second(int frame_ms)
{
    return LM_TICKS_PER_FRAME * 1000.0 / frame_ms;
}

char *ed_settings_format_speed(int pace, int frame_ms)
{
    return g_strdup_printf("%.3g", ticks_a_second(frame_ms) / pace);
}

int ed_settings_parse_speed(const char *text, int frame_ms, int present)
{
    const LmKeyInfo *info = &lm_config_keys[LM_KEY_PLAYER_SPEED];
    g_autofree char *shown = ed_settings_format_speed(present, frame_ms);
    char *end = NULL;
    const double speed = g_strtod(text, &end);
    if (g_str_equal(text, shown) || end[strspn(end, " ")] != '\0' || !isfinite(speed) || speed <= 0)
        return present;
    const double ticks = ticks_a_second(frame_ms);
    const int faster = (int)CLAMP(ticks / speed, info->min, info->max - 1);
    return ticks / faster - speed <= speed - ticks / (faster + 1) ? faster : faster + 1;
}

char *ed_settings_describe_change(const LmConfig *config, LmKey key, int value)
{
    const char *title = ed_settings_title(key);
    const int present = config->values[key];
    const int frame_ms = config->values[LM_KEY_FRAME_MS];
    if (lm_config_keys[key].type == LM_VALUE_PACE) {
        g_autofree char *before = ed_settings_format_speed(present, frame_ms);
        g_autofree char *after = ed_settings_format_speed(value, frame_ms);
        return g_strdup_printf(_("%s: %s → %s cells a second"), title, before, after);
    }
    if (lm_config_keys[key].type == LM_VALUE_FRAMES) {
        g_autofree char *after = describe_seconds(value * (frame_ms / 1000.0));
        return g_strdup_printf("%s: %.7g → %s", title, rounded(present * (frame_ms / 1000.0)),
                               after);
    }
    if (lm_config_keys[key].type == LM_VALUE_MODE)
        return g_strdup_printf("%s: %s → %s", title, lm_config_keys[key].words[present],
                               lm_config_keys[key].words[value]);
    return g_strdup_printf("%s: %d → %d", title, present, value);
}

char *ed_settings_describe(const LmConfig *config, LmKey key)
{
    const int value = config->values[key];
    const double frame_seconds = config->values[LM_KEY_FRAME_MS] / 1000.0;
    if (lm_config_keys[key].type == LM_VALUE_PACE)
        return g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "%d tick a step", "%d ticks a step", value), value);
    if (key == LM_KEY_BONUS_DUR && value == 0)
        return g_strdup(_("For ever"));
    if (lm_config_keys[key].type == LM_VALUE_FRAMES)
        return describe_seconds(value * frame_seconds);
    if (key == LM_KEY_FRAME_MS)
        return g_strdup_printf(_("%d ms for ten ticks"), value);
    if (key == LM_KEY_BONUS_CHANCE)
        return value == 0 ? g_strdup(_("No bonuses")) : g_strdup_printf(_("%d%% a frame"), value);
    if (key == LM_KEY_PLAYER_LIVES)
        return g_strdup_printf(_("%d on easy, %d on hard"),
                               lm_maze_lives(value, LM_DIFFICULTY_EASY),
                               lm_maze_lives(value, LM_DIFFICULTY_HARD));
    return g_strdup("");
}

static void add_warnings(GPtrArray *warnings, const LmRule *rules, int count)
{
    for (const LmRule *rule = rules; rule < rules + count; rule++) {
        if (rule->severity == LM_SEVERITY_WARNING)
            g_ptr_array_add(warnings, (gpointer)rule);
    }
}

GPtrArray *ed_settings_list_warnings(const EdDocument *document)
{
    const LmKind *kind = ed_document_get_source(document)->kind;
    GPtrArray *warnings = g_ptr_array_new();
    add_warnings(warnings, kind->rules, kind->rule_count);
    add_warnings(warnings, lm_common_rules, LM_COMMON_RULE_COUNT);
    return warnings;
}

gboolean ed_settings_ignores(const LmConfig *config, const LmRule *rule)
{
    return config->ignore &&
           g_ptr_array_find_with_equal_func(config->ignore, rule->id, g_str_equal, NULL);
}

/* A comment at the end of the line stays. */
static void remove_setting(const LmText *text, const LmConfigLine *line, LmPatch *patch)
{
    const LmSpan comment =
        lm_chars_trim(text->content->str, (LmSpan){line->value.end, line->line.end});
    const LmSpan setting = comment.start < comment.end ? (LmSpan){line->name.start, comment.start}
                                                       : (LmSpan){line->line.start, line->next};
    lm_patch_add(patch, LM_FILE_CONFIG, setting, "");
}

/* Takes a rule out of one IGNORE line, and the line with it if it lists no other. */
static void remove_id(const LmText *text, const LmConfigLine *line, const LmRule *rule,
                      LmPatch *patch)
{
    g_autoptr(GString) others = g_string_new(NULL);
    gboolean is_listed = FALSE;
    for (LmSpan span = {0}; lm_config_next_id(text, line->value, &span);) {
        g_autofree char *id = dup_span(text, span);
        if (g_ascii_strcasecmp(id, rule->id) == 0)
            is_listed = TRUE;
        else
            g_string_append_printf(others, "%s%s", others->len > 0 ? ", " : "", id);
    }
    if (is_listed && others->len > 0)
        lm_patch_add(patch, LM_FILE_CONFIG, line->value, others->str);
    else if (is_listed)
        remove_setting(text, line, patch);
}

void ed_settings_set_ignored(EdDocument *document, const LmRule *rule, gboolean ignored)
{
    const LmText *text = text_of(document);
    g_autoptr(LmPatch) removal = lm_patch_new();
    for (LmConfigLine line = {0}; lm_config_next_line(text, &line);) {
        if (line.key == LM_KEY_IGNORE)
            remove_id(text, &line, rule, removal);
    }
    g_autoptr(LmPatch) addition = lm_patch_new();
    if (removal->edits->len == 0)
        lm_config_append(text, LM_KEY_IGNORE, rule->id, addition);
    apply(document, ignored ? addition : removal);
}

static void clear_score(gpointer score)
{
    g_free(((EdHighScore *)score)->level);
}

GArray *ed_settings_list_scores(const EdDocument *document)
{
    const LmText *text = text_of(document);
    GArray *scores = g_array_new(FALSE, FALSE, sizeof(EdHighScore));
    g_array_set_clear_func(scores, clear_score);
    for (LmConfigLine line = {0}; lm_config_next_line(text, &line);) {
        LmHighScore found;
        if (line.key != LM_KEY_HIGH_SCORE || !lm_config_read_score(text, line.value, &found))
            continue;
        g_autofree char *level = dup_span(text, found.level);
        const EdHighScore score = {found.score, found.difficulty, lm_printable(level)};
        g_array_append_val(scores, score);
    }
    return scores;
}

void ed_settings_clear_scores(EdDocument *document)
{
    ed_settings_set_text(document, LM_KEY_HIGH_SCORE, NULL);
}
