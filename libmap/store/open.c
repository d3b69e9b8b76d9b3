#include "store/open.h"

#include "base/error.h"
#include "maze/kind.h"
#include "maze/tiled/tiled.h"
#include "store/file.h"
#include "store/pack-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static gboolean open_file(LmSource *source, LmFileRole file, const char *found, GError **error)
{
    const char *usual = lm_kind_file_name(source->kind, file);
    if (!usual) {
        lm_text_init(&source->files[file], NULL, NULL);
        return TRUE;
    }
    const char *name = *found != '\0' ? found : usual;
    g_autofree char *path = lm_path_join(source->path, name);
    /* A proof that cannot be read is for --prove to report. */
    if (*found != '\0' && file == LM_FILE_PROOF) {
        lm_text_load(&source->files[file], path, NULL);
        return TRUE;
    }
    if (*found != '\0')
        return lm_text_load(&source->files[file], path, error);
    lm_text_init(&source->files[file], path, NULL);
    return TRUE;
}

LmSource *lm_source_open_folder(const char *folder, const LmFolderFiles *files, GError **error)
{
    g_autoptr(LmSource) source = g_new0(LmSource, 1);
    source->kind = files->kind ? files->kind : &lm_maze_kind;
    source->path = g_strdup(folder);
    source->unread = files->unread;
    for (gsize end = strlen(folder); end > 1 && folder[end - 1] == '/'; end--)
        source->path[end - 1] = '\0';
    for (LmFileRole file = 0; file < LM_FILE_COUNT; file++) {
        if (!open_file(source, file, file < LM_OWN_FILE_COUNT ? files->names[file] : "", error))
            return NULL;
    }
    return g_steal_pointer(&source);
}

static LmSource *open_level_folder(const LmPathInfo *info, GError **error)
{
    if (info->type == LM_PATH_LEVEL || lm_folder_is_level(info->folder, &info->files))
        return lm_source_open_folder(info->folder, &info->files, error);
    g_autofree char *shown = lm_printable(info->folder);
    const char *misnamed = info->files.unread.misnamed[LM_FILE_MAIN];
    if (*info->files.pack != '\0')
        g_set_error(error, LM_ERROR, LM_ERROR_NO_LEVEL, _("%s is a pack; name one of its levels"),
                    shown);
    else if (*misnamed != '\0')
        g_set_error(error, LM_ERROR, LM_ERROR_NO_LEVEL,
                    _("%s is not a level until the last .txt is removed from %s"), shown, misnamed);
    else
        g_set_error(error, LM_ERROR, LM_ERROR_NO_LEVEL,
                    _("%s is not a level: it has no Map.txt or Quest.ini"), shown);
    return NULL;
}

/* Takes `bytes`, which is NULL for a file that is too large. */
static LmSource *new_lone_source(const char *path, GString *bytes)
{
    LmSource *source = g_new0(LmSource, 1);
    source->kind = &lm_maze_kind;
    source->path = g_strdup(path);
    for (LmFileRole file = 0; file < LM_FILE_COUNT; file++)
        lm_text_init(&source->files[file], file == LM_FILE_MAIN ? path : NULL,
                     file == LM_FILE_MAIN ? bytes : NULL);
    if (!bytes)
        source->files[LM_FILE_MAIN].status = LM_TEXT_TOO_LARGE;
    return source;
}

static LmSource *read_lone_source(const char *path, GError **error)
{
    gboolean too_large = FALSE;
    GString *bytes = lm_file_read(path, &too_large, error);
    return bytes || too_large ? new_lone_source(path, bytes) : NULL;
}

void lm_source_load_tilesets(LmSource *source)
{
    const LmText *map = &source->files[LM_FILE_MAIN];
    if (!source->format || !source->format->habits.is_tiled || !map->path)
        return;
    g_autofree char *folder = g_path_get_dirname(map->path);
    g_auto(GStrv) tilesets = lm_tiled_list_tilesets(map);
    char **tileset = tilesets;
    for (LmFileRole file = LM_FILE_CODE; file < LM_FILE_COUNT && *tileset; file++) {
        if (source->files[file].path)
            continue;
        g_autofree char *path = lm_path_join(folder, *tileset++);
        lm_text_clear(&source->files[file]);
        lm_text_load(&source->files[file], path, NULL);
    }
}

/* For a lone file that no section describes; `source` may be NULL. */
static LmSource *recognise(LmSource *source)
{
    if (!source)
        return NULL;
    g_autoptr(LmDescription) description =
        lm_description_recognise(&source->files[LM_FILE_MAIN], FALSE);
    if (description)
        lm_source_describe(source, description);
    lm_source_load_tilesets(source);
    source->is_unlisted = TRUE;
    return source;
}

static gboolean stays_inside(const LmProject *project, const char *path, GError **error)
{
    if (lm_project_contains(project, path))
        return TRUE;
    g_autofree char *shown = lm_printable(path);
    g_set_error(error, LM_ERROR, LM_ERROR_FORMAT, _("'%s' leads out of the folder of mazekit.ini"),
                shown);
    return FALSE;
}

static gboolean load_from_project(LmSource *source, LmFileRole file, const LmProject *project,
                                  const char *inside, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(project->source->path);
    g_autofree char *path = lm_path_join(folder, inside);
    if (!stays_inside(project, path, error))
        return FALSE;
    g_autofree char *real = file >= LM_FILE_CODE ? lm_path_resolve(path) : NULL;
    g_autofree char *own = real ? lm_path_resolve(source->path) : NULL;
    /* Two texts of one file would each overwrite the other. */
    if (real && g_str_equal(real, own)) {
        g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT,
                            _("a pointer into the maze's own file takes no <in FILE>"));
        return FALSE;
    }
    lm_text_clear(&source->files[file]);
    return lm_text_load(&source->files[file], path, error);
}

