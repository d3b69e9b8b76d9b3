/* Which links to folders a search follows, so that it ends and covers no ground twice. */
#pragma once

#include <glib.h>

/* Starts as zeros, apart from `root`. */
typedef struct {
    const char *root;    /* where the search began; borrowed */
    GHashTable *covered; /* real paths of the root and of the admitted targets */
} LmLinkGuard;

/* False for a link that leads back up, or to a folder that the search reaches anyway. A target may
 * still hold an earlier one, so levels behind links must be told apart by their real paths. */
gboolean lm_link_guard_admit(LmLinkGuard *guard, const char *link);
void lm_link_guard_clear(LmLinkGuard *guard);
