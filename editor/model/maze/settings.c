#include "model/maze/settings.h"

#include "maze/format/config-line.h"
#include "maze/format/config.h"
#include "maze/format/map.h"
#include "maze/game/arcade.h"
#include "maze/kind.h"
#include "play/replay-text.h"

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
    lm_config_read_level(config, ed_document_get_source(document));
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

/* Another game's map turns to Mazekit's own game once it has a settings file, so the first line
 * that is written brings along one that keeps the game. */
static void keep_game(EdDocument *document)
{
    const LmMapFormat *format = ed_document_get_source(document)->format;
    if (text_of(document)->status != LM_TEXT_ABSENT || !format || format->names_game)
        return;
    g_autoptr(LmPatch) patch = lm_patch_new();
    lm_config_append(text_of(document), LM_KEY_GAME, lm_game_names[format->game], patch);
    ed_document_apply(document, patch);
}

static void apply(EdDocument *document, LmKey key, const LmPatch *patch)
{
    if (ed_settings_obstacle(document) || patch->edits->len == 0)
        return;
    if (key != LM_KEY_GAME)
        keep_game(document);
    ed_document_apply(document, patch);
}

void ed_settings_set_text(EdDocument *document, LmKey key, const char *text)
{
    g_autoptr(LmPatch) patch = lm_patch_new();
    lm_config_patch(text_of(document), key, text, patch);
    apply(document, key, patch);
}

static gboolean has_key(const LmText *text, LmKey key)
{
    for (LmConfigLine line = {0}; lm_config_next_line(text, &line);) {
        if (line.key == key)
            return TRUE;
    }
    return FALSE;
}

int ed_settings_get_number(const LmConfig *config, LmKey key)
{
    return key == LM_KEY_ARCADE_LEVEL && !config->is_set[key] ? 0 : config->values[key];
}

int ed_settings_least(LmKey key)
{
    return key == LM_KEY_ARCADE_LEVEL ? 0 : lm_config_keys[key].min;
}

void ed_settings_set_number(EdDocument *document, LmKey key, int value)
{
    const LmKeyInfo *info = &lm_config_keys[key];
    g_auto(LmConfig) config;
    ed_settings_read(document, &config);
    value = CLAMP(value, ed_settings_least(key), info->max);
    if (value == ed_settings_get_number(&config, key) && !has_key(text_of(document), key))
        return;
    g_autofree char *digits = value >= info->min ? g_strdup_printf("%d", value) : NULL;
    ed_settings_set_text(document, key, info->type == LM_VALUE_MODE ? info->words[value] : digits);
}

const char *ed_settings_title(LmKey key)
{
    static const char *const titles[LM_KEY_COUNT] = {
        [LM_KEY_PLAYER_SPEED] = N_("Player’s speed"),
        [LM_KEY_GHOST_SPEED] = N_("Ghosts’ speed"),
        [LM_KEY_FRIGHTENED_SPEED] = N_("Frightened ghosts’ speed"),
        [LM_KEY_GHOST_PACE] = N_("Ghosts’ speed"),
        [LM_KEY_IGNORE] = N_("Ignored warnings"),
        [LM_KEY_HIGH_SCORE] = N_("High scores"),
    };
    return _(titles[key] ? titles[key] : lm_config_keys[key].title);
}

EdUnit ed_settings_unit(LmKey key)
{
    if (lm_config_keys[key].type == LM_VALUE_PACE || key == LM_KEY_GHOST_PACE)
        return ED_UNIT_CELLS_A_SECOND;
    return lm_config_keys[key].type == LM_VALUE_FRAMES ? ED_UNIT_SECONDS : ED_UNIT_NONE;
}

