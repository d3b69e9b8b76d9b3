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

static inline int lm_rewrite_old_line(int at, int size, int old_size, int shift, int unmoved)
{
    if (at <= unmoved || at == size - 1)
        return at <= unmoved ? at : old_size - 1;
    const int origin = lm_resized_origin(at, size, old_size, shift);
    return origin > unmoved ? origin : -1;
}

/* The column and the row that a wanted cell had in the old grid; each is -1 if it is new. */
static inline LmPoint lm_rewrite_origin(const LmRewrite *rewrite, const LmGrid *old, LmPoint cell)
{
    return (LmPoint){lm_rewrite_old_line(cell.x, rewrite->grid->width, old->width, rewrite->shift.x,
                                         rewrite->unmoved.x),
                     lm_rewrite_old_line(cell.y, rewrite->grid->height, old->height,
                                         rewrite->shift.y, rewrite->unmoved.y)};
}

static inline int lm_rewrite_new_line(int at, int size, int old_size, int shift, int unmoved)
{
    return at <= unmoved ? at : at == old_size - 1 ? size - 1 : at + shift;
}

/* Where a cell of the old grid goes. */
static inline LmPoint lm_rewrite_destination(const LmRewrite *rewrite, const LmGrid *old,
                                             LmPoint cell)
{
    return (LmPoint){lm_rewrite_new_line(cell.x, rewrite->grid->width, old->width, rewrite->shift.x,
                                         rewrite->unmoved.x),
                     lm_rewrite_new_line(cell.y, rewrite->grid->height, old->height,
                                         rewrite->shift.y, rewrite->unmoved.y)};
}

/* The number of a line outside the maze that seems to hold it to another size than this; or 0. */
int lm_find_declared_size(const LmMap *map, int width, int height);

/* From the first cell to the last, of a map that has some. */
static inline LmSpan lm_map_span_of_maze(const LmMap *map)
{
    return (LmSpan){lm_map_span(map, (LmPoint){0, 0}).start,
                    lm_map_span(map, (LmPoint){map->grid.width, map->grid.height - 1}).end};
}
