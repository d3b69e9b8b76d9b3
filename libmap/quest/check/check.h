/* The rules about a quest as a whole, once its lines have been read. */
#pragma once

#include "quest/check/rules.h"
#include "quest/format/schema.h"

/* NULL past the rule's limit. */
LmDiagnostic *lm_quest_report(LmReport *report, LmQuestRule rule, LmPlace place);
/* The same at one of a room's keys, with its cell marked. */
LmDiagnostic *lm_quest_report_room(LmReport *report, LmQuestRule rule, const LmRoom *room,
                                   const char *key);

/* Keys that depend on each other, and things that nothing uses. */
void lm_quest_check_things(const LmQuest *quest, LmReport *report);
void lm_quest_check_use(const LmQuest *quest, LmReport *report);
