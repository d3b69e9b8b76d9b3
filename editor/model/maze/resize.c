#include "model/maze/resize.h"

#include "maze/check/check.h"
#include "maze/flood.h"
#include "maze/format/map.h"
#include "model/maze/blank.h"
#include "model/maze/tools/pieces.h"

gboolean ed_resize_is_possible(const LmGrid *grid, EdMargins margins)
{
    const int width = grid->width + margins.left + margins.right;
    const int height = grid->height + margins.top + margins.bottom;
    return MIN(width, height) >= ED_BLANK_MIN_SIDE && MAX(width, height) <= LM_MAZE_MAX_SIDE;
}

static gboolean is_inside(const LmGrid *grid, LmPoint cell)
{
    return lm_grid_contains(grid, cell) && !lm_grid_on_border(grid, cell);
}

static void copy_cells(const LmGrid *grid, LmPoint shift, LmGrid *result)
{
    for (int i = 0; i < lm_grid_size(result); i++) {
        const LmPoint cell = lm_grid_point(result, i);
        const LmPoint from = {cell.x - shift.x, cell.y - shift.y};
        const LmPoint origin = {lm_resized_origin(cell.x, result->width, grid->width, shift.x),
                                lm_resized_origin(cell.y, result->height, grid->height, shift.y)};
        if (lm_grid_on_border(result, cell) && grid->wraps && lm_grid_contains(grid, origin)) {
            /* A tunnel's ends move with the border. */
            result->cells[i] =
                (char)(lm_cell_is_open(lm_grid_get(grid, origin)) ? lm_grid_get(grid, origin)
                                                                  : LM_CELL_WALL);
        } else if (lm_grid_on_border(result, cell)) {
            const gboolean was_bar =
                lm_grid_contains(grid, from) && lm_grid_get(grid, from) == LM_CELL_BAR;
            result->cells[i] = was_bar ? LM_CELL_BAR : LM_CELL_WALL;
        } else if (is_inside(grid, from) && lm_grid_get(grid, from) != LM_CELL_MISSING) {
            result->cells[i] = lm_grid_get(grid, from);
        }
    }
}

void ed_resize_dig_inward(LmGrid *grid, LmPoint end)
{
    const LmDirection inward = lm_direction_reverse(lm_grid_outward(grid, end));
    for (LmPoint cell = lm_point_toward(end, inward);
         is_inside(grid, cell) && lm_cell_is_wall(lm_grid_get(grid, cell));
         cell = lm_point_toward(cell, inward))
        lm_grid_set(grid, cell, LM_CELL_FLOOR);
}

/* `wanted` is on the line of the left or the top border, perhaps beyond its end. */
static void place_pair(LmGrid *grid, LmPoint wanted, LmDirection outward, char letter, int reach)
{
    for (int attempt = 0; attempt <= 2 * reach; attempt++) {
        const int offset = attempt % 2 ? -(attempt + 1) / 2 : attempt / 2;
        const LmPoint end =
            outward == LM_LEFT ? (LmPoint){0, wanted.y + offset} : (LmPoint){wanted.x + offset, 0};
        if (!lm_grid_contains(grid, end) || lm_grid_outward(grid, end) != outward ||
            lm_cell_is_teleport(lm_grid_get(grid, end)))
            continue;
        ed_piece_put_pair(grid, end, letter);
        ed_resize_dig_inward(grid, end);
        ed_resize_dig_inward(grid, lm_grid_opposite(grid, end));
        return;
    }
}

/* Places the pairs that are still missing, up to `reach` cells from where they were. */
static void carry_pairs(const LmGrid *grid, LmPoint shift, int reach, LmGrid *result)
{
    for (LmPoint end = {0, 0}; end.y < grid->height; end = lm_grid_next_on_border(grid, end)) {
        const LmDirection outward = lm_grid_outward(grid, end);
        const char letter = lm_grid_get(grid, end);
        LmPoint placed;
        if ((outward == LM_LEFT || outward == LM_UP) && ed_piece_is_paired(grid, end) &&
            !ed_piece_find(result, letter, &placed))
            place_pair(result, (LmPoint){end.x + shift.x, end.y + shift.y}, outward, letter, reach);
    }
}

