#include "draw/overlays.h"

#include "draw/sprites.h"

#include <math.h>

enum {
    WORST_PLACES = 10,
    SMALLEST_FRAME = 8, /* pixels */
    SMALLEST_DIAMOND = 8,
    MOST_SMALL_DIAMONDS = 1000,
};

/* False if the cell is out of sight. */
static gboolean find_middle(const EdViewport *view, LmPoint cell, double *x, double *y)
{
    const double size = view->cell_size;
    const EdSpot middle = ed_viewport_pixel_of(view, (EdSpot){cell.x, cell.y});
    *x = middle.x;
    *y = middle.y;
    return *x > -size && *y > -size && *x < view->width + size && *y < view->height + size;
}

/* A square around a cell, `margin` pixels larger on each side. */
static void trace_cell(cairo_t *cr, const EdViewport *view, LmPoint cell, double margin)
{
    const double reach = MAX(view->cell_size, SMALLEST_FRAME) / 2 + margin;
    double x;
    double y;
    if (find_middle(view, cell, &x, &y))
        cairo_rectangle(cr, x - reach, y - reach, 2 * reach, 2 * reach);
}

void ed_draw_deaths(cairo_t *cr, const EdViewport *view, const LmRating *rating)
{
    const GArray *deaths = rating->deaths;
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    /* The deadliest comes first, and is drawn last. */
    for (guint i = deaths->len; i-- > 0;) {
        const LmDeaths *here = &g_array_index(deaths, LmDeaths, i);
        const double heat = (double)here->count / g_array_index(deaths, LmDeaths, 0).count;
        cairo_set_source_rgba(cr, 1, 0.15, 0.2, 0.06 + 0.3 * heat);
        trace_cell(cr, view, here->cell, 0);
        cairo_fill(cr);
        if (i >= WORST_PLACES || heat < 0.25)
            continue;
        const double width = 1 + heat * MAX(view->cell_size / 7, 2);
        cairo_set_source_rgb(cr, 1, 0.2 + 0.7 * heat * heat, 0.2);
        cairo_set_line_width(cr, width);
        trace_cell(cr, view, here->cell, width / 2 - 1);
        cairo_stroke(cr);
    }
}

static void redraw_cell(cairo_t *cr, const EdViewport *view, const LmGrid *grid, LmPoint cell)
{
    double x;
    double y;
    if (!lm_grid_contains(grid, cell) || !find_middle(view, cell, &x, &y))
        return;
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, view->cell_size, view->cell_size);
    ed_color_use(cr, ed_cell_color(LM_CELL_FLOOR), 1);
    cairo_rectangle(cr, -0.5, -0.5, 1, 1);
    cairo_fill(cr);
    ed_draw_cell(cr, lm_grid_get(grid, cell), ed_joins_at(grid, cell));
    cairo_restore(cr);
}

void ed_draw_changes(cairo_t *cr, const EdViewport *view, const LmGrid *grid, const GArray *cells)
{
    for (guint i = 0; i < cells->len; i++) {
        const LmPoint cell = g_array_index(cells, LmPoint, i);
        for (int near = 0; near < 9; near++)
            redraw_cell(cr, view, grid, (LmPoint){cell.x + near % 3 - 1, cell.y + near / 3 - 1});
    }
}

static void fill_cells(cairo_t *cr, const EdViewport *view, const GArray *cells, double margin)
{
    for (guint i = 0; i < cells->len; i++)
        trace_cell(cr, view, g_array_index(cells, LmPoint, i), margin);
    cairo_fill(cr);
}

void ed_draw_marks(cairo_t *cr, const EdViewport *view, const GArray *cells)
{
    for (guint i = 0; i < cells->len; i++)
        trace_cell(cr, view, g_array_index(cells, LmPoint, i), -1);
    ed_color_use(cr, ED_COLOR_STEM, 0.25);
    cairo_fill_preserve(cr);
    ed_color_use(cr, ED_COLOR_STEM, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

void ed_draw_focus(cairo_t *cr, const EdViewport *view, const LmGrid *grid, const GArray *cells,
                   EdColor color)
{
    cairo_push_group(cr);
    ed_color_use(cr, ed_cell_color(LM_CELL_FLOOR), 0.45);
    cairo_rectangle(cr, view->x, view->y, grid->width * view->cell_size,
                    grid->height * view->cell_size);
    cairo_fill(cr);
    /* Cutting the cells out of a larger patch gives neighbours one outline. */
    ed_color_use(cr, color, 1);
    fill_cells(cr, view, cells, 4);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    fill_cells(cr, view, cells, 2);
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
}

/* One pixel for each, since a large maze can show a hundred thousand. */
static void draw_far_dead_ends(cairo_t *cr, const EdViewport *view, const GArray *cells)
{
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, view->width, view->height);
    guint8 *pixels = cairo_image_surface_get_data(mask);
    const gsize stride = (gsize)cairo_image_surface_get_stride(mask);
    for (guint i = 0; pixels && i < cells->len; i++) {
        double x;
        double y;
        find_middle(view, g_array_index(cells, LmPoint, i), &x, &y);
        if (x >= 0 && y >= 0 && x < view->width && y < view->height)
            pixels[(gsize)y * stride + (gsize)x] = G_MAXUINT8;
    }
    cairo_surface_mark_dirty(mask);
    cairo_mask_surface(cr, mask, 0, 0);
    cairo_surface_destroy(mask);
}

void ed_draw_dead_ends(cairo_t *cr, const EdViewport *view, const LmRating *rating)
{
    const GArray *cells = rating->risks.dead_ends;
    if (!cells)
        return;
    ed_color_use(cr, ed_cell_color(LM_CELL_FIRST_MARKER), 1);
    if (view->cell_size < SMALLEST_DIAMOND && cells->len > MOST_SMALL_DIAMONDS) {
        draw_far_dead_ends(cr, view, cells);
        return;
    }
    const double reach = MAX(view->cell_size, SMALLEST_DIAMOND) * 0.48;
    cairo_set_line_width(cr, MAX(1.5, reach / 5));
    for (guint i = 0; i < cells->len; i++) {
        double x;
        double y;
        if (!find_middle(view, g_array_index(cells, LmPoint, i), &x, &y))
            continue;
        cairo_move_to(cr, x - reach, y);
        cairo_line_to(cr, x, y - reach);
        cairo_line_to(cr, x + reach, y);
        cairo_line_to(cr, x, y + reach);
        cairo_close_path(cr);
        cairo_stroke(cr);
    }
}
