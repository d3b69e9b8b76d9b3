/* The pieces that screens share: fitted and wrapped text, frames, headings and list rows. */
#pragma once

#include "view/surface.h"

/* One line of at most `width` columns; what is cut ends in dots. */
void widget_line(Surface *surface, int x, int y, int width, const char *text, Style style);
/* The lines of `text` at `width` columns, broken at spaces where there are any. */
GPtrArray *widget_wrap(const Surface *surface, const char *text, int width);
/* Both return the rows that the text took. */
int widget_paragraph(Surface *surface, Rect area, const char *text, Style style);
int widget_centered_paragraph(Surface *surface, Rect area, const char *text, Style style);

/* A frame around a cleared area. */
void widget_box(Surface *surface, Rect box);
/* A title set in a rule across the surface. */
void widget_heading(Surface *surface, int y, const char *title);
/* The keys, on the last row; `hint` gives way to a shorter one if it does not fit. */
void widget_hint(Surface *surface, const char *hint);
/* A list's row, with `value` (or NULL) at its right end. */
void widget_row(Surface *surface, Rect row, const char *label, const char *value,
                gboolean is_current);
/* Arrows just right of a list that has more rows above or below. */
void widget_scroll_marks(Surface *surface, Rect list, int first, int count);
