/* Finding the levels under a folder. */
#pragma once

#include "store/open.h"

/* What one folder holds. */
typedef struct {
    LmFolderFiles files;
    GPtrArray *subfolders; /* paths in byte order, or NULL if there are none */
    GString *names; /* each file's name, after 'l' for a link or else 'f', and ended by NUL */
    gboolean has_project;
    GHashTable *links; /* the subfolders that are links, or NULL */
} LmFolderListing;

/* Hidden folders are left out. */
gboolean lm_folder_list(const char *folder, LmFolderListing *listing, GError **error);
void lm_folder_listing_clear(LmFolderListing *listing);

typedef enum {
    LM_FOUND_PATH,    /* an address for lm_source_open() */
    LM_FOUND_FOLDER,  /* a level's folder with these `files`, even if its map is misnamed */
    LM_FOUND_MAP,     /* another game's map, which `section` describes */
    LM_FOUND_PROJECT, /* a mazekit.ini, before its levels */
    LM_FOUND_PACK,    /* a Pack.ini, for lm_pack_open(); before its levels */
    LM_FOUND_OTHER,   /* a file of no level */
} LmFoundType;

/* One result of a search. If `error` is set, the path could not be read. */
typedef struct {
    LmFoundType type;
    char *path;
    LmProject *project;       /* or NULL */
    LmProjectOptions options; /* for a folder or a map */
    const LmMapsSection *section;
    LmFolderFiles files;
    gboolean is_linked; /* behind a link, so that the search may come upon it twice */
    GError *error;
} LmFound;

typedef void (*LmTakeFound)(LmFound *found, void *data);

/* Calls `take` for everything at or under `path`, in the order of names and with parents first.
 * `take` must clear what it gets. What the project excludes is left out, and so is LM_FOUND_OTHER
 * unless `wants_others`. */
void lm_levels_search(const char *path, gboolean wants_others, LmTakeFound take, void *data);
/* False for a project, a pack, and a folder with only a misnamed map. */
gboolean lm_found_is_level(const LmFound *found);
/* NULL for a pack, and with the find's error if it has one. */
LmSource *lm_found_open(LmFound *found);
void lm_found_clear(LmFound *found);

/* The addresses of the levels under a folder, each once. Folders that cannot be read are skipped.
 */
GPtrArray *lm_levels_find(const char *folder);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmFolderListing, lm_folder_listing_clear)
