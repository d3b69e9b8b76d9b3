#include "api/find.h"

#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Both paths are absolute and free of links. */
static gboolean contains(const char *outer, const char *inner)
{
    const gsize length = strlen(outer);
    return strncmp(outer, inner, length) == 0 &&
           (inner[length] == '/' || inner[length] == '\0' || length == 1);
}

/* Each step of the path counts, as two folders may link to each other. */
static gboolean leads_back(const char *folder, const char *link)
{
    g_autofree char *target = realpath(link, NULL);
    g_autofree char *step = g_strdup(folder);
    while (target) {
        g_autofree char *real = realpath(step, NULL);
        if (real && contains(target, real))
            return TRUE;
        g_autofree char *name = g_path_get_basename(step);
        if (g_str_equal(name, ".") || g_str_equal(name, "..") || g_str_equal(name, "/"))
            return FALSE;
        char *parent = g_path_get_dirname(step);
        g_free(step);
        step = parent;
    }
    return TRUE;
}

/* Some file systems leave the type out of their listings. */
static int entry_type(DIR *stream, const struct dirent *entry)
{
    struct stat status;
    if (entry->d_type == DT_UNKNOWN &&
        fstatat(dirfd(stream), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0)
        return IFTODT(status.st_mode);
    return entry->d_type;
}

/* The entry's path if it is a folder to search, else NULL. */
static char *subfolder_path(const char *folder, const char *name, int type)
{
    if (type != DT_DIR && type != DT_LNK)
        return NULL;
    g_autofree char *path =
        g_str_equal(folder, ".") ? g_strdup(name) : g_build_filename(folder, name, NULL);
    if (type == DT_LNK && (!g_file_test(path, G_FILE_TEST_IS_DIR) || leads_back(folder, path)))
        return NULL;
    return g_steal_pointer(&path);
}

static void note_entry(LmFolderListing *listing, const char *folder, const char *name, int type)
{
    char *path = subfolder_path(folder, name, type);
    if (!path) {
        lm_folder_files_note(&listing->files, name);
        return;
    }
    if (!listing->subfolders)
        listing->subfolders = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(listing->subfolders, path);
}

/* 0 or an errno. */
static int read_entries(DIR *stream, const char *folder, LmFolderListing *listing)
{
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(stream);
        if (!entry)
            return errno;
        if (entry->d_name[0] != '.')
            note_entry(listing, folder, entry->d_name, entry_type(stream, entry));
    }
}

static int compare_paths(gconstpointer first, gconstpointer second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

gboolean lm_folder_list(const char *folder, LmFolderListing *listing, GError **error)
{
    *listing = (LmFolderListing){0};
    DIR *stream = opendir(folder);
    const int code = stream ? read_entries(stream, folder, listing) : errno;
    if (stream)
        closedir(stream);
    if (code != 0) {
        lm_folder_listing_clear(listing);
        lm_file_set_read_error(error, folder, code);
        return FALSE;
    }
    if (listing->subfolders)
        g_ptr_array_sort(listing->subfolders, compare_paths);
    return TRUE;
}

void lm_folder_listing_clear(LmFolderListing *listing)
{
    g_clear_pointer(&listing->subfolders, g_ptr_array_unref);
}

static void search_folder(const char *folder, GPtrArray *pending, GPtrArray *levels,
                          GPtrArray *errors)
{
    g_auto(LmFolderListing) listing = {0};
    g_autoptr(GError) error = NULL;
    if (!lm_folder_list(folder, &listing, &error)) {
        if (errors)
            g_ptr_array_add(errors, g_steal_pointer(&error));
        return;
    }
    if (lm_folder_is_level(folder, &listing.files))
        g_ptr_array_add(levels, g_strdup(folder));
    for (guint i = listing.subfolders ? listing.subfolders->len : 0; i-- > 0;)
        g_ptr_array_add(pending, g_ptr_array_steal_index(listing.subfolders, i));
}

GPtrArray *lm_levels_find(const char *folder, GPtrArray *errors)
{
    GPtrArray *levels = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    g_ptr_array_add(pending, g_strdup(folder));
    while (pending->len > 0) {
        g_autofree char *next = g_ptr_array_steal_index(pending, pending->len - 1);
        search_folder(next, pending, levels, errors);
    }
    return levels;
}
