#include "draw/play.h"

#include "draw/sprites.h"

#include <math.h>

enum {
    SMALLEST_ACTOR = 8, /* pixels */
    SMALLEST_ROUND_COIN = 10,
    BLINK_TICKS = 7,
    TARGET_INSET = 12,
    FRIGHTENED_COLOR = 0x3d55ff,
    BLINKING_COLOR = 0xc9cfee,
};

/* Makes the spot's cell the square that sprites draw in, until cairo_restore(). False, with nothing
 * to restore, if it is out of sight. */
static gboolean enter_spot(cairo_t *cr, const EdViewport *view, EdSpot spot, double smallest)
{
    const EdSpot pixel = ed_viewport_pixel_of(view, spot);
    const double size = MAX(view->cell_size, smallest);
    if (pixel.x < -size || pixel.y < -size || pixel.x > view->width + size ||
        pixel.y > view->height + size)
        return FALSE;
    cairo_save(cr);
    cairo_translate(cr, pixel.x, pixel.y);
    cairo_scale(cr, size, size);
    cairo_new_path(cr);
    return TRUE;
}

static char cell_now(const EdPlaytest *playtest, LmPoint cell)
{
    static const char items[] = {[LM_ITEM_NONE] = LM_CELL_FLOOR,
                                 [LM_ITEM_COIN] = LM_CELL_COIN,
                                 [LM_ITEM_CHERRY] = LM_CELL_CHERRY,
                                 [LM_ITEM_POWER] = LM_CELL_POWER};
    const LmMaze *maze = ed_playtest_get_maze(playtest);
    const char drawn = lm_grid_get(&maze->grid, cell);
    if (lm_cell_is_teleport(drawn))
        return drawn;
    return items[lm_position_item_at(maze, ed_playtest_get_game(playtest), cell)];
}

static void draw_coin(cairo_t *cr, const EdViewport *view, EdSpot spot)
{
    const EdSpot pixel = ed_viewport_pixel_of(view, spot);
    if (view->cell_size < SMALLEST_ROUND_COIN)
        cairo_rectangle(cr, floor(pixel.x) - 1, floor(pixel.y) - 1, 2, 2);
    else
        cairo_arc(cr, pixel.x, pixel.y, 0.12 * view->cell_size, 0, 2 * G_PI);
    cairo_fill(cr);
}

static void draw_items(cairo_t *cr, const EdViewport *view, const EdPlaytest *playtest)
{
    const LmGrid *grid = &ed_playtest_get_maze(playtest)->grid;
    const LmPoint first = ed_viewport_cell_at(view, 0, 0);
    const LmPoint last = ed_viewport_cell_at(view, view->width, view->height);
    ed_color_use(cr, ed_cell_color(LM_CELL_COIN), 1);
    for (int y = MAX(first.y, 0); y <= MIN(last.y, grid->height - 1); y++) {
        for (int x = MAX(first.x, 0); x <= MIN(last.x, grid->width - 1); x++) {
            const char cell = cell_now(playtest, (LmPoint){x, y});
            if (cell == LM_CELL_COIN) {
                draw_coin(cr, view, (EdSpot){x, y});
            } else if (cell != LM_CELL_FLOOR && enter_spot(cr, view, (EdSpot){x, y}, 0)) {
                ed_draw_cell(cr, cell, 0);
                cairo_restore(cr);
            }
        }
    }
}

/* The mouth closes between two cells. */
static void draw_player(cairo_t *cr, const EdPlaytest *playtest, EdSpot spot)
{
    ed_draw_player(cr, ed_playtest_get_game(playtest)->player.facing,
                   fabs(cos((spot.x + spot.y) * G_PI)));
}

static void draw_shock(cairo_t *cr, double shock)
{
    cairo_arc(cr, 0, 0, 1.6 - 0.9 * shock, 0, 2 * G_PI);
    ed_color_use(cr, ED_COLOR_ERROR, shock);
    cairo_set_line_width(cr, 0.14);
    cairo_stroke(cr);
}

