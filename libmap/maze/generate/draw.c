/* Drawing a maze into a frame: the lattice, then its shapes, then the pieces. Of many attempts, the
 * one with the fewest blemishes is kept. */
#include "maze/generate/plan.h"

enum {
    ATTEMPT_BUDGET = 130000, /* cells */
    FEWEST_ATTEMPTS = 6,
    RETRIES = 20, /* times as many, while none fits */
};

/* Adds a line unless it would run beside another. */
static void add_line(LmLines *lines, int at)
{
    int place = 0;
    for (int each = 0; each < lines->count; each++) {
        if (ABS(lines->at[each] - at) < 2)
            return;
        place += lines->at[each] < at;
    }
    memmove(&lines->at[place + 1], &lines->at[place],
            (gsize)(lines->count++ - place) * sizeof(int));
    lines->at[place] = at;
}

/* Fills the gaps with lines at the frame's pitch. What is left over widens one column. Among rows
 * it is spread, so that no block is a slab both ways. */
static void space_lines(LmPlan *plan, LmLines *lines)
{
    const LmLines given = *lines;
    const int pitch = plan->frame->pitch;
    for (int each = 1; each < given.count; each++) {
        const int distance = given.at[each] - given.at[each - 1];
        const int count = MAX(distance / pitch, 1);
        const int wide = lm_plan_draw(plan, count);
        const int other = lines == &plan->rows && count > 1
                              ? (wide + 1 + lm_plan_draw(plan, count - 1)) % count
                              : wide;
        for (int block = 1; block < count; block++)
            add_line(lines, given.at[each - 1] + block * pitch +
                                (block > wide && distance % pitch > 0) +
                                (block > other && distance % pitch > 1));
    }
}

static void add_column(LmPlan *plan, int x)
{
    const int image = lm_plan_mirror(plan, (LmPoint){x, 0}).x;
    if (ABS(image - x) != 1)
        add_line(&plan->columns, MIN(x, image));
}

static gboolean is_in_ring(const LmFrame *frame, LmPoint cell)
{
    return cell.x >= frame->ring_start.x && cell.x <= frame->ring_end.x &&
           cell.y >= frame->ring_start.y && cell.y <= frame->ring_end.y;
}

static gboolean has_line(const LmLines *lines, int at)
{
    for (int each = 0; each < lines->count; each++) {
        if (lines->at[each] == at)
            return TRUE;
    }
    return FALSE;
}

/* Each tunnel needs a line, and so does each start. */
static void add_kept_lines(LmPlan *plan, gboolean of_tunnels)
{
    const LmFrame *frame = plan->frame;
    for (int index = 0; index < lm_grid_size(&plan->kept); index++) {
        const char kept = plan->kept.cells[index];
        if (kept == LM_CELL_MISSING || lm_cell_is_wall(kept))
            continue;
        const LmPoint cell = lm_grid_point(&plan->kept, index);
        const int beside = MAX(frame->first.x - cell.x, cell.x - frame->last.x);
        const int above = MAX(frame->first.y - cell.y, cell.y - frame->last.y);
        const gboolean is_start =
            MAX(beside, above) <= 0 && !is_in_ring(frame, cell) &&
            !has_line(&plan->columns, MIN(cell.x, lm_plan_mirror(plan, cell).x));
        if (of_tunnels ? beside == 1 && above <= 0 : is_start)
            add_line(&plan->rows, cell.y);
        if (of_tunnels ? above == 1 && beside <= 0 : is_start && !has_line(&plan->rows, cell.y))
            add_column(plan, cell.x);
    }
}

static void lay_lines(LmPlan *plan)
{
    const LmFrame *frame = plan->frame;
    LmLines *columns = &plan->columns;
    *columns = (LmLines){{frame->first.x}, 1};
    plan->rows = (LmLines){{frame->first.y, frame->last.y}, 2};
    if (frame->ring_end.x > 0) {
        add_column(plan, frame->ring_start.x);
        add_line(&plan->rows, frame->ring_start.y);
        add_line(&plan->rows, frame->ring_end.y);
    }
    add_kept_lines(plan, TRUE);
    add_kept_lines(plan, FALSE);
    space_lines(plan, columns);
    space_lines(plan, &plan->rows);
    const int axis = frame->first.x + frame->last.x;
    for (int x = columns->at[columns->count - 1] + frame->pitch;
         2 * x == axis || axis - 2 * x >= frame->pitch; x += frame->pitch)
        add_line(columns, x);
    for (int each = columns->count; each-- > 0;)
        add_line(columns, axis - columns->at[each]);
}

