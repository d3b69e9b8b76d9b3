/* A maze being played or watched in the editor. It writes no file. */
#pragma once

#include "maze/drive.h"
#include "maze/kind.h"

typedef struct {
    LmLevel *level;
    LmReplay *script; /* the replay that it began with, or NULL */
    LmSession *session;
    LmDriver *driver; /* takes the keys and the time, and says what to draw */
} EdPlaytest;

typedef enum {
    ED_PLAYTEST_READY, /* for the first key */
    ED_PLAYTEST_RUNNING,
    ED_PLAYTEST_PAUSED,
    ED_PLAYTEST_REWOUND, /* paused, but a key starts it */
    ED_PLAYTEST_OVER,
} EdPlaytestPhase;

/* Both take `level`, a maze. A replay, which is copied, runs at once. */
EdPlaytest *ed_playtest_new(LmLevel *level, guint64 seed, gint64 now);
EdPlaytest *ed_playtest_new_playback(LmLevel *level, const LmReplay *replay, gint64 now,
                                     GError **error);
void ed_playtest_free(EdPlaytest *self);

/* The key that a replay's word names, or LM_NO_DIRECTION if the game has no such key. */
LmDirection ed_playtest_find_key(const EdPlaytest *self, const char *word);
EdPlaytestPhase ed_playtest_get_phase(const EdPlaytest *self);
/* The game so far if it is a win on normal from the level's own start, or NULL. */
const LmReplay *ed_playtest_get_proof(const EdPlaytest *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EdPlaytest, ed_playtest_free)
