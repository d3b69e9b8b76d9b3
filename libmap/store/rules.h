/* The kinds of level, and every rule that there is. */
#pragma once

#include "play/kind.h"

/* NULL-terminated. */
extern const LmKind *const lm_kinds[];

enum {
    LM_PROJECT_RULE_SYNTAX,
    LM_PROJECT_RULE_VALUE,
    LM_PROJECT_RULE_UNKNOWN_KEY,
    LM_PROJECT_RULE_DUPLICATE_KEY,
    LM_PROJECT_RULE_FILES_UNMATCHED,
    LM_PROJECT_RULE_FILES_TAKEN,
    LM_PROJECT_RULE_COUNT,
};

extern const LmRule lm_project_rules[LM_PROJECT_RULE_COUNT];

enum {
    LM_PACK_RULE_SYNTAX,
    LM_PACK_RULE_VALUE,
    LM_PACK_RULE_UNKNOWN_KEY,
    LM_PACK_RULE_DUPLICATE_KEY,
    LM_PACK_RULE_LEVEL_MISSING,
    LM_PACK_RULE_LEVEL_UNLISTED,
    LM_PACK_RULE_COUNT,
};

extern const LmRule lm_pack_rules[LM_PACK_RULE_COUNT];

/* Every rule, as `const LmRule *`: the common ones, then each kind's. */
GPtrArray *lm_rules_list(void);
/* NULL for an unknown id. */
const LmRule *lm_rules_find(const char *id);
