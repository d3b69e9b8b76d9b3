/* The maze in dots of one column by half a row, which are about square. */
#include "view/maze/board.h"

enum {
    SIDE_FOR_SHAPES = 5, /* smaller actors are plain blocks */
    SIDE_FOR_EYES = 7,
};

typedef struct {
    Surface *surface;
    const Layout *layout;
    const GameViewModel *model;
    int side;
} Board;

/* A character has one colour, so a dot of another one clears the other half. */
static void put_halves(const Board *board, int x, int row, unsigned halves, Style style)
{
    Surface *surface = board->surface;
    const gunichar *glyphs = surface->glyphs->halves;
    const int column = board->layout->origin.x + x;
    const int y = board->layout->origin.y + row;
    if (column < 0 || y < 0 || column >= surface->width || y >= surface->height)
        return;
    const SurfaceCell *cell = surface_cell(surface, column, y);
    for (unsigned old = 1; halves != 3 && cell->style == style && old < 4; old++)
        halves |= cell->character == glyphs[old] ? old : 0;
    surface_put(surface, column, y, glyphs[halves], style);
}

static void fill_dots(const Board *board, Rect dots, Style style)
{
    for (int row = dots.y / 2; 2 * row < dots.y + dots.height; row++) {
        const unsigned halves = (2 * row >= dots.y) | (2 * row + 1 < dots.y + dots.height) << 1;
        for (int x = dots.x; x < dots.x + dots.width; x++)
            put_halves(board, x, row, halves, style);
    }
}

/* A square in the middle of a cell. */
static void fill_middle(const Board *board, LmPoint cell, int width, Style style)
{
    const int margin = (board->side - width + 1) / 2;
    fill_dots(board,
              (Rect){cell.x * board->side + margin, cell.y * board->side + margin, width, width},
              style);
}

static void put_sign(const Board *board, LmPoint cell, gunichar character, Style style)
{
    LmPoint at;
    layout_locate(board->layout, cell, &at);
    surface_put(board->surface, at.x, at.y, character, style);
}

static void draw_cherry(const Board *board, LmPoint cell)
{
    const LmPoint middle = {cell.x * board->side + board->side / 2,
                            cell.y * board->side + board->side / 2};
    fill_dots(board, (Rect){middle.x - 1, middle.y - 2, 2, 2}, STYLE_TELEPORT);
    fill_dots(board, (Rect){middle.x - 3, middle.y, 2, 2}, STYLE_CHERRY);
    fill_dots(board, (Rect){middle.x + 1, middle.y, 2, 2}, STYLE_CHERRY);
}

static void draw_item(const Board *board, LmPoint cell)
{
    const Glyphs *glyphs = board->surface->glyphs;
    const int room = glyphs->is_ascii ? 0 : board->side;
    const LmItem item = lm_position_item_at(board->model->maze, board->model->game, cell);
    if (item == LM_ITEM_COIN && room >= SIDE_FOR_EYES)
        fill_middle(board, cell, 2 - room % 2, STYLE_COIN);
    else if (item == LM_ITEM_COIN)
        put_sign(board, cell, glyphs->large_coin, STYLE_COIN);
    else if (item == LM_ITEM_POWER && room > 3)
        fill_middle(board, cell, room < SIDE_FOR_EYES ? 2 + room % 2 : 4 - room % 2, STYLE_POWER);
    else if (item == LM_ITEM_POWER)
        put_sign(board, cell, glyphs->power, STYLE_POWER);
    else if (item == LM_ITEM_CHERRY && room > SIDE_FOR_SHAPES)
        draw_cherry(board, cell);
    else if (item == LM_ITEM_CHERRY)
        put_sign(board, cell, glyphs->cherry, STYLE_CHERRY);
}

static gboolean is_open(const Board *board, int x, int y)
{
    const LmGrid *grid = &board->model->maze->grid;
    if (!lm_grid_contains(grid, (LmPoint){x, y}))
        return FALSE;
    const TileKind kind = board->model->scenery[y * grid->width + x].kind;
    return kind != TILE_WALL && kind != TILE_WALL_CORE;
}

