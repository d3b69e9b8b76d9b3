#include "api/exports.h"

#include "api/web-page.h"
#include "maze/kind.h"
#include "store/level.h"
#include "store/pack.h"

static gboolean take_text(LmExported *exported, char *text)
{
    exported->content = text ? g_string_new(text) : NULL;
    g_free(text);
    return exported->content != NULL;
}

static gboolean write_svg(const LmSource *source, const LmExportOptions *options,
                          LmExported *exported, GError **error)
{
    return take_text(exported, lm_export_svg(source, &options->overlays, error));
}

static gboolean write_png(const LmSource *source, const LmExportOptions *options,
                          LmExported *exported, GError **error)
{
    exported->content = options->draw_png(source, error);
    return exported->content != NULL;
}

static gboolean write_page(const LmSource *source, const LmExportOptions *options,
                           LmExported *exported, GError **error)
{
    return take_text(exported,
                     lm_export_web_page(source, options->difficulty, exported->losses, error));
}

/* A file that is already there keeps its encoding, and all that surrounds its maze. */
static gboolean write_map(const LmSource *source, const LmExportOptions *options,
                          LmExported *exported, GError **error)
{
    g_auto(LmText) old = {0};
    const gboolean exists = g_file_test(options->path, G_FILE_TEST_IS_REGULAR);
    if (exists && !lm_text_load(&old, options->path, error))
        return FALSE;
    const gboolean is_text = exists && lm_text_is_readable(&old);
    const gboolean is_new = !exists || (is_text && old.content->len == 0);
    const LmPrecedent precedent = {is_new ? options->model : &old, .is_replaced = !is_new};
    if (!lm_export_map(source, options->format, precedent, exported, error))
        return FALSE;
    if (is_text) {
        g_string_free(old.content, TRUE);
        old.content = exported->content;
        exported->content = lm_text_encode(&old);
    }
    return TRUE;
}

/* The row for maps is the last, since it takes whatever the others do not. */
static const LmExport exports[] = {
    {"svg", {".svg"}, .takes_overlays = true, .write = write_svg},
    {"png", {".png"}, .write = write_png},
    {"html", {".html", ".htm"}, .takes_packs = true, .write = write_page},
    {"map", .takes_format = true, .write = write_map},
};

const LmExport *lm_export_by_name(const char *name)
{
    const LmExport *export = exports;
    while (!export->takes_format && !g_str_equal(export->name, name))
        export ++;
    return export;
}

const LmExport *lm_export_by_suffix(const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    const LmExport *export = exports;
    while (!export->takes_format && !g_str_has_suffix(lower, export->suffixes[0]) &&
           !(export->suffixes[1] && g_str_has_suffix(lower, export->suffixes[1])))
        export ++;
    return export;
}

gboolean lm_export_takes(const LmExport *export, const LmKind *kind)
{
    return kind == &lm_maze_kind || (export->takes_packs && kind == &lm_pack_kind);
}

gboolean lm_export_run(const LmExport *export, const LmSource *source,
                       const LmExportOptions *options, LmExported *exported, GError **error)
{
    lm_exported_init(exported);
    return export->write(source, options, exported, error);
}
