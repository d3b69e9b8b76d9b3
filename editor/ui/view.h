/* One open level in its tab: the page that edits it, and a sidebar of panels beside that. */
#pragma once

#include "model/insight.h"

#include <adwaita.h>

#define ED_TYPE_VIEW (ed_view_get_type())
G_DECLARE_FINAL_TYPE(EdView, ed_view, ED, VIEW, AdwBin)

typedef GtkWidget *(*EdPanelFactory)(gpointer data);
typedef void (*EdProblemShower)(GtkWidget *page, const LmDiagnostic *problem);

/* Takes the page. kinds.h makes the whole view for a document. */
EdView *ed_view_new(EdDocument *document, GtkWidget *page, EdProblemShower show_in_page);
EdDocument *ed_view_get_document(const EdView *self);

/* `create` runs when the panel is first shown. The sidebar is 300 pixels wide. */
void ed_view_add_panel(EdView *self, const char *name, const char *title, EdPanelFactory create,
                       gpointer data);
/* Opens the sidebar at that panel. "problems" always exists. */
void ed_view_show_panel(EdView *self, const char *name);

/* The window lends its way of opening a level, which takes the source and returns its view. */
typedef EdView *(*EdOpener)(EdView *beside, LmSource *source);
void ed_view_set_opener(EdView *self, EdOpener open);
EdView *ed_view_open_beside(EdView *self, LmSource *source);

/* A small widget for the header bar, shown while this view is the current one. */
void ed_view_set_badge(EdView *self, GtkWidget *badge);
GtkWidget *ed_view_get_badge(const EdView *self);

/* Plain text. Widgets inside a window can also activate "win.notify" with a string. */
void ed_view_toast(EdView *self, const char *message);
/* A toast with a button. */
void ed_view_offer(EdView *self, const char *message, const char *button, const char *action);
/* Lists what the solver finds among the level's problems. */
void ed_view_show_verdicts(EdView *self, EdInsight *insight);

/* The current view's actions are "level.NAME" throughout the window. The header bar's play button
 * and F5 activate "level.play-test"; it is a stop button while the document is locked. */
GActionMap *ed_view_get_actions(const EdView *self);

/* Shows a bar above the page, in place of any earlier one; NULL removes it. */
void ed_view_set_notice(EdView *self, GtkWidget *notice);
