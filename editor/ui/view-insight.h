/* Gives a view of any kind its insight: the badge, the panel and their actions. */
#pragma once

#include "model/insight.h"
#include "ui/view.h"

#include <adwaita.h>
#include <gtk/gtk.h>

/* `create_extra`, unless NULL, makes the kind's own part of the panel. The page must answer the
 * "activate" of the action "watch-win", and of "watch-attempt" if its solver makes attempts. The
 * view owns the result. */
EdInsight *ed_view_add_insight(EdView *view, EdPanelFactory create_extra, gpointer data);
/* Keeps a win as the level's proof, and says what became of it. */
gboolean ed_view_keep_proof(EdView *view, const LmReplay *win);

/* An insight in full, for the sidebar. Its buttons activate the actions above. */
#define ED_TYPE_INSIGHT_PANEL (ed_insight_panel_get_type())
G_DECLARE_FINAL_TYPE(EdInsightPanel, ed_insight_panel, ED, INSIGHT_PANEL, AdwBin)

/* `panel` with the rating's figures fixed below it. Outdated ones stay, dimmed. */
GtkWidget *ed_insight_figures_under(GtkWidget *panel, EdInsight *insight);

/* An insight in a word or two, for the header bar. It activates "level.show-insight". */
typedef struct {
    const char *title; /* translated */
    const char *icon;
    const char *style;
} EdVerdictLook;

EdVerdictLook ed_verdict_look(const EdInsight *insight);
/* For a level that the solver is done with. In these two, `rating` may be NULL. */
EdVerdictLook ed_verdict_look_of(LmVerdict verdict, const LmRating *rating);
/* What follows the title, such as the grade; or NULL. */
const char *ed_verdict_detail(LmVerdict verdict, const LmRating *rating);
GtkWidget *ed_insight_badge_new(EdInsight *insight);
