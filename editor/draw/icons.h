/* One-colour icons for the tools, which the desktop's icon theme lacks. */
#pragma once

#include <cairo.h>

/* The tools come first, in the order of EdTool. */
typedef enum {
    ED_ICON_BRUSH,
    ED_ICON_ERASER,
    ED_ICON_LINE,
    ED_ICON_RECTANGLE,
    ED_ICON_FILL,
    ED_ICON_SELECT,
    ED_ICON_PICK,
    ED_ICON_MIRROR_LEFT_RIGHT,
    ED_ICON_MIRROR_TOP_BOTTOM,
    ED_ICON_COINS,
    ED_ICON_RESIZE,
} EdIcon;

enum {
    ED_ICON_SIZE = 16
};

/* Draws with the current source, from (0, 0). */
void ed_draw_icon(cairo_t *cr, EdIcon icon);
