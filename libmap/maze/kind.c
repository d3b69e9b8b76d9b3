/* Mazes as a kind of level. */
#include "maze/kind.h"
#include "maze/bots/common.h"
#include "maze/check/check.h"
#include "maze/format/config.h"
#include "maze/search/search.h"

static char *read_name(const LmSource *source)
{
    g_auto(LmConfig) config;
    lm_config_read(&config, &source->files[LM_FILE_CONFIG], NULL);
    return config.name ? lm_printable(config.name) : NULL;
}

static void take_carry(LmLevel *level, LmCarry carry)
{
    lm_maze_carry((LmMaze *)level, carry);
}

static void *new_scratch(const LmLevel *level)
{
    return lm_router_new(lm_maze_of(level));
}

static void start(const LmLevel *level, LmState *state, guint64 seed)
{
    lm_position_start(lm_maze_of(level), (LmPosition *)state, seed);
}

static gboolean take_input(const LmLevel *level, LmState *state, const char *input)
{
    const gboolean stops =
        lm_maze_of(level)->game->can_stop && g_str_equal(input, lm_direction_name(LM_STOP));
    const LmDirection direction = stops ? LM_STOP : lm_direction_from_name(input);
    if (direction == LM_NO_DIRECTION)
        return FALSE;
    ((LmPosition *)state)->wanted = (guint8)direction;
    return TRUE;
}

static void tick(const LmLevel *level, LmState *state, void *scratch)
{
    lm_position_tick(lm_maze_of(level), (LmPosition *)state, scratch);
}

static LmEffort effort(const LmLevel *level, const LmState *state)
{
    const LmPosition *position = lm_position_of(state);
    return (LmEffort){position->steps, lm_position_lives_lost(lm_maze_of(level), position)};
}

static const LmBots *bots(const LmLevel *level)
{
    static const LmBots *const by_game[LM_GAME_COUNT] = {
        [LM_GAME_MAZEKIT] = &lm_mazekit_bots,
        [LM_GAME_BERKELEY] = &lm_berkeley_bots,
        [LM_GAME_ARCADE] = &lm_arcade_bots,
    };
    return by_game[level->game];
}

const LmKind lm_maze_kind = {
    .id = "maze",
    .main_file = "Map.txt",
    .config_file = "Config.txt",
    .rules = lm_maze_rules,
    .rule_count = LM_MAZE_RULE_COUNT,
    .check = lm_maze_check,
    .check_policy = lm_maze_check_policy,
    .read_name = read_name,
    .compile = lm_maze_compile,
    .free_level = lm_maze_free,
    .carry = take_carry,
    .new_scratch = new_scratch,
    .free_scratch = g_free,
    .start = start,
    .input = take_input,
    .tick = tick,
    .effort = effort,
    .usual_budget = lm_maze_usual_budget,
    .search = lm_maze_search,
    .check_play = lm_maze_check_start,
    .bots = bots,
};
