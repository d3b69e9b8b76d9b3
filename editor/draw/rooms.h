/* A quest's rooms as tiles with emblems, for the editor's grid and the play-test's map. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef enum {
    ED_EMBLEM_START,
    ED_EMBLEM_INN,
    ED_EMBLEM_MARKET,
    ED_EMBLEM_MONSTER,
    ED_EMBLEM_FINAL,
    ED_EMBLEM_LOCK,
    ED_EMBLEM_LOOT,
    ED_EMBLEM_COUNT,
} EdEmblem;

/* Translated. */
const char *ed_emblem_label(EdEmblem emblem);
/* Adds a rounded square around (x, y) to the path. */
void ed_rooms_trace_tile(cairo_t *cr, double x, double y, double side);
/* Takes the colour of `tint`, which is ED_EMBLEM_COUNT for none. */
void ed_rooms_draw_tile(cairo_t *cr, double x, double y, double side, EdEmblem tint,
                        gboolean is_dark);
void ed_rooms_draw_emblem(cairo_t *cr, EdEmblem emblem, double x, double y, double size);
