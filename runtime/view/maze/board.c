#include "view/maze/board.h"

enum {
    FARTHEST_MARKED = 16 /* cells beyond the view; a crowd would otherwise hide its edges */
};

static const Look hunters[LM_GHOST_KIND_COUNT] = {
    [LM_GHOST_BLINKY] = {'B', STYLE_BLINKY},
    [LM_GHOST_CLYDE] = {'C', STYLE_CLYDE},
    [LM_GHOST_SPEEDY] = {'S', STYLE_SPEEDY},
    [LM_GHOST_INKY] = {'I', STYLE_INKY},
};

typedef struct {
    Surface *surface;
    const Glyphs *glyphs;
    const Layout *layout;
    const GameViewModel *model;
    Style wall_style;
} Board;

Style board_wall_style(const GameViewModel *model)
{
    if (model->driver->is_paused)
        return STYLE_FAINT;
    const gboolean lit =
        model->driver->phase == LM_PHASE_CLEARED && lm_driver_observe(model->driver).phase_flashes;
    return lit ? STYLE_WALL_FLASH : STYLE_WALL;
}

/* Shaded, so that the inside of a thick wall is never taken for a corridor without coins. */
static Look look_of_core(const Board *board)
{
    const Glyphs *glyphs = board->glyphs;
    return (Look){glyphs->wall_core, glyphs->is_ascii ? board->wall_style : STYLE_WALL_CORE};
}

/* A folded line shows the rows from `cell` down to `last`, and the best of their items. */
static Look look_of_floor(const Board *board, LmPoint cell, int last)
{
    const GameViewModel *model = board->model;
    const LmItem upper = lm_position_item_at(model->maze, model->game, cell);
    const LmItem lower =
        last == cell.y ? LM_ITEM_NONE
                       : lm_position_item_at(model->maze, model->game, (LmPoint){cell.x, last});
    switch (MAX(upper, lower)) {
    case LM_ITEM_COIN:
        return (Look){upper == lower ? ':' : board->glyphs->coin, STYLE_COIN};
    case LM_ITEM_CHERRY:
        return (Look){board->glyphs->cherry, STYLE_CHERRY};
    case LM_ITEM_POWER:
        return (Look){board->glyphs->power, STYLE_POWER};
    default:
        return (Look){' ', STYLE_TEXT};
    }
}

static Look look_of_tile(const Board *board, Tile tile, LmPoint cell, int last)
{
    const Glyphs *glyphs = board->glyphs;
    switch (tile.kind) {
    case TILE_WALL:
        return (Look){glyphs->walls[tile.joins], board->wall_style};
    case TILE_WALL_CORE:
        return look_of_core(board);
    case TILE_GATE: {
        const gboolean upright = tile_joins(tile, LM_UP) && tile_joins(tile, LM_DOWN);
        return (Look){upright ? glyphs->gate_upright : glyphs->gate_across, STYLE_GATE};
    }
    case TILE_TELEPORT:
        return (Look){glyphs->arrows[lm_grid_outward(&board->model->maze->grid, cell)],
                      STYLE_TELEPORT};
    default:
        return look_of_floor(board, cell, last);
    }
}

/* The column between a double-width cell and its right neighbour. */
static Look look_of_gap(const Board *board, Tile left, Tile right)
{
    if (left.kind == TILE_FLOOR || right.kind == TILE_FLOOR)
        return (Look){' ', STYLE_TEXT};
    if (!tile_joins(left, LM_RIGHT))
        return look_of_core(board);
    if (left.kind == TILE_GATE || right.kind == TILE_GATE)
        return (Look){board->glyphs->gate_across, STYLE_GATE};
    return (Look){board->glyphs->walls[1U << LM_LEFT | 1U << LM_RIGHT], board->wall_style};
}

/* Two rows of wall fold into one line, which goes on wherever either of them did. */
static Tile tile_at(const Board *board, int x, int y, int last)
{
    const int width = board->model->maze->grid.width;
    const Tile upper = board->model->scenery[y * width + x];
    const Tile lower = board->model->scenery[last * width + x];
    const gboolean is_upper = upper.kind != TILE_FLOOR && upper.kind != TILE_WALL_CORE;
    Tile tile = is_upper || lower.kind == TILE_FLOOR ? upper : lower;
    tile.joins = (guint8)((upper.joins & ~(1U << LM_DOWN)) | (lower.joins & ~(1U << LM_UP)));
    return tile;
}

static void draw_line(const Board *board, int y, int last)
{
    const Layout *layout = board->layout;
    const int end = layout->view.x + layout->view.width;
    LmPoint at;
    layout_locate(layout, (LmPoint){layout->view.x, y}, &at);
    for (int x = layout->view.x; x < end; x++, at.x += layout->cell_width) {
        const Tile tile = tile_at(board, x, y, last);
        const Look look = look_of_tile(board, tile, (LmPoint){x, y}, last);
        surface_put(board->surface, at.x, at.y, look.character, look.style);
        if (layout->cell_width == 2 && x + 1 < end) {
            const Look gap = look_of_gap(board, tile, tile_at(board, x + 1, y, last));
            surface_put(board->surface, at.x + 1, at.y, gap.character, gap.style);
        }
    }
}

