/* The two ways of merging. Both append the merged text to each of `results`, which differ only in
 * the conflicts: there each has its own side's version. Both are false where they cannot be sure
 * what belongs to what. */
#pragma once

#include "review/compare.h"
#include "review/keyed.h"
#include "review/merge.h"

gboolean lm_merge_keys(LmMerge *merge, const LmKeyed *const sides[LM_SIDE_COUNT],
                       GString *const results[LM_SIDE_COUNT]);
gboolean lm_merge_cells(LmMerge *merge, const LmText sides[LM_SIDE_COUNT],
                        const LmMapFormat *format, GString *const results[LM_SIDE_COUNT]);

/* The side whose version of something stays; LM_SIDE_BASE for a conflict. */
static inline int lm_merge_choose(gboolean ours_is_base, gboolean theirs_is_base,
                                  gboolean are_equal)
{
    return are_equal || theirs_is_base ? LM_SIDE_OURS
           : ours_is_base              ? LM_SIDE_THEIRS
                                       : LM_SIDE_BASE;
}
