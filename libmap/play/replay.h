/* A recorded game, and its file format. */
#pragma once

#include "play/kind.h"
#include "play/replay-text.h"

enum {
    LM_REPLAY_SIZE_LIMIT = 256 << 20, /* bytes: some 17 million turns of a quest */
};

typedef struct {
    guint32 tick;
    char *input;
    int line; /* in the file that it was read from, or 0 */
} LmReplayEntry;

typedef struct {
    char *kind;
    LmGameId game;
    guint64 seed;
    LmDifficulty difficulty;
    GArray *entries; /* LmReplayEntry, by rising tick */
    LmResult end;
} LmReplay;

LmReplay *lm_replay_new(const char *kind, LmGameId game, guint64 seed, LmDifficulty difficulty);
LmReplay *lm_replay_copy(const LmReplay *replay);
void lm_replay_free(LmReplay *replay);
/* A second input for the same tick replaces the first. */
void lm_replay_add(LmReplay *replay, guint32 tick, const char *input);

/* Errors name the file and the line. */
LmReplay *lm_replay_parse(const LmText *text, GError **error);
/* The same for a replay that follows so many lines of a larger file. */
LmReplay *lm_replay_parse_part(const LmText *text, int lines_before, GError **error);
char *lm_replay_format(const LmReplay *replay);
/* Hands the same text to `put` in pieces. It allocates nothing, so a crash handler can call it. */
void lm_replay_write(const LmReplay *replay, void (*put)(void *target, const char *text),
                     void *target);

/* Appends to a string. */
LmWriter lm_string_writer(GString *out);

/* Reads what follows "end", and overwrites `words` in doing so. */
gboolean lm_result_parse(char *words, guint32 most_ticks, LmResult *result);
/* "end 412 won 1360" */
char *lm_result_format(LmResult result);
gboolean lm_result_equal(LmResult a, LmResult b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmReplay, lm_replay_free)
