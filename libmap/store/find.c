#include "store/find.h"
#include "store/file.h"
#include "store/pack-text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Starts as zeros, apart from `root`. */
typedef struct {
    const char *root;    /* where the search began; borrowed */
    GHashTable *covered; /* real paths of the root and of the admitted targets */
} LinkGuard;

/* `outer` is a real path. */
static gboolean contains(const char *outer, const char *folder)
{
    g_autofree char *inner = realpath(folder, NULL);
    const gsize length = strlen(outer);
    return inner && strncmp(outer, inner, length) == 0 &&
           (inner[length] == '/' || inner[length] == '\0' || length == 1);
}

/* A search does not reach past a hidden folder. */
static gboolean is_covered(GHashTable *covered, const char *target)
{
    g_autofree char *folder = g_strdup(target);
    while (!g_hash_table_contains(covered, folder)) {
        char *slash = strrchr(folder, '/');
        if (!slash || slash[1] == '.' || slash[1] == '\0')
            return FALSE;
        slash[slash == folder ? 1 : 0] = '\0';
    }
    return TRUE;
}

/* False for a link that leads back up, or to a folder that the search reaches anyway. A target may
 * still hold an earlier one, so levels behind links must be told apart by their real paths. */
static gboolean admit_link(LinkGuard *guard, const char *link)
{
    if (!guard->covered) {
        guard->covered = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
        char *root = realpath(guard->root, NULL);
        if (root)
            g_hash_table_add(guard->covered, root);
    }
    g_autofree char *target = realpath(link, NULL);
    g_autofree char *folder = g_path_get_dirname(link);
    if (!target || is_covered(guard->covered, target) || contains(target, folder) ||
        contains(target, guard->root))
        return FALSE;
    return g_hash_table_add(guard->covered, g_steal_pointer(&target));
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
        listing->has_project |= g_str_equal(name, LM_PROJECT_FILE);
        g_string_append_c(listing->names, type == DT_LNK ? 'l' : 'f');
        g_string_append_len(listing->names, name, (gssize)strlen(name) + 1);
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

gboolean lm_folder_list(const char *folder, LmFolderListing *listing, GError **error)
{
    *listing = (LmFolderListing){.names = g_string_new(NULL)};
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
        g_ptr_array_sort(listing->subfolders, lm_paths_compare);
    return TRUE;
}

void lm_folder_listing_clear(LmFolderListing *listing)
{
    g_clear_pointer(&listing->subfolders, g_ptr_array_unref);
    g_clear_pointer(&listing->links, g_hash_table_unref);
    if (listing->names)
        g_string_free(g_steal_pointer(&listing->names), TRUE);
}

typedef struct {
    LinkGuard guard;
    gboolean wants_others;
    LmTakeFound take;
    void *data;
} Search;

/* A folder that is being searched. */
typedef struct {
    const char *path;
    LmProject *project; /* or NULL */
    char *prefix;       /* its path inside that */
    gboolean is_linked;
} Folder;

static void hand_over(const Search *search, const Folder *folder, LmFound found)
{
    found.project = folder->project ? lm_project_ref(folder->project) : NULL;
    found.is_linked |= folder->is_linked;
    search->take(&found, search->data);
}

static void leave_folder(Folder *folder)
{
    g_clear_pointer(&folder->project, lm_project_unref);
    g_clear_pointer(&folder->prefix, g_free);
}

/* Takes `error`, which is set if there is a mazekit.ini that cannot be read. */
static void announce_project(const Search *search, const Folder *folder, GError *error)
{
    if (folder->project || error)
        hand_over(search, folder,
                  (LmFound){.type = LM_FOUND_PROJECT,
                            .path = g_strdup(folder->project ? folder->project->source->path
                                                             : folder->path),
                            .is_linked = TRUE,
                            .error = error});
}

static void find_project(const Search *search, Folder *folder)
{
    GError *error = NULL;
    folder->project = lm_project_find(folder->path, &folder->prefix, &error);
    announce_project(search, folder, error);
}

static int compare_names(gconstpointer first, gconstpointer second)
{
    return strcmp(*(const char *const *)first + 1, *(const char *const *)second + 1);
}

/* Takes the find's path, and hands over each maze of that file. */
static void hand_over_mazes(const Search *search, const Folder *folder, LmFound found)
{
    g_autofree char *path = found.path;
    g_auto(LmText) text = {0};
    const LmDescription *description = found.section ? found.section->description : NULL;
    const int count = description && description->literals && lm_text_load(&text, path, NULL)
                          ? lm_description_count_mazes(description, &text)
                          : 1;
    for (int maze = 1; maze <= count; maze++) {
        found.path = g_strdup(lm_address_show((LmAddress){path, count > 1 ? maze : 0}));
        hand_over(search, folder, found);
    }
}

/* Hands over each file that stands alone. `listing->files` is filled again from the others, since
 * the project may claim or exclude a file with a name such as Map.txt. */
static void sort_out_files(const Search *search, const Folder *folder, LmFolderListing *listing)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    for (gsize at = 0; at < listing->names->len; at += strlen(listing->names->str + at) + 1)
        g_ptr_array_add(entries, listing->names->str + at);
    g_ptr_array_sort(entries, compare_names);
    listing->files = (LmFolderFiles){0};
    const LmProject *project = folder->project;
    g_autoptr(GString) inside = g_string_new(folder->prefix);
    const gsize start = inside->len;
    for (guint each = 0; each < entries->len; each++) {
        const char *entry = entries->pdata[each];
        const char *name = entry + 1;
        g_string_append(g_string_truncate(inside, start), name);
        if (project && (lm_project_excludes(project, inside->str) ||
                        lm_project_uses_config(project, inside->str)))
            continue;
        const LmMapsSection *section = project ? lm_project_section(project, inside->str) : NULL;
        if (section && section->description && !project->wrong_version)
            hand_over_mazes(search, folder,
                            (LmFound){.type = LM_FOUND_MAP,
                                      .path = lm_path_join(folder->path, name),
                                      .options = lm_project_options(project, inside->str),
                                      .section = section,
                                      .is_linked = *entry == 'l'});
        if (section)
            continue;
        /* Another game may call its own file map.txt. */
        if ((!lm_folder_files_note(&listing->files, name) ||
             g_ascii_strcasecmp(name, "Map.txt") == 0) &&
            search->wants_others)
            hand_over(search, folder,
                      (LmFound){.type = LM_FOUND_OTHER, .path = lm_path_join(folder->path, name)});
    }
}