static gboolean suits(const LmGrid *grid, LmPoint cell, char piece)
{
    return is_inside(grid, cell) && (piece == LM_CELL_PLAYER ||
                                     lm_grid_in_quarter(grid, cell, piece - LM_CELL_FIRST_MARKER));
}

/* Lower is better: the play area first, then what costs least to cover. */
static int rank_site(const LmFlood *play, int index)
{
    const char value = play->grid->cells[index];
    const int loss = (value != LM_CELL_FLOOR && value != LM_CELL_COIN) + !lm_cell_is_open(value);
    return (lm_flood_has(play, index, LM_FLOOD_PLAY) ? 0 : 2) + loss;
}

static void flood_from_player(LmFlood *play, const LmGrid *grid)
{
    lm_flood_init(play, grid);
    LmPoint player;
    if (ed_piece_find(grid, LM_CELL_PLAYER, &player))
        lm_flood_fill(play, lm_grid_index(grid, player), LM_FLOOD_PLAY);
}

/* Whether the cell holds a marker that the check would call far from its corner. */
static gboolean is_stranded(const LmGrid *grid, LmPoint cell)
{
    const char piece = lm_grid_get(grid, cell);
    if (!lm_cell_is_marker(piece))
        return FALSE;
    const LmPoint corner = lm_grid_corner(grid, piece - LM_CELL_FIRST_MARKER);
    g_auto(LmFlood) play = {0};
    flood_from_player(&play, grid);
    for (int i = 0; i < play.count; i++) {
        if (lm_point_steps(lm_grid_point(grid, play.cells[i]), corner) + LM_CORNER_SLACK <
            lm_point_steps(cell, corner))
            return TRUE;
    }
    return FALSE;
}

void ed_resize_rehouse(LmGrid *grid, char piece, LmPoint near)
{
    g_auto(LmFlood) play = {0};
    flood_from_player(&play, grid);
    int best = -1;
    int lowest = G_MAXINT;
    for (int i = 0; i < lm_grid_size(grid); i++) {
        const LmPoint cell = lm_grid_point(grid, i);
        const int cost = rank_site(&play, i) * 8 * LM_MAZE_MAX_SIDE + lm_point_steps(cell, near);
        if (cost < lowest && suits(grid, cell, piece) && !ed_piece_is_unique(grid->cells[i])) {
            lowest = cost;
            best = i;
        }
    }
    if (best >= 0)
        ed_piece_put(grid, lm_grid_point(grid, best), piece);
}

void ed_resize(const LmGrid *grid, EdMargins margins, LmGrid *result)
{
    const LmPoint shift = {margins.left, margins.top};
    lm_grid_init(result, grid->width + margins.left + margins.right,
                 grid->height + margins.top + margins.bottom, LM_CELL_FLOOR);
    result->wraps = grid->wraps;
    copy_cells(grid, shift, result);
    carry_pairs(grid, shift, 0, result);
    carry_pairs(grid, shift, 2 * LM_MAZE_MAX_SIDE, result);
    for (const char *piece = "@1234"; *piece; piece++) {
        LmPoint was;
        LmPoint now;
        if (!ed_piece_find(grid, *piece, &was) ||
            (ed_piece_find(result, *piece, &now) && suits(result, now, *piece) &&
             (!is_stranded(result, now) || is_stranded(grid, was))))
            continue;
        ed_resize_rehouse(result, *piece,
                          *piece == LM_CELL_PLAYER
                              ? (LmPoint){was.x + shift.x, was.y + shift.y}
                              : lm_grid_corner(result, *piece - LM_CELL_FIRST_MARKER));
    }
}
