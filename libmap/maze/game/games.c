/* The list of games. It stands apart, since they all build on maze.c. */
#include "maze/game/game.h"

const LmGame *const lm_games[LM_GAME_COUNT] = {
    [LM_GAME_MAZEKIT] = &lm_mazekit_game,
    [LM_GAME_BERKELEY] = &lm_berkeley_game,
    [LM_GAME_ARCADE] = &lm_arcade_game,
};
