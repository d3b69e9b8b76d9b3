/* A quest as its player has it: typed lines go in, and told lines come out. The terminal game, its
 * plain mode and the editor's play-test all show this. */
#pragma once

#include "quest/chart.h"
#include "quest/complete.h"

/* Tells the opening. The session has not been ticked yet. */
LmStory *lm_story_new(LmSession *session);
void lm_story_free(LmStory *story);

/* Takes any bytes. A line that is not understood or not possible costs no turn. */
LmStoryRequest lm_story_say(LmStory *story, const char *typed);
/* Plays the next turn of a session that plays a replay back. */
void lm_story_advance(LmStory *story);
/* Plays the turns of a saved game in a new story, whose session has its seed and difficulty.
 * Fails if the quest has changed so that they give another game. */
gboolean lm_story_resume(LmStory *story, const LmReplay *saved, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmStory, lm_story_free)