/* Another program's pack.ini has neither the section nor the list. The pack's maps that no section
 * describes are handed over too, since no search would find them. */
static void announce_pack(const Search *search, const Folder *folder, const char *name)
{
    g_autofree char *path = lm_path_join(folder->path, name);
    g_autofree char *own = folder->project ? g_strconcat(folder->prefix, name, NULL) : NULL;
    g_auto(LmText) text = {0};
    lm_text_load(&text, path, NULL);
    g_auto(LmPackText) pack;
    lm_pack_text_read(&pack, &text, NULL);
    const gboolean is_foreign =
        !g_str_equal(name, LM_PACK_FILE) && !pack.has_header && pack.levels->len == 0;
    if (is_foreign || (own && lm_project_excludes(folder->project, own)))
        return;
    hand_over(search, folder, (LmFound){.type = LM_FOUND_PACK, .path = g_steal_pointer(&path)});
    g_autofree char *home = lm_path_resolve(folder->path);
    for (guint each = 0; !search->wants_others && each < pack.levels->len; each++) {
        const char *entry = g_array_index(pack.levels, LmPackEntry, each).path;
        g_autofree char *map = lm_path_join(folder->path, entry);
        g_autofree char *real = lm_path_resolve(map);
        g_autofree char *inside = folder->project ? g_strconcat(folder->prefix, entry, NULL) : NULL;
        if (g_file_test(map, G_FILE_TEST_IS_REGULAR) && lm_path_below(real, home) &&
            !lm_folder_files_note(&(LmFolderFiles){0}, strrchr(real, '/') + 1) &&
            !(inside && lm_project_section(folder->project, inside)))
            hand_over(
                search, folder,
                (LmFound){.type = LM_FOUND_PATH, .path = g_steal_pointer(&map), .is_linked = TRUE});
    }
}

