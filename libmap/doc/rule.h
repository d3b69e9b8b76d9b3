/* A rule that a level can break. Diagnostics, explanations and references all come from it. */
#pragma once

#include <glib.h>

typedef enum {
    LM_SEVERITY_WARNING,
    LM_SEVERITY_ERROR,
} LmSeverity;

typedef struct {
    const char *id; /* permanent, never translated */
    LmSeverity severity;
    const char *summary;     /* one line; translate with _() */
    const char *explanation; /* the reason and the cure; translate with _() */
} LmRule;

/* The rules that hold for every kind of level. */
typedef enum {
    LM_RULE_MAP_MISSING,
    LM_RULE_MAP_TOO_LARGE,
    LM_RULE_ENCODING,
    LM_COMMON_RULE_COUNT,
} LmCommonRule;

extern const LmRule lm_common_rules[LM_COMMON_RULE_COUNT];

/* "error" or "warning", never translated. */
const char *lm_severity_name(LmSeverity severity);