static void keep_teleports(LmPlan *plan)
{
    const LmLines *rows = &plan->rows;
    const int count = plan->frame->teleports;
    /* They keep off the first and the last row where there are enough. */
    const int margin = rows->count >= count + 2;
    const int room = rows->count - 2 * margin;
    for (int each = 0; each < count; each++) {
        const int start = each * room / count;
        const int length = (each + 1) * room / count - start;
        const int row = margin + start + lm_plan_draw(plan, MAX(length - (each + 1 < count), 1));
        lm_plan_set_mirrored(plan, &plan->kept, (LmPoint){0, rows->at[row]},
                             (char)(LM_CELL_FIRST_TELEPORT + each));
    }
}

/* The player starts in the middle of a row below the house, and the fruit lies in the house's. */
static void keep_player(LmPlan *plan)
{
    const LmLines *rows = &plan->rows;
    const int middle = (plan->kept.width - 1) / 2;
    int below = 0;
    while (rows->at[rows->count - 1 - below] > plan->frame->ring_end.y)
        below++;
    const LmPoint start = {middle,
                           rows->at[rows->count - below + lm_plan_draw(plan, MIN(below, 3))]};
    lm_plan_set_mirrored(plan, &plan->kept, start, LM_CELL_FLOOR);
    lm_grid_set(&plan->kept, start, LM_CELL_PLAYER);
}

/* False if something that is kept stands off the lattice. */
static gboolean lay_lattice(LmPlan *plan)
{
    const LmFrame *frame = plan->frame;
    for (int y = frame->first.y; y <= frame->last.y; y++) {
        const gboolean is_line = has_line(&plan->rows, y);
        for (int each = 0;
             each < (is_line ? frame->last.x - frame->first.x + 1 : plan->columns.count); each++)
            lm_grid_set(&plan->grid,
                        (LmPoint){is_line ? frame->first.x + each : plan->columns.at[each], y},
                        LM_CELL_COIN);
    }
    for (int index = 0; index < lm_grid_size(&plan->grid); index++) {
        const char kept = plan->kept.cells[index];
        if (kept == LM_CELL_MISSING)
            continue;
        const LmPoint cell = lm_grid_point(&plan->grid, index);
        if (plan->grid.cells[index] == LM_CELL_WALL && !lm_cell_is_wall(kept) &&
            !is_in_ring(frame, cell) && cell.x >= frame->first.x && cell.x <= frame->last.x &&
            cell.y >= frame->first.y && cell.y <= frame->last.y)
            return FALSE;
        plan->grid.cells[index] = kept;
    }
    return TRUE;
}

static gboolean is_free_coin(const LmPlan *plan, LmPoint cell)
{
    return lm_grid_get(&plan->grid, cell) == LM_CELL_COIN &&
           lm_grid_get(&plan->kept, cell) == LM_CELL_MISSING;
}

/* A free coin in the left half, whose image is one too. The first two lie near the corners, and any
 * others far from the power-ups so far. */
static gboolean find_power_up_spot(LmPlan *plan, const LmPoint *placed, int count, LmPoint *best)
{
    const LmFrame *frame = plan->frame;
    const LmPoint corner = {frame->first.x, count == 0 ? frame->first.y : frame->last.y};
    int most = G_MININT;
    for (int index = 0; index < lm_grid_size(&plan->grid); index++) {
        const LmPoint cell = lm_grid_point(&plan->grid, index);
        const LmPoint image = lm_plan_mirror(plan, cell);
        if (cell.x < frame->first.x || cell.x >= image.x || !is_free_coin(plan, cell) ||
            !is_free_coin(plan, image))
            continue;
        int worth = image.x - cell.x;
        for (int each = 0; each < count; each++)
            worth = MIN(worth, lm_point_steps(placed[each], cell));
        if (count < 2)
            worth = lm_plan_draw(plan, 2 + plan->grid.height / 3) - 2 * (cell.x - corner.x) -
                    ABS(ABS(cell.y - corner.y) - MIN(plan->grid.height / 8, 3)) -
                    20 * (3 * ABS(cell.y - corner.y) > frame->last.y - frame->first.y) -
                    5 * (cell.y == corner.y) - 6 * (lm_plan_count_exits(plan, cell) > 2);
        if (worth > most) {
            most = worth;
            *best = cell;
        }
    }
    return most > G_MININT;
}

