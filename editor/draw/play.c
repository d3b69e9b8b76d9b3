#include "draw/play.h"

#include "draw/sprites.h"

#include <math.h>

enum {
    SMALLEST_ACTOR = 8, /* pixels */
    SMALLEST_ROUND_COIN = 10,
    TARGET_INSET = 12,
    FRIGHTENED_COLOR = 0x3d55ff,
    BLINKING_COLOR = 0xc9cfee,
};

/* Moves and scales `cr` so that a sprite is drawn at the spot; undo it with cairo_restore(). If the
 * spot is out of sight, it changes nothing and returns false. */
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

static EdSpot locate(const LmDriver *driver, const LmActor *actor)
{
    const LmSpot spot = lm_driver_locate(driver, actor);
    return (EdSpot){spot.cell.x + spot.dx, spot.cell.y + spot.dy};
}

static char cell_now(const LmDriver *driver, LmPoint cell)
{
    static const char items[] = {[LM_ITEM_NONE] = LM_CELL_FLOOR,
                                 [LM_ITEM_COIN] = LM_CELL_COIN,
                                 [LM_ITEM_CHERRY] = LM_CELL_CHERRY,
                                 [LM_ITEM_POWER] = LM_CELL_POWER};
    const LmMaze *maze = driver->maze;
    const char drawn = lm_grid_get(&maze->grid, cell);
    if (lm_cell_is_teleport(drawn))
        return drawn;
    return items[lm_position_item_at(maze, driver->position, cell)];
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

static void draw_items(cairo_t *cr, const EdViewport *view, const LmDriver *driver)
{
    const LmGrid *grid = &driver->maze->grid;
    const LmPoint first = ed_viewport_cell_at(view, 0, 0);
    const LmPoint last = ed_viewport_cell_at(view, view->width, view->height);
    ed_color_use(cr, ed_cell_color(LM_CELL_COIN), 1);
    for (int y = MAX(first.y, 0); y <= MIN(last.y, grid->height - 1); y++) {
        for (int x = MAX(first.x, 0); x <= MIN(last.x, grid->width - 1); x++) {
            const char cell = cell_now(driver, (LmPoint){x, y});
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
static void draw_player(cairo_t *cr, const LmDriver *driver, EdSpot spot)
{
    ed_draw_player(cr, driver->position->player.facing, fabs(cos((spot.x + spot.y) * G_PI)));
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

static void draw_ghost(cairo_t *cr, const LmDriver *driver, guint32 index)
{
    const LmMaze *maze = driver->maze;
    const LmPosition *game = driver->position;
    const LmActor *ghost = &game->ghosts[index];
    EdColor color = color_of(maze, index);
    if (ghost->state == LM_GHOST_FRIGHTENED) {
        const gboolean blinks = lm_driver_observe(driver).ghosts_flash;
        color = (EdColor)(blinks ? BLINKING_COLOR : FRIGHTENED_COLOR);
    } else if (ghost->state == LM_GHOST_RETURNING) {
        color = ED_COLOR_GRID; /* leaves little but the eyes */
    }
    if (!maze->game->observe(maze, game, ghost).is_waiting) {
        ed_draw_ghost(cr, color, ghost->facing);
        return;
    }
    cairo_rectangle(cr, -1, -1, 2, 2); /* keeps the group small */
    cairo_clip(cr);
    cairo_push_group(cr);
    ed_draw_ghost(cr, color, ghost->facing);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.5);
}

void ed_draw_play(cairo_t *cr, const EdViewport *view, const LmDriver *driver)
{
    if (view->cell_size >= ED_VIEWPORT_DETAIL_SIZE)
        draw_items(cr, view, driver);
    const EdSpot spot = locate(driver, &driver->position->player);
    if (enter_spot(cr, view, spot, SMALLEST_ACTOR)) {
        draw_player(cr, driver, spot);
        draw_shock(cr, lm_driver_observe(driver).shock);
        cairo_restore(cr);
    }
    for (guint32 ghost = 0; ghost < driver->maze->ghost_count; ghost++) {
        if (enter_spot(cr, view, locate(driver, &driver->position->ghosts[ghost]),
                       SMALLEST_ACTOR)) {
            draw_ghost(cr, driver, ghost);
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

void ed_draw_targets(cairo_t *cr, const EdViewport *view, const LmDriver *driver)
{
    const LmMaze *maze = driver->maze;
    cairo_save(cr);
    cairo_set_line_width(cr, 2);
    for (guint32 ghost = 0; ghost < maze->ghost_count; ghost++) {
        const LmActor *actor = &driver->position->ghosts[ghost];
        const EdSpot from = ed_viewport_pixel_of(view, locate(driver, actor));
        const LmSight sight = maze->game->observe(maze, driver->position, actor);
        if (from.x < 0 || from.y < 0 || from.x > view->width || from.y > view->height ||
            !sight.has_target)
            continue;
        ed_color_use(cr, color_of(maze, ghost), 0.9);
        draw_target(cr, view, from,
                    ed_viewport_pixel_of(view, (EdSpot){sight.target.x, sight.target.y}),
                    maze->spawns[ghost].kind);
    }
    cairo_restore(cr);
}
