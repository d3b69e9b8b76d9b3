/* A lattice of corridors cuts the map into blocks. Closing a corridor fuses two of them into a
 * larger shape. A shape never fuses with itself, so the maze stays connected. */
#include "maze/generate/generate.h"

#include "maze/grid.h"

enum {
    MOST_LINES = LM_GENERATE_MAX_SIDE / 2 + 2,
    OUTSIDE = 0, /* the shapes that take no part in the usual fusing */
    HOUSE = 1,
    LONGEST_BAR = 8,
    CELLS_PER_POWER_UP = 220,
};

typedef struct {
    int at[MOST_LINES];
    int count;
} Lines;

typedef struct {
    LmGrid grid;
    LmRandom *random;
    Lines columns;
    Lines rows;
    LmPoint ring_start; /* the corners of the corridor round the house */
    LmPoint ring_end;
    int shapes[MOST_LINES][MOST_LINES]; /* of the block above and left of each crossing */
} Plan;

/* From a crossing to the next one right of it or below it. */
typedef struct {
    int column;
    int row;
    gboolean is_level;
} Corridor;

static int draw(Plan *plan, int count)
{
    return (int)lm_random_draw(plan->random, (guint32)count);
}

/* Adds lines up to `end`, never side by side. */
static void space_lines(Plan *plan, Lines *lines, int end)
{
    static const int gaps[] = {2, 2, 2, 3, 3, 4};
    for (int at = lines->at[lines->count - 1]; at < end;) {
        const int gap = gaps[draw(plan, G_N_ELEMENTS(gaps))];
        if (at + gap == end || at + gap + 2 <= end) {
            at += gap;
            lines->at[lines->count++] = at;
        }
    }
}

static void lay_lines(Plan *plan)
{
    const int width = plan->grid.width;
    const int height = plan->grid.height;
    const int ring_height = height >= 25 ? 6 : 4;
    const int left = (width - 9) / 2;
    const int top = (height - 1 - ring_height) / 2 - (height >= 17 ? draw(plan, 2) : 0);
    plan->ring_start = (LmPoint){left, top};
    plan->ring_end = (LmPoint){width - 1 - left, top + ring_height};

    Lines *columns = &plan->columns;
    *columns = (Lines){{1}, 1};
    space_lines(plan, columns, left);
    const int inset = 2 + draw(plan, 2);
    columns->at[columns->count++] = left + inset;
    const int half = columns->count;
    if (width % 2 == 1 && inset == 2)
        columns->at[columns->count++] = width / 2;
    for (int i = half - 1; i >= 0; i--)
        columns->at[columns->count++] = width - 1 - columns->at[i];

    Lines *rows = &plan->rows;
    *rows = (Lines){{1}, 1};
    space_lines(plan, rows, top);
    rows->at[rows->count++] = top + ring_height / 2;
    rows->at[rows->count++] = top + ring_height;
    space_lines(plan, rows, height - 2);
}

static void set_mirrored(Plan *plan, LmPoint cell, char value)
{
    lm_grid_set(&plan->grid, cell, value);
    lm_grid_set(&plan->grid, (LmPoint){plan->grid.width - 1 - cell.x, cell.y}, value);
}

static void fill(Plan *plan, LmPoint start, LmPoint end, int inset, char value)
{
    for (int y = start.y + inset; y <= end.y - inset; y++) {
        for (int x = start.x + inset; x <= end.x - inset; x++)
            set_mirrored(plan, (LmPoint){x, y}, value);
    }
}

static void lay_lattice(Plan *plan)
{
    const Lines *columns = &plan->columns;
    const Lines *rows = &plan->rows;
    const LmPoint last = {plan->grid.width - 2, plan->grid.height - 2};
    for (int i = 0; i < columns->count; i++)
        fill(plan, (LmPoint){columns->at[i], 1}, (LmPoint){columns->at[i], last.y}, 0, '.');
    for (int i = 0; i < rows->count; i++)
        fill(plan, (LmPoint){1, rows->at[i]}, (LmPoint){last.x, rows->at[i]}, 0, '.');
    fill(plan, plan->ring_start, plan->ring_end, 0, ' ');
    fill(plan, plan->ring_start, plan->ring_end, 1, '#');

    int next_shape = HOUSE + 1;
    for (int row = 1; row < rows->count; row++) {
        for (int column = 1; column < columns->count; column++) {
            const int x = columns->at[column];
            const int y = rows->at[row];
            const gboolean is_house = x > plan->ring_start.x && x <= plan->ring_end.x &&
                                      y > plan->ring_start.y && y <= plan->ring_end.y;
            plan->shapes[row][column] = is_house ? HOUSE : next_shape++;
        }
    }
}

