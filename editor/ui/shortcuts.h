/* The window that lists the keyboard's and the pointer's shortcuts. */
#pragma once

#include <gtk/gtk.h>

/* Gives a window the action "win.show-help-overlay" and its key. GTK's own help overlay would be
 * built before the first window shows. */
void ed_shortcuts_install(GtkApplicationWindow *window);
