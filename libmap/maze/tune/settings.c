/* Changes to a maze's settings. */
#include "maze/tune/changes.h"

#include "maze/format/config-keys.h"

#include <glib/gi18n-lib.h>

typedef struct {
    LmKey key;
    int least_step;
    int most; /* beyond this a designer would not go */
    gboolean more_eases;
    const char *raised; /* these two are marked with N_() */
    const char *lowered;
} Dial;

static const Dial dials[] = {
    {LM_KEY_GHOST_SPEED, 1, 1000, TRUE, N_("Slow the ghosts down"), N_("Speed the ghosts up")},
    {LM_KEY_PLAYER_LIVES, 1, 9, TRUE, N_("Give more lives"), N_("Give fewer lives")},
    {LM_KEY_FRIGHTENED_MODE_DUR, 8, 200, TRUE, N_("Make power-ups last longer"),
     N_("Make power-ups end sooner")},
    {LM_KEY_SCATTER_MODE_DUR, 15, 200, TRUE, N_("Let the ghosts scatter for longer"),
     N_("Let the ghosts scatter for less time")},
    {LM_KEY_RELEASE_DUR, 10, 60, TRUE, N_("Release the ghosts further apart"),
     N_("Release the ghosts closer together")},
};

char *lm_setting_format(LmKey key, int value)
{
    return lm_config_keys[key].words ? g_strdup(lm_config_keys[key].words[value])
                                     : g_strdup_printf("%d", value);
}

char *lm_setting_change_describe(const LmSettingChange *change)
{
    const char *deed = N_("Change how the ghosts steer");
    for (const Dial *dial = dials; dial < dials + G_N_ELEMENTS(dials); dial++) {
        if (dial->key == change->key)
            deed = change->after > change->before ? dial->raised : dial->lowered;
    }
    g_autofree char *before = lm_setting_format(change->key, change->before);
    g_autofree char *after = lm_setting_format(change->key, change->after);
    /* TRANSLATORS: such as "Give more lives (PLAYER_LIVES from 3 to 4)". */
    return g_strdup_printf(_("%s (%s from %s to %s)"), _(deed), lm_config_keys[change->key].name,
                           before, after);
}

static void offer(GPtrArray *changes, LmKey key, int value, double size)
{
    for (guint each = 0; each < changes->len; each++) {
        const LmChange *known = changes->pdata[each];
        if (known->family == LM_CHANGE_SETTING && known->key == key && known->value == value)
            return;
    }
    const LmChange change = {.family = LM_CHANGE_SETTING, .size = size, .key = key, .value = value};
    g_ptr_array_add(changes, g_memdup2(&change, sizeof change));
}

static void turn(const LmChangeRequest *request, const Dial *dial, int value, GPtrArray *changes)
{
    const int now = request->maze->settings[dial->key];
    value = CLAMP(value, lm_config_keys[dial->key].min, MAX(dial->most, now));
    if (value != now && (value > now) == (dial->more_eases == request->is_easier))
        offer(changes, dial->key, value,
              1 + 2.0 * ABS(value - now) / (MIN(value, now) + 2 * dial->least_step));
}

void lm_changes_add_to_settings(const LmChangeRequest *request, GPtrArray *changes)
{
    const int *settings = request->maze->settings;
    for (const Dial *dial = dials; dial < dials + G_N_ELEMENTS(dials); dial++) {
        const int now = settings[dial->key];
        const int step = MAX(dial->least_step, now / 4);
        for (int steps = 1; steps <= (request->is_bold && dial->key != LM_KEY_RELEASE_DUR ? 2 : 1);
             steps++) {
            turn(request, dial, now + steps * steps * step / (steps > 1 ? 2 : 1), changes);
            turn(request, dial, now - steps * steps * step / (steps > 1 ? 2 : 1), changes);
        }
    }
    /* What matters is the ghosts' pace beside the player's. */
    static const int percents[] = {40, 60, 80, 100, 120, 160, 240, 400};
    for (gsize each = 0; request->is_bold && each < G_N_ELEMENTS(percents); each++)
        turn(request, &dials[0], settings[LM_KEY_PLAYER_SPEED] * percents[each] / 100, changes);
    const gboolean is_smart = settings[LM_KEY_GHOST_MODE] == LM_GHOST_MODE_SMART;
    if (is_smart == request->is_easier)
        offer(changes, LM_KEY_GHOST_MODE, is_smart ? LM_GHOST_MODE_NORMAL : LM_GHOST_MODE_SMART, 3);
}
