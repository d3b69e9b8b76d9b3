/* A run through a pack: its games in order, and its file format. */
#pragma once

#include "play/session.h"

typedef struct {
    char *level;       /* as the pack lists it */
    char *fingerprint; /* of the level as it was played; NULL, like the replay, if it was skipped */
    LmReplay *replay;  /* only the last stage's may be unfinished */
    int lives;         /* after it */
} LmStage;

typedef struct {
    LmDifficulty difficulty;
    int lives; /* at the start, with the difficulty applied */
    int extra_life_every;
    GPtrArray *stages; /* LmStage */
    LmOutcome outcome; /* won once no level is left */
} LmRun;

LmRun *lm_run_new(LmDifficulty difficulty, int lives, int extra_life_every);
void lm_run_free(LmRun *run);

/* What the stage with that index, or the next one, starts with. */
LmCarry lm_run_carry(const LmRun *run, guint stage);
/* Compiles a level for that stage. */
LmLevel *lm_run_compile(const LmRun *run, guint stage, const LmSource *source,
                        const LmReplay *so_far, GError **error);
/* The lives that a run has, with a game of that stage as it stands. */
int lm_run_lives(const LmRun *run, guint stage, const LmSession *session);
/* Notes a game as that stage, which is the last or the next. Without a session, it was skipped. */
void lm_run_record(LmRun *run, guint stage, const char *level, const char *fingerprint,
                   const LmSession *session);

/* The ticks and points of all stages. */
LmResult lm_run_result(const LmRun *run);
guint lm_run_count_cleared(const LmRun *run);
/* The index of the stage to play: the last if it is unfinished, else the next. */
guint lm_run_current(const LmRun *run);

/* Errors name the file and the line. `claimed`, unless NULL, gets its last line. */
LmRun *lm_run_parse(const LmText *text, LmResult *claimed, GError **error);
char *lm_run_format(const LmRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmRun, lm_run_free)