static void search_files(const Search *search, Folder *folder, LmFolderListing *listing,
                         gboolean knows_project)
{
    if (listing->has_project && !knows_project && !g_getenv(LM_ISOLATED_VARIABLE)) {
        GError *error = NULL;
        leave_folder(folder);
        folder->project = lm_project_open(folder->path, &error);
        folder->prefix = g_strdup("");
        announce_project(search, folder, error);
    }
    if (*listing->files.pack != '\0')
        announce_pack(search, folder, listing->files.pack);
    const LmProject *project = folder->project;
    if (search->wants_others || (project && project->sections->len + project->excluded->len > 0))
        sort_out_files(search, folder, listing);
    const LmUnreadFiles *unread = &listing->files.unread;
    g_autofree char *inside =
        project ? g_strconcat(folder->prefix, listing->files.names[LM_FILE_MAIN], NULL) : NULL;
    if (lm_folder_is_level(folder->path, &listing->files) ||
        *unread->misnamed[LM_FILE_MAIN] != '\0')
        hand_over(search, folder,
                  (LmFound){.type = LM_FOUND_FOLDER,
                            .path = g_strdup(folder->path),
                            .options = lm_project_options(project, inside),
                            .files = listing->files});
    if (*unread->second_level != '\0')
        hand_over(search, folder,
                  (LmFound){.type = LM_FOUND_PATH,
                            .path = lm_path_join(folder->path, unread->second_level)});
}

/* NULL outside a project. */
static char *prefix_of_child(const Folder *parent, const char *path)
{
    const char *slash = strrchr(path, '/');
    return parent->project ? g_strconcat(parent->prefix, slash ? slash + 1 : path, "/", NULL)
                           : NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): the longest path bounds the depth. */
static void search_folder(Search *search, Folder folder, gboolean knows_project)
{
    g_auto(LmFolderListing) listing = {0};
    GError *error = NULL;
    if (lm_folder_list(folder.path, &listing, &error))
        search_files(search, &folder, &listing, knows_project);
    else
        hand_over(
            search, &folder,
            (LmFound){.type = LM_FOUND_FOLDER, .path = g_strdup(folder.path), .error = error});

    /* All links are judged before any is followed, so that a level gets its shortest path. */
    GPtrArray *paths = listing.subfolders;
    for (guint i = 0; paths && i < paths->len; i++) {
        g_autofree char *prefix = prefix_of_child(&folder, paths->pdata[i]);
        const gboolean is_link =
            listing.links && g_hash_table_contains(listing.links, paths->pdata[i]);
        if ((prefix && lm_project_excludes(folder.project, prefix)) ||
            (is_link && !admit_link(&search->guard, paths->pdata[i])))
            g_clear_pointer(&paths->pdata[i], g_free);
    }
    for (guint i = 0; paths && i < paths->len; i++) {
        if (!paths->pdata[i])
            continue;
        const gboolean is_link =
            listing.links && g_hash_table_contains(listing.links, paths->pdata[i]);
        Folder child = {.path = paths->pdata[i], .is_linked = folder.is_linked || is_link};
        if (is_link) {
            find_project(search, &child);
        } else if (folder.project) {
            child.project = lm_project_ref(folder.project);
            child.prefix = prefix_of_child(&folder, child.path);
        }
        search_folder(search, child, is_link);
    }
    leave_folder(&folder);
}

