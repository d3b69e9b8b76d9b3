/* Closing a corridor fuses two blocks into a larger shape. A shape never fuses with itself, so the
 * maze stays connected. */
#include "maze/generate/plan.h"

enum {
    OUTSIDE = 0, /* the shapes that take no part in the usual fusing */
    HOUSE = 1,
    LONGEST_BAR = 3, /* blocks */
    FINE_FOR_PILLAR = 20,
};

/* A block has the index of the crossing below and right of it. */
typedef struct {
    LmPlan *plan;
    int width;
    int count;
    int *shapes; /* by block */
    int most;    /* blocks in one shape */
} Blocks;

/* From a crossing to the next one right of it or below it. */
typedef struct {
    int column;
    int row;
    gboolean is_level;
} Corridor;

typedef struct {
    int low;
    int high;
} Sides;

static Sides find_sides(const Blocks *blocks, Corridor corridor)
{
    const int *after = &blocks->shapes[(corridor.row + 1) * blocks->width + corridor.column + 1];
    const int before = after[corridor.is_level ? -blocks->width : -1];
    return (Sides){MIN(before, *after), MAX(before, *after)};
}

static int count_blocks(const Blocks *blocks, int shape)
{
    int count = 0;
    for (int each = 0; each < blocks->count; each++)
        count += blocks->shapes[each] == shape;
    return count;
}

/* Whether the blocks of those shapes together make an I, an L, a T or a plus: all of them lie in
 * the row or the column of one. */
static gboolean make_letter(const Blocks *blocks, Sides sides, Sides image)
{
    const gboolean meet = sides.low == image.low || sides.low == image.high ||
                          sides.high == image.low || sides.high == image.high;
    LmPoint members[8];
    int count = 0;
    for (int each = 0; each < blocks->count; each++) {
        const int shape = blocks->shapes[each];
        if (shape != sides.low && shape != sides.high &&
            !(meet && (shape == image.low || shape == image.high)))
            continue;
        if (count == blocks->most)
            return FALSE;
        members[count++] = (LmPoint){each % blocks->width, each / blocks->width};
    }
    gboolean has_hub = FALSE;
    for (int hub = 0; hub < count; hub++) {
        int in_line = 0;
        for (int each = 0; each < count; each++) {
            const LmPoint apart = {ABS(members[each].x - members[hub].x),
                                   ABS(members[each].y - members[hub].y)};
            if (MAX(apart.x, apart.y) >= LONGEST_BAR)
                return FALSE;
            in_line += MIN(apart.x, apart.y) == 0;
        }
        has_hub |= in_line == count;
    }
    return has_hub;
}

static gboolean may_fuse(const Blocks *blocks, Corridor corridor, Corridor image,
                         gboolean is_urgent)
{
    const Sides sides = find_sides(blocks, corridor);
    const Sides mirrored = find_sides(blocks, image);
    if (sides.low == sides.high || sides.low == HOUSE || sides.high == HOUSE ||
        (corridor.column != image.column && sides.low == mirrored.low &&
         sides.high == mirrored.high) ||
        (is_urgent && count_blocks(blocks, sides.high) > 1 && count_blocks(blocks, sides.low) > 1))
        return FALSE;
    if (sides.low != OUTSIDE)
        return make_letter(blocks, sides, mirrored);
    /* Now and then a spur of the outer wall breaks the long way round. */
    const gboolean is_outermost = corridor.is_level ? corridor.row == 0 : corridor.column == 0;
    return is_outermost && count_blocks(blocks, sides.high) == 1 &&
           lm_plan_draw(blocks->plan, 3) == 0;
}

static void fuse(Blocks *blocks, Sides sides)
{
    for (int each = 0; each < blocks->count; each++)
        blocks->shapes[each] =
            blocks->shapes[each] == sides.high ? sides.low : blocks->shapes[each];
}

