#include "maze/state.h"

LmItem lm_item_of_cell(char cell)
{
    if (lm_cell_has_coin(cell))
        return LM_ITEM_COIN;
    if (cell == LM_CELL_CHERRY)
        return LM_ITEM_CHERRY;
    return cell == LM_CELL_POWER ? LM_ITEM_POWER : LM_ITEM_NONE;
}

void lm_game_set_item(const LmMaze *maze, LmGame *game, LmNode node, LmItem item)
{
    guint8 *items = (guint8 *)game + maze->items_offset + node / 4;
    const guint shift = node % 4 * 2;
    *items = (guint8)((*items & ~(3U << shift)) | (guint)item << shift);
}

LmItem lm_game_item_at(const LmMaze *maze, const LmGame *game, LmPoint cell)
{
    const LmNode node = maze->node_of_cell[lm_grid_index(&maze->grid, cell)];
    return lm_maze_in_play(maze, node) ? lm_game_item(maze, game, node)
                                       : lm_item_of_cell(lm_grid_get(&maze->grid, cell));
}

gboolean lm_game_fright_is_ending(const LmMaze *maze, const LmGame *game)
{
    return game->fright_timer > 0 &&
           game->fright_timer * 3 <= lm_maze_ticks_of(maze, LM_KEY_FRIGHTENED_MODE_DUR);
}
