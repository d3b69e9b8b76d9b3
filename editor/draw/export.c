#include "draw/export.h"

#include "base/error.h"
#include "draw/raster.h"
#include "maze/format/map.h"

#include <glib/gi18n-lib.h>

enum {
    PICTURE_CELL_SIZE = 32,
    PICTURE_MAX_SIDE = 4096,
};

static cairo_status_t append_bytes(void *png, const unsigned char *data, unsigned int length)
{
    g_string_append_len(png, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

GString *ed_export_png(const LmSource *source, GError **error)
{
    g_auto(LmMap) map = {0};
    lm_map_read(&map, source);
    g_auto(LmGrid) grid;
    lm_map_copy_with_actors(&map, &grid);
    if (lm_grid_size(&grid) == 0) {
        g_set_error_literal(error, LM_ERROR, LM_ERROR_INVALID, _("There is no maze to draw."));
        return NULL;
    }
    const int cell = CLAMP(PICTURE_MAX_SIDE / MAX(grid.width, grid.height), 1, PICTURE_CELL_SIZE);
    const EdViewport view = {
        .width = grid.width * cell, .height = grid.height * cell, .cell_size = cell};
    g_autoptr(EdRaster) raster = ed_raster_new(FALSE);
    cairo_surface_t *image = ed_raster_render(raster, &grid, NULL, &view);
    g_autoptr(GString) png = g_string_new(NULL);
    const cairo_status_t status = cairo_surface_write_to_png_stream(image, append_bytes, png);
    cairo_surface_destroy(image);
    if (status == CAIRO_STATUS_SUCCESS)
        return g_steal_pointer(&png);
    g_set_error_literal(error, LM_ERROR, LM_ERROR_INVALID, cairo_status_to_string(status));
    return NULL;
}

const LmExport *ed_export_find(const LmKind *kind, const char *name)
{
    const LmExport *export = lm_export_by_name(name);
    return lm_export_takes(export, kind) ? export : NULL;
}
