/* Searching a quest for a win, or for a proof that it has none. */
#pragma once

#include "play/search.h"

guint64 lm_quest_usual_budget(const LmLevel *level);
void lm_quest_search(const LmLevel *level, LmSearch *search);
