/* The play-test of a quest, and the playback of the solver's win. It is visible while it runs, and
 * gives the view the action "play-test". */
#pragma once

#include "model/insight.h"
#include "ui/view.h"

#define ED_TYPE_QUEST_PLAY (ed_quest_play_get_type())
G_DECLARE_FINAL_TYPE(EdQuestPlay, ed_quest_play, ED, QUEST_PLAY, GtkBox)

/* The view must own the result. */
GtkWidget *ed_quest_play_new(EdView *view, EdInsight *insight);
