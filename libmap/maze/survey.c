#include "maze/survey.h"

#include "maze/maze.h"

static GArray *find_dead_ends(const LmMaze *maze)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(LmPoint));
    for (LmNode node = 0; node < maze->play_count; node++) {
        int ways = 0;
        for (int direction = 0; direction < LM_DIRECTION_COUNT; direction++)
            ways += lm_maze_in_play(maze, maze->nodes[node].next[direction]);
        if (ways == 1)
            g_array_append_val(cells, maze->nodes[node].cell);
    }
    return cells;
}

static void find_farthest_from_power_up(const LmMaze *maze, LmSurvey *survey)
{
    g_autofree LmNode *queue = g_new(LmNode, maze->play_count);
    g_autofree guint32 *steps = g_new(guint32, maze->play_count);
    guint32 reached = 0;
    for (LmNode node = 0; node < maze->play_count; node++) {
        const gboolean is_power =
            lm_grid_get(&maze->grid, lm_maze_cell(maze, node)) == LM_CELL_POWER;
        steps[node] = is_power ? 0 : G_MAXUINT32;
        if (is_power)
            queue[reached++] = node;
    }
    if (reached == 0)
        return;
    LmNode farthest = queue[0];
    for (guint32 done = 0; done < reached; done++) {
        const LmNode node = queue[done];
        if (steps[node] > steps[farthest] || (steps[node] == steps[farthest] && node < farthest))
            farthest = node;
        for (int direction = 0; direction < LM_DIRECTION_COUNT; direction++) {
            const LmNode next = maze->nodes[node].next[direction];
            if (lm_maze_in_play(maze, next) && steps[next] == G_MAXUINT32) {
                steps[next] = steps[node] + 1;
                queue[reached++] = next;
            }
        }
    }
    survey->has_power_ups = TRUE;
    survey->farthest_from_power_up = lm_maze_cell(maze, farthest);
    survey->steps_to_power_up = steps[farthest];
}

void lm_maze_survey(const LmLevel *level, LmSurvey *survey)
{
    survey->dead_ends = find_dead_ends(lm_maze_of(level));
    find_farthest_from_power_up(lm_maze_of(level), survey);
}
