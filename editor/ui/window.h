/* The shell around levels of any kind: a header bar, and a tab for each. */
#pragma once

#include "model/files/recovery.h"
#include "ui/view.h"

#define ED_TYPE_WINDOW (ed_window_get_type())
G_DECLARE_FINAL_TYPE(EdWindow, ed_window, ED, WINDOW, AdwApplicationWindow)

EdWindow *ed_window_new(GtkApplication *app);
GtkMenuButton *ed_window_get_recent_button(const EdWindow *self);
/* The current tab's, or NULL. */
EdView *ed_window_get_view(const EdWindow *self);
/* Shows a document in a new tab, which replaces an untouched one. Takes `recovery`, which is NULL
 * unless the document was recovered. */
EdView *ed_window_add(EdWindow *self, EdDocument *document, EdRecovery *recovery);
/* Brings forward the tab that has that path, in whichever window; NULL if there is none. */
EdView *ed_window_show_open(EdWindow *self, const char *path);
/* Takes `source`. A level that is open already is only brought forward. */
EdView *ed_window_open(EdWindow *self, LmSource *source);
/* The current one, after asking about its changes. */
void ed_window_close_tab(EdWindow *self);