static EdColor color_of(const LmMaze *maze, guint32 ghost)
{
    return ed_cell_color((char)(LM_CELL_FIRST_GHOST + maze->spawns[ghost].kind));
}

static void draw_ghost(cairo_t *cr, const EdPlaytest *playtest, guint32 index)
{
    const LmMaze *maze = ed_playtest_get_maze(playtest);
    const LmPosition *game = ed_playtest_get_game(playtest);
    const LmActor *ghost = &game->ghosts[index];
    EdColor color = color_of(maze, index);
    if (ghost->state == LM_GHOST_FRIGHTENED) {
        const gboolean blinks =
            lm_position_fright_is_ending(maze, game) && game->fright_left / BLINK_TICKS % 2;
        color = (EdColor)(blinks ? BLINKING_COLOR : FRIGHTENED_COLOR);
    } else if (ghost->state == LM_GHOST_RETURNING) {
        color = ED_COLOR_GRID; /* leaves little but the eyes */
    }
    ed_draw_ghost(cr, color, ghost->facing);
}

void ed_draw_play(cairo_t *cr, const EdViewport *view, const EdPlaytest *playtest)
{
    if (view->cell_size >= ED_VIEWPORT_DETAIL_SIZE)
        draw_items(cr, view, playtest);
    const EdSpot spot = ed_playtest_locate_player(playtest);
    if (enter_spot(cr, view, spot, SMALLEST_ACTOR)) {
        draw_player(cr, playtest, spot);
        draw_shock(cr, ed_playtest_get_shock(playtest));
        cairo_restore(cr);
    }
    for (guint32 ghost = 0; ghost < ed_playtest_get_maze(playtest)->ghost_count; ghost++) {
        if (enter_spot(cr, view, ed_playtest_locate_ghost(playtest, ghost), SMALLEST_ACTOR)) {
            draw_ghost(cr, playtest, ghost);
            cairo_restore(cr);
        }
    }
}

/* Rings differ in size by the kind of ghost, since ghosts often share a target. One that is out of
 * sight stands at the edge, dashed. */
static void draw_target(cairo_t *cr, const EdViewport *view, EdSpot from, EdSpot target,
                        LmGhostKind kind)
{
    static const double dash = 4;
    const EdSpot ring = {CLAMP(target.x, TARGET_INSET, view->width - TARGET_INSET),
                         CLAMP(target.y, TARGET_INSET, view->height - TARGET_INSET)};
    const double radius = MAX(view->cell_size, SMALLEST_ACTOR) * 0.5 + 3 * kind;
    const double length = hypot(from.x - ring.x, from.y - ring.y);
    cairo_set_dash(cr, &dash, 1, 0);
    if (length > radius) {
        cairo_move_to(cr, from.x, from.y);
        cairo_line_to(cr, ring.x + (from.x - ring.x) * radius / length,
                      ring.y + (from.y - ring.y) * radius / length);
        cairo_stroke(cr);
    }
    if (hypot(target.x - ring.x, target.y - ring.y) < 1)
        cairo_set_dash(cr, NULL, 0, 0);
    cairo_arc(cr, ring.x, ring.y, radius, 0, 2 * G_PI);
    cairo_stroke(cr);
}

void ed_draw_targets(cairo_t *cr, const EdViewport *view, const EdPlaytest *playtest)
{
    const LmMaze *maze = ed_playtest_get_maze(playtest);
    cairo_save(cr);
    cairo_set_line_width(cr, 2);
    for (guint32 ghost = 0; ghost < maze->ghost_count; ghost++) {
        const EdSpot from = ed_viewport_pixel_of(view, ed_playtest_locate_ghost(playtest, ghost));
        LmPoint target;
        if (from.x < 0 || from.y < 0 || from.x > view->width || from.y > view->height ||
            !ed_playtest_find_target(playtest, ghost, &target))
            continue;
        ed_color_use(cr, color_of(maze, ghost), 0.9);
        draw_target(cr, view, from, ed_viewport_pixel_of(view, (EdSpot){target.x, target.y}),
                    maze->spawns[ghost].kind);
    }
    cairo_restore(cr);
}
