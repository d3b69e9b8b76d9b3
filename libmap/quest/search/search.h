/* Searching a quest for a win, or for a proof that it has none. */
#pragma once

#include "play/search.h"
#include "quest/format/quest.h"

guint64 lm_quest_usual_budget(const LmLevel *level);
void lm_quest_search(const LmLevel *level, LmSearch *search);

/* A proof that no order of using things opens the way to the win, whatever the fights cost. */
gboolean lm_quest_runs_short(const LmQuest *quest);
/* Warns of choices after which a quest cannot be won, as far as that can be proven. */
void lm_quest_check_dead_ends(const LmSource *source, const LmLevel *level, guint64 seed,
                              LmReport *report);
