/* The kinds of level, and opening a level of any kind from a path. */
#pragma once

#include "play/kind.h"

/* NULL-terminated. */
extern const LmKind *const lm_kinds[];

/* Opens a level's folder or one of its files. A broken level opens; a path that cannot be read, or
 * holds no level, is an error. */
LmSource *lm_source_open(const char *path, GError **error);

/* Every rule, as `const LmRule *`: the common ones, then each kind's. */
GPtrArray *lm_rules_list(void);
/* NULL for an unknown id. */
const LmRule *lm_rules_find(const char *id);
