#include "maze/bots/common.h"

enum {
    STEPS_ALLOWED_PER_CELL = 20,
    STEPS_ALLOWED_AT_LEAST = 2000,
};

void lm_maze_bot_init(LmMazeBot *bot, const LmLevel *level)
{
    const LmMaze *maze = lm_maze_of(level);
    *bot = (LmMazeBot){.maze = maze, .surroundings = lm_distances_new(maze)};
}

void lm_maze_bot_clear(LmMazeBot *bot)
{
    g_free(bot->surroundings);
}

LmBotStanding lm_maze_bot_standing(const void *data, const LmState *state)
{
    const LmMazeBot *bot = data;
    const LmMaze *maze = bot->maze;
    const LmPosition *position = lm_position_of(state);
    return (LmBotStanding){
        .progress = 1 - (double)position->coins_left / MAX(maze->coin_count, 1),
        .lives_used = (double)MAX(lm_position_lives_lost(maze, position), 0) / maze->pace.lives,
        .pressure = (double)bot->choices_in_danger / MAX(bot->choices, 1),
    };
}

guint32 lm_maze_longest_game(const LmLevel *level)
{
    const LmMaze *maze = lm_maze_of(level);
    const guint64 steps =
        STEPS_ALLOWED_AT_LEAST + (guint64)maze->play_count * STEPS_ALLOWED_PER_CELL;
    return (guint32)MIN(steps * (guint64)maze->pace.player_ticks, G_MAXINT32);
}

double lm_maze_tick_seconds(const LmLevel *level)
{
    return (double)lm_maze_of(level)->pace.tick_microseconds / G_USEC_PER_SEC;
}

const LmGrid *lm_maze_grid(const LmLevel *level)
{
    return &lm_maze_of(level)->grid;
}

LmPoint lm_maze_player_cell(const LmLevel *level, const LmState *state)
{
    return lm_maze_cell(lm_maze_of(level), lm_position_of(state)->player.node);
}

const char *lm_maze_pressed(const LmState *state)
{
    const LmDirection wanted = lm_position_of(state)->wanted;
    return wanted == LM_NO_DIRECTION ? NULL : lm_direction_name(wanted);
}

void lm_maze_bot_mark_death(void *data, const LmState *state, LmDeath *death)
{
    const LmMazeBot *bot = data;
    lm_maze_mark_death(bot->maze, lm_position_of(state), bot->ghosts, bot->surroundings, death);
}
