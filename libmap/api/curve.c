#include "api/curve.h"

#include "base/error.h"
#include "maze/format/map.h"
#include "maze/kind.h"
#include "play/replay-text.h"
#include "solve/rate-games.h"
#include "store/address.h"
#include "store/level.h"

#include <glib/gi18n-lib.h>

static void clear_step(gpointer data)
{
    LmCurveStep *step = data;
    g_free(step->entry);
    lm_source_free(step->source);
    lm_tuning_free(step->tuning);
}

/* Mazes may share a file, so each takes over what the one before did to it. */
static void share_files(LmSource *source, const LmSource *earlier, gboolean only_origins)
{
    for (LmFileRole file = 0; file < LM_FILE_COUNT; file++) {
        LmText *text = &source->files[file];
        if (file == LM_FILE_PROOF || !text->path ||
            g_strcmp0(text->path, earlier->files[file].path) != 0)
            continue;
        if (only_origins) {
            lm_text_take_origin(text, &earlier->files[file]);
        } else {
            lm_text_clear(text);
            lm_text_init_copy(text, &earlier->files[file]);
        }
    }
}

/* Lists each maze once, with its place in the pack for a target. */
static GArray *list_mazes(const LmSource *pack, GError **error)
{
    g_auto(LmPackText) text;
    lm_pack_text_read(&text, &pack->files[LM_FILE_MAIN], NULL);
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(LmCurveStep));
    g_array_set_clear_func(steps, clear_step);
    for (guint each = 0; each < text.levels->len; each++) {
        const char *entry = g_array_index(text.levels, LmPackEntry, each).path;
        g_autoptr(LmSource) source = lm_pack_open_level(pack, entry, error);
        if (!source)
            return NULL;
        gboolean is_wanted = source->kind == &lm_maze_kind;
        for (guint other = 0; other < steps->len; other++)
            is_wanted &= !lm_addresses_equal(
                lm_source_address(source),
                lm_source_address(g_array_index(steps, LmCurveStep, other).source));
        if (is_wanted)
            g_array_append_vals(
                steps, &(LmCurveStep){g_strdup(entry), each + 1, g_steal_pointer(&source), NULL},
                1);
    }
    if (steps->len > 0)
        return g_steal_pointer(&steps);
    g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT, _("only mazes can be tuned"));
    return NULL;
}

GArray *lm_curve_tune(const LmSource *pack, double first, double last, const LmTuneOptions *options,
                      GError **error)
{
    g_autoptr(GArray) steps = list_mazes(pack, error);
    LmTuneOptions own = *options;
    own.has_hardness = TRUE;
    own.carry = lm_pack_carry(pack, LM_DIFFICULTY_NORMAL);
    for (guint each = 0; steps && each < steps->len; each++) {
        LmCurveStep *step = &g_array_index(steps, LmCurveStep, each);
        own.carry.place = (int)step->target;
        own.hardness = step->target = first + (last - first) * each / MAX(steps->len - 1, 1);
        for (guint earlier = 0; earlier < each; earlier++)
            share_files(step->source, g_array_index(steps, LmCurveStep, earlier).source, FALSE);
        step->tuning = lm_tune(step->source, &own, error);
        if (step->tuning && step->tuning->cancelled)
            g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT, _("the tuning was cancelled"));
        if (!step->tuning || step->tuning->cancelled) {
            g_autofree char *shown = lm_printable(step->entry);
            g_prefix_error(error, "%s: ", shown);
            return NULL;
        }
        if (step->tuning->reached && step->tuning->advice->len > 0)
            lm_patch_free(lm_patch_apply(((const LmAdvice *)step->tuning->advice->pdata[0])->patch,
                                         step->source));
    }
    return g_steal_pointer(&steps);
}

gboolean lm_curve_is_reached(const GArray *steps)
{
    for (guint each = 0; each < steps->len; each++) {
        if (!g_array_index(steps, LmCurveStep, each).tuning->reached)
            return FALSE;
    }
    return TRUE;
}

gboolean lm_curve_save(GArray *steps, GError **error)
{
    for (guint each = 0; each < steps->len; each++) {
        const LmSource *source = g_array_index(steps, LmCurveStep, each).source;
        if (!lm_map_format_may_write(source->format, source->path, error))
            return FALSE;
    }
    for (guint each = 0; each < steps->len; each++) {
        LmCurveStep *step = &g_array_index(steps, LmCurveStep, each);
        const GPtrArray *advice = step->tuning->advice;
        const char *path = step->source->files[LM_FILE_PROOF].path;
        g_autofree char *proof = advice->len > 0 && path && g_file_test(path, G_FILE_TEST_EXISTS)
                                     ? lm_replay_format(((const LmAdvice *)advice->pdata[0])->win)
                                     : NULL;
        for (guint earlier = 0; earlier < each; earlier++)
            share_files(step->source, g_array_index(steps, LmCurveStep, earlier).source, TRUE);
        if (!lm_source_save_with_proof(step->source, proof, error))
            return FALSE;
    }
    return TRUE;
}

/* Each run keeps one bot, and has its own luck in each level. */
gboolean lm_curve_play_runs(LmLevel *const *levels, guint count, LmCarry start,
                            const LmRateOptions *options, guint *cleared)
{
    enum {
        MOST_WORK = 20000000
    };
    LmRandom random = {options->seed};
    memset(cleared, 0, count * sizeof *cleared);
    for (guint run = 0; run < LM_CURVE_RUNS; run++) {
        LmCarry carry = start;
        for (guint each = 0; each < count; each++, carry.place++) {
            const LmProgress *progress = &options->progress;
            if (progress->report && !progress->report((double)run / LM_CURVE_RUNS, progress->data))
                return FALSE;
            LmLevel *level = levels[each];
            if (level && level->kind->carry) {
                lm_level_carry(level, carry);
                LmBotTrial trial = {.variant = run % lm_bots_of(level)->variant_count,
                                    .seed = lm_random_next(&random),
                                    .most_work = MOST_WORK};
                trial.bot_seed = lm_random_next(&random);
                LmBotGame game;
                g_autoptr(LmReplay) replay = lm_bot_trial_play(level, &trial, &game);
                if (game.end != LM_BOT_GAME_WON)
                    break;
                carry.lives -= game.lives_down;
                carry.score += replay->end.score;
            }
            cleared[each]++;
        }
    }
    return TRUE;
}
