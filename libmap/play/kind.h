/* What every kind of level provides, so that no command has to ask which kind it has. */
#pragma once

#include "doc/report.h"
#include "play/replay-text.h"

/* What a game has cost its player so far. */
typedef struct {
    guint32 steps;
    int lives_lost;
} LmEffort;

typedef struct LmSearch LmSearch;
typedef struct LmBots LmBots;

struct LmKind {
    const char *id;          /* in replays and JSON */
    const char *main_file;   /* "Map.txt" */
    const char *config_file; /* or NULL */
    gboolean is_typed;       /* played by typing lines, which gives a transcript */
    const LmRule *rules;
    int rule_count;

    /* A file that is missing or unreadable has been reported already. */
    void (*check)(const LmSource *source, LmReport *report);
    /* For a level without errors: the demands on its layout. May be NULL. */
    void (*check_policy)(const LmSource *source, LmReport *report);
    /* The name that a level gives itself, printable; or NULL. It may have errors. */
    char *(*read_name)(const LmSource *source);
    /* Runs on sources without errors only. */
    LmLevel *(*compile)(const LmSource *source, LmDifficulty difficulty);
    void (*free_level)(LmLevel *level);
    /* Makes a new level part of a run. NULL for a kind that leaves a run's lives alone. */
    void (*carry)(LmLevel *level, LmCarry carry);

    /* Working memory for one thread. It never changes a result. */
    void *(*new_scratch)(const LmLevel *level);
    void (*free_scratch)(void *scratch);

    void (*start)(const LmLevel *level, LmState *state, guint64 seed);
    /* Takes a replay's word for the next tick; false if the kind has no such input. */
    gboolean (*input)(const LmLevel *level, LmState *state, const char *input);
    void (*tick)(const LmLevel *level, LmState *state, void *scratch);
    LmEffort (*effort)(const LmLevel *level, const LmState *state);

    /* The ticks that a few seconds' search of this level takes. */
    guint64 (*usual_budget)(const LmLevel *level);
    /* Looks for a win or a disproof, within the search's budget. */
    void (*search)(const LmLevel *level, LmSearch *search);
    /* Adds the kind's own warnings that take playing the level. May be NULL. */
    void (*check_play)(const LmSource *source, const LmLevel *level, guint64 seed,
                       LmReport *report);

    /* The players that rate a level. */
    const LmBots *(*bots)(const LmLevel *level);
};

/* The usual name of one of a kind's files, or NULL if it has no such file. */
const char *lm_kind_file_name(const LmKind *kind, LmFileRole file);
/* Gives the level a new folder, without writing. Another game's map keeps its name and settings. */
void lm_source_move(LmSource *source, const char *folder);
/* Makes a level that has not been played yet part of a run. NULL is left alone. */
void lm_level_carry(LmLevel *level, LmCarry carry);
void lm_level_free(LmLevel *level);

gboolean lm_difficulty_parse(const char *name, LmDifficulty *difficulty, GError **error);
gboolean lm_game_parse(const char *name, LmGameId *game, GError **error);
gboolean lm_seed_parse(const char *text, guint64 *seed, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmLevel, lm_level_free)
