#include "model/files/location.h"

#include "model/files/disk.h"
#include "store/find.h"
#include "store/pack.h"
#include "store/write.h"

#include <glib/gi18n-lib.h>

static gboolean refuse(GError **error, const char *message)
{
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, message);
    return FALSE;
}

static gboolean assign_lone_map(LmSource *source, const char *path, GError **error)
{
    if (!source->kind->config_file)
        return refuse(error, _("A quest is saved as a folder. Choose a new name that does not end "
                               "in “.txt”."));
    if (source->files[LM_FILE_CONFIG].status != LM_TEXT_ABSENT)
        return refuse(error, _("This level has settings, so it needs a folder. Choose a name "
                               "that does not end in “.txt”."));
    lm_source_move_map(source, path);
    return TRUE;
}

static gboolean assign_described_map(LmSource *source, const char *path, GError **error)
{
    g_autofree char *name = g_path_get_basename(path);
    if (g_file_test(path, G_FILE_TEST_IS_DIR) || lm_folder_files_note(&(LmFolderFiles){0}, name))
        return refuse(error, _("This map stays in its game’s format, so choose a file name like "
                               "its own. Import makes a Mazekit level of it."));
    lm_source_move_map(source, path);
    return TRUE;
}

static gboolean assign_folder(LmSource *source, const char *folder, gboolean may_replace,
                              GError **error)
{
    g_auto(LmFolderListing) listing = {0};
    if (g_file_test(folder, G_FILE_TEST_EXISTS) && !lm_folder_list(folder, &listing, error))
        return FALSE;
    const LmFolderFiles *held = &listing.files;
    if (!may_replace && (held->kind || *held->names[LM_FILE_CONFIG] != '\0'))
        return refuse(error, _("That folder already holds a level’s files. Choose another name, "
                               "or choose its map to replace it."));
    if (*listing.files.pack != '\0' && !held->kind)
        return refuse(error, _("That folder is a pack. Choose a new name inside it."));
    if (held->kind && held->kind != source->kind)
        return refuse(error, _("That folder holds another kind of level. Choose another name."));
    lm_source_move(source, folder);
    /* Keep the folder's spellings, or it would end up with both map.txt and Map.txt. */
    for (LmFileRole file = 0; file < LM_OWN_FILE_COUNT; file++) {
        if (*held->names[file] == '\0')
            continue;
        g_free(source->files[file].path);
        source->files[file].path = g_build_filename(folder, held->names[file], NULL);
    }
    return TRUE;
}

/* A new name such as "level-1.2" is a folder's, but an existing file's ending means what it says.
 */
static gboolean promises_other_format(const char *name, gboolean exists)
{
    static const char *const formats[] = {".lay", ".dat", ".mpac", ".svg", ".png", ".json", NULL};
    const char *suffix = strrchr(name, '.');
    return suffix && (exists ? !g_str_equal(suffix, ".txt") : g_strv_contains(formats, suffix));
}

gboolean ed_location_assign(LmSource *source, const char *path, GError **error)
{
    if (source->kind == &lm_pack_kind)
        return refuse(error, _("A pack stays with its levels. To copy it, copy its folder."));
    if (!ed_disk_is_text(source))
        return refuse(error, _("One of this level’s files is too large or is not text, so it "
                               "cannot be copied."));
    if (source->format)
        return assign_described_map(source, path, error);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return assign_folder(source, path, FALSE, error);

    const gboolean exists = g_file_test(path, G_FILE_TEST_EXISTS);
    g_autofree char *name = g_path_get_basename(path);
    if (g_ascii_strcasecmp(name, source->kind->main_file) == 0) {
        g_autofree char *folder = g_path_get_dirname(path);
        return assign_folder(source, folder, exists, error);
    }
    if (g_ascii_strcasecmp(name, LM_PACK_FILE) == 0)
        return refuse(error, _("That name belongs to a pack. To make one, use New Pack."));
    if (lm_folder_files_note(&(LmFolderFiles){0}, name))
        return refuse(error, _("That name belongs to another of a level’s files."));
    g_autofree char *lower = g_ascii_strdown(name, -1);
    if (g_strcmp0(path, source->path) != 0 && promises_other_format(lower, exists))
        return refuse(error, _("That name belongs to another format. Choose a name without that "
                               "ending, or use Export."));
    if (exists || ed_location_is_lone_map(path))
        return assign_lone_map(source, path, error);
    return assign_folder(source, path, FALSE, error);
}

gboolean ed_location_is_lone_map(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return g_str_has_suffix(lower, ".txt") && !g_file_test(path, G_FILE_TEST_IS_DIR) &&
           !lm_folder_files_note(&(LmFolderFiles){0}, name);
}

gboolean ed_location_is_vacant(const char *path)
{
    if (g_file_test(lm_address_parse(path).path, G_FILE_TEST_EXISTS))
        return lm_folder_is_empty(path);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *parent = g_path_get_dirname(absolute);
    return g_file_test(parent, G_FILE_TEST_IS_DIR);
}
