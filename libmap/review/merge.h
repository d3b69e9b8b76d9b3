/* Finishing git's merge of one of a level's files: by cell or by key where lines conflict. */
#pragma once

#include "doc/text.h"

enum {
    LM_SIDE_BASE,
    LM_SIDE_OURS,
    LM_SIDE_THEIRS,
    LM_SIDE_COUNT,
};

typedef struct {
    /* Git's merge of three texts, which writes all conflict markers. NULL if it fails. */
    GString *(*merge_lines)(GString *const sides[LM_SIDE_COUNT], int marker_size,
                            gboolean *is_clean);
    int marker_size;
    GString *text;       /* the bytes to write; NULL while there is no merge */
    gboolean is_clean;   /* of markers */
    GPtrArray *problems; /* translated sentences; a good merge has none */
    const char *note;    /* a translated remark on how it was merged; or NULL */
} LmMerge;

/* `merge` comes with git's merge of the sides' bytes, which is replaced only if it is not clean. A
 * clean result is checked. `path` is where the file belongs, which tells its format. */
void lm_merge_finish(LmMerge *merge, const LmText sides[LM_SIDE_COUNT], const char *path);
void lm_merge_clear(LmMerge *merge);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmMerge, lm_merge_clear)
