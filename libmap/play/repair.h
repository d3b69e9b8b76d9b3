/* Making sure that fixes do no harm, and applying them until none is left. */
#pragma once

#include "play/kind.h"

/* A fix that was applied. */
typedef struct {
    const LmRule *rule;
    LmPlace place;
    char *title;
    char *note; /* set if the fix changes how a valid level plays */
} LmRepair;

/* Drops each fix that would cure nothing, or add a finding of any rule. */
void lm_report_vet_fixes(LmReport *report, const LmSource *source);
/* Changes the source in memory, so far that a second call changes nothing. Returns the LmRepairs.
 * `options` may be NULL. */
GPtrArray *lm_source_repair(LmSource *source, const LmCheckOptions *options);
