#include "api/exports.h"

#include "api/web-page.h"
#include "base/error.h"
#include "maze/kind.h"
#include "maze/tiled/tiled.h"
#include "store/file.h"
#include "store/open.h"
#include "store/pack.h"
#include "store/write.h"

#include <glib/gi18n-lib.h>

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

static void add_tiles_picture(const char *path, LmExported *exported)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *picture = lm_path_join(folder, LM_TILED_PICTURE);
    if (!g_file_test(picture, G_FILE_TEST_EXISTS))
        g_array_append_vals(
            exported->others,
            &(LmExportedFile){g_steal_pointer(&picture), lm_tiled_draw_tiles(), NULL}, 1);
}

/* The file's last maze, if the path names the one after it. */
static LmSource *open_maze_before(const char *path)
{
    const LmAddress address = lm_address_parse(path);
    g_autoptr(LmSource) first = address.maze > 1 ? lm_source_open(address.path, NULL) : NULL;
    if (!first || !first->format || first->passed_over + 2 != address.maze)
        return NULL;
    return lm_source_open(lm_address_show((LmAddress){address.path, address.maze - 1}), NULL);
}

gboolean lm_export_adds_maze(const char *path)
{
    g_autoptr(LmSource) last = open_maze_before(path);
    return last != NULL;
}

/* A file that is already there keeps its encoding, and all that surrounds its maze. */
static gboolean write_map(const LmSource *source, const LmExportOptions *options,
                          LmExported *exported, GError **error)
{
    const LmAddress address = lm_address_parse(options->path);
    g_auto(LmText) old = {0};
    const gboolean exists = g_file_test(address.path, G_FILE_TEST_IS_REGULAR);
    if (!lm_map_format_may_write(options->format, address.path, error) ||
        (exists && !lm_text_load(&old, address.path, error)))
        return FALSE;
    const gboolean is_text = exists && lm_text_is_readable(&old);
    const gboolean is_new = !exists || (is_text && old.content->len == 0);
    g_autoptr(LmDescription) narrow =
        lm_description_narrow(lm_description_of(options->format), address.path, address.maze);
    /* As a level, the file comes with the code and the tilesets that belong to it. */
    const gboolean needs_all =
        !is_new && (narrow->code_files[0] || narrow->literals || narrow->format.habits.is_tiled);
    g_autoptr(LmSource) target = open_maze_before(options->path);
    if (target &&
        !lm_description_append_maze(lm_description_of(target->format), address.maze - 1, &old)) {
        g_autofree char *shown = lm_printable(address.path);
        g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                    _("%s has no list of mazes to add to; copy one there as your game needs it, "
                      "and replace that with --force"),
                    shown);
        return FALSE;
    }
    if (!target && needs_all)
        target = lm_source_open(options->path, error);
    if (needs_all && (!target || !lm_map_format_may_write(target->format, address.path, error)))
        return FALSE;
    const gboolean is_own =
        target && target->format && g_str_equal(target->format->name, narrow->format.name);
    const LmPrecedent precedent = {is_new ? options->model : &old, !is_new,
                                   is_own ? target->files : NULL};
    if (!lm_export_map(source, &narrow->format, precedent, exported, error))
        return FALSE;
    if (target && target->passed_over > 0)
        g_ptr_array_add(exported->losses, lm_source_note_first_maze(target));
    if (is_new && narrow->format.habits.is_tiled)
        add_tiles_picture(address.path, exported);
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

gboolean lm_exported_write(const LmExported *exported, const char *path, GError **error)
{
    g_autofree LmFileChange *changes = g_new(LmFileChange, exported->others->len + 1);
    int count = 0;
    changes[count++] =
        (LmFileChange){.path = lm_address_parse(path).path, .bytes = exported->content};
    for (guint each = 0; each < exported->others->len; each++) {
        const LmExportedFile *file = &g_array_index(exported->others, LmExportedFile, each);
        changes[count++] =
            (LmFileChange){file->path, file->bytes, file->origin != NULL, file->origin};
    }
    return lm_files_write(changes, count, error);
}
