#include "maze/tune/trial.h"

#include "maze/format/config.h"
#include "play/check.h"
#include "play/policy.h"

/* Takes `source`. */
static LmTrial *make_trial(LmSource *source, const LmTrial *parent, LmCarry carry)
{
    g_autoptr(LmReport) report =
        lm_source_check(source, &(LmCheckOptions){.limit = 2, .policy = TRUE});
    guint breaches = 0;
    for (LmPolicyRule rule = 0; rule < LM_POLICY_RULE_COUNT; rule++)
        breaches |= (guint)(lm_report_count(report, &lm_policy_rules[rule]) > 0) << rule;
    if (!lm_report_allows_play(report) || report->unplayable ||
        (parent && (report->warnings > parent->warnings || (breaches & ~parent->breaches)))) {
        lm_source_free(source);
        return NULL;
    }
    LmTrial *trial = g_new0(LmTrial, 1);
    trial->source = source;
    trial->level = source->kind->compile(source, LM_DIFFICULTY_NORMAL);
    trial->carry = carry;
    if (carry.lives > 0)
        lm_level_carry(trial->level, carry);
    trial->warnings = report->warnings;
    trial->breaches = breaches;
    trial->steps = g_ptr_array_new_with_free_func(g_free);
    return trial;
}

LmTrial *lm_trial_new(const LmSource *source, LmCarry carry, GError **error)
{
    g_autoptr(LmLevel) level = lm_level_compile(source, LM_DIFFICULTY_NORMAL, error);
    return level ? make_trial(lm_source_copy(source), NULL, carry) : NULL;
}

static void patch_grid(const LmSource *source, const LmGrid *grid, LmPatch *patch)
{
    g_auto(LmMap) map;
    lm_map_read(&map, source);
    map.format->patch(&map, grid, (LmPoint){0, 0}, patch);
}

static void write_setting(LmSource *source, LmKey key, int value)
{
    g_autofree char *text = lm_setting_format(key, value);
    g_autoptr(LmPatch) patch = lm_patch_new();
    lm_config_patch(&source->files[LM_FILE_CONFIG], key, text, patch);
    lm_patch_free(lm_patch_apply(patch, source));
}

/* Settings that name no game are for Mazekit's own, so a maze's first ones must name any other. */
static void change_setting(LmSource *source, LmKey key, int value)
{
    const LmGameId game = lm_source_game(source);
    if (source->files[LM_FILE_CONFIG].status == LM_TEXT_ABSENT && game != LM_GAME_MAZEKIT)
        write_setting(source, LM_KEY_GAME, (int)game);
    write_setting(source, key, value);
}

/* False if the format cannot hold the change. */
static gboolean change_grid(LmSource *source, const LmGrid *grid)
{
    g_autoptr(LmPatch) patch = lm_patch_new();
    patch_grid(source, grid, patch);
    lm_patch_free(lm_patch_apply(patch, source));
    return patch->edits->len > 0;
}

static void copy_steps(GPtrArray *steps, const GPtrArray *others)
{
    for (guint each = 0; each < others->len; each++)
        g_ptr_array_add(steps, g_strdup(others->pdata[each]));
}

LmTrial *lm_trial_change(const LmTrial *parent, const LmChange *change)
{
    const gboolean is_setting = change->family == LM_CHANGE_SETTING;
    LmSource *source = lm_source_copy(parent->source);
    if (is_setting) {
        change_setting(source, change->key, change->value);
    } else if (!change_grid(source, &change->grid)) {
        lm_source_free(source);
        return NULL;
    }
    LmTrial *trial = make_trial(source, parent, parent->carry);
    if (!trial)
        return NULL;
    copy_steps(trial->steps, parent->steps);
    if (!is_setting)
        g_ptr_array_add(trial->steps, g_strdup(change->message));
    trial->size = parent->size + change->size;
    trial->family = (int)change->family + (is_setting ? (int)change->key : 0);
    return trial;
}

