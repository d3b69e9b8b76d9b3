#include "maze/coin-finder.h"

void lm_coin_finder_init(LmCoinFinder *finder, const LmMaze *maze)
{
    *finder = (LmCoinFinder){
        .maze = maze,
        .queue = g_new(LmNode, maze->play_count),
        .distances = g_new(guint32, maze->node_count),
    };
    memset(finder->distances, 0xFF, maze->node_count * sizeof(guint32));
}

void lm_coin_finder_clear(LmCoinFinder *finder)
{
    g_free(finder->queue);
    g_free(finder->distances);
}

LmNode lm_coin_finder_search(LmCoinFinder *finder, const LmGame *game, LmNode start)
{
    const LmMaze *maze = finder->maze;
    guint32 *distances = finder->distances;
    LmNode *queue = finder->queue;
    for (guint32 each = 0; each < finder->reached; each++)
        distances[queue[each]] = G_MAXUINT32;
    guint32 reached = 0;
    distances[start] = 0;
    queue[reached++] = start;
    for (guint32 done = 0; done < reached; done++) {
        for (int direction = 0; direction < LM_DIRECTION_COUNT; direction++) {
            const LmNode next = maze->nodes[queue[done]].next[direction];
            if (!lm_maze_in_play(maze, next) || distances[next] != G_MAXUINT32)
                continue;
            distances[next] = distances[queue[done]] + 1;
            queue[reached++] = next;
            if (game && lm_game_item(maze, game, next) == LM_ITEM_COIN) {
                finder->reached = reached;
                return next;
            }
        }
    }
    finder->reached = reached;
    return LM_NO_NODE;
}
