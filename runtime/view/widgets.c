#include "view/widgets.h"

#include "base/chars.h"

#include <glib/gi18n-lib.h>

void widget_line(Surface *surface, int x, int y, int width, const char *text, Style style)
{
    if (surface_measure(surface, text) <= width) {
        surface_write(surface, x, y, text, style);
        return;
    }
    const char *dots = surface->glyphs->is_ascii ? "..." : "…";
    g_autofree char *shown = surface_showable(surface, text);
    shown[lm_printable_fit(shown, width - surface_measure(surface, dots)) - shown] = '\0';
    surface_write(surface, surface_write(surface, x, y, shown, style), y, dots, style);
}

GPtrArray *widget_wrap(const Surface *surface, const char *text, int width)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *shown = surface_showable(surface, text);
    for (const char *at = shown; *at != '\0';) {
        const char *end = lm_printable_break(at, width);
        g_ptr_array_add(lines, g_strndup(at, (gsize)(end - at)));
        at = *end == ' ' ? end + 1 : end;
    }
    return lines;
}

static int write_lines(Surface *surface, Rect area, const char *text, Style style, gboolean center)
{
    g_autoptr(GPtrArray) lines = widget_wrap(surface, text, area.width);
    const int count = CLAMP(area.height, 0, (int)lines->len);
    for (int i = 0; i < count; i++) {
        const int indent =
            center ? (area.width - surface_measure(surface, lines->pdata[i])) / 2 : 0;
        surface_write(surface, area.x + indent, area.y + i, lines->pdata[i], style);
    }
    return count;
}

int widget_paragraph(Surface *surface, Rect area, const char *text, Style style)
{
    return write_lines(surface, area, text, style, FALSE);
}

int widget_centered_paragraph(Surface *surface, Rect area, const char *text, Style style)
{
    return write_lines(surface, area, text, style, TRUE);
}

void widget_box(Surface *surface, Rect box)
{
    const Glyphs *glyphs = surface->glyphs;
    surface_fill(surface, box, glyphs->frame_across, STYLE_STRONG);
    surface_fill(surface, (Rect){box.x, box.y + 1, box.width, box.height - 2},
                 glyphs->frame_upright, STYLE_STRONG);
    surface_fill(surface, (Rect){box.x + 1, box.y + 1, box.width - 2, box.height - 2}, ' ',
                 STYLE_TEXT);
    for (int corner = 0; corner < 4; corner++) {
        surface_put(surface, box.x + corner % 2 * (box.width - 1),
                    box.y + corner / 2 * (box.height - 1), glyphs->frame_corners[corner],
                    STYLE_STRONG);
    }
}

void widget_heading(Surface *surface, int y, const char *title)
{
    g_autofree char *padded = g_strdup_printf(" %s ", title);
    const int width = MIN(surface_measure(surface, padded), surface->width);
    surface_fill(surface, (Rect){0, y, surface->width, 1}, surface->glyphs->meter_empty,
                 STYLE_WALL);
    widget_line(surface, (surface->width - width) / 2, y, width, padded, STYLE_PLAYER);
}

void widget_hint(Surface *surface, const char *hint)
{
    const gboolean fits = surface_measure(surface, hint) <= surface->width;
    surface_write_centered(surface, surface->height - 1, fits ? hint : _("Esc: back   q: quit"),
                           STYLE_FAINT);
}

void widget_row(Surface *surface, Rect row, const char *label, const char *value,
                gboolean is_current)
{
    const Style style = is_current ? STYLE_NOTICE : STYLE_TEXT;
    const int value_width = value ? MIN(surface_measure(surface, value) + 1, row.width / 2) : 0;
    surface_fill(surface, row, ' ', style);
    if (is_current)
        surface_put(surface, row.x + 1, row.y, '>', style);
    widget_line(surface, row.x + 3, row.y, row.width - 4 - value_width, label, style);
    if (value) {
        widget_line(surface, row.x + row.width - value_width, row.y, value_width - 1, value,
                    is_current ? style : STYLE_COIN);
    }
}

void widget_scroll_marks(Surface *surface, Rect list, int first, int count)
{
    const gunichar *arrows = surface->glyphs->arrows;
    const int x = list.x + list.width;
    if (first > 0)
        surface_put(surface, x, list.y, arrows[LM_UP], STYLE_FAINT);
    if (first + list.height < count)
        surface_put(surface, x, list.y + list.height - 1, arrows[LM_DOWN], STYLE_FAINT);
}
