/* Changes to a maze's settings. */
#include "maze/tune/changes.h"

#include "maze/format/config-keys.h"

#include <glib/gi18n-lib.h>

typedef struct {
    LmKey key;
    int least_step;
    int step_percent; /* of the value */
    int most;         /* beyond this a designer would not go */
    gboolean more_eases;
    const char *raised; /* these two are marked with N_() */
    const char *lowered;
} Dial;

/* Those of all games; each game turns the ones that it uses. */
static const Dial dials[] = {
    {LM_KEY_GHOST_SPEED, 1, 25, 1000, TRUE, N_("Slow the ghosts down"), N_("Speed the ghosts up")},
    {LM_KEY_PLAYER_LIVES, 1, 25, 9, TRUE, N_("Give more lives"), N_("Give fewer lives")},
    {LM_KEY_FRIGHTENED_MODE_DUR, 8, 25, 200, TRUE, N_("Make power-ups last longer"),
     N_("Make power-ups end sooner")},
    {LM_KEY_SCATTER_MODE_DUR, 15, 25, 200, TRUE, N_("Let the ghosts scatter for longer"),
     N_("Let the ghosts scatter for less time")},
    {LM_KEY_RELEASE_DUR, 10, 25, 60, TRUE, N_("Release the ghosts further apart"),
     N_("Release the ghosts closer together")},
    {LM_KEY_GHOST_PACE, 10, 0, 150, FALSE, N_("Speed the ghosts up"), N_("Slow the ghosts down")},
    {LM_KEY_ARCADE_LEVEL, 1, 50, 21, FALSE, N_("Play as a later level of the arcade"),
     N_("Play as an earlier level of the arcade")},
    {LM_KEY_BERKELEY_MAX_GHOSTS, 1, 0, 1000, FALSE, N_("Let more of the ghosts play"),
     N_("Let fewer of the ghosts play")},
};

int lm_setting_value(const LmMaze *maze, LmKey key)
{
    return MAX(maze->settings[key], lm_config_keys[key].min);
}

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

static int count_drawn_ghosts(const LmChangeRequest *request)
{
    const LmGrid *grid = &request->maze->grid;
    int count = (int)request->format->ghosts_at.count;
    for (const char *cell = grid->cells; cell < grid->cells + lm_grid_size(grid); cell++)
        count += *cell == LM_CELL_FOUR_GHOSTS ? LM_GHOST_KIND_COUNT : lm_cell_is_ghost(*cell);
    return count;
}

/* A limit on the ghosts has an effect only up to those that the maze has. */
static int read_dial(const LmMaze *maze, const Dial *dial)
{
    return dial->key == LM_KEY_BERKELEY_MAX_GHOSTS ? (int)maze->ghost_count
                                                   : lm_setting_value(maze, dial->key);
}

static void turn(const LmChangeRequest *request, const Dial *dial, int value, GPtrArray *changes)
{
    const gboolean is_speed = dial->key == LM_KEY_GHOST_SPEED || dial->key == LM_KEY_GHOST_PACE;
    const guint touched = is_speed || dial->key == LM_KEY_ARCADE_LEVEL ? LM_KEEP_SPEED
                          : dial->key == LM_KEY_PLAYER_LIVES           ? LM_KEEP_LIVES
                          : dial->key == LM_KEY_BERKELEY_MAX_GHOSTS    ? LM_KEEP_GHOSTS
                                                                       : 0;
    if (!lm_game_uses_key(request->maze->level.game, dial->key) || (touched & request->keeps))
        return;
    const int now = read_dial(request->maze, dial);
    if (dial->key == LM_KEY_BERKELEY_MAX_GHOSTS)
        value = MIN(MAX(value, request->is_rescue ? 0 : 1), count_drawn_ghosts(request));
    value = CLAMP(value, lm_config_keys[dial->key].min, MAX(dial->most, now));
    if (is_speed && !request->is_drastic &&
        10 * ABS(value - now) > 3 * MAX(MIN(value, now), 4 * dial->least_step))
        return;
    if (value != now && (value > now) == (dial->more_eases == request->is_easier))
        offer(changes, dial->key, value,
              1 + 2.0 * ABS(value - now) / (MIN(value, now) + 2 * dial->least_step));
}

static void turn_by_steps(const LmChangeRequest *request, const Dial *dial, GPtrArray *changes)
{
    const int now = read_dial(request->maze, dial);
    const int step = MAX(dial->least_step, now * dial->step_percent / 100);
    for (int steps = 1; steps <= (request->is_bold && dial->key != LM_KEY_RELEASE_DUR ? 2 : 1);
         steps++) {
        turn(request, dial, now + steps * step, changes);
        turn(request, dial, now - steps * step, changes);
    }
}

/* What matters most is the ghosts' pace beside the player's, so its whole range is tried. */
static void turn_far(const LmChangeRequest *request, const Dial *dial, GPtrArray *changes)
{
    static const int ticks_percents[] = {40, 60, 80, 100, 120, 160, 240, 400};
    static const int paces[] = {20, 40, 55, 70, 85, 105, 115, 130, 150};
    const int player_ticks = request->maze->settings[LM_KEY_PLAYER_SPEED];
    for (gsize each = 0; dial->key == LM_KEY_GHOST_SPEED && each < G_N_ELEMENTS(ticks_percents);
         each++)
        turn(request, dial, player_ticks * ticks_percents[each] / 100, changes);
    for (gsize each = 0; dial->key == LM_KEY_GHOST_PACE && each < G_N_ELEMENTS(paces); each++)
        turn(request, dial, paces[each], changes);
}

static void switch_mode(const LmChangeRequest *request, LmKey key, int gentle, int fierce,
                        GPtrArray *changes)
{
    const gboolean is_fierce = request->maze->settings[key] == fierce;
    if (lm_game_uses_key(request->maze->level.game, key) && is_fierce == request->is_easier)
        offer(changes, key, is_fierce ? gentle : fierce, 3);
}

void lm_changes_add_to_settings(const LmChangeRequest *request, GPtrArray *changes)
{
    for (const Dial *dial = dials; dial < dials + G_N_ELEMENTS(dials); dial++)
        turn_by_steps(request, dial, changes);
    for (const Dial *dial = dials; request->is_bold && dial < dials + G_N_ELEMENTS(dials); dial++)
        turn_far(request, dial, changes);
    switch_mode(request, LM_KEY_GHOST_MODE, LM_GHOST_MODE_NORMAL, LM_GHOST_MODE_SMART, changes);
    switch_mode(request, LM_KEY_BERKELEY_GHOSTS, LM_BERKELEY_RANDOM, LM_BERKELEY_DIRECTIONAL,
                changes);
}
