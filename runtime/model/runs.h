/* What is kept of the runs through a pack, in a folder of its own in $XDG_STATE_HOME/mazekit/packs:
 * the run that waits to be resumed, the last that ended, and the table of the best. */
#pragma once

#include "play/run.h"

#define RUNS_SAVED "Saved.replay"
#define RUNS_LAST "Last.replay"

enum {
    RUNS_TABLE_LENGTH = 10,
    RUNS_INITIALS = 3,
};

typedef struct {
    char *initials; /* printable */
    gint64 score;
    gint64 time; /* microseconds since 1970, which also tell it from the others */
    int cleared;
    int levels;
    LmDifficulty difficulty;
    const char
        *games; /* interned: the names of its mazes' games. Only equals are ranked together. */
    int place;  /* among those, from 0 */
} BestRun;

/* `pack` is the pack's folder, and `name` RUNS_SAVED or RUNS_LAST. The file may not exist. */
char *runs_path(const char *pack, const char *name);
/* Keeps an unfinished run to resume. One that `has_ended` becomes the last, and the saved one goes.
 */
gboolean runs_store(const char *pack, const LmRun *run, gboolean has_ended, GError **error);
/* Gives a saved run that cannot be read another name. */
void runs_set_aside(const char *pack);
/* The folder of the pack whose run was saved last, and when; or NULL. */
char *runs_find_newest(gint64 *time);

/* BestRun: those of `games` and then the others, each the best first. Empty if the file is not
 * understood. */
GArray *runs_table(const char *pack, const char *games);
/* Enters a run, or changes the one with its time. `*place` counts from 0, and is -1 if it is not
 * among the best. A file that is not understood is never replaced. */
gboolean runs_enter(const char *pack, const BestRun *run, int *place, GError **error);