EdScale ed_settings_scale(const LmConfig *config, LmKey key)
{
    const double frame_seconds = config->values[LM_KEY_FRAME_MS] / 1000.0;
    if (key == LM_KEY_GHOST_PACE)
        return (EdScale){key, lm_arcade_ghost_speed(config->values[LM_KEY_ARCADE_LEVEL]) / 100};
    if (lm_config_keys[key].type == LM_VALUE_PACE)
        return (EdScale){key, LM_TICKS_PER_FRAME / frame_seconds};
    return (EdScale){key, frame_seconds};
}

static double amount_of(EdScale scale, int value)
{
    return lm_config_keys[scale.key].type == LM_VALUE_PACE ? scale.factor / value
                                                           : scale.factor * value;
}

char *ed_scale_format(EdScale scale, int value)
{
    const int digits = ed_settings_unit(scale.key) == ED_UNIT_SECONDS ? 7 : 3;
    return g_strdup_printf("%.*g", digits, amount_of(scale, value));
}

int ed_scale_parse(EdScale scale, const char *text, int present)
{
    const LmKeyInfo *info = &lm_config_keys[scale.key];
    g_autofree char *shown = ed_scale_format(scale, present);
    char *end = NULL;
    const double amount = g_strtod(text, &end);
    if (g_str_equal(text, shown) || end == text || end[strspn(end, " ")] != '\0' ||
        !isfinite(amount) || amount < 0 || (amount <= 0 && info->min > 0))
        return present;
    const double exact =
        info->type == LM_VALUE_PACE ? scale.factor / amount : amount / scale.factor;
    const int below = (int)CLAMP(exact, info->min, info->max - 1);
    const double between = (amount_of(scale, below) + amount_of(scale, below + 1)) / 2;
    return (info->type == LM_VALUE_PACE ? amount >= between : amount < between) ? below : below + 1;
}

char *ed_settings_describe_change(const LmConfig *config, LmKey key, int value)
{
    const char *title = ed_settings_title(key);
    const int present = config->values[key];
    if (ed_settings_unit(key) != ED_UNIT_NONE) {
        g_autofree char *before = ed_scale_format(ed_settings_scale(config, key), present);
        g_autofree char *after = ed_scale_format(ed_settings_scale(config, key), value);
        if (ed_settings_unit(key) == ED_UNIT_SECONDS)
            return g_strdup_printf(_("%s: %s → %s s"), title, before, after);
        return g_strdup_printf(_("%s: %s → %s cells a second"), title, before, after);
    }
    if (lm_config_keys[key].type == LM_VALUE_MODE)
        return g_strdup_printf("%s: %s → %s", title, lm_config_keys[key].words[present],
                               lm_config_keys[key].words[value]);
    return g_strdup_printf("%s: %d → %d", title, present, value);
}

static const char *describe_game(LmGameId game)
{
    static const char *const descriptions[LM_GAME_COUNT] = {
        [LM_GAME_MAZEKIT] = N_("Your own speeds and times"),
        [LM_GAME_BERKELEY] = N_("The CS188 course’s, in rounds"),
        [LM_GAME_ARCADE] = N_("As the cabinet of 1980 plays"),
    };
    return _(descriptions[game]);
}

char *ed_settings_describe(const LmConfig *config, LmKey key)
{
    const int value = config->values[key];
    if (key == LM_KEY_GAME)
        return g_strdup(describe_game((LmGameId)value));
    if (key == LM_KEY_ARCADE_LEVEL && !config->is_set[key])
        return g_strdup(_("Its place in the pack, or else 1"));
    if (key == LM_KEY_GHOST_PACE)
        return g_strdup_printf(_("%d%% of the arcade’s at level %d"), value,
                               config->values[LM_KEY_ARCADE_LEVEL]);
    if (lm_config_keys[key].type == LM_VALUE_PACE)
        return g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "%d tick a step", "%d ticks a step", value), value);
    if (key == LM_KEY_BONUS_DUR && value == 0)
        return g_strdup(_("For ever"));
    if (lm_config_keys[key].type == LM_VALUE_FRAMES)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d frame", "%d frames", value), value);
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
    apply(document, LM_KEY_IGNORE, ignored ? addition : removal);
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