/* Walls draw back from the corridors, which makes those wider than the walls, as in the arcade. */
static void draw_wall(const Board *board, LmPoint cell, Style style)
{
    const int side = board->side;
    const int inset = board->surface->glyphs->is_ascii ? 0 : side / 4;
    const int starts[] = {0, inset, side - inset, side};
    gboolean opens[3][3];
    for (int part = 0; part < 9; part++)
        opens[part / 3][part % 3] = is_open(board, cell.x + part % 3 - 1, cell.y + part / 3 - 1);
    for (int part = 0; part < 9; part++) {
        const int dx = part % 3 - 1;
        const int dy = part / 3 - 1;
        if (!opens[1][dx + 1] && !opens[dy + 1][1] && !opens[dy + 1][dx + 1] &&
            starts[dy + 2] > starts[dy + 1])
            fill_dots(board,
                      (Rect){cell.x * side + starts[dx + 1], cell.y * side + starts[dy + 1],
                             starts[dx + 2] - starts[dx + 1], starts[dy + 2] - starts[dy + 1]},
                      style);
    }
}

static void draw_tile(const Board *board, LmPoint cell, Style wall_style)
{
    const LmGrid *grid = &board->model->maze->grid;
    const Tile tile = board->model->scenery[lm_grid_index(grid, cell)];
    const int side = board->side;
    const int reach = side / 4;
    if (tile.kind == TILE_FLOOR)
        draw_item(board, cell);
    else if (tile.kind == TILE_TELEPORT)
        put_sign(board, cell, board->surface->glyphs->arrows[lm_grid_outward(grid, cell)],
                 STYLE_TELEPORT);
    else if (tile.kind != TILE_GATE)
        draw_wall(board, cell, wall_style);
    else if (tile_joins(tile, LM_UP) && tile_joins(tile, LM_DOWN))
        fill_dots(board, (Rect){cell.x * side + side / 2, cell.y * side, 1, side}, STYLE_GATE);
    else
        fill_dots(board,
                  (Rect){cell.x * side - reach, cell.y * side + side / 2, side + 2 * reach, 1},
                  STYLE_GATE);
}

typedef struct {
    LmSpot spot;
    LmDirection facing;
    Look look;
    gboolean (*covers)(int side, LmPoint dot, LmDirection facing);
} Actor;

/* Twice the way from the middle, so that it is whole for an even side too. */
static LmPoint from_middle(int side, LmPoint dot)
{
    return (LmPoint){2 * dot.x + 1 - side, 2 * dot.y + 1 - side};
}

static gboolean is_in_disc(int side, LmPoint dot, G_GNUC_UNUSED LmDirection facing)
{
    const LmPoint way = from_middle(side, dot);
    return side < SIDE_FOR_SHAPES || way.x * way.x + way.y * way.y <= side * side;
}

static gboolean is_in_open_mouthed(int side, LmPoint dot, LmDirection facing)
{
    const LmPoint way = from_middle(side, dot);
    const int ahead = way.x * lm_direction_dx(facing) + way.y * lm_direction_dy(facing);
    const int aside = ABS(way.x * lm_direction_dy(facing)) + ABS(way.y * lm_direction_dx(facing));
    return is_in_disc(side, dot, facing) && (side < SIDE_FOR_SHAPES || ahead <= aside + 1);
}

static gboolean is_in_eyes(int side, LmPoint dot, G_GNUC_UNUSED LmDirection facing)
{
    const int across = ABS(from_middle(side, dot).x);
    return side >= SIDE_FOR_EYES && (dot.y == 2 || dot.y == 3 - (side < 9)) && across >= 2 &&
           across <= side / 2;
}

static gboolean is_in_ghost(int side, LmPoint dot, LmDirection facing)
{
    if (dot.y == side - 1 && side >= SIDE_FOR_SHAPES)
        return MIN(dot.x, side - 1 - dot.x) % 3 != 1;
    return (2 * dot.y >= side || is_in_disc(side, dot, facing)) && !is_in_eyes(side, dot, facing);
}

