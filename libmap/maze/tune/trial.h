/* A level with some changes, and what the bots have made of it so far. */
#pragma once

#include "maze/tune/changes.h"

typedef struct {
    LmSource *source;
    LmLevel *level; /* as it is rated */
    LmCarry carry;
    int warnings;
    guint breaches;   /* a bit for each LmPolicyRule that it breaks */
    GPtrArray *steps; /* the messages of its changes to the map */
    double size;      /* of all its changes */
    int family;       /* of the last: an LmChangeFamily, and for a setting its key on top */
    double sum;       /* of the games' hardness */
    guint games;
    GArray *deaths; /* LmDeaths of its latest games, or NULL */
    LmReplay *win;  /* or NULL */
} LmTrial;

/* Copies the source. NULL if it has errors. */
LmTrial *lm_trial_new(const LmSource *source, LmCarry carry, GError **error);
/* NULL if the change brings an error or a warning. */
LmTrial *lm_trial_change(const LmTrial *parent, const LmChange *change);
/* `base` with the one change that `other` makes to the map of `parent`. NULL if the two clash. */
LmTrial *lm_trial_combine(const LmTrial *base, const LmTrial *other, const LmTrial *parent,
                          LmChangeRequest request);
void lm_trial_free(LmTrial *trial);

/* All that differs from `original`. Takes `rating`. */
LmAdvice *lm_trial_advise(const LmTrial *trial, const LmTrial *original, LmRating *rating);
void lm_advice_free(LmAdvice *advice);

static inline double lm_trial_hardness(const LmTrial *trial)
{
    return trial->sum / MAX(trial->games, 1);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmTrial, lm_trial_free)
