#include "model/maze/presets.h"

#include "model/maze/settings.h"

#include <glib/gi18n-lib.h>

/* The standard pace is each key's default. */
static const struct {
    LmKey key;
    int gentle;
} values[] = {
    {LM_KEY_FRAME_MS, 300},           {LM_KEY_PLAYER_SPEED, 7},      {LM_KEY_GHOST_SPEED, 30},
    {LM_KEY_FRIGHTENED_SPEED, 45},    {LM_KEY_SCATTER_MODE_DUR, 50}, {LM_KEY_CHASE_MODE_DUR, 50},
    {LM_KEY_FRIGHTENED_MODE_DUR, 50}, {LM_KEY_RELEASE_DUR, 10},      {LM_KEY_GHOST_PACE, 70},
};

const char *ed_preset_title(EdPreset preset)
{
    return preset == ED_PRESET_GENTLE ? _("_Gentle Pace") : _("_Standard Pace");
}

gboolean ed_presets_suit(LmGameId game)
{
    for (gsize i = 0; i < G_N_ELEMENTS(values); i++) {
        if (lm_game_uses_key(game, values[i].key))
            return TRUE;
    }
    return FALSE;
}

void ed_preset_apply(EdDocument *document, EdPreset preset)
{
    g_auto(LmConfig) config;
    ed_settings_read(document, &config);
    ed_document_end_step(document);
    for (gsize i = 0; i < G_N_ELEMENTS(values); i++) {
        const LmKey key = values[i].key;
        const int value =
            preset == ED_PRESET_GENTLE ? values[i].gentle : lm_config_keys[key].fallback;
        if (lm_game_uses_key((LmGameId)config.values[LM_KEY_GAME], key) &&
            config.values[key] != value)
            ed_settings_set_number(document, key, value);
    }
    ed_document_end_step(document);
}
