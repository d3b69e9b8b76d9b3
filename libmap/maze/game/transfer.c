#include "maze/game/transfer.h"

#include "maze/game/game.h"

/* For a sender these assign each field to itself. For a receiver they fill it in. */
#define PASS(type, field) ((field) = (type)channel->pass(channel->data, (int32_t)(field)))
#define HOLD(array, count) \
    ((array) = channel->hold(channel->data, array, (count) * sizeof *(array)))

static void transfer_cells(LmMaze *maze, const LmChannel *channel)
{
    PASS(int, maze->grid.width);
    PASS(int, maze->grid.height);
    const size_t size = (size_t)lm_grid_size(&maze->grid);
    HOLD(maze->node_of_cell, size);
    HOLD(maze->nearest_in_row, size);
    for (size_t index = 0; index < size; index++) {
        PASS(LmNode, maze->node_of_cell[index]);
        PASS(int16_t, maze->nearest_in_row[index]);
    }
}

static void transfer_nodes(LmMaze *maze, const LmChannel *channel)
{
    PASS(uint32_t, maze->node_count);
    PASS(uint32_t, maze->play_count);
    HOLD(maze->nodes, maze->node_count);
    HOLD(maze->items, maze->node_count);
    HOLD(maze->way_in, maze->node_count - maze->play_count);
    for (LmNode node = 0; node < maze->node_count; node++) {
        for (int direction = 0; direction < LM_DIRECTION_COUNT; direction++)
            PASS(LmNode, maze->nodes[node].next[direction]);
        PASS(int, maze->nodes[node].cell.x);
        PASS(int, maze->nodes[node].cell.y);
        PASS(uint8_t, maze->items[node]);
        if (node >= maze->play_count)
            PASS(uint8_t, maze->way_in[node - maze->play_count]);
    }
}

void lm_maze_transfer(LmMaze *maze, const LmChannel *channel)
{
    maze->game = lm_games[PASS(LmGameId, maze->level.game)];
    PASS(LmDifficulty, maze->level.difficulty);
    for (int key = 0; key < LM_KEY_COUNT; key++)
        PASS(int, maze->settings[key]);
    transfer_cells(maze, channel);
    transfer_nodes(maze, channel);
    PASS(LmNode, maze->player_start);
    PASS(uint32_t, maze->coin_count);
    for (int corner = 0; corner < LM_CORNER_COUNT; corner++) {
        PASS(int, maze->homes[corner].x);
        PASS(int, maze->homes[corner].y);
    }
    PASS(bool, maze->has_markers);
    PASS(int, maze->first_blinky);
    PASS(uint32_t, maze->ghost_count);
    HOLD(maze->spawns, maze->ghost_count);
    for (uint32_t ghost = 0; ghost < maze->ghost_count; ghost++) {
        PASS(LmGhostKind, maze->spawns[ghost].kind);
        PASS(LmNode, maze->spawns[ghost].node);
    }
    if (maze->game->tables_size)
        maze->tables = channel->hold(channel->data, maze->tables, maze->game->tables_size(maze));
}
