/* The maze's colours. They are the game's, so they stay the same in a light and a dark theme. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* 0xRRGGBB. */
typedef enum {
    ED_COLOR_FLOOR = 0x0b0c1a,
    ED_COLOR_GRID = 0x1b1d33,
    ED_COLOR_WALL = 0x17206b,
    ED_COLOR_WALL_EDGE = 0x4f6bff,
    ED_COLOR_COIN = 0xffd9a0,
    ED_COLOR_CHERRY = 0xf5334f,
    ED_COLOR_STEM = 0x6fd66b,
    ED_COLOR_PLAYER = 0xffdd1f,
    ED_COLOR_GATE = 0xffb8de,
    ED_COLOR_TELEPORT = 0xc08bff,
    ED_COLOR_MARKER = 0x57e3b0,
    ED_COLOR_BLINKY = 0xff4040,
    ED_COLOR_CLYDE = 0xffa640,
    ED_COLOR_SPEEDY = 0xff9bd8,
    ED_COLOR_INKY = 0x3fdcf2,
    ED_COLOR_PUPIL = 0x1c2bb8,
    ED_COLOR_WHITE = 0xffffff,
    ED_COLOR_UNKNOWN = 0x9a9cb0,
    ED_COLOR_SEALED = 0xb0629c,
    ED_COLOR_GUIDE = 0x78e1ff,
    ED_COLOR_WARNING = 0xf8c630,
    ED_COLOR_ERROR = 0xff4d5a,
} EdColor;

static inline void ed_color_use(cairo_t *cr, EdColor color, double alpha)
{
    cairo_set_source_rgba(cr, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                          (color & 0xff) / 255.0, alpha);
}
