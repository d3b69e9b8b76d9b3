/* The levels that some paths hold, and long work on each of them, on all cores. */
#pragma once

#include "command.h"
#include "options.h"
#include "play/search.h"

/* What the work on one item may use. */
typedef struct {
    guint threads;
    LmProgress progress;
} BatchShare;

/* On any thread. */
typedef void (*BatchWork)(gpointer item, const BatchShare *share, const void *context);

/* Shows one progress line for them all. False if Ctrl+C stopped it, perhaps before some began. */
gboolean batch_run(const GPtrArray *items, const char *label, guint jobs, BatchWork work,
                   const void *context);

typedef struct {
    LmSource *source;
    LmLevel *level; /* NULL if it has errors, or was not asked for */
    gpointer result;
    GDestroyNotify free_result;
} BatchLevel;

/* Replaces an empty list of paths by the current folder. */
void batch_take_current_folder(GStrv *paths);
/* False for a single level's path, or a wrong one, which a command treats as one level. */
gboolean batch_is_wanted(char *const *paths);
/* Every BatchLevel under the paths. What goes wrong is said, and raises `*status`. */
GPtrArray *batch_gather(char *const *paths, const SharedOptions *options, gboolean compiles,
                        Status *status);
/* Of two outcomes, the one to exit with: trouble, a fault, no answer, or success. */
Status batch_worse(Status first, Status second);