static void place_pieces(LmPlan *plan)
{
    const LmFrame *frame = plan->frame;
    for (int each = 0; frame->has_markers && each < LM_CORNER_COUNT; each++) {
        LmPoint cell = {each % 2 ? frame->last.x : frame->first.x,
                        each / 2 ? frame->last.y : frame->first.y};
        if (!is_free_coin(plan, cell))
            cell.x += each % 2 ? -1 : 1;
        lm_grid_set(&plan->grid, cell, (char)(LM_CELL_FIRST_MARKER + each));
    }
    g_autofree LmPoint *placed = g_new(LmPoint, frame->power_ups);
    for (int each = 0;
         2 * each < frame->power_ups && find_power_up_spot(plan, placed, each, &placed[each]);
         each++) {
        lm_grid_set(&plan->grid, placed[each], LM_CELL_POWER);
        if (2 * each + 1 < frame->power_ups)
            lm_grid_set(&plan->grid, lm_plan_mirror(plan, placed[each]), LM_CELL_POWER);
    }
    const LmPoint fruit = {(frame->first.x + frame->last.x) / 2,
                           frame->ring_end.x > 0 ? frame->ring_end.y
                                                 : plan->rows.at[plan->rows.count / 2]};
    if (frame->has_fruit && strchr(" .", lm_grid_get(&plan->grid, fruit)))
        lm_grid_set(&plan->grid, fruit, LM_CELL_CHERRY);
}

/* Takes away the coins nearest the middle until the frame's number is left. Returns how many that
 * took, or -1 if it cannot be done. */
static int fit_coins(LmPlan *plan)
{
    const LmFrame *frame = plan->frame;
    LmGrid *grid = &plan->grid;
    int excess = -frame->coins;
    for (int index = 0; index < lm_grid_size(grid); index++)
        excess += grid->cells[index] == LM_CELL_COIN;
    if (frame->coins == 0 || excess <= 0 || !frame->has_floor)
        return frame->coins == 0 || excess == 0 ? 0 : -1;
    const int rows = frame->ring_end.x > 0 ? frame->ring_start.y + frame->ring_end.y
                                           : frame->first.y + frame->last.y;
    int left = excess;
    for (int reach = 0; left > 0 && reach < 4 * (grid->width + grid->height); reach++) {
        for (int index = 0; left > 0 && index < lm_grid_size(grid); index++) {
            const LmPoint cell = lm_grid_point(grid, index);
            if (is_free_coin(plan, cell) && MAX(ABS(2 * cell.x - frame->first.x - frame->last.x),
                                                2 * ABS(2 * cell.y - rows)) <= reach) {
                grid->cells[index] = LM_CELL_FLOOR;
                left--;
            }
        }
    }
    return left == 0 ? excess : -1;
}

/* Returns a fine for its blemishes, or -1 if it does not fit the frame. */
static int attempt(LmPlan *plan, int tightness)
{
    const LmFrame *frame = plan->frame;
    memcpy(plan->kept.cells, frame->kept.cells, (gsize)lm_grid_size(&plan->kept));
    memset(plan->grid.cells, LM_CELL_WALL, (gsize)lm_grid_size(&plan->grid));
    lay_lines(plan);
    keep_teleports(plan);
    if (frame->places_player)
        keep_player(plan);
    if (!lay_lattice(plan))
        return -1;
    const int fine = lm_plan_grow_shapes(plan, tightness);
    place_pieces(plan);
    const int excess = fit_coins(plan);
    return excess < 0 ? -1 : fine + excess / 4;
}

gboolean lm_frame_fill(const LmFrame *frame, int tightness, LmRandom *random, LmGrid *grid)
{
    LmPlan plan = {.frame = frame, .random = random};
    lm_grid_init_copy(&plan.kept, &frame->kept);
    lm_grid_init_copy(&plan.grid, &frame->kept);
    *grid = (LmGrid){0};
    const int attempts = MAX(ATTEMPT_BUDGET / lm_grid_size(&frame->kept), FEWEST_ATTEMPTS);
    int least = G_MAXINT;
    for (int each = 0; each < attempts * (grid->cells ? 1 : RETRIES); each++) {
        /* A fixed number of coins may need another tightness. */
        const int fine = attempt(&plan, each < attempts ? tightness : each % LM_TIGHTNESS_COUNT);
        if (fine < 0 || fine >= least)
            continue;
        least = fine;
        lm_grid_clear(grid);
        lm_grid_init_copy(grid, &plan.grid);
    }
    lm_grid_clear(&plan.kept);
    lm_grid_clear(&plan.grid);
    return grid->cells != NULL;
}
