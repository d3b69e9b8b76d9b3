#include "store/path.h"

#include "maze/format/config-line.h"
#include "maze/kind.h"
#include "store/address.h"
#include "store/file.h"
#include "store/level.h"
#include "store/pack-text.h"
#include "store/rules.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

/* Of several spellings, the usual one wins, and then the first in byte order. The order in which
 * the file system lists them makes no difference. */
static gboolean is_preferred(const char *name, const char *usual, const char *held)
{
    return *held == '\0' || g_str_equal(name, usual) ||
           (!g_str_equal(held, usual) && strcmp(name, held) < 0);
}

static void note_spelling(char *held, const char *name, const char *usual)
{
    if (is_preferred(name, usual, held))
        g_strlcpy(held, name, LM_FILE_NAME_SIZE);
}

/* Of two kinds in one folder the maze wins, whichever the folder lists first. */
static void note_main_file(LmFolderFiles *files, const LmKind *kind, const char *name)
{
    char *held = files->names[LM_FILE_MAIN];
    const char *usual = kind->main_file;
    if (files->kind == &lm_maze_kind && kind != &lm_maze_kind) {
        note_spelling(files->unread.second_level, name, usual);
        return;
    }
    if (files->kind != kind) {
        g_strlcpy(files->unread.second_level, held, LM_FILE_NAME_SIZE);
        *held = '\0';
    }
    files->kind = kind;
    note_spelling(held, name, usual);
}

gboolean lm_folder_files_note(LmFolderFiles *files, const char *name)
{
    if (g_ascii_strcasecmp(name, LM_PACK_FILE) == 0)
        note_spelling(files->pack, name, "");
    for (const LmKind *const *kind = lm_kinds; *kind; kind++) {
        for (LmFileRole file = 0; file < LM_OWN_FILE_COUNT; file++) {
            const char *usual = lm_kind_file_name(*kind, file);
            if (!usual || g_ascii_strncasecmp(name, usual, strlen(usual)) != 0)
                continue;
            const char *rest = name + strlen(usual);
            if (g_ascii_strcasecmp(rest, ".txt") == 0)
                note_spelling(files->unread.misnamed[file], name, usual);
            else if (*rest == '\0' && file == LM_FILE_MAIN)
                note_main_file(files, *kind, name);
            else if (*rest == '\0')
                note_spelling(files->names[file], name, usual);
            return *rest == '\0';
        }
    }
    return FALSE;
}

gboolean lm_folder_is_level(const char *folder, const LmFolderFiles *files)
{
    if (files->kind || *files->names[LM_FILE_PROOF] != '\0')
        return TRUE;
    if (*files->names[LM_FILE_CONFIG] == '\0')
        return FALSE;
    /* Many programs have a config.txt. */
    g_autofree char *path = g_build_filename(folder, files->names[LM_FILE_CONFIG], NULL);
    g_auto(LmText) config = {0};
    return lm_text_load(&config, path, NULL) && lm_config_has_keys(&config);
}

/* Files that the project claims for another game are left out, whatever they are called. */
static void list_folder(LmPathInfo *info, const char *prefix)
{
    info->means_folder = TRUE;
    DIR *stream = opendir(info->folder);
    if (!stream) {
        lm_file_set_read_error(info->error ? NULL : &info->error, info->folder, errno);
        return;
    }
    for (const struct dirent *entry = readdir(stream); entry; entry = readdir(stream)) {
        g_autofree char *inside = info->project ? g_strconcat(prefix, entry->d_name, NULL) : NULL;
        if (!inside || !(lm_project_section(info->project, inside) ||
                         lm_project_uses_config(info->project, inside)))
            lm_folder_files_note(&info->files, entry->d_name);
    }
    closedir(stream);
}

static LmPathType identify_folder(LmPathInfo *info, const char *prefix)
{
    info->inside = g_strdup(prefix);
    list_folder(info, prefix);
    if (*info->files.pack != '\0' && !info->files.kind)
        return LM_PATH_PACK;
    return lm_folder_is_level(info->folder, &info->files) ? LM_PATH_LEVEL : LM_PATH_FOLDER;
}

/* Turns the path of a NAME.replay into that of its map, if there is one. */
static gboolean follow_proof(char *path, int *maze)
{
    if (!g_str_has_suffix(path, ".replay"))
        return FALSE;
    char *dot = strrchr(path, '.');
    *dot = '\0';
    const LmAddress address = lm_address_parse(path);
    if (g_file_test(address.path, G_FILE_TEST_IS_REGULAR)) {
        path[strlen(address.path)] = '\0';
        *maze = address.maze;
        return TRUE;
    }
    *dot = '.';
    return FALSE;
}

static LmPathType identify_file(LmPathInfo *info, const char *prefix)
{
    g_autofree char *own_name = g_path_get_basename(info->file);
    LmFolderFiles named = {0};
    const gboolean is_level_file = lm_folder_files_note(&named, own_name);
    const gboolean is_proof =
        is_level_file ? *named.names[LM_FILE_PROOF] != '\0' : follow_proof(info->file, &info->maze);
    g_autofree char *name = g_path_get_basename(info->file);
    info->inside = info->project ? g_strconcat(prefix, name, NULL) : NULL;
    info->section = info->project ? lm_project_section(info->project, info->inside) : NULL;
    if (is_level_file && !info->section)
        list_folder(info, prefix);
    if (info->means_folder && lm_file_has_draft(info->file))
        lm_folder_files_note(&info->files, name);
    if (is_proof)
        return LM_PATH_PROOF;
    if (*named.pack != '\0')
        return LM_PATH_PACK;
    if (info->section)
        return LM_PATH_DESCRIBED_MAP;
    if (named.kind) {
        /* The file that the user named wins over other spellings and kinds. */
        if (named.kind != info->files.kind)
            *info->files.unread.second_level = '\0';
        info->files.kind = named.kind;
        g_strlcpy(info->files.names[LM_FILE_MAIN], name, LM_FILE_NAME_SIZE);
        return LM_PATH_LEVEL;
    }
    if (is_level_file || (info->project && lm_project_uses_config(info->project, info->inside)))
        return LM_PATH_SETTINGS;
    return g_str_equal(name, LM_PROJECT_FILE) ? LM_PATH_PROJECT : LM_PATH_OTHER;
}

LmPathInfo lm_path_identify(const char *path)
{
    const LmAddress address = lm_address_parse(path);
    LmPathInfo info = {.maze = address.maze};
    path = address.path;
    struct stat status = {0};
    if (!lm_file_has_draft(path) && stat(path, &status) != 0)
        lm_file_set_read_error(&info.error, path, errno);
    const gboolean is_folder = !info.error && S_ISDIR(status.st_mode);
    info.file = is_folder ? NULL : g_strdup(path);
    info.folder = is_folder ? g_strdup(path) : g_path_get_dirname(path);
    g_autofree char *prefix = NULL;
    /* A mazekit.ini that cannot be read is for `check` to report. */
    info.project = lm_project_find(info.folder, &prefix, NULL);
    info.type = is_folder ? identify_folder(&info, prefix) : identify_file(&info, prefix);
    return info;
}

void lm_path_info_clear(LmPathInfo *info)
{
    g_free(info->file);
    g_free(info->folder);
    g_free(info->inside);
    g_clear_pointer(&info->project, lm_project_unref);
    g_clear_error(&info->error);
}

gboolean lm_path_names_many(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return g_str_equal(name, LM_PROJECT_FILE) || g_ascii_strcasecmp(name, LM_PACK_FILE) == 0;
}
