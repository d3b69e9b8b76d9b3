/* The page for mazes: the palette, the canvas and a status line. Its actions are "maze.*". */
#pragma once

#include "ui/maze/canvas.h"

#include <adwaita.h>

#define ED_TYPE_MAZE_PAGE (ed_maze_page_get_type())
G_DECLARE_FINAL_TYPE(EdMazePage, ed_maze_page, ED, MAZE_PAGE, AdwBin)

GtkWidget *ed_maze_page_new(EdDocument *document);
void ed_maze_page_show_problem(GtkWidget *page, const LmDiagnostic *problem);

EdCanvas *ed_maze_page_get_canvas(const EdMazePage *self);
/* Adds a row as wide as the canvas, between it and the status line. */
void ed_maze_page_add_bar(EdMazePage *self, GtkWidget *bar);
