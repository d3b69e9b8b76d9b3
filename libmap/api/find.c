#include "api/find.h"

#include "api/links.h"
#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Some file systems leave the type out of their listings. */
static int entry_type(DIR *stream, const struct dirent *entry)
{
    struct stat status;
    if (entry->d_type == DT_UNKNOWN &&
        fstatat(dirfd(stream), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0)
        return IFTODT(status.st_mode);
    return entry->d_type;
}

/* The entry's path if it is a folder or a link to one, else NULL. */
static char *subfolder_path(const char *folder, const char *name, int type)
{
    if (type != DT_DIR && type != DT_LNK)
        return NULL;
    g_autofree char *path = lm_path_join(folder, name);
    if (type == DT_LNK && !g_file_test(path, G_FILE_TEST_IS_DIR))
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
    if (type != DT_LNK)
        return;
    if (!listing->links)
        listing->links = g_hash_table_new(NULL, NULL);
    g_hash_table_add(listing->links, path);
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

gboolean lm_folder_listing_is_link(const LmFolderListing *listing, guint index)
{
    return listing->links &&
           g_hash_table_contains(listing->links, listing->subfolders->pdata[index]);
}

void lm_folder_listing_clear(LmFolderListing *listing)
{
    g_clear_pointer(&listing->subfolders, g_ptr_array_unref);
    g_clear_pointer(&listing->links, g_hash_table_unref);
}

typedef struct {
    LmLinkGuard guard;
    GQueue pending;   /* paths */
    GHashTable *seen; /* the levels' real paths */
    GPtrArray *levels;
    GPtrArray *errors;
} Search;

static void add_level(Search *search, const char *folder)
{
    char *real = realpath(folder, NULL);
    if (!real || g_hash_table_add(search->seen, real))
        g_ptr_array_add(search->levels, g_strdup(folder));
}

static void search_folder(Search *search, const char *folder)
{
    g_auto(LmFolderListing) listing = {0};
    g_autoptr(GError) error = NULL;
    if (!lm_folder_list(folder, &listing, &error)) {
        if (search->errors)
            g_ptr_array_add(search->errors, g_steal_pointer(&error));
        return;
    }
    if (lm_folder_is_level(folder, &listing.files))
        add_level(search, folder);
    GList *later = search->pending.head;
    for (guint i = 0; listing.subfolders && i < listing.subfolders->len; i++) {
        const char *path = listing.subfolders->pdata[i];
        if (!lm_folder_listing_is_link(&listing, i) || lm_link_guard_admit(&search->guard, path))
            g_queue_insert_before(&search->pending, later, g_strdup(path));
    }
}

GPtrArray *lm_levels_find(const char *folder, GPtrArray *errors)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    Search search = {
        .guard.root = folder,
        .seen = seen,
        .levels = g_ptr_array_new_with_free_func(g_free),
        .errors = errors,
    };
    g_queue_push_head(&search.pending, g_strdup(folder));
    while (search.pending.length > 0) {
        g_autofree char *next = g_queue_pop_head(&search.pending);
        search_folder(&search, next);
    }
    lm_link_guard_clear(&search.guard);
    return search.levels;
}
