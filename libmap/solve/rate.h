/* How hard a level is for bots. The figures depend on the level and the options alone, whatever
 * the number of threads. docs/guides/hardness.md explains them. */
#pragma once

#include "play/bots.h"
#include "play/search.h"

/* What a rating is asked for. */
enum {
    LM_RATE_USUAL_GAMES = 200,
    LM_RATE_MOST_GAMES = 100000,
};

typedef struct {
    guint64 seed;
    guint games;    /* 0 for the usual number */
    guint threads;  /* 0 for one on each core */
    guint64 budget; /* in the units of LmBots.act; 0 for some seconds' work in 200 games */
    gboolean skips_causes;
    LmProgress progress; /* may be all zeros; called on the caller's thread */
} LmRateOptions;

typedef enum {
    LM_GRADE_UNKNOWN, /* see LmRating.ungraded */
    LM_GRADE_TRIVIAL,
    LM_GRADE_EASY,
    LM_GRADE_MEDIUM,
    LM_GRADE_HARD,
    LM_GRADE_BRUTAL,
} LmGrade;

typedef struct {
    guint games;
    guint wins;
    double rate;
    double low; /* the 95% Wilson interval */
    double high;
} LmWinRate;

typedef struct {
    const LmBotVariant *variant;
    LmWinRate won;
} LmBotRating;

typedef struct {
    LmPoint cell;
    guint count;
} LmDeaths;

typedef struct {
    guint64 seed;
    LmDifficulty difficulty;
    gboolean cancelled; /* the figures then cover the games that were over */
    guint games_wanted; /* more than were played if the budget ran out */

    LmWinRate won;
    guint given_up;      /* games that reached the longest length; not won */
    guint cut_short;     /* games that the budget ended; not won */
    double hardness;     /* 0 to 100; it orders levels even where all games are won, or all lost */
    double hardness_low; /* the 95% interval of that mean */
    double hardness_high;
    LmGrade grade;
    char *ungraded;          /* translated: why the grade is unknown; else NULL */
    guint64 work;            /* of all games, in the units of the budget */
    double lives_lost;       /* mean of all games */
    guint32 ticks_to_clear;  /* median of the wins; 0 without any */
    double seconds_to_clear; /* 0 also for a kind without a clock */

    LmBotRating *bots;
    guint bot_count;
    GArray *deaths; /* LmDeaths; the deadliest first, then in reading order */
    GArray *causes; /* LmCause; the largest share first */
    LmRisks risks;
} LmRating;

/* Safe to call from several threads at once. */
LmRating *lm_rate(const LmLevel *level, const LmRateOptions *options);
/* The same figures from people's games. `refusals` gets, for each LmReplay, NULL or the GError
 * that kept it out. */
LmRating *lm_rate_replays(const LmLevel *level, const GPtrArray *replays, GError **refusals);
void lm_rating_free(LmRating *rating);

/* Whether the first has a higher hardness than luck explains, and by a point at least. */
gboolean lm_rating_is_harder(const LmRating *first, const LmRating *second);
/* The same for its share of wins. */
gboolean lm_rating_wins_more(const LmRating *first, const LmRating *second);

LmWinRate lm_win_rate(guint wins, guint games);
/* The hardness at which a grade starts; 100 for the one after the last. */
double lm_grade_start(LmGrade grade);
/* "trivial" to "brutal", or "unknown"; never translated. */
const char *lm_grade_name(LmGrade grade);
/* The same, translated. */
const char *lm_grade_label(LmGrade grade);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmRating, lm_rating_free)
