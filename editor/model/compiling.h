/* Compiles a level for a play-test in a thread, as a large one would hold up the window. */
#pragma once

#include "play/replay.h"

#include <gio/gio.h>

/* Works on a copy of `source`. */
void ed_compiling_start(const LmSource *source, LmDifficulty difficulty, GCancellable *cancellable,
                        GAsyncReadyCallback done, gpointer data);
/* As ed_playtest_compile(), or G_IO_ERROR_CANCELLED. */
LmLevel *ed_compiling_finish(GAsyncResult *result, GError **error);
