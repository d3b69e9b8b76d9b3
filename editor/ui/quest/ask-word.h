/* A popover that asks for one word, such as an id or a language. */
#pragma once

#include <gtk/gtk.h>

/* Returns false, with an error to show, if the word will not do. */
typedef gboolean (*EdWordTaker)(gpointer owner, const char *word, GError **error);

/* Asks in a popover at `button`, which stays until `take` accepts the word. */
void ed_ask_word(GtkMenuButton *button, const char *question, EdWordTaker take, gpointer owner);
/* What the popover's entry starts with. */
void ed_ask_word_suggest(GtkMenuButton *button, const char *word);
