#include "maze/game/maze.h"
#include "maze/game/game.h"

LmNode lm_maze_nearest_node(const LmMaze *maze, LmPoint target)
{
    const LmGrid *grid = &maze->grid;
    const LmPoint start = {LM_MAX(0, LM_MIN(target.x, grid->width - 1)),
                           LM_MAX(0, LM_MIN(target.y, grid->height - 1))};
    LmNode best = LM_NO_NODE;
    int least = INT32_MAX;
    /* Rows upward, then downward, until a row alone is farther than the best cell so far. */
    for (int way = -1; way <= 1; way += 2) {
        for (int y = start.y + (way > 0); y >= 0 && y < grid->height; y += way) {
            if ((y - target.y) * (y - target.y) > least)
                break;
            const LmPoint cell = {maze->nearest_in_row[y * grid->width + start.x], y};
            if (cell.x < 0)
                continue;
            const int distance = lm_point_distance(cell, target);
            const LmNode node = maze->node_of_cell[lm_grid_index(grid, cell)];
            if (distance < least || (distance == least && node < best)) {
                least = distance;
                best = node;
            }
        }
    }
    return best;
}

void lm_position_set_item(const LmMaze *maze, LmPosition *position, LmNode node, LmItem item)
{
    uint8_t *items = (uint8_t *)position + maze->items_offset + node / 4;
    const unsigned shift = node % 4 * 2;
    *items = (uint8_t)((*items & ~(3U << shift)) | (unsigned)item << shift);
}

LmItem lm_position_item_at(const LmMaze *maze, const LmPosition *position, LmPoint cell)
{
    const LmNode node = maze->node_of_cell[lm_grid_index(&maze->grid, cell)];
    if (lm_maze_in_play(maze, node))
        return lm_position_item(maze, position, node);
    return node == LM_NO_NODE ? LM_ITEM_NONE : (LmItem)maze->items[node];
}

void lm_position_add_points(const LmMaze *maze, LmPosition *position, int points)
{
    const int64_t every = maze->carry.extra_life_every;
    const int64_t before = maze->carry.score + position->state.result.score;
    position->state.result.score += points;
    if (every == 0)
        return;
    /* A score can fall, and must not earn the same life twice on its way back up. */
    const int64_t best = LM_MAX(before, maze->carry.score + position->best_score);
    position->best_score =
        (int32_t)LM_MIN(LM_MAX(position->best_score, position->state.result.score), INT32_MAX);
    const int64_t earned = (before + points) / every - LM_MAX(best, 0) / every;
    if (earned > 0) {
        position->lives = (int16_t)LM_MIN(position->lives + earned, LM_MOST_LIVES);
        position->events |= LM_EVENT_EXTRA_LIFE;
    }
}

void lm_position_start(const LmMaze *maze, LmPosition *position, uint64_t seed)
{
    __builtin_memset(position, 0, maze->level.state_size);
    position->random.state = seed;
    position->coins_left = maze->coin_count;
    position->lives = (int16_t)maze->pace.lives;
    position->wanted = LM_NO_DIRECTION;
    position->player = (LmActor){.node = maze->player_start, .facing = LM_NO_DIRECTION};
    for (uint32_t index = 0; index < maze->ghost_count; index++)
        position->ghosts[index] =
            (LmActor){.node = maze->spawns[index].node, .facing = LM_NO_DIRECTION};
    for (LmNode node = 0; node < maze->play_count; node++)
        lm_position_set_item(maze, position, node, (LmItem)maze->items[node]);
    maze->game->start(maze, position);
}

void lm_maze_prepare(LmMaze *maze)
{
    for (uint32_t index = 0; index < maze->ghost_count; index++)
        maze->spawns[index].home = maze->spawns[index].node;
    maze->items_offset = offsetof(LmPosition, ghosts) + maze->ghost_count * sizeof(LmActor);
    maze->own_offset = maze->items_offset + (maze->play_count + 15) / 16 * sizeof(uint32_t);
    const size_t size = maze->own_offset + maze->game->prepare(maze);
    /* Rounded up, so that positions can stand side by side in one block. */
    maze->level.state_size =
        (size + _Alignof(LmPosition) - 1) / _Alignof(LmPosition) * _Alignof(LmPosition);
}

void lm_maze_carry(LmMaze *maze, LmCarry carry)
{
    maze->carry = carry;
    lm_maze_prepare(maze);
    maze->pace.lives = carry.lives;
}
