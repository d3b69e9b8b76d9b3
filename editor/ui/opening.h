/* The ways in which a level reaches a window: chosen, recent, dropped, imported or recovered. */
#pragma once

#include "ui/window.h"

void ed_opening_choose(EdWindow *window);
void ed_opening_choose_import(EdWindow *window);
void ed_opening_choose_new_pack(EdWindow *window);
/* It asks first about a map that nothing describes, and about a folder of levels. */
void ed_opening_open(EdWindow *window, const char *path);
void ed_opening_fill_recent(GtkMenuButton *button, gpointer unused);
void ed_opening_accept_drops(EdWindow *window);
/* Asks about the changes that a crash left behind, if there are any. */
void ed_opening_offer_recovery(EdWindow *window);
