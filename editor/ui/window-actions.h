/* The "win.*" actions, and the other ways into a window: recent levels and drops. */
#pragma once

#include "ui/view.h"
#include "ui/window.h"

#include <gtk/gtk.h>

/* A window needs these before its first tab. */
void ed_window_actions_attach(EdWindow *window);

/* The dialog that starts a new level. */
void ed_new_dialog_show(EdWindow *window);

/* The window that lists the keyboard's and the pointer's shortcuts.
 * Gives a window the action "win.show-help-overlay" and its key. GTK's own help overlay would be
 * built before the first window shows. */
void ed_shortcuts_install(GtkApplicationWindow *window);
