/* The parts that a maze's page is put together from. */
#pragma once

#include "ui/maze/canvas.h"

#include <gtk/gtk.h>

/* Turns the pointer's presses, drags and scrolling on a canvas into strokes, panning and zoom.
 * Lasts as long as the canvas. */
void ed_canvas_input_attach(EdCanvas *canvas);

/* Drawing by keyboard. Small letters are commands and capitals are teleports, so that they never
 * compete; "o", the one small letter of the legend, is no command.
 * The cursor's keys work while the canvas has the focus, and commands while anything in `page`
 * has; they activate its "maze.*" actions. Lasts as long as the canvas. */
void ed_canvas_keys_attach(EdCanvas *canvas, GtkWidget *page);
/* For a letter of another alphabet, the Latin one on the same key; any other key as it is. */
guint ed_key_as_latin(guint key, guint code);

/* The actions "maze.*": the tools, the clipboard and the zoom.
 * Their states follow the canvas's tools, and those that edit are off while it plays. */
void ed_maze_actions_attach(EdCanvas *canvas, GtkWidget *page);

/* The row of tools above the canvas. Its buttons work through the actions "maze.*". */
GtkWidget *ed_toolbar_new(void);

/* Asks how many rows or columns to add or remove on each side of the maze. */
void ed_resize_dialog_show(EdCanvas *canvas);

/* Lists the stamps. The chosen one is placed with its top left at `corner`. */
void ed_stamps_dialog_show(EdCanvas *canvas, LmPoint corner);
/* Keeps the selection as a stamp, once it has a name. */
void ed_stamps_dialog_ask_name(EdCanvas *canvas);

GtkWidget *ed_palette_new(EdCanvas *canvas);

/* It follows the document, and is needed while that has conflict markers that it can show. */
GtkWidget *ed_conflict_view_new(EdDocument *document);
gboolean ed_conflict_view_is_needed(GtkWidget *widget);
