/* The maze in dots of one column by half a row, which are about square. */
#include "view/maze/board.h"

#include "view/maze/sprites.h"

enum {
    SIDE_FOR_SHAPES = 6, /* in a smaller cell, a cherry is a character */
};

typedef struct {
    Surface *surface;
    const Layout *layout;
    const GameViewModel *model;
    int side;
    int inset;  /* how far walls draw back from corridors, so that actors can outgrow a cell */
    int growth; /* how far they do; not at all without colour, where they would merge with walls */
} Board;

static LmPoint corner_of(const Board *board, LmPoint cell)
{
    return (LmPoint){board->layout->origin.x + cell.x * board->side,
                     2 * board->layout->origin.y + cell.y * board->side};
}

/* `dots` counts from the cell's corner. */
static void fill(const Board *board, LmPoint cell, Rect dots, Style style)
{
    const LmPoint corner = corner_of(board, cell);
    surface_fill_dots(board->surface,
                      (Rect){corner.x + dots.x, corner.y + dots.y, dots.width, dots.height}, style);
}

static void fill_middle(const Board *board, LmPoint cell, int width, Style style)
{
    const int margin = (board->side - width) / 2;
    fill(board, cell, (Rect){margin, margin, width, width}, style);
}

/* Its corners are left out, so that it is no larger coin. */
static void draw_power_up(const Board *board, LmPoint cell)
{
    const int width = board->side < 4 ? board->side : 4 - board->side % 2;
    const int margin = (board->side - width) / 2;
    const int corner = width > 2;
    fill(board, cell, (Rect){margin + corner, margin, width - 2 * corner, width}, STYLE_POWER);
    fill(board, cell, (Rect){margin, margin + corner, width, width - 2 * corner}, STYLE_POWER);
}

static void put_sign(const Board *board, LmPoint cell, gunichar character, Style style)
{
    LmPoint at;
    layout_locate(board->layout, cell, &at);
    surface_put(board->surface, at.x, at.y, character, style);
}

static void draw_cherry(const Board *board, LmPoint cell)
{
    const int middle = board->side / 2;
    fill(board, cell, (Rect){middle - 1, middle - 2, 2, 2}, STYLE_TELEPORT);
    fill(board, cell, (Rect){middle - 3, middle, 2, 2}, STYLE_CHERRY);
    fill(board, cell, (Rect){middle + 1, middle, 2, 2}, STYLE_CHERRY);
}

static void draw_item(const Board *board, LmPoint cell)
{
    const Glyphs *glyphs = board->surface->glyphs;
    const int room = glyphs->is_ascii ? 0 : board->side;
    const LmItem item = lm_position_item_at(board->model->maze, board->model->game, cell);
    if (item == LM_ITEM_COIN && (room % 2 == 1 || room >= SIDE_FOR_SHAPES))
        fill_middle(board, cell, 2 - room % 2, STYLE_COIN);
    else if (item == LM_ITEM_COIN)
        put_sign(board, cell, room > 2 ? glyphs->large_coin : glyphs->coin, STYLE_COIN);
    else if (item == LM_ITEM_POWER && room > 0)
        draw_power_up(board, cell);
    else if (item == LM_ITEM_POWER)
        put_sign(board, cell, glyphs->power, STYLE_POWER);
    else if (item == LM_ITEM_CHERRY && room >= SIDE_FOR_SHAPES)
        draw_cherry(board, cell);
    else if (item == LM_ITEM_CHERRY)
        put_sign(board, cell, glyphs->cherry, STYLE_CHERRY);
}

/* Draws the cell's nine parts, except those that lie next to an opening. */
static void draw_wall(const Board *board, LmPoint cell, Tile tile, Style style)
{
    if (tile.openings == 0) {
        fill_middle(board, cell, board->side, style);
        return;
    }
    const int side = board->side;
    const int starts[] = {0, board->inset, side - board->inset, side};
    for (int part = 0; part < 9; part++) {
        const int dx = part % 3 - 1;
        const int dy = part / 3 - 1;
        /* The middle part always has a dot, or a thin wall of small cells would vanish. */
        if (!tile_opens(tile, dx, 0) && !tile_opens(tile, 0, dy) && !tile_opens(tile, dx, dy))
            fill(board, cell,
                 (Rect){starts[dx + 1], starts[dy + 1],
                        MAX(starts[dx + 2] - starts[dx + 1], dx == 0),
                        MAX(starts[dy + 2] - starts[dy + 1], dy == 0)},
                 style);
    }
}

