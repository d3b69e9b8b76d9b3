#include "maze/search/coins.h"

enum {
    MOST_NODES_TO_REMEMBER = 1500 /* the lists grow with the square: 13 MB */
};

typedef struct {
    guint16 node;
    guint16 steps;
} Coin;

/* The coins that a maze starts with, as seen from one node. */
typedef struct {
    Coin *coins;     /* the nearest first */
    guint16 first[]; /* by steps: the first coin that is at least so far */
} View;

struct LmCoinFinder {
    LmDistances *distances;
    View **views; /* by node, each made when first needed; or NULL */
};

LmCoinFinder *lm_coin_finder_new(const LmMaze *maze, gboolean remembers)
{
    LmCoinFinder *finder = g_new0(LmCoinFinder, 1);
    finder->distances = lm_distances_new(maze);
    if (remembers && maze->play_count <= MOST_NODES_TO_REMEMBER)
        finder->views = g_new0(View *, maze->play_count);
    return finder;
}

void lm_coin_finder_free(LmCoinFinder *finder)
{
    for (LmNode node = 0; finder->views && node < finder->distances->maze->play_count; node++) {
        if (finder->views[node])
            g_free(finder->views[node]->coins);
        g_free(finder->views[node]);
    }
    g_free(finder->views);
    g_free(finder->distances);
    g_free(finder);
}

static View *view_new(LmDistances *distances, LmNode from)
{
    const LmMaze *maze = distances->maze;
    lm_find_coin(distances, NULL, from);
    const guint32 farthest = distances->steps[distances->queue[distances->reached - 1]];
    View *view = g_malloc0(sizeof(View) + (farthest + 1) * sizeof(guint16));
    view->coins = g_new0(Coin, maze->coin_count);
    guint16 count = 0;
    guint32 rings = 0;
    for (guint32 each = 0; each < distances->reached; each++) {
        const LmNode node = distances->queue[each];
        if (distances->steps[node] == rings)
            view->first[rings++] = count;
        if (lm_maze_is_goal(maze, (LmItem)maze->items[node]))
            view->coins[count++] = (Coin){(guint16)node, (guint16)distances->steps[node]};
    }
    return view;
}

guint32 lm_coin_finder_steps(LmCoinFinder *finder, const LmPosition *position, guint32 at_least,
                             LmSearch *search)
{
    LmDistances *distances = finder->distances;
    if (!finder->views) {
        const LmNode coin = lm_find_coin(distances, position, position->player.node);
        lm_search_spend(search, distances->reached / LM_NODES_IN_A_TICK);
        return distances->steps[coin];
    }
    View **view = &finder->views[position->player.node];
    if (!*view) {
        *view = view_new(distances, position->player.node);
        lm_search_spend(search, distances->reached / LM_NODES_IN_A_TICK);
    }
    const Coin *coin = (*view)->coins + (*view)->first[at_least];
    while (!lm_position_has_coin(distances->maze, position, coin->node))
        coin++;
    return coin->steps;
}

guint8 *lm_dead_end_depths(const LmMaze *maze)
{
    /* Peels off the cells with one way out, until only loops are left. */
    g_autofree guint8 *ways = g_new0(guint8, maze->play_count);
    g_autofree LmNode *peeled = g_new(LmNode, maze->play_count);
    guint32 count = 0;
    for (LmNode node = 0; node < maze->play_count; node++) {
        ways[node] = (guint8)lm_maze_count_ways(maze, node);
        if (ways[node] == 1)
            peeled[count++] = node;
    }
    for (guint32 each = 0; each < count; each++) {
        for (int direction = 0; direction < LM_DIRECTION_COUNT; direction++) {
            const LmNode next = maze->nodes[peeled[each]].next[direction];
            if (lm_maze_in_play(maze, next) && ways[next] > 1 && --ways[next] == 1)
                peeled[count++] = next;
        }
    }
    /* Backwards, a cell's only neighbour with a depth is the one toward the way out. */
    guint8 *depths = g_new0(guint8, maze->play_count);
    while (count-- > 0) {
        int outer = 0;
        for (int direction = 0; direction < LM_DIRECTION_COUNT; direction++) {
            const LmNode next = maze->nodes[peeled[count]].next[direction];
            if (lm_maze_in_play(maze, next))
                outer = MAX(outer, depths[next]);
        }
        depths[peeled[count]] = (guint8)MIN(outer + 1, G_MAXUINT8);
    }
    return depths;
}