static gboolean load_other_files(LmSource *source, const LmProject *project,
                                 const LmMapsSection *section, GError **error)
{
    const LmDescription *description = section->description;
    if (section->config &&
        !load_from_project(source, LM_FILE_CONFIG, project, section->config, error)) {
        g_prefix_error(error, "[Maps %s] Config: ", description->format.name);
        return FALSE;
    }
    for (LmFileRole file = LM_FILE_CODE; file < LM_FILE_COUNT; file++) {
        const char *inside = description->code_files[file - LM_FILE_CODE];
        if (inside && !load_from_project(source, file, project, inside, error)) {
            g_prefix_error(error, "[Maps %s]: ", description->format.name);
            return FALSE;
        }
    }
    lm_source_load_tilesets(source);
    return TRUE;
}

static gboolean has_maze(const char *path, int maze, int count, GError **error)
{
    g_autofree char *shown = maze > count ? lm_printable(path) : NULL;
    if (shown)
        g_set_error(error, LM_ERROR, LM_ERROR_NO_LEVEL,
                    ngettext("%s has only %d maze", "%s has only %d mazes", (gulong)count), shown,
                    count);
    return !shown;
}

LmSource *lm_source_open_described(LmAddress address, const LmProject *project,
                                   const LmMapsSection *section, gboolean may_be_link,
                                   GError **error)
{
    const char *problem = project->wrong_version ? project->wrong_version : section->problem;
    if (problem) {
        g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT, problem);
        return NULL;
    }
    g_autoptr(LmSource) source = !may_be_link || stays_inside(project, address.path, error)
                                     ? read_lone_source(address.path, error)
                                     : NULL;
    const int count =
        source ? lm_description_count_mazes(section->description, &source->files[LM_FILE_MAIN]) : 0;
    if (!source || !has_maze(address.path, address.maze, count, error))
        return NULL;
    source->maze = count > 1 ? MAX(address.maze, 1) : 0;
    source->passed_over = address.maze == 0 ? count - 1 : 0;
    lm_source_describe(source, section->description);
    return load_other_files(source, project, section, error) ? g_steal_pointer(&source) : NULL;
}

static LmSource *open_identified(const LmPathInfo *info, GError **error)
{
    if (info->error) {
        g_propagate_error(error, g_error_copy(info->error));
        return NULL;
    }
    if (info->section)
        return lm_source_open_described((LmAddress){info->file, info->maze}, info->project,
                                        info->section, TRUE, error);
    if (!has_maze(info->file, info->maze, 1, error))
        return NULL;
    if (info->means_folder)
        return open_level_folder(info, error);
    if (info->type != LM_PATH_PACK)
        return recognise(read_lone_source(info->file, error));
    g_autofree char *name = g_path_get_basename(info->file);
    g_set_error(error, LM_ERROR, LM_ERROR_NO_LEVEL, _("%s is a pack; name one of its levels"),
                name);
    return NULL;
}

LmSource *lm_source_open(const char *address, GError **error)
{
    g_auto(LmPathInfo) info = lm_path_identify(address);
    LmSource *source = open_identified(&info, error);
    if (!source || !info.project)
        return source;
    source->is_unlisted |= info.file && lm_project_excludes(info.project, info.inside);
    /* The project's options go by the level's main file, whichever of its files was named. */
    const char *slash = strrchr(info.inside, '/');
    g_autofree char *prefix = g_strndup(info.inside, slash ? (gsize)(slash + 1 - info.inside) : 0);
    g_autofree char *name = g_path_get_basename(source->files[LM_FILE_MAIN].path);
    g_autofree char *inside = g_strconcat(prefix, name, NULL);
    source->project = lm_project_options(info.project, inside);
    return source;
}

LmSource *lm_source_open_stream(int fd, const char *name, GError **error)
{
    gboolean too_large = FALSE;
    GString *bytes = lm_file_read_stream(fd, name, &too_large, error);
    return bytes || too_large ? recognise(new_lone_source(name, bytes)) : NULL;
}

LmDescription *lm_format_for_writing(const char *path, const char *name, GError **error)
{
    g_auto(LmPathInfo) info = lm_path_identify(path);
    const LmMapsSection *section = name || info.type == LM_PATH_PROOF ? NULL : info.section;
    for (guint each = 0; info.project && name && !section && each < info.project->sections->len;
         each++) {
        const LmMapsSection *named = &g_array_index(info.project->sections, LmMapsSection, each);
        section =
            named->description && g_str_equal(named->description->format.name, name) ? named : NULL;
    }
    if (section && section->description)
        return lm_description_ref(section->description);
    const char *const values[LM_MAPS_KEY_COUNT] = {[LM_MAPS_FORMAT] =
                                                       name ? name : lm_built_in_by_suffix(path)};
    if (!section && values[LM_MAPS_FORMAT])
        return lm_description_new(values[LM_MAPS_FORMAT], values, NULL, error);
    g_set_error_literal(
        error, LM_ERROR, LM_ERROR_FORMAT,
        section ? section->problem
                : _("the file's name says no format; end it in .svg, .html, .lay, .dat, "
                    ".mpac or .tmx, or add --to"));
    return NULL;
}
