/* Compiles a level for a play-test, at once or without holding up the window. */
#pragma once

#include "play/replay.h"

#include <gio/gio.h>

/* As lm_level_compile(), but the error is only the first problem's message. */
LmLevel *ed_compile_for_play(const LmSource *source, LmDifficulty difficulty, GError **error);

/* The same in a thread, on a copy of `source`. */
void ed_compiling_start(const LmSource *source, LmDifficulty difficulty, GCancellable *cancellable,
                        GAsyncReadyCallback done, gpointer data);
/* As ed_compile_for_play(), or G_IO_ERROR_CANCELLED. */
LmLevel *ed_compiling_finish(GAsyncResult *result, GError **error);