LmTrial *lm_trial_combine(const LmTrial *base, const LmTrial *other, const LmTrial *parent,
                          LmChangeRequest request)
{
    const LmGrid *before = &lm_maze_of(parent->level)->grid;
    const LmGrid *after = &lm_maze_of(other->level)->grid;
    request.maze = lm_maze_of(base->level);
    g_auto(LmGrid) grid;
    lm_grid_init_copy(&grid, &request.maze->grid);
    for (int index = 0; index < lm_grid_size(&grid); index++) {
        if (after->cells[index] == before->cells[index])
            continue;
        if (grid.cells[index] != before->cells[index])
            return NULL;
        grid.cells[index] = after->cells[index];
    }
    const LmChange change = {.family = (LmChangeFamily)other->family,
                             .size = other->size - parent->size,
                             .grid = grid,
                             .message = other->steps->pdata[other->steps->len - 1]};
    return lm_change_is_allowed(&request, &grid) ? lm_trial_change(base, &change) : NULL;
}

void lm_trial_free(LmTrial *trial)
{
    if (!trial)
        return;
    lm_source_free(trial->source);
    lm_level_free(trial->level);
    g_ptr_array_unref(trial->steps);
    g_clear_pointer(&trial->deaths, g_array_unref);
    lm_replay_free(trial->win);
    g_free(trial);
}

/* One edit for the whole file, since several new keys each expect to be its last line. */
static void patch_settings(const LmTrial *original, LmAdvice *advice)
{
    g_autoptr(LmSource) source = lm_source_copy(original->source);
    for (guint each = 0; each < advice->settings->len; each++) {
        const LmSettingChange *change = &g_array_index(advice->settings, LmSettingChange, each);
        change_setting(source, change->key, change->after);
        g_ptr_array_add(advice->steps, lm_setting_change_describe(change));
    }
    if (advice->settings->len > 0)
        lm_patch_add(advice->patch, LM_FILE_CONFIG,
                     (LmSpan){0, original->source->files[LM_FILE_CONFIG].content->len},
                     source->files[LM_FILE_CONFIG].content->str);
}

LmAdvice *lm_trial_advise(const LmTrial *trial, const LmTrial *original, LmRating *rating)
{
    const LmMaze *before = lm_maze_of(original->level);
    const LmMaze *after = lm_maze_of(trial->level);
    LmAdvice *advice = g_new(LmAdvice, 1);
    *advice = (LmAdvice){.steps = g_ptr_array_new_null_terminated(0, g_free, TRUE),
                         .cells = g_array_new(FALSE, FALSE, sizeof(LmCellChange)),
                         .settings = g_array_new(FALSE, FALSE, sizeof(LmSettingChange)),
                         .patch = lm_patch_new(),
                         .rating = rating,
                         .win = lm_replay_copy(trial->win)};
    copy_steps(advice->steps, trial->steps);
    for (int index = 0; index < lm_grid_size(&before->grid); index++) {
        const LmCellChange change = {lm_grid_point(&before->grid, index), before->grid.cells[index],
                                     after->grid.cells[index]};
        if (change.before != change.after)
            g_array_append_val(advice->cells, change);
    }
    for (LmKey key = 0; key < LM_KEY_COUNT; key++) {
        const LmSettingChange change = {key, lm_setting_value(before, key),
                                        lm_setting_value(after, key)};
        if (change.before != change.after)
            g_array_append_val(advice->settings, change);
    }
    patch_grid(original->source, &after->grid, advice->patch);
    patch_settings(original, advice);
    advice->message =
        advice->steps->len > 0 ? g_strjoinv(". ", (char **)advice->steps->pdata) : g_strdup("");
    return advice;
}

void lm_advice_free(LmAdvice *advice)
{
    g_ptr_array_unref(advice->steps);
    g_free(advice->message);
    g_array_unref(advice->cells);
    g_array_unref(advice->settings);
    lm_patch_free(advice->patch);
    lm_rating_free(advice->rating);
    lm_replay_free(advice->win);
    g_free(advice);
}
