/* A run through a pack, being played or watched. It hands out its games, and stores each. */
#pragma once

#include "model/runs.h"
#include "store/pack.h"
#include "viewmodel/match.h"

typedef struct {
    App *app;
    LmSource *pack;
    LmPackText text;
    LmRun *run;
    gboolean watches;
    guint stage;        /* of the game that was handed out last */
    char *level;        /* its path in the pack */
    GPtrArray *notices; /* what the player has yet to be told about changed levels */
    gboolean has_ended;
    BestRun entry; /* once it has */
    int place;     /* in the table, or -1 */
} Run;

/* A new run gives up the saved one, which enters the table as it stands. It fails with
 * LM_ERROR_INVALID for a pack with errors; the others put up with levels that are missing. */
Run *run_new(App *app, const LmSource *pack, GError **error);
Run *run_new_saved(App *app, const LmSource *pack, GError **error);
Run *run_new_replay(App *app, const LmSource *pack, const char *path, GError **error);
void run_free(Run *run);

/* The game to play next, which must be finished before the run is freed. NULL once it has ended. */
Match *run_next_match(Run *run);
gboolean run_set_initials(Run *run, const char *initials, GError **error);
/* The games of the pack's mazes, and of those that `run` has played unless it is NULL; interned. */
const char *run_name_games(const LmSource *pack, const LmPackText *text, const LmRun *run);
/* How it stands or ended, in a line. */
char *run_describe(const LmRun *run, const LmPackText *pack);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)
