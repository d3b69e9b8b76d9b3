/* What a kind of level provides so that it can be rated: bots, and facts about its layout. */
#pragma once

#include "play/replay.h"

typedef struct {
    const char *id;          /* in JSON; never translated */
    const char *description; /* marked with N_() */
} LmBotVariant;

/* How a bot's game stands, each as a share from 0 to 1. */
typedef struct {
    double progress;   /* toward the win */
    double lives_used; /* of those it began with */
    double pressure;   /* of its choices, those made in danger */
} LmBotStanding;

/* What can be seen in a level without playing it. All zeros where nothing applies. */
typedef struct {
    GArray *dead_ends; /* LmPoint, in reading order: the closed end of each; or NULL */
    gboolean has_power_ups;
    LmPoint farthest_from_power_up;
    guint32 steps_to_power_up; /* from there */
} LmRisks;

enum {
    LM_DEATH_MARKS = 2
};

/* One lost life. */
typedef struct {
    LmPoint cell;
    guint game;
    guint32 tick;
    guint32 ticks_alive;           /* since the start or the last death */
    guint32 marks[LM_DEATH_MARKS]; /* the circumstances, in the kind's own terms */
} LmDeath;

/* Something that costs lives. A death counts toward one cause at most. */
typedef struct {
    const char *id; /* in JSON; never translated */
    char *message;  /* translated */
    double share;   /* of all deaths */
    GArray *cells;  /* LmPoint */
    LmDeath typical;
    LmReplay *replay; /* of the game up to that death */
} LmCause;

struct LmBots {
    /* They take turns, game by game. */
    const LmBotVariant *variants;
    guint variant_count;
    /* Each later variant plays without one resource. All then play the same games, the full number
     * of them, and only the first variant's count toward the level's own figures. */
    gboolean has_handicaps;
    /* False if the level lacks the resource that a variant plays without. May be NULL. */
    gboolean (*suits)(const LmLevel *level, guint variant);

    /* One thread's bot, which plays any number of games whose ticks use `scratch`. */
    void *(*new_bot)(const LmLevel *level, void *scratch);
    void (*free_bot)(void *bot);
    /* Forgets the last game. `seed` is for the bot's own random numbers. */
    void (*begin)(void *bot, const LmState *state, guint variant, guint64 seed);
    /* Gives the input for the next tick, and changes nothing else in `state`. Returns what that
     * and the tick cost, in units of roughly one cell visited, the same on every machine. */
    guint64 (*act)(void *bot, LmState *state);
    LmBotStanding (*standing)(const void *bot, const LmState *state);

    /* The ticks after which a bot gives up, as soon as it stops making progress. */
    guint32 (*longest_game)(const LmLevel *level);
    /* The rest may be NULL, for a kind without a clock or without cells. */
    double (*tick_seconds)(const LmLevel *level);
    const LmGrid *(*grid)(const LmLevel *level);
    LmPoint (*player_cell)(const LmLevel *level, const LmState *state);
    void (*find_risks)(const LmLevel *level, LmRisks *risks);
    /* These three are all set or all NULL. The first gives the input in force, as a replay's word,
     * or NULL. The last appends LmCause without replays, the largest share first. */
    const char *(*pressed)(const LmState *state);
    void (*mark_death)(void *bot, const LmState *state, LmDeath *death);
    void (*find_causes)(const LmLevel *level, const GArray *deaths, GArray *causes);
};

static inline const LmBots *lm_bots_of(const LmLevel *level)
{
    return level->kind->bots(level);
}
