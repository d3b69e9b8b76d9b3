/* Checking a level of any kind, and compiling one that passes. */
#pragma once

#include "play/kind.h"

/* `options` may be NULL. */
LmReport *lm_source_check(const LmSource *source, const LmCheckOptions *options);
/* Fails with LM_ERROR_INVALID if the check finds an error. */
LmLevel *lm_level_compile(const LmSource *source, LmDifficulty difficulty, GError **error);
/* The same under a given game, as a replay needs it, whichever the level's own is. */
LmLevel *lm_level_compile_game(const LmSource *source, LmGameId game, LmDifficulty difficulty,
                               GError **error);

/* Running the rules of a level's files and of its kind.
 * As lm_source_check(), but its fixes are only proposals. */
LmReport *lm_source_run_rules(const LmSource *source, const LmCheckOptions *options);
/* Whether a source is of a folder with only a misnamed map, and so is no level. */
gboolean lm_source_is_only_misnamed(const LmSource *source);
