/* One attempt at a maze. A lattice of corridors cuts the frame into blocks of wall. */
#pragma once

#include "maze/generate/frame.h"

enum {
    LM_MOST_LINES = LM_GENERATE_MAX_SIDE / 2 + 2
};

typedef struct {
    int at[LM_MOST_LINES]; /* in rising order */
    int count;
} LmLines;

typedef struct {
    const LmFrame *frame;
    LmRandom *random;
    LmGrid kept; /* the frame's, and what was chosen since */
    LmGrid grid;
    LmLines columns;
    LmLines rows;
} LmPlan;

static inline int lm_plan_draw(LmPlan *plan, int count)
{
    return (int)lm_random_draw(plan->random, (guint32)count);
}

static inline LmPoint lm_plan_mirror(const LmPlan *plan, LmPoint cell)
{
    return (LmPoint){plan->frame->first.x + plan->frame->last.x - cell.x, cell.y};
}

static inline void lm_plan_set_mirrored(const LmPlan *plan, LmGrid *grid, LmPoint cell, char value)
{
    lm_grid_set(grid, cell, value);
    lm_grid_set(grid, lm_plan_mirror(plan, cell), value);
}

static inline int lm_plan_count_exits(const LmPlan *plan, LmPoint cell)
{
    int count = 0;
    for (LmDirection side = LM_UP; side < LM_NO_DIRECTION; side++) {
        const LmPoint next = lm_point_toward(cell, side);
        count +=
            lm_grid_contains(&plan->grid, next) && !lm_cell_is_wall(lm_grid_get(&plan->grid, next));
    }
    return count;
}

/* Closes corridors of the lattice, so that its blocks fuse into larger shapes. Returns a fine for
 * those that are left too small. */
int lm_plan_grow_shapes(LmPlan *plan, int tightness);