static int count_exits(const Plan *plan, LmPoint cell)
{
    const char *here = plan->grid.cells + lm_grid_index(&plan->grid, cell);
    const int width = plan->grid.width;
    return (here[-1] != '#') + (here[1] != '#') + (here[-width] != '#') + (here[width] != '#');
}

static int count_blocks(const Plan *plan, int shape)
{
    int count = 0;
    for (int row = 1; row < plan->rows.count; row++) {
        for (int column = 1; column < plan->columns.count; column++)
            count += plan->shapes[row][column] == shape;
    }
    return count;
}

typedef struct {
    int low;
    int high;
} Sides;

static Sides find_sides(const Plan *plan, Corridor corridor)
{
    const int after = plan->shapes[corridor.row + 1][corridor.column + 1];
    const int before = corridor.is_level ? plan->shapes[corridor.row][corridor.column + 1]
                                         : plan->shapes[corridor.row + 1][corridor.column];
    return (Sides){MIN(before, after), MAX(before, after)};
}

static void fuse(Plan *plan, Sides sides)
{
    for (int row = 1; row < plan->rows.count; row++) {
        for (int column = 1; column < plan->columns.count; column++) {
            if (plan->shapes[row][column] == sides.high)
                plan->shapes[row][column] = sides.low;
        }
    }
}

/* Long plain bars look mechanical, and leave corridors without a turning. */
static gboolean makes_long_bar(const Plan *plan, Sides sides, gboolean is_central)
{
    LmPoint start = {MOST_LINES, MOST_LINES};
    LmPoint end = {0, 0};
    for (int row = 1; row < plan->rows.count; row++) {
        for (int column = 1; column < plan->columns.count; column++) {
            if (plan->shapes[row][column] != sides.low && plan->shapes[row][column] != sides.high)
                continue;
            start = (LmPoint){MIN(start.x, column - 1), MIN(start.y, row - 1)};
            end = (LmPoint){MAX(end.x, column), MAX(end.y, row)};
        }
    }
    const int left = plan->columns.at[start.x];
    const int right = is_central ? plan->grid.width - 1 - left : plan->columns.at[end.x];
    const int length = MAX(right - left, plan->rows.at[end.y] - plan->rows.at[start.y]) - 1;
    return (end.x - start.x == 1 || end.y - start.y == 1) && length > LONGEST_BAR;
}

static gboolean may_fuse(Plan *plan, Sides sides, Sides image, gboolean is_own_image)
{
    if (sides.low == sides.high || sides.low == HOUSE ||
        (!is_own_image && sides.low == image.low && sides.high == image.high))
        return FALSE;
    /* Now and then a spur of the outer wall breaks the long way round. */
    if (sides.low == OUTSIDE)
        return count_blocks(plan, sides.high) <= 2 && draw(plan, 3) == 0;
    const gboolean is_central = sides.low == image.low || sides.low == image.high ||
                                sides.high == image.low || sides.high == image.high;
    if (makes_long_bar(plan, sides, is_central))
        return FALSE;
    const int most = plan->grid.height < 15 ? 3 : 4 + (draw(plan, 4) == 0);
    return count_blocks(plan, sides.low) + count_blocks(plan, sides.high) <=
           (is_central ? MIN(most, 4) : most);
}

static void try_closing(Plan *plan, Corridor corridor)
{
    const int right = corridor.is_level ? 1 : 0;
    const int down = 1 - right;
    Corridor image = corridor;
    image.column = plan->columns.count - 1 - right - corridor.column;
    if (image.column < corridor.column || corridor.row + down >= plan->rows.count ||
        !may_fuse(plan, find_sides(plan, corridor), find_sides(plan, image),
                  image.column == corridor.column))
        return;
    const LmPoint from = {plan->columns.at[corridor.column], plan->rows.at[corridor.row]};
    const LmPoint to = {plan->columns.at[corridor.column + right],
                        plan->rows.at[corridor.row + down]};
    const LmPoint first = {from.x + right, from.y + down};
    const LmPoint last = {to.x - right, to.y - down};
    fill(plan, first, last, 0, '#');
    if (count_exits(plan, from) < 2 || count_exits(plan, to) < 2) {
        fill(plan, first, last, 0, '.');
        return;
    }
    fuse(plan, find_sides(plan, corridor));
    fuse(plan, find_sides(plan, image));
}

