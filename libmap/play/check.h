/* Checking a level of any kind, and compiling one that passes. */
#pragma once

#include "play/kind.h"

/* `options` may be NULL. */
LmReport *lm_source_check(const LmSource *source, const LmCheckOptions *options);
/* Fails with LM_ERROR_INVALID if the check finds an error. */
LmLevel *lm_level_compile(const LmSource *source, LmDifficulty difficulty, GError **error);
