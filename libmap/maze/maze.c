#include "maze/maze.h"

int lm_maze_lives(int usual, LmDifficulty difficulty)
{
    if (difficulty == LM_DIFFICULTY_EASY)
        return usual + 2;
    return difficulty == LM_DIFFICULTY_HARD ? MAX(1, usual - 1) : usual;
}

void lm_maze_free(LmLevel *level)
{
    LmMaze *maze = (LmMaze *)level;
    lm_grid_clear(&maze->grid);
    g_free(maze->nodes);
    g_free(maze->node_of_cell);
    g_free(maze->way_in);
    g_free(maze->nearest_in_row);
    g_free(maze->spawns);
    g_free(maze);
}

LmNode lm_maze_nearest_node(const LmMaze *maze, LmPoint target)
{
    const LmGrid *grid = &maze->grid;
    const LmPoint start = {CLAMP(target.x, 0, grid->width - 1),
                           CLAMP(target.y, 0, grid->height - 1)};
    LmNode best = LM_NO_NODE;
    int least = G_MAXINT;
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

LmDirection lm_maze_downhill(const LmMaze *maze, const guint32 *distances, LmNode node)
{
    for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
        const LmNode next = maze->nodes[node].next[direction];
        if (next < maze->node_count && distances[next] < distances[node])
            return direction;
    }
    return LM_NO_DIRECTION;
}
