/* Finding the levels under a folder. */
#pragma once

#include "api/levels.h"

/* What one folder holds. */
typedef struct {
    LmFolderFiles files;
    GPtrArray *subfolders; /* paths in byte order, or NULL if there are none */
    GHashTable *links;     /* those of them that are links, or NULL */
} LmFolderListing;

/* Hidden folders are left out. */
gboolean lm_folder_list(const char *folder, LmFolderListing *listing, GError **error);
/* Whether a subfolder is a link, which a search follows only if its LmLinkGuard admits it. */
gboolean lm_folder_listing_is_link(const LmFolderListing *listing, guint index);
void lm_folder_listing_clear(LmFolderListing *listing);

/* The paths of all levels in or under `folder`, each once, in a stable order. Folders that cannot
 * be read are skipped, and their GErrors added to `errors` unless that is NULL. */
GPtrArray *lm_levels_find(const char *folder, GPtrArray *errors);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmFolderListing, lm_folder_listing_clear)