static void grow_shapes(Plan *plan)
{
    const int half = (plan->columns.count + 1) / 2;
    const int count = half * plan->rows.count * 2;
    g_autofree int *order = g_new0(int, (gsize)count);
    for (int i = 0; i < count; i++) {
        const int other = draw(plan, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    for (int i = 0; i < count; i++)
        try_closing(plan, (Corridor){order[i] / 2 % half, order[i] / 2 / half, order[i] % 2});
}

/* Without a gate the house stays solid, and all ghosts start above it. */
static void furnish_house(Plan *plan, int ghosts, gboolean has_gate)
{
    const int middle = (plan->grid.width - 1) / 2;
    const int top = plan->ring_start.y;
    const int inside = has_gate ? 4 : 0;
    if (has_gate) {
        fill(plan, plan->ring_start, plan->ring_end, 2, ' ');
        set_mirrored(plan, (LmPoint){middle, top + 1}, '-');
    }
    for (int i = 0; i < ghosts; i++) {
        const int x = middle - 1 - (i < inside ? i : i - inside) / 2;
        const LmPoint cell = {i % 2 ? plan->grid.width - 1 - x : x,
                              i < inside ? (top + plan->ring_end.y) / 2 : top};
        lm_grid_set(&plan->grid, cell, "5768"[i % 4]);
    }
    lm_grid_set(&plan->grid, (LmPoint){middle, plan->ring_end.y}, '@');
}

/* The coin in the left half that is farthest from every power-up, its own image included. */
static LmPoint find_loneliest_coin(const LmGrid *grid)
{
    LmPoint best = {1, 2};
    int best_distance = 0;
    g_autoptr(GArray) power_ups = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < lm_grid_size(grid); i++) {
        if (grid->cells[i] == 'o')
            g_array_append_val(power_ups, i);
    }
    for (int i = 0; i < lm_grid_size(grid); i++) {
        const LmPoint cell = lm_grid_point(grid, i);
        int distance = grid->cells[i] == '.' ? grid->width - 1 - 2 * cell.x : 0;
        for (guint k = 0; k < power_ups->len && distance > best_distance; k++) {
            const LmPoint other = lm_grid_point(grid, g_array_index(power_ups, int, k));
            distance = MIN(distance, lm_point_steps(other, cell));
        }
        if (distance > best_distance) {
            best_distance = distance;
            best = cell;
        }
    }
    return best;
}

static void place_pieces(Plan *plan, int teleports)
{
    LmGrid *grid = &plan->grid;
    const LmPoint last = {grid->width - 2, grid->height - 2};
    for (int i = 0; i < 4; i++)
        lm_grid_set(grid, (LmPoint){i % 2 ? last.x : 1, i / 2 ? last.y : 1}, "1234"[i]);
    for (int i = 0; i < teleports; i++) {
        const int row = (i + 1) * (plan->rows.count - 1) / (teleports + 1);
        set_mirrored(plan, (LmPoint){0, plan->rows.at[row]}, (char)('A' + i));
    }
    const int inset = grid->height < 19 ? 1 : 2;
    set_mirrored(plan, (LmPoint){1, 1 + inset}, 'o');
    set_mirrored(plan, (LmPoint){1, last.y - inset}, 'o');
    for (int count = 6; count <= lm_grid_size(grid) / CELLS_PER_POWER_UP; count += 2)
        set_mirrored(plan, find_loneliest_coin(grid), 'o');
}

char *lm_generate_draw(const LmGenerateOptions *options, LmRandom *random)
{
    Plan plan = {.random = random};
    lm_grid_init(&plan.grid, options->width, options->height, '#');
    lay_lines(&plan);
    lay_lattice(&plan);
    grow_shapes(&plan);
    const gboolean is_plain = options->game == LM_GAME_BERKELEY;
    furnish_house(&plan, options->ghosts, !is_plain);
    place_pieces(&plan, is_plain ? 0 : options->teleports);
    char *text = lm_grid_format(&plan.grid);
    lm_grid_clear(&plan.grid);
    return text;
}
