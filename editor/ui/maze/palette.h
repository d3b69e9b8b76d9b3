/* A button for each type of cell. They set the action "maze.brush" to a legend character. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *ed_palette_new(void);
/* What a cell is called, translated. */
const char *ed_palette_name(char cell);
