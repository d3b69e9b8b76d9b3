#include "model/exchange.h"

#include "api/find.h"
#include "base/error.h"
#include "convert/convert.h"
#include "convert/export.h"
#include "convert/formats.h"
#include "draw/raster.h"
#include "maze/map.h"
#include "maze/maze.h"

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
    return take_text(lm_export_lay(source, notes, error));
}

static cairo_status_t append_bytes(void *array, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(array, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static GBytes *write_png(const LmSource *source, G_GNUC_UNUSED GPtrArray *notes, GError **error)
{
    g_auto(LmMap) map = {0};
    lm_map_read(&map, &source->files[LM_FILE_MAIN]);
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
        {&lm_maze_kind, "svg", write_svg},
        {&lm_maze_kind, "png", write_png},
        {&lm_maze_kind, "lay", write_lay},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (formats[i].kind == kind && g_str_equal(formats[i].suffix, suffix))
            return &formats[i];
    }
    return NULL;
}

/* A draft of ours can pass for another game's map, but not with that game's wall or player. */
static gboolean has_foreign_content(const char *path)
{
    g_auto(LmText) text = {0};
    g_auto(LmForeignMap) map = {0};
    if (!lm_text_load(&text, path, NULL) || !lm_text_is_readable(&text))
        return FALSE;
    const LmForeignFormat *format = lm_foreign_detect(&text);
    return format && format->recognises(&text) && strpbrk(text.content->str, "%P0") &&
           !strchr(text.content->str, '@') && format->read(&text, &map, NULL);
}

gboolean ed_import_is_foreign(const char *path)
{
    g_autofree char *name = g_ascii_strdown(path, -1);
    g_autofree char *base = g_path_get_basename(path);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        lm_folder_files_note(&(LmFolderFiles){0}, base))
        return FALSE;
    return g_str_has_suffix(name, lm_lay_format.suffix) ||
           g_str_has_suffix(name, lm_dat_format.suffix) ||
           g_str_has_suffix(name, lm_mpac_format.suffix) || has_foreign_content(path);
}

EdDocument *ed_import(const char *path, GPtrArray *notes, GError **error)
{
    g_auto(LmText) text = {0};
    g_auto(LmForeignMap) map = {0};
    if (!lm_text_load(&text, path, error) || !lm_foreign_read(&text, &map, error))
        return NULL;
    LmSource *source = lm_foreign_convert(&map);
    if (map.notes)
        g_ptr_array_extend_and_steal(notes, g_steal_pointer(&map.notes));
    g_autofree char *stem = g_path_get_basename(path);
    char *dot = strrchr(stem, '.');
    if (dot && dot > stem)
        *dot = '\0';
    return ed_document_new_unsaved(source, stem);
}