static void draw_tile(const Board *board, LmPoint cell, Style wall_style)
{
    const LmGrid *grid = &board->model->maze->grid;
    const Tile tile = board->model->scenery[lm_grid_index(grid, cell)];
    const int middle = board->side / 2;
    const int length = board->side + 2 * board->inset;
    if (tile.kind == TILE_FLOOR)
        draw_item(board, cell);
    else if (tile.kind == TILE_TELEPORT)
        put_sign(board, cell, board->surface->glyphs->arrows[lm_grid_outward(grid, cell)],
                 STYLE_TELEPORT);
    else if (tile.kind != TILE_GATE)
        draw_wall(board, cell, tile, wall_style);
    else if (tile_joins(tile, LM_UP) && tile_joins(tile, LM_DOWN))
        fill(board, cell, (Rect){middle, -board->inset, 1, length}, STYLE_GATE);
    else
        fill(board, cell, (Rect){-board->inset, middle, length, 1}, STYLE_GATE);
}

/* Where an actor starts along one axis. One that comes over the maze's edge waits just inside it.
 * The last factor keeps a rounding error from costing a whole dot. */
static int first_dot(const Board *board, int cell, double offset, int cells)
{
    const int dot = cell * board->side + (int)(offset * board->side * (1 + 1e-9));
    return CLAMP(dot - board->growth, 0, (cells - 1) * board->side - 2 * board->growth);
}

static Sprite place_sprite(const Board *board, const LmActor *actor, Style color)
{
    const LmGrid *grid = &board->model->maze->grid;
    const LmSpot spot = lm_driver_locate(board->model->driver, actor);
    const LmPoint origin = corner_of(board, (LmPoint){0, 0});
    return (Sprite){{origin.x + first_dot(board, spot.cell.x, spot.dx, grid->width),
                     origin.y + first_dot(board, spot.cell.y, spot.dy, grid->height)},
                    board->side + 2 * board->growth,
                    actor->facing,
                    color};
}

/* Where shapes and colours cannot tell the actors apart, their letters do. */
static void label_sprite(const Board *board, Sprite sprite, Look look)
{
    if (!surface_mixes_colors(board->surface))
        surface_put(board->surface, sprite.corner.x + sprite.size / 2,
                    (sprite.corner.y + sprite.size * 2 / 3) / 2, look.character, look.style);
}

static void draw_ghosts(const Board *board, LmGhostState state)
{
    const GameViewModel *model = board->model;
    for (guint32 i = 0; i < model->maze->ghost_count; i++) {
        const LmActor *ghost = &model->game->ghosts[i];
        if (ghost->state != state)
            continue;
        const Look look = board_ghost_look(model, i);
        Sprite sprite =
            place_sprite(board, ghost, state == LM_GHOST_RETURNING ? STYLE_TEXT : look.style);
        sprite.facing = state == LM_GHOST_FRIGHTENED ? LM_NO_DIRECTION : sprite.facing;
        sprite_draw_ghost(board->surface, sprite,
                          (sprite.corner.x + sprite.corner.y) / board->side % 2);
        if (state != LM_GHOST_RETURNING)
            label_sprite(board, sprite, look);
    }
}

static void draw_player(const Board *board)
{
    const LmDriver *driver = board->model->driver;
    const LmActor *player = &board->model->game->player;
    const LmSpot spot = lm_driver_locate(driver, player);
    const LmScene scene = lm_driver_observe(driver);
    const gboolean is_ready = driver->phase == LM_PHASE_READY;
    const Sprite sprite =
        place_sprite(board, player, is_ready && scene.phase_flashes ? STYLE_STRONG : STYLE_PLAYER);
    /* The mouth opens as the player nears the middle of a cell, and swallows a caught one. */
    const double away = ABS(spot.dx) + ABS(spot.dy);
    const double jaw = away < 0.2 ? 1 : away < 0.4 ? 0.5 : 0;
    sprite_draw_player(board->surface, sprite,
                       driver->phase == LM_PHASE_CAUGHT ? 1 + scene.frozen_part : jaw);
    label_sprite(board, sprite, (Look){'@', STYLE_NOTICE});
}

void large_board_draw(Surface *surface, const Layout *layout, const GameViewModel *model)
{
    const int inset = surface->glyphs->is_ascii ? 0 : MAX(layout->side / 3, 1);
    const Board board = {surface,      layout, model,
                         layout->side, inset,  surface_mixes_colors(surface)};
    const LmGrid *grid = &model->maze->grid;
    const Style usual = board_wall_style(model);
    for (LmPoint cell = {0, 0}; cell.y < grid->height; cell.y++) {
        for (cell.x = 0; cell.x < grid->width; cell.x++)
            draw_tile(&board, cell, usual == STYLE_WALL ? STYLE_WALL_SOLID : usual);
    }
    draw_ghosts(&board, LM_GHOST_RETURNING);
    draw_ghosts(&board, LM_GHOST_FRIGHTENED);
    draw_ghosts(&board, LM_GHOST_HUNTING);
    draw_player(&board);
}
