/* What the bots of all games share. Each game has its own LmBots, which maze/kind.c picks. */
#pragma once

#include "maze/bots/causes.h"

/* Every maze game has a bot of each skill. */
enum {
    NOVICE,
    REGULAR,
    EXPERT,
    SKILL_COUNT,
};

extern const LmBots lm_arcade_bots;
extern const LmBots lm_mazekit_bots;
extern const LmBots lm_berkeley_bots;

/* The first member of every game's bot. Its `begin` and `act` keep the last three up to date. */
typedef struct {
    const LmMaze *maze;
    LmDistances *surroundings; /* of a death */
    const LmActor *ghosts;     /* a copy from before the last tick, which explains a death in it */
    guint32 choices;
    guint32 choices_in_danger;
} LmMazeBot;

void lm_maze_bot_init(LmMazeBot *bot, const LmLevel *level);
void lm_maze_bot_clear(LmMazeBot *bot);

LmBotStanding lm_maze_bot_standing(const void *data, const LmState *state);
void lm_maze_bot_mark_death(void *data, const LmState *state, LmDeath *death);
guint32 lm_maze_longest_game(const LmLevel *level);
double lm_maze_tick_seconds(const LmLevel *level);
const LmGrid *lm_maze_grid(const LmLevel *level);
LmPoint lm_maze_player_cell(const LmLevel *level, const LmState *state);
const char *lm_maze_pressed(const LmState *state);

/* The members of an LmBots that are the same in every game. */
#define LM_MAZE_BOTS_IN_COMMON                                              \
    .standing = lm_maze_bot_standing, .longest_game = lm_maze_longest_game, \
    .tick_seconds = lm_maze_tick_seconds, .grid = lm_maze_grid,             \
    .player_cell = lm_maze_player_cell, .find_risks = lm_maze_find_risks,   \
    .pressed = lm_maze_pressed, .mark_death = lm_maze_bot_mark_death,       \
    .find_causes = lm_maze_find_causes
