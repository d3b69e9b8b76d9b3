/* The grid of rooms, to add, choose, move, wall and delete on. It belongs in a scrolled window, and
 * activates "level.show-details", and adding one "level.name-thing". */
#pragma once

#include "model/quest/draft.h"

#include <gtk/gtk.h>

#define ED_TYPE_BOARD (ed_board_get_type())
G_DECLARE_FINAL_TYPE(EdBoard, ed_board, ED, BOARD, GtkDrawingArea)

GtkWidget *ed_board_new(EdQuestDraft *draft);
