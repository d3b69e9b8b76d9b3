/* The shell around one level of any kind: title, actions, problems, and a page that edits it. */
#pragma once

#include "model/document.h"

#include <adwaita.h>

#define ED_TYPE_WINDOW (ed_window_get_type())
G_DECLARE_FINAL_TYPE(EdWindow, ed_window, ED, WINDOW, AdwApplicationWindow)

EdWindow *ed_window_new(GtkApplication *app, EdDocument *document);
EdDocument *ed_window_get_document(const EdWindow *self);
/* Takes `source`, and shows it here if this window is untouched, else in a new one. */
void ed_window_open(EdWindow *self, LmSource *source);
