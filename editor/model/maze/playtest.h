/* A maze being played or watched in real time, with what it takes to draw that smoothly. It writes
 * no file. */
#pragma once

#include "maze/kind.h"
#include "model/maze/viewport.h"
#include "play/replay.h"

typedef struct EdPlaytest EdPlaytest;

typedef enum {
    ED_PLAYTEST_READY, /* for the first key */
    ED_PLAYTEST_RUNNING,
    ED_PLAYTEST_PAUSED,
    ED_PLAYTEST_REWOUND, /* paused, but a key starts it */
    ED_PLAYTEST_OVER,
} EdPlaytestPhase;

/* Both take `level`, a maze. A replay, which is copied, runs at once. */
EdPlaytest *ed_playtest_new(LmLevel *level, guint64 seed);
EdPlaytest *ed_playtest_new_playback(LmLevel *level, const LmReplay *replay, GError **error);
void ed_playtest_free(EdPlaytest *self);

EdPlaytestPhase ed_playtest_get_phase(const EdPlaytest *self);
const LmMaze *ed_playtest_get_maze(const EdPlaytest *self);
const LmPosition *ed_playtest_get_game(const EdPlaytest *self);
/* True for a replay, until somebody steers. */
gboolean ed_playtest_is_watched(const EdPlaytest *self);
/* The game so far if it is a win on normal from the level's own start, or NULL. */
const LmReplay *ed_playtest_get_proof(const EdPlaytest *self);

/* Moves the player of a game that is ready. False for a cell that the player cannot walk to. */
gboolean ed_playtest_start_at(EdPlaytest *self, LmPoint cell);
/* The last tick that was played or recorded. */
guint32 ed_playtest_get_length(const EdPlaytest *self);
/* Goes to the moment after a tick. From there the game runs as it did before, until somebody
 * steers. */
void ed_playtest_seek(EdPlaytest *self, gint64 tick);

/* Drops whatever was recorded after this moment, and starts a game that is ready or rewound. A
 * paused one turns at its next step. */
void ed_playtest_steer(EdPlaytest *self, LmDirection direction);
void ed_playtest_set_paused(EdPlaytest *self, gboolean paused);
void ed_playtest_advance(EdPlaytest *self, gint64 microseconds);
/* Pauses, and runs until somebody has moved. */
void ed_playtest_step(EdPlaytest *self);

/* Between two cells while the game runs; otherwise exactly where the rules have them. */
EdSpot ed_playtest_locate_player(const EdPlaytest *self);
EdSpot ed_playtest_locate_ghost(const EdPlaytest *self, guint32 ghost);
/* False for a frightened ghost, which has no target. A target may lie off the map. */
gboolean ed_playtest_find_target(const EdPlaytest *self, guint32 ghost, LmPoint *target);
/* Falls from 1 to 0 in the ticks after the player is caught. */
double ed_playtest_get_shock(const EdPlaytest *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EdPlaytest, ed_playtest_free)