void lm_levels_search(const char *path, gboolean wants_others, LmTakeFound take, void *data)
{
    /* A Pack.ini or mazekit.ini stands for all its levels, and so do the settings and the code that
     * it names. */
    g_autofree char *name = g_path_get_basename(path);
    const gboolean is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    const gboolean is_project = lm_path_names_many(path) && g_file_test(path, G_FILE_TEST_EXISTS);
    g_autofree char *root = is_folder ? g_strdup(path) : g_path_get_dirname(path);
    Search search = {{.root = root}, wants_others, take, data};
    Folder folder = {.path = root};
    find_project(&search, &folder);
    g_autofree char *inside = folder.project ? g_strconcat(folder.prefix, name, NULL) : NULL;
    if (!is_folder && inside && !wants_others && lm_project_is_shared(folder.project, inside)) {
        g_autofree char *top = g_path_get_dirname(folder.project->source->path);
        search.guard.root = folder.path = top;
        *folder.prefix = '\0';
        search_folder(&search, folder, TRUE);
    } else if (is_folder || is_project) {
        search_folder(&search, folder, TRUE);
    } else {
        const gboolean is_bare = inside && !wants_others && lm_address_parse(path).maze == 0;
        hand_over_mazes(
            &search, &folder,
            (LmFound){.type = LM_FOUND_PATH,
                      .path = g_strdup(path),
                      .section = is_bare ? lm_project_section(folder.project, inside) : NULL});
        leave_folder(&folder);
    }
    g_clear_pointer(&search.guard.covered, g_hash_table_unref);
}

/* A folder that holds only misnamed files opens too, so that the check can report their names. */
static LmSource *open_folder(LmFound *found)
{
    const LmFolderFiles misnamed = {.unread = found->files.unread};
    const gboolean is_level = lm_folder_is_level(found->path, &found->files);
    return lm_source_open_folder(found->path, is_level ? &found->files : &misnamed, &found->error);
}

gboolean lm_found_is_level(const LmFound *found)
{
    return found->type != LM_FOUND_PROJECT && found->type != LM_FOUND_PACK &&
           (found->type != LM_FOUND_FOLDER || lm_folder_is_level(found->path, &found->files));
}

LmSource *lm_found_open(LmFound *found)
{
    if (found->error || found->type == LM_FOUND_PACK)
        return NULL;
    if (found->type == LM_FOUND_PROJECT)
        return lm_source_copy(found->project->source);
    if (found->type != LM_FOUND_FOLDER && found->type != LM_FOUND_MAP)
        return lm_source_open(found->path, &found->error);
    LmSource *source =
        found->type == LM_FOUND_FOLDER
            ? open_folder(found)
            : lm_source_open_described(lm_address_parse(found->path), found->project,
                                       found->section, found->is_linked, &found->error);
    if (source)
        source->project = found->options;
    return source;
}

void lm_found_clear(LmFound *found)
{
    g_free(found->path);
    g_clear_pointer(&found->project, lm_project_unref);
    g_clear_error(&found->error);
}

typedef struct {
    GHashTable *seen; /* keys of addresses */
    GPtrArray *paths;
} Levels;

static void add_level(LmFound *found, void *data)
{
    Levels *levels = data;
    if (!found->error && lm_found_is_level(found) &&
        g_hash_table_add(levels->seen, lm_address_key(lm_address_parse(found->path))))
        g_ptr_array_add(levels->paths, g_steal_pointer(&found->path));
    lm_found_clear(found);
}

GPtrArray *lm_levels_find(const char *folder)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Levels levels = {seen, g_ptr_array_new_with_free_func(g_free)};
    if (g_file_test(folder, G_FILE_TEST_IS_DIR))
        lm_levels_search(folder, FALSE, add_level, &levels);
    return levels.paths;
}
