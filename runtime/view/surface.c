#include "view/surface.h"

#include "base/chars.h"

Surface *surface_new(int width, int height, const Glyphs *glyphs)
{
    Surface *surface = g_new(Surface, 1);
    *surface = (Surface){
        .width = width,
        .height = height,
        .cells = g_new(SurfaceCell, (gsize)width * height),
        .glyphs = glyphs,
    };
    surface_erase(surface);
    return surface;
}

void surface_free(Surface *surface)
{
    if (!surface)
        return;
    g_free(surface->cells);
    g_free(surface);
}

void surface_erase(Surface *surface)
{
    surface->cursor = (LmPoint){-1, 0};
    surface->rings = FALSE;
    for (int x = 0; x < surface->width && surface->height > 0; x++)
        surface->cells[x] = (SurfaceCell){.character = ' ', .style = STYLE_TEXT};
    /* On a large terminal, erasing cell by cell would be much of a frame's work. */
    for (int y = 1; y < surface->height; y++)
        memcpy(surface->cells + (gsize)y * surface->width, surface->cells,
               surface->width * sizeof(SurfaceCell));
}

static SurfaceCell *find_cell(Surface *surface, int x, int y)
{
    const gboolean inside = x >= 0 && y >= 0 && x < surface->width && y < surface->height;
    return inside ? &surface->cells[y * surface->width + x] : NULL;
}

void surface_put(Surface *surface, int x, int y, gunichar character, Style style)
{
    SurfaceCell *cell = find_cell(surface, x, y);
    if (!cell)
        return;
    /* Half of a wide character cannot stay. */
    if (cell->character == SURFACE_COVERED)
        cell[-1] = (SurfaceCell){.character = ' ', .style = cell->style};
    if (x + 1 < surface->width && cell[1].character == SURFACE_COVERED)
        cell[1].character = ' ';
    *cell = (SurfaceCell){.character = character, .style = style};
}

void surface_fill(Surface *surface, Rect area, gunichar character, Style style)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            surface_put(surface, x, y, character, style);
    }
}

static void put_dots(Surface *surface, int x, int y, unsigned halves, Style style)
{
    const SurfaceCell *old = find_cell(surface, x, y);
    if (!old)
        return;
    const gunichar *blocks = surface->glyphs->halves;
    const gboolean is_full = old->character == blocks[3];
    const Style old_upper = is_full || old->character == blocks[1] ? old->style : STYLE_TEXT;
    const Style old_lower = is_full || old->character == blocks[2] ? old->style : old->behind;
    const Style upper = halves & 1 ? style : old_upper;
    const Style lower = halves & 2 ? style : old_lower;
    const unsigned filled = (upper != STYLE_TEXT) | (lower != STYLE_TEXT) << 1;
    if (filled == 3 && upper != lower && surface_mixes_colors(surface)) {
        surface_put(surface, x, y, blocks[1], upper);
        find_cell(surface, x, y)->behind = lower;
    } else {
        surface_put(surface, x, y, blocks[filled], filled == 3 ? style : MAX(upper, lower));
    }
}

void surface_fill_dots(Surface *surface, Rect dots, Style style)
{
    const int end = dots.y + dots.height;
    for (int row = MAX(dots.y, 0) / 2; 2 * row < end && dots.height > 0; row++) {
        const unsigned halves = (2 * row >= dots.y) | (2 * row + 1 < end) << 1;
        for (int x = dots.x; x < dots.x + dots.width; x++)
            put_dots(surface, x, row, halves, style);
    }
}

static void put_wide(Surface *surface, int x, int y, gunichar character, Style style)
{
    surface_fill(surface, (Rect){x, y, 2, 1}, ' ', style);
    SurfaceCell *left = find_cell(surface, x, y);
    SurfaceCell *right = find_cell(surface, x + 1, y);
    if (left && right) {
        left->character = character;
        right->character = SURFACE_COVERED;
    }
}

char *surface_showable(const Surface *surface, const char *text)
{
    g_autofree char *printable = lm_printable(text);
    if (surface->glyphs->is_ascii && !g_str_is_ascii(printable))
        return g_str_to_ascii(printable, "C");
    return g_steal_pointer(&printable);
}

int surface_write(Surface *surface, int x, int y, const char *text, Style style)
{
    g_autofree char *shown = surface_showable(surface, text);
    SurfaceCell *last = NULL;
    for (const char *at = shown; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const int width = lm_char_width(character);
        if (width == 0) {
            if (last && last->mark == 0)
                last->mark = character;
            continue;
        }
        if (width == 1)
            surface_put(surface, x, y, character, style);
        else
            put_wide(surface, x, y, character, style);
        last = find_cell(surface, x, y);
        x += width;
    }
    return x;
}

int surface_measure(const Surface *surface, const char *text)
{
    g_autofree char *shown = surface_showable(surface, text);
    return lm_printable_width(shown);
}

void surface_write_centered(Surface *surface, int y, const char *text, Style style)
{
    const int spare = surface->width - surface_measure(surface, text);
    surface_write(surface, MAX(spare, 0) / 2, y, text, style);
}
