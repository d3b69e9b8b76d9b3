/* Reflections of a maze's cells and of what stands on them. */
#pragma once

#include "maze/grid.h"

/* The bits are those in which the markers' numbers differ. */
typedef enum {
    ED_MIRROR_NONE = 0,
    ED_MIRROR_LEFT_RIGHT = 1 << 0,
    ED_MIRROR_TOP_BOTTOM = 1 << 1,
    ED_MIRROR_BOTH = ED_MIRROR_LEFT_RIGHT | ED_MIRROR_TOP_BOTTOM,
} EdMirror;

enum {
    ED_MIRROR_MAX_IMAGES = 4
};

typedef struct {
    LmPoint cell;
    char value;
} EdImage;

/* `axes` are bits of EdMirror. */
LmPoint ed_mirror_cell(const LmGrid *grid, LmPoint cell, guint axes);
/* Where a value goes when it is put on a cell: that cell first, then its distinct reflections. The
 * player has none. Returns how many. */
int ed_mirror_images(const LmGrid *grid, EdMirror mirror, EdImage original,
                     EdImage images[ED_MIRROR_MAX_IMAGES]);
/* Markers become those of the corners that they now face. */
void ed_mirror_flip(LmGrid *grid, EdMirror axes);