static void draw_actor(const Board *board, LmNode node, Look look)
{
    LmPoint at;
    if (layout_locate(board->layout, lm_maze_cell(board->model->maze, node), &at))
        surface_put(board->surface, at.x, at.y, look.character, look.style);
}

Look board_ghost_look(const GameViewModel *model, guint32 ghost)
{
    switch (model->game->ghosts[ghost].state) {
    case LM_GHOST_FRIGHTENED:
        return (Look){'X', lm_driver_observe(model->driver).ghosts_flash ? STYLE_FRIGHTENED_FLASH
                                                                         : STYLE_FRIGHTENED};
    case LM_GHOST_RETURNING:
        return (Look){'"', STYLE_RETURNING};
    default:
        return hunters[model->maze->spawns[ghost].kind];
    }
}

static void draw_ghosts(const Board *board, LmGhostState state)
{
    const GameViewModel *model = board->model;
    const LmMaze *maze = model->maze;
    for (guint32 i = 0; i < maze->ghost_count; i++) {
        const LmActor *ghost = &model->game->ghosts[i];
        if (ghost->state != state)
            continue;
        Look look = board_ghost_look(model, i);
        /* One that waits a whole step half-way can be touched on either cell, so it shows on both.
         */
        const LmPoint offset = maze->game->observe(maze, model->game, ghost).offset;
        if (maze->pace.ghost_ticks == 1 && (offset.x != 0 || offset.y != 0)) {
            look.character = g_unichar_tolower(look.character);
            draw_actor(board, maze->nodes[ghost->node].next[ghost->facing], look);
        }
        draw_actor(board, ghost->node, look);
    }
}

/* A ghost that is just out of view shows as an arrow of its colour, on the edge nearest to it. */
static void mark_hidden_ghosts(const Board *board)
{
    const GameViewModel *model = board->model;
    const Rect view = board->layout->view;
    for (guint32 i = 0; i < model->maze->ghost_count; i++) {
        const LmActor *ghost = &model->game->ghosts[i];
        const LmPoint cell = lm_maze_cell(model->maze, ghost->node);
        const LmPoint edge = {CLAMP(cell.x, view.x, view.x + view.width - 1),
                              CLAMP(cell.y, view.y, view.y + view.height - 1)};
        const int steps = lm_point_steps(cell, edge);
        if (steps == 0 || steps > FARTHEST_MARKED || ghost->state == LM_GHOST_RETURNING)
            continue;
        const LmDirection across = cell.x < edge.x ? LM_LEFT : LM_RIGHT;
        const LmDirection upright = cell.y < edge.y ? LM_UP : LM_DOWN;
        LmPoint at;
        layout_locate(board->layout, edge, &at);
        surface_put(board->surface, at.x, at.y,
                    board->glyphs->arrows[cell.y == edge.y ? across : upright],
                    board_ghost_look(model, i).style);
    }
}

static Style player_style(const GameViewModel *model)
{
    if (!lm_driver_observe(model->driver).phase_flashes)
        return STYLE_PLAYER;
    return model->driver->phase == LM_PHASE_CAUGHT ? STYLE_BAD : STYLE_NOTICE;
}

void board_draw(Surface *surface, const Layout *layout, const GameViewModel *model)
{
    const Board board = {surface, surface->glyphs, layout, model, board_wall_style(model)};
    const int end = layout->view.y + layout->view.height;
    for (int y = layout->view.y, last = 0; y < end; y = last + 1) {
        last = y + (layout->folds && y + 1 < end && layout->folds[y + 1] == layout->folds[y]);
        draw_line(&board, y, last);
    }
    mark_hidden_ghosts(&board);
    /* Of the ghosts on one cell, the most dangerous is the one that shows. */
    draw_ghosts(&board, LM_GHOST_RETURNING);
    draw_ghosts(&board, LM_GHOST_FRIGHTENED);
    draw_ghosts(&board, LM_GHOST_HUNTING);
    draw_actor(&board, model->game->player.node, (Look){'@', player_style(model)});
}

void prize_draw(Surface *surface, const Layout *layout, const GameViewModel *model)
{
    const LmPrize *prize = &model->driver->prizes[0];
    LmPoint at;
    if (lm_driver_prize_age(model->driver, 0) >= 1 || !layout_locate(layout, prize->cell, &at))
        return;
    g_autofree char *points = g_strdup_printf("%d", prize->points);
    const int length = (int)strlen(points);
    /* Beside the corridor, so that it hides nobody who is coming. */
    const int rise = (layout->side + 2) / 4 + 1;
    surface_write(surface, CLAMP(at.x - length / 2, 0, surface->width - length),
                  at.y - rise >= layout->origin.y ? at.y - rise : at.y + rise, points, STYLE_PRIZE);
}
