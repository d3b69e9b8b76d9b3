/* Choosing tokens by the maze's own example. Where a game draws walls from corners and edges, or
 * marks junctions, a cell gets the token that the maze already has for that shape of neighbours. */
#pragma once

#include "maze/format/rewrite.h"

/* Takes the token of each cell of `example`, by grid index; NULL where it has none. Returns, by
 * index of the rewrite's grid, one of those for each cell that is new or needs another, and else
 * NULL. With `is_new`, no cell keeps its token. */
const char **lm_art_choose(const LmGrid *example, const char *const *tokens,
                           const LmRewrite *rewrite, gboolean is_new);
