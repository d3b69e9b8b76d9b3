/* A screenful of character cells. Views draw here, and whatever falls outside is clipped. */
#pragma once

#include "view/glyphs.h"
#include "view/style.h"

/* The character of the cell that the right half of a wide character covers. */
enum {
    SURFACE_COVERED = 0
};

typedef struct {
    gunichar character;
    gunichar mark; /* a combining character on it, or 0 */
    Style style;
    Style behind; /* gives its colour to the half that a half block leaves */
} SurfaceCell;

typedef struct {
    int x;
    int y;
    int width;
    int height;
} Rect;

static inline Rect rect_below(Rect area, int rows)
{
    return (Rect){area.x, area.y + rows, area.width, area.height - rows};
}

typedef struct {
    int width;
    int height;
    SurfaceCell *cells; /* row by row */
    const Glyphs *glyphs;
    gboolean has_color;
    LmPoint cursor; /* where typing goes; x is -1 while it is hidden */
    gboolean rings; /* the bell, once */
} Surface;

Surface *surface_new(int width, int height, const Glyphs *glyphs);
void surface_free(Surface *surface);
void surface_erase(Surface *surface);

static inline const SurfaceCell *surface_cell(const Surface *surface, int x, int y)
{
    return &surface->cells[y * surface->width + x];
}

/* For a character of one column. */
void surface_put(Surface *surface, int x, int y, gunichar character, Style style);
/* Colours dots of one column by half a row, which are about square. */
void surface_fill_dots(Surface *surface, Rect dots, Style style);
/* Whether the two dots of a character can have a colour each. */
static inline gboolean surface_mixes_colors(const Surface *surface)
{
    return surface->has_color && !surface->glyphs->is_ascii;
}
void surface_fill(Surface *surface, Rect area, gunichar character, Style style);
/* Printable, and in ASCII if the surface is. */
char *surface_showable(const Surface *surface, const char *text);
/* Takes any text, since control characters are replaced. Returns the column after it. */
int surface_write(Surface *surface, int x, int y, const char *text, Style style);
/* Text wider than the surface loses its end. */
void surface_write_centered(Surface *surface, int y, const char *text, Style style);
/* The columns that surface_write() would take. */
int surface_measure(const Surface *surface, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Surface, surface_free)