static void try_closing(Blocks *blocks, Corridor corridor, gboolean is_urgent)
{
    LmPlan *plan = blocks->plan;
    const LmDirection way = corridor.is_level ? LM_RIGHT : LM_DOWN;
    const LmPoint next = lm_point_toward((LmPoint){corridor.column, corridor.row}, way);
    Corridor image = corridor;
    image.column = plan->columns.count - 1 - next.x;
    if (image.column < corridor.column || next.y >= plan->rows.count)
        return;
    const LmPoint from = {plan->columns.at[corridor.column], plan->rows.at[corridor.row]};
    const LmPoint to = {plan->columns.at[next.x], plan->rows.at[next.y]};
    /* The corridor's length becomes the thickness of the wall. */
    const int length = lm_point_steps(from, to) - 1;
    if (length >= plan->frame->pitch ||
        MIN(lm_plan_count_exits(plan, from), lm_plan_count_exits(plan, to)) < 3)
        return;
    LmPoint cell = from;
    for (int each = 0; each < length; each++) {
        cell = lm_point_toward(cell, way);
        if (lm_grid_get(&plan->kept, cell) != LM_CELL_MISSING ||
            lm_grid_get(&plan->kept, lm_plan_mirror(plan, cell)) != LM_CELL_MISSING ||
            lm_grid_get(&plan->grid, cell) == LM_CELL_WALL)
            return;
    }
    /* A crossing in the middle loses the corridor's image too. */
    if ((lm_plan_mirror(plan, to).x == to.x && corridor.is_level &&
         lm_plan_count_exits(plan, to) < 4) ||
        !may_fuse(blocks, corridor, image, is_urgent))
        return;
    cell = from;
    for (int each = 0; each < length; each++)
        lm_plan_set_mirrored(plan, &plan->grid, cell = lm_point_toward(cell, way), LM_CELL_WALL);
    fuse(blocks, find_sides(blocks, corridor));
    fuse(blocks, find_sides(blocks, image));
}

static int count_fine(const Blocks *blocks)
{
    const LmPlan *plan = blocks->plan;
    g_autofree int *sizes = g_new0(int, blocks->count + HOUSE + 1);
    for (int each = 0; each < blocks->count; each++)
        sizes[blocks->shapes[each]]++;
    int fine = 0;
    for (int each = 0; each < blocks->count; each++) {
        if (blocks->shapes[each] <= HOUSE)
            continue;
        const int *x = &plan->columns.at[each % blocks->width];
        const int *y = &plan->rows.at[each / blocks->width];
        if (sizes[blocks->shapes[each]] == 1)
            fine += MAX(x[0] - x[-1], y[0] - y[-1]) <= plan->frame->pitch ? FINE_FOR_PILLAR : 1;
    }
    return fine;
}

int lm_plan_grow_shapes(LmPlan *plan, int tightness)
{
    const LmFrame *frame = plan->frame;
    const int width = plan->columns.count + 1;
    g_autofree int *shapes = g_new0(int, (gsize)width *(gsize)(plan->rows.count + 1));
    Blocks blocks = {plan, width, width * (plan->rows.count + 1), shapes, tightness == 0 ? 4 : 5};
    for (int row = 1; row < plan->rows.count; row++) {
        for (int column = 1; column < plan->columns.count; column++) {
            const LmPoint cell = {plan->columns.at[column], plan->rows.at[row]};
            const gboolean is_house = cell.x > frame->ring_start.x && cell.x <= frame->ring_end.x &&
                                      cell.y > frame->ring_start.y && cell.y <= frame->ring_end.y;
            shapes[row * width + column] = is_house ? HOUSE : HOUSE + 1 + row * width + column;
        }
    }
    const int half = (plan->columns.count + 1) / 2;
    const int count = half * plan->rows.count * 2;
    g_autofree int *order = g_new0(int, (gsize)count);
    for (int each = 0; each < count; each++) {
        const int other = lm_plan_draw(plan, each + 1);
        order[each] = order[other];
        order[other] = each;
    }
    /* Blocks that stand alone come first, since they would be pillars. */
    for (int each = 0; each < count + count * tightness / (LM_TIGHTNESS_COUNT - 1); each++) {
        const int number = order[each % count];
        try_closing(&blocks, (Corridor){number / 2 % half, number / 2 / half, number % 2},
                    each < count);
    }
    return count_fine(&blocks);
}
