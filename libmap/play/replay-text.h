/* Writes the text of replays and runs, piece by piece.
 *
 * It is freestanding and allocates nothing, so the web page and a crash handler use it too. */
#pragma once

#include "play/level.h"

/* Bounds the time that verifying a replay can take: 35 days of play at the usual pace. */
enum {
    LM_REPLAY_MAX_TICKS = 100000000
};

/* Untranslated words, as in replays, flags and JSON. */
extern const char *const lm_difficulty_names[LM_DIFFICULTY_COUNT + 1]; /* NULL-terminated */
extern const char *const lm_game_names[LM_GAME_COUNT + 1];             /* NULL-terminated */
extern const char *const lm_outcome_names[LM_OUTCOME_LOST + 1];

/* Where the text goes. */
typedef struct {
    void (*put)(void *target, const char *text);
    void *target;
} LmWriter;

/* A replay is a head, its inputs, and an end. */
void lm_write_replay_head(LmWriter out, const char *kind, LmGameId game, uint64_t seed,
                          LmDifficulty difficulty);
void lm_write_input(LmWriter out, uint32_t tick, const char *input);
void lm_write_end(LmWriter out, LmResult result);

/* A run is a head, its stages, and an end. A stage without a replay was skipped. */
void lm_write_run_head(LmWriter out, LmDifficulty difficulty, int lives, int extra_life_every);
void lm_write_stage(LmWriter out, const char *level, const char *fingerprint, const char *replay,
                    int lives);
