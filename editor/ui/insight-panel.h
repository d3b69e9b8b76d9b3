/* An insight in full, for the sidebar. Its buttons activate "level.watch-win" and "level.keep-win".
 */
#pragma once

#include "model/insight.h"

#include <adwaita.h>

#define ED_TYPE_INSIGHT_PANEL (ed_insight_panel_get_type())
G_DECLARE_FINAL_TYPE(EdInsightPanel, ed_insight_panel, ED, INSIGHT_PANEL, AdwBin)

/* `extra`, unless NULL, holds what only one kind of level has. */
GtkWidget *ed_insight_panel_new(EdInsight *insight, GtkWidget *extra);
