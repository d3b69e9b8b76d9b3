/* Changing the maze in another game's file, and nothing else there. */
#pragma once

#include "maze/format/cell-tokens.h"

/* What a map is to become. A cell without a token of its own keeps the one that it had. A piece
 * that leaves one place and turns up at another takes its token along. */
struct LmRewrite {
    const LmGrid *grid;
    const LmCellTokens *tokens; /* may be NULL; those of another legend are passed over */
    LmPoint shift;              /* how far the columns and rows inside the border have moved */
    LmPoint unmoved;            /* how many of the first of those have not */
};

/* The number of a line outside the maze that seems to hold it to another size than this; or 0. */
int lm_find_declared_size(const LmMap *map, int width, int height);

/* From the first cell to the last, of a map that has some. */
static inline LmSpan lm_map_span_of_maze(const LmMap *map)
{
    return (LmSpan){lm_map_span(map, (LmPoint){0, 0}).start,
                    lm_map_span(map, (LmPoint){map->grid.width, map->grid.height - 1}).end};
}
