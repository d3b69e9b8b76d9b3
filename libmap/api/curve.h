/* A pack's difficulty as a whole: tuning its mazes to a curve, and how far bots get in a run. */
#pragma once

#include "api/runs.h"
#include "maze/tune/tune.h"

typedef struct {
    char *entry; /* as the pack lists it */
    double target;
    LmSource *source; /* with the changes, if it reached the target */
    LmTuning *tuning;
} LmCurveStep;

/* Tunes the pack's mazes to hardnesses that go evenly from `first` to `last`. Returns an
 * LmCurveStep for each, and writes nothing. `options` needs no target. */
GArray *lm_curve_tune(const LmSource *pack, double first, double last, const LmTuneOptions *options,
                      GError **error);
gboolean lm_curve_is_reached(const GArray *steps);
/* Saves each maze that changed, and renews its proof if it has one. */
gboolean lm_curve_save(GArray *steps, GError **error);

enum {
    LM_CURVE_RUNS = 60
};

/* Has bots play LM_CURVE_RUNS runs through the levels, whose lives carry over from `start`. Fills
 * `cleared` with the number that cleared each. A NULL level is passed over. The levels' own carry
 * is changed. False if cancelled. */
gboolean lm_curve_play_runs(LmLevel *const *levels, guint count, LmCarry start,
                            const LmRateOptions *options, guint *cleared);
