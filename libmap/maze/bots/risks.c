#include "maze/kind.h"

static GArray *find_dead_ends(const LmMaze *maze)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(LmPoint));
    for (LmNode node = 0; node < maze->play_count; node++) {
        if (lm_maze_count_ways(maze, node) == 1)
            g_array_append_val(cells, maze->nodes[node].cell);
    }
    return cells;
}

/* Peels the cells with one way out, until only loops and what joins them are left. */
guint8 *lm_maze_count_through_ways(const LmMaze *maze)
{
    guint8 *ways = g_new0(guint8, maze->node_count);
    for (LmNode node = 0; node < maze->play_count; node++)
        ways[node] = (guint8)lm_maze_count_ways(maze, node);
    for (LmNode end = 0; end < maze->play_count; end++) {
        for (LmNode node = end; ways[node] == 1;) {
            const LmNode *next = maze->nodes[node].next;
            ways[node] = 0;
            while (!lm_maze_in_play(maze, *next) || ways[*next] == 0)
                next++;
            node = *next;
            ways[node]--;
        }
    }
    return ways;
}

static void find_farthest_from_power_up(const LmMaze *maze, LmRisks *risks)
{
    g_autofree LmDistances *distances = lm_distances_new(maze);
    for (LmNode node = 0; node < maze->play_count; node++) {
        if (maze->items[node] == LM_ITEM_POWER)
            lm_distances_add(distances, node, 0);
    }
    if (distances->reached == 0)
        return;
    lm_distances_spread(distances, maze->play_count, LM_UP, NULL, NULL);
    LmNode farthest = 0;
    for (LmNode node = 0; node < maze->play_count; node++) {
        if (distances->steps[node] > distances->steps[farthest])
            farthest = node;
    }
    risks->has_power_ups = TRUE;
    risks->farthest_from_power_up = lm_maze_cell(maze, farthest);
    risks->steps_to_power_up = distances->steps[farthest];
}

void lm_maze_find_risks(const LmLevel *level, LmRisks *risks)
{
    risks->dead_ends = find_dead_ends(lm_maze_of(level));
    find_farthest_from_power_up(lm_maze_of(level), risks);
}
