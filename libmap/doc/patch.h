/* Replacements of ranges in a source. Painting, fixes, diffs and undo are all patches. */
#pragma once

#include "doc/source.h"

typedef struct {
    LmFileRole file;
    LmSpan span; /* in the file's content before the patch */
    char *replacement;
} LmEdit;

typedef struct {
    GArray *edits; /* LmEdit, by file and position; they never overlap */
    /* Files that become absent, one bit for each role: undoing the edit that created them. */
    guint removes;
    gboolean recodes; /* the main file takes the two below */
    LmEncoding encoding;
    gboolean has_bom;
} LmPatch;

LmPatch *lm_patch_new(void);
void lm_patch_free(LmPatch *patch);

/* False, and nothing is added, if the span overlaps an earlier edit. Insertions at one place
 * stay in the order in which they were added. */
gboolean lm_patch_add(LmPatch *patch, LmFileRole file, LmSpan span, const char *replacement);
/* Has the main file saved in another way. It adds an empty edit, so that the patch is not empty. */
void lm_patch_recode(LmPatch *patch, LmEncoding encoding, gboolean has_bom);
/* Adds all of `other`, or nothing if any of it overlaps. */
gboolean lm_patch_merge(LmPatch *patch, const LmPatch *other);
/* Changes the source, and returns the patch that changes it back. */
LmPatch *lm_patch_apply(const LmPatch *patch, LmSource *source) G_GNUC_WARN_UNUSED_RESULT;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmPatch, lm_patch_free)
