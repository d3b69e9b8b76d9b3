/* Shapes, painted on a copy of a grid. The copy can be shown as a preview or given to a draft. */
#pragma once

#include "model/maze/area.h"
#include "model/maze/tools/mirror.h"

typedef struct {
    const LmGrid *before; /* borrowed */
    LmGrid grid;
    GArray *cells; /* LmPoint: those that the brush has touched */
    char brush;    /* a legend character; a teleport stands for a new pair */
    EdMirror mirror;
    const char *refusal; /* translated: why something could not be painted; or NULL */
} EdPaint;

void ed_paint_init(EdPaint *paint, const LmGrid *before, char brush, EdMirror mirror);
void ed_paint_clear(EdPaint *paint);

/* True for what is placed by a click, and makes no sense as a line or an area. */
gboolean ed_paint_is_single(char brush);

/* Cells may lie outside the grid. */
void ed_paint_cell(EdPaint *paint, LmPoint cell);
/* Without `from`. Each cell shares a side with the one before, so a slanting line can be walked. */
void ed_paint_line(EdPaint *paint, LmPoint from, LmPoint to);
void ed_paint_rectangle(EdPaint *paint, LmPoint from, LmPoint to, gboolean hollow);
/* The cells like `start` that are joined to it by their sides. */
void ed_paint_fill(EdPaint *paint, LmPoint start);
/* Puts a coin on the area's bare floor that can be walked to from a grid index. These two heed
 * neither the brush nor the mirror. */
void ed_paint_coins(EdPaint *paint, int player, EdArea area);
/* Markers stay, with the coins under them. */
void ed_paint_erase_coins(EdPaint *paint, EdArea area);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(EdPaint, ed_paint_clear)
