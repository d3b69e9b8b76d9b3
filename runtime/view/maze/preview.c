#include "view/kinds.h"

#include "view/maze/board.h"

#include <glib/gi18n-lib.h>

/* Scaled into fewer rows, a maze is only noise. */
enum {
    FEWEST_SCALED_ROWS = 10
};

static void draw_whole(Surface *surface, Rect area, const LmLevel *level)
{
    const LmGrid *grid = &lm_maze_of(level)->grid;
    g_autoptr(LmSession) session = lm_session_new(level, 1);
    g_autoptr(GameViewModel) model = game_view_model_new(session, 0);
    const Layout layout = {
        .origin = {area.x, area.y},
        .cell_width = grid->width * 2 - 1 <= area.width ? 2 : 1,
        .view = {0, 0, grid->width, grid->height},
    };
    board_draw(surface, &layout, model);
}

/* Whether most of a square of cells is wall. */
static unsigned is_solid(const LmGrid *grid, int left, int top, int side)
{
    int balance = 0;
    for (int y = top; y < MIN(top + side, grid->height); y++) {
        for (int x = left; x < MIN(left + side, grid->width); x++)
            balance += lm_cell_is_open(lm_grid_get(grid, (LmPoint){x, y})) ? -1 : 1;
    }
    return balance > 0;
}

static int divide_up(int whole, int part)
{
    return (whole + part - 1) / part;
}

/* Each character holds two squares, one above the other. */
static void draw_miniature(Surface *surface, Rect area, const LmMaze *maze)
{
    const LmGrid *grid = &maze->grid;
    const int side =
        MAX(divide_up(grid->width, area.width), divide_up(grid->height, 2 * area.height));
    for (int y = 0; y < divide_up(grid->height, 2 * side); y++) {
        for (int x = 0; x < divide_up(grid->width, side); x++) {
            const unsigned upper = is_solid(grid, x * side, 2 * y * side, side);
            const unsigned lower = is_solid(grid, x * side, (2 * y + 1) * side, side);
            surface_put(surface, area.x + x, area.y + y,
                        surface->glyphs->halves[upper | lower << 1], STYLE_WALL);
        }
    }
    const LmPoint player = lm_maze_cell(maze, maze->player_start);
    surface_put(surface, area.x + player.x / side, area.y + player.y / (2 * side), '@',
                STYLE_PLAYER);
}

void preview_draw(Surface *surface, Rect area, const LmLevel *level)
{
    const LmMaze *maze = lm_maze_of(level);
    if (maze->grid.width <= area.width && maze->grid.height <= area.height)
        draw_whole(surface, area, level);
    else if (area.height >= MIN(divide_up(maze->grid.height, 2), FEWEST_SCALED_ROWS))
        draw_miniature(surface, area, maze);
}

char *preview_describe(const LmLevel *level)
{
    const LmMaze *maze = lm_maze_of(level);
    return g_strdup_printf(_("%dx%d   Coins %u   Ghosts %u   Lives %d   Game %s"), maze->grid.width,
                           maze->grid.height, maze->coin_count, maze->ghost_count, maze->pace.lives,
                           lm_game_names[level->game]);
}
