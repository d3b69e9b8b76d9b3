#include "draw/icons.h"

#include <glib.h>

/* Pairs of coordinates, each followed by a letter: move, line, dot; or a letter alone: close, and
 * stroke or fill what came before. */
static const char *const outlines[] = {
    [ED_ICON_BRUSH] = "1 15m 2 10.5l 9 3.5l 12.5 7l 5.5 14l 10 2.5m 12 .5l 15.5 4l 13.5 6l f",
    [ED_ICON_ERASER] = "1.5 10m 9.5 2l 14.5 7l 7.5 14l 5.5 14l z 7.5 14m 14.5 14l s"
                       "5.5 6m 9.5 2l 14.5 7l 10.5 11l f",
    [ED_ICON_LINE] = "3 13m 13 3l s 3 13d 13 3d f",
    [ED_ICON_RECTANGLE] = "2 3m 14 3l 14 13l 2 13l z s",
    [ED_ICON_FILL] = "1.5 8.5m 7 3l 12 8l 6.5 13.5l z 7 3m 5 1l s 1.5 8.5m 11.5 8.5l 6.5 13.5l f"
                     "13.5 13.2d f 13.5 9m 15.3 12.2l 11.7 12.2l f",
    [ED_ICON_SELECT] = "2 4m 2 2l 4 2l 12 2m 14 2l 14 4l 14 12m 14 14l 12 14l 4 14m 2 14l 2 12l"
                       "7.5 2m 8.5 2l 7.5 14m 8.5 14l 2 7.5m 2 8.5l 14 7.5m 14 8.5l s",
    [ED_ICON_PICK] = "8 5.5m 2.5 11l 2 14l 5 13.5l 10.5 8l 7 3.5m 12.5 9l s 13 3d f"
                     "8.5 4.5m 11.5 1.5l 14.5 4.5l 11.5 7.5l f",
    [ED_ICON_MIRROR_LEFT_RIGHT] = "8 1m 8 15l s 0 3m 5.5 8l 0 13l 16 3m 10.5 8l 16 13l f",
    [ED_ICON_MIRROR_TOP_BOTTOM] = "1 8m 15 8l s 3 0m 8 5.5l 13 0l 3 16m 8 10.5l 13 16l f",
    [ED_ICON_COINS] = "2.5 2.5d 8 2.5d 13.5 2.5d 2.5 8d 2.5 13.5d 8 13.5d 13.5 13.5d 13.5 8d f",
    [ED_ICON_RESIZE] = "4 1m 4 12l 15 12l 1 4m 12 4l 12 15l s",
};

void ed_draw_icon(cairo_t *cr, EdIcon icon)
{
    cairo_set_line_width(cr, 1.8);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (const char *at = outlines[icon]; *at; at++) {
        char *end = NULL;
        const double x = g_ascii_strtod(at, &end);
        const double y = g_ascii_strtod(end, &end);
        at = end;
        if (*at == 'm') {
            cairo_move_to(cr, x, y);
        } else if (*at == 'l') {
            cairo_line_to(cr, x, y);
        } else if (*at == 'd') {
            cairo_new_sub_path(cr);
            cairo_arc(cr, x, y, 2.1, 0, 2 * G_PI);
        } else if (*at == 'z') {
            cairo_close_path(cr);
        } else if (*at == 's') {
            cairo_stroke(cr);
        } else if (*at == 'f') {
            cairo_fill(cr);
        }
    }
}
