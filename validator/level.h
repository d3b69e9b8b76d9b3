/* Loading the one level that a command plays. */
#pragma once

#include "command.h"
#include "play/kind.h"

/* `config_path` replaces the level's configuration unless it is NULL. On failure the reason or the
 * diagnostics are on standard error, and `*status` is set. */
LmLevel *level_load(const char *path, const char *config_path, LmDifficulty difficulty,
                    Status *status);
/* Its two last steps, for a source that is open already. */
gboolean level_take_config(LmSource *source, const char *path, const char *config_path);
LmLevel *level_compile(const LmSource *source, const char *path, LmDifficulty difficulty,
                       Status *status);
/* False, with the diagnostics on standard error, if the text of Pack.ini has errors. */
gboolean pack_is_sound(const LmSource *pack);
/* On standard error, if there are errors; false if there are none. */
gboolean print_diagnostics(const LmSource *source);
/* Like lm_source_open(), with a note if it takes the first of several mazes. */
LmSource *level_open(const char *path, GError **error);
