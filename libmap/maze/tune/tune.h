/* Measured changes to a maze, toward a hardness or out of a hopeless one. The answer depends on the
 * level and the options alone. docs/contributing/methods.md explains the method. */
#pragma once

#include "maze/game/maze.h"
#include "solve/rate.h"
#include "solve/solve.h"

typedef struct {
    LmPoint cell;
    char before;
    char after;
} LmCellChange;

typedef struct {
    LmKey key;
    int before;
    int after;
} LmSettingChange;

/* Changes that are made together. The result is valid and proven winnable. */
typedef struct {
    GPtrArray *steps; /* a translated sentence for each change, without a full stop */
    char *message;    /* all of them */
    GArray *cells;    /* LmCellChange, in reading order */
    GArray *settings; /* LmSettingChange */
    LmPatch *patch;   /* for the source that was tuned */
    LmRating *rating; /* of the result, by games that the search did not play */
    LmReplay *win;
} LmAdvice;

typedef enum {
    LM_TUNE_MAP = 1 << 0,
    LM_TUNE_SETTINGS = 1 << 1,
} LmTuneScope;

/* What a tuning must leave as it is. */
typedef enum {
    LM_KEEP_WALLS = 1 << 0,
    LM_KEEP_COINS = 1 << 1, /* their number, and that of the power-ups */
    LM_KEEP_TUNNELS = 1 << 2,
    LM_KEEP_POWER_UPS = 1 << 3,
    LM_KEEP_GHOSTS = 1 << 4,
    LM_KEEP_LIVES = 1 << 5,
    LM_KEEP_SPEED = 1 << 6,
} LmKeep;

/* Their words, by the number of the bit; NULL-terminated. */
extern const char *const lm_keep_names[];

/* Cells from a top left one on. A width of 0 stands for the whole maze. */
typedef struct {
    LmPoint corner;
    int width;
    int height;
} LmTuneArea;

typedef struct {
    guint64 seed;      /* of the reported ratings, which are those of lm_rate() */
    guint threads;     /* 0 for one on each core */
    LmTuneScope scope; /* 0 for whatever the level has to itself */
    LmGrade grade;     /* the target, unless it is unknown */
    gboolean has_hardness;
    double hardness; /* or this, within LM_TUNE_TOLERANCE */
    guint keeps;     /* LmKeep */
    LmTuneArea area; /* with one, no setting changes unless the scope says so */
    LmCarry carry;   /* of a pack, which the maze is then rated with; else all zeros */

    /* What the caller knows of the level already, for the same seed; or NULL. */
    const LmRating *rating;
    const LmVerdict *verdict;

    /* Both are called on the caller's thread. `found`, unless NULL, gets `progress.data` and each
     * piece of advice as soon as it is settled; that lasts as long as the tuning. */
    LmProgress progress;
    void (*found)(const LmAdvice *advice, void *data);
} LmTuneOptions;

enum {
    LM_TUNE_TOLERANCE = 5
};

typedef enum {
    LM_TUNING_SUGGEST, /* single changes, each by itself: the easier ones, then the harder */
    LM_TUNING_TARGET,  /* one piece of advice, or none if the level is there or cannot get nearer */
    LM_TUNING_RESCUE,  /* one or none, for a level that the solver does not win */
} LmTuningGoal;

/* For LM_KEEP_WALLS or LM_KEEP_COINS, where a map's own game could break: a translated sentence
 * that says so, and how to allow the change. */
const char *lm_held_back_explain(LmKeep held);

typedef struct {
    LmTuningGoal goal;
    guint held_back; /* LmKeep: what was kept for that reason */
    double hardness; /* of the level as it is */
    LmGrade grade;
    gboolean reached;
    gboolean cancelled;
    gboolean ran_out; /* of its budget, with steps left to try */
    gboolean has_area;
    gboolean is_confined; /* by the scope, or by what was to be kept */
    GPtrArray *advice;    /* LmAdvice */
} LmTuning;

/* Fails for a level with errors, a quest, a maze that gets no grade, or a scope that it lacks. */
LmTuning *lm_tune(const LmSource *source, const LmTuneOptions *options, GError **error);
/* Why a target was missed, as a translated sentence. */
const char *lm_tuning_explain_miss(const LmTuning *tuning);
void lm_tuning_free(LmTuning *tuning);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmTuning, lm_tuning_free)
