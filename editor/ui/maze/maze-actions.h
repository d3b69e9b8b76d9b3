/* The actions "maze.*": the tools, the clipboard and the zoom. */
#pragma once

#include "ui/maze/canvas.h"

/* Their states follow the canvas's tools, and those that edit are off while it plays. */
void ed_maze_actions_attach(EdCanvas *canvas, GtkWidget *page);
