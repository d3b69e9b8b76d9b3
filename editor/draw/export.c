#include "draw/export.h"

#include "api/web-page.h"
#include "base/error.h"
#include "draw/raster.h"
#include "maze/export/export.h"
#include "maze/format/map.h"
#include "maze/kind.h"
#include "store/pack.h"

#include <glib/gi18n-lib.h>

enum {
    PICTURE_CELL_SIZE = 32,
    PICTURE_MAX_SIDE = 4096,
};

static GBytes *take_text(char *text)
{
    return text ? g_bytes_new_take(text, strlen(text)) : NULL;
}

static GBytes *write_svg(const LmSource *source, G_GNUC_UNUSED GPtrArray *notes, GError **error)
{
    return take_text(lm_export_svg(source, NULL, error));
}

static GBytes *write_lay(const LmSource *source, GPtrArray *notes, GError **error)
{
    g_autoptr(LmDescription) format = lm_description_new_built_in("berkeley");
    g_auto(LmExported) exported = {0};
    if (!lm_export_map(source, &format->format, NULL, &exported, error))
        return NULL;
    g_ptr_array_extend_and_steal(notes, g_steal_pointer(&exported.losses));
    g_ptr_array_extend_and_steal(notes, g_steal_pointer(&exported.faults));
    return take_text(g_steal_pointer(&exported.text));
}

static GBytes *write_page(const LmSource *source, GPtrArray *notes, GError **error)
{
    return take_text(lm_export_web_page(source, LM_DIFFICULTY_NORMAL, notes, error));
}

static cairo_status_t append_bytes(void *array, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(array, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static GBytes *write_png(const LmSource *source, G_GNUC_UNUSED GPtrArray *notes, GError **error)
{
    g_auto(LmMap) map = {0};
    lm_map_read(&map, source);
    const LmGrid *grid = &map.grid;
    if (lm_grid_size(grid) == 0) {
        g_set_error_literal(error, LM_ERROR, LM_ERROR_INVALID, _("There is no maze to draw."));
        return NULL;
    }
    const int cell = CLAMP(PICTURE_MAX_SIDE / MAX(grid->width, grid->height), 1, PICTURE_CELL_SIZE);
    const EdViewport view = {
        .width = grid->width * cell, .height = grid->height * cell, .cell_size = cell};
    g_autoptr(EdRaster) raster = ed_raster_new(FALSE);
    cairo_surface_t *image = ed_raster_render(raster, grid, NULL, &view);
    g_autoptr(GByteArray) png = g_byte_array_new();
    const cairo_status_t status = cairo_surface_write_to_png_stream(image, append_bytes, png);
    cairo_surface_destroy(image);
    if (status == CAIRO_STATUS_SUCCESS)
        return g_byte_array_free_to_bytes(g_steal_pointer(&png));
    g_set_error_literal(error, LM_ERROR, LM_ERROR_INVALID, cairo_status_to_string(status));
    return NULL;
}

const EdExportFormat *ed_export_find(const LmKind *kind, const char *suffix)
{
    static const EdExportFormat formats[] = {
        {&lm_maze_kind, "svg", write_svg},   {&lm_maze_kind, "png", write_png},
        {&lm_maze_kind, "lay", write_lay},   {&lm_maze_kind, "html", write_page},
        {&lm_pack_kind, "html", write_page},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (formats[i].kind == kind && g_str_equal(formats[i].suffix, suffix))
            return &formats[i];
    }
    return NULL;
}