/* The colour of a body whose letter has that style. */
static Style body_style(Style letter)
{
    switch (letter) {
    case STYLE_BLINKY:
    case STYLE_CLYDE:
    case STYLE_SPEEDY:
    case STYLE_INKY:
    case STYLE_FRIGHTENED:
        return (Style)(letter - STYLE_BLINKY + STYLE_BLINKY_BODY);
    case STYLE_NOTICE:
        return STYLE_PLAYER;
    case STYLE_BAD:
        return STYLE_HARM;
    default:
        return STYLE_POWER;
    }
}

/* Where an actor starts along one axis. One that comes over the maze's edge waits just inside it.
 * The last factor keeps a rounding error from costing a whole dot. */
static int first_dot(const Board *board, int cell, double offset, int cells)
{
    const int dot = cell * board->side + (int)(offset * board->side * (1 + 1e-9));
    return CLAMP(dot, 0, (cells - 1) * board->side);
}

static void draw_actor(const Board *board, Actor actor)
{
    const LmGrid *grid = &board->model->maze->grid;
    const int side = board->side;
    const LmPoint corner = {first_dot(board, actor.spot.cell.x, actor.spot.dx, grid->width),
                            first_dot(board, actor.spot.cell.y, actor.spot.dy, grid->height)};
    const Style body = body_style(actor.look.style);
    for (LmPoint dot = {0, 0}; dot.y < side; dot.y++) {
        for (dot.x = 0; dot.x < side; dot.x++) {
            if (actor.covers(side, dot, actor.facing == LM_NO_DIRECTION ? LM_LEFT : actor.facing))
                fill_dots(board, (Rect){corner.x + dot.x, corner.y + dot.y, 1, 1}, body);
        }
    }
    /* The letter tells them apart without colour. */
    if (actor.covers != is_in_eyes || side < SIDE_FOR_EYES)
        surface_put(board->surface, board->layout->origin.x + corner.x + side / 2,
                    board->layout->origin.y + (corner.y + side / 2) / 2, actor.look.character,
                    actor.look.style);
}

static void draw_ghosts(const Board *board, LmGhostState state)
{
    const GameViewModel *model = board->model;
    for (guint32 i = 0; i < model->maze->ghost_count; i++) {
        const LmActor *ghost = &model->game->ghosts[i];
        if (ghost->state == state)
            draw_actor(board, (Actor){lm_driver_locate(model->driver, ghost), ghost->facing,
                                      board_ghost_look(model, i),
                                      state == LM_GHOST_RETURNING ? is_in_eyes : is_in_ghost});
    }
}

void large_board_draw(Surface *surface, const Layout *layout, const GameViewModel *model)
{
    const Board board = {surface, layout, model, layout->side};
    const LmGrid *grid = &model->maze->grid;
    const Style usual = board_wall_style(model);
    for (LmPoint cell = {0, 0}; cell.y < grid->height; cell.y++) {
        for (cell.x = 0; cell.x < grid->width; cell.x++)
            draw_tile(&board, cell, usual == STYLE_WALL ? STYLE_WALL_SOLID : usual);
    }
    draw_ghosts(&board, LM_GHOST_RETURNING);
    draw_ghosts(&board, LM_GHOST_FRIGHTENED);
    draw_ghosts(&board, LM_GHOST_HUNTING);
    const LmActor *player = &model->game->player;
    const LmSpot spot = lm_driver_locate(model->driver, player);
    /* The mouth opens as the player nears the middle of a cell. */
    const gboolean is_near = ABS(spot.dx) + ABS(spot.dy) < 0.35;
    const Style own = board_player_style(model);
    const Look look = {'@', own == STYLE_PLAYER   ? STYLE_NOTICE
                            : own == STYLE_NOTICE ? STYLE_FRIGHTENED_FLASH
                                                  : own};
    draw_actor(&board,
               (Actor){spot, player->facing, look, is_near ? is_in_open_mouthed : is_in_disc});
}
