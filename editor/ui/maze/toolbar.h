/* The row of tools above the canvas. Its buttons work through the actions "maze.*". */
#pragma once

#include <gtk/gtk.h>

GtkWidget *ed_toolbar_new(void);
