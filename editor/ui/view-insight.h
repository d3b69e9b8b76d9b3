/* Gives a view of any kind its insight: the badge, the panel and their actions. */
#pragma once

#include "model/insight.h"
#include "ui/view.h"

/* `create_extra`, unless NULL, makes the kind's own part of the panel. The page must answer the
 * "activate" of the action "watch-win". The view owns the result. */
EdInsight *ed_view_add_insight(EdView *view, EdPanelFactory create_extra, gpointer data);
/* Keeps a win as the level's proof, and says what became of it. */
gboolean ed_view_keep_proof(EdView *view, const LmReplay *win);
