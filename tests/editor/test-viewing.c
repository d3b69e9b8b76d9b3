/* The viewport, and the image that is drawn for it. */
#include "unit.h"

#include "draw/raster.h"

static void zoom_keeps_the_cell_under_the_pointer(void **state)
{
    const LmGrid grid = {.width = 1024, .height = 1024};
    EdViewport view = {.width = 800, .height = 600, .cell_size = 4};
    ed_viewport_center(&view, &grid, (LmPoint){500, 300});
    const LmPoint before = ed_viewport_cell_at(&view, 400, 300);
    assert_int_equal(lm_point_steps(before, (LmPoint){500, 300}), 0);
    for (int i = 0; i < 30; i++) {
        ed_viewport_zoom(&view, &grid, 1.25, 400, 300);
        assert_int_equal(lm_point_steps(ed_viewport_cell_at(&view, 400, 300), before), 0);
    }
    assert_true(view.cell_size > 100);
}

static guint32 pixel_at(cairo_surface_t *image, int x, int y)
{
    const guint32 *pixels = (void *)cairo_image_surface_get_data(image);
    return pixels[y * cairo_image_surface_get_width(image) + x];
}

static void every_zoom_shows_the_cell_that_a_click_would_hit(void **state)
{
    g_auto(LmGrid) grid = {0};
    lm_grid_init(&grid, 300, 200, LM_CELL_FLOOR);
    for (int i = 0; i < 25; i++)
        lm_grid_set(&grid, (LmPoint){148 + i % 5, 98 + i / 5}, LM_CELL_POWER);
    g_autoptr(EdRaster) raster = ed_raster_new(FALSE);
    EdViewport view = {.width = 333, .height = 222};
    ed_viewport_fit(&view, &grid);
    for (int i = 0; i < 22; i++) {
        ed_viewport_center(&view, &grid, (LmPoint){150, 100});
        cairo_surface_t *image = ed_raster_render(raster, &grid, NULL, &view);
        const gboolean covers_corner = lm_grid_contains(&grid, ed_viewport_cell_at(&view, 0, 0));
        assert_int_equal(pixel_at(image, 0, 0) >> 24, covers_corner ? 0xff : 0);
        assert_true((pixel_at(image, 166, 111) >> 16 & 0xff) > 0x60);
        cairo_surface_destroy(image);
        ed_viewport_zoom(&view, &grid, 1.25, 0, 0);
    }
}

static void stripes_are_an_even_colour_below_a_pixel_a_cell(void **state)
{
    g_auto(LmGrid) grid = {0};
    lm_grid_init(&grid, 1024, 1024, LM_CELL_FLOOR);
    for (int i = 0; i < lm_grid_size(&grid); i += 2)
        grid.cells[i] = LM_CELL_WALL;
    g_autoptr(EdRaster) raster = ed_raster_new(FALSE);
    for (int side = 350; side < 1000; side += 123) {
        EdViewport view = {.width = side, .height = side};
        ed_viewport_fit(&view, &grid);
        cairo_surface_t *image = ed_raster_render(raster, &grid, NULL, &view);
        for (int x = side / 2; x < side / 2 + 100; x++)
            assert_int_equal(pixel_at(image, x, side / 2), 0xff2d3b8c);
        cairo_surface_destroy(image);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zoom_keeps_the_cell_under_the_pointer),
        cmocka_unit_test(every_zoom_shows_the_cell_that_a_click_would_hit),
        cmocka_unit_test(stripes_are_an_even_colour_below_a_pixel_a_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
