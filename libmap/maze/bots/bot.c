/* The bots of the game `mazekit`, which differ in how late they see the ghosts. */
#include "maze/bots/common.h"
#include "maze/bots/plan.h"

#include <glib/gi18n-lib.h>

enum {
    /* For each so many steps without a coin, a bot dares to come a step closer to the ghosts. */
    PATIENCE_STEPS = 60,
    DELAY_SPREAD = 30, /* percent, either way */
    LEAST_HORIZON = 6,
    HORIZON_SPREAD = 4,
    /* A router remembers this much, so it is paid for once and not in each game. */
    CHEAP_ROUTING = 4 << 20,
    ROUTED_CELL_WORK = 4,
};

typedef struct {
    int reaction_ms;
    guint32 slip_percent; /* of steps, those for which no key is pressed */
} Skill;

static const Skill skills[SKILL_COUNT] = {
    [NOVICE] = {350, 12},
    [REGULAR] = {270, 6},
    [EXPERT] = {200, 1},
};

static const LmBotVariant variants[SKILL_COUNT] = {
    [NOVICE] = {"novice", N_("Slow to react, often misses a turn")},
    [REGULAR] = {"regular", N_("Between the two")},
    [EXPERT] = {"expert", N_("Quick to react, rarely misses a turn")},
};

typedef struct {
    LmMazeBot base;
    LmRouter *router; /* the game's, where its work counts; else NULL */
    guint64 routed;
    LmPlanner *planner;
    const Skill *skill;
    LmRandom random;

    LmActor *memory; /* a ring of the ghosts at each of the last `delay` + 1 ticks */
    int delay;
    int newest;
    int horizon;
    int caution;

    guint32 choices_since_coin;
} Bot;

static int delay_of(const LmMaze *maze, const Skill *skill)
{
    const gint64 tick = maze->pace.tick_microseconds;
    return (int)(((gint64)skill->reaction_ms * 1000 + tick / 2) / tick);
}

/* The cells visited to send every ghost home. */
static guint64 homing_cost(const LmMaze *maze)
{
    return (guint64)maze->ghost_count * maze->node_count;
}

/* The same for every path that ghosts may ask for. */
static guint64 routing_cost(const LmMaze *maze)
{
    return homing_cost(maze) +
           (maze->steers_by_path ? (guint64)maze->play_count * maze->play_count : 0);
}

static void *new_bot(const LmLevel *level, void *scratch)
{
    Bot *bot = g_new0(Bot, 1);
    lm_maze_bot_init(&bot->base, level);
    bot->router = routing_cost(bot->base.maze) > CHEAP_ROUTING ? scratch : NULL;
    bot->planner = lm_planner_new(bot->base.maze);
    const gsize ticks = 2 * (gsize)delay_of(bot->base.maze, &skills[NOVICE]) + 1;
    bot->memory = g_new(LmActor, ticks * MAX(bot->base.maze->ghost_count, 1));
    return bot;
}

static void free_bot(void *data)
{
    Bot *bot = data;
    lm_planner_free(bot->planner);
    lm_maze_bot_clear(&bot->base);
    g_free(bot->memory);
    g_free(bot);
}

static LmActor *memory_at(const Bot *bot, int slot)
{
    return bot->memory + (gsize)slot * bot->base.maze->ghost_count;
}

static int oldest_slot(const Bot *bot)
{
    return bot->newest == bot->delay ? 0 : bot->newest + 1;
}

static void watch(Bot *bot, const LmPosition *position)
{
    bot->newest = oldest_slot(bot);
    memcpy(memory_at(bot, bot->newest), position->ghosts,
           bot->base.maze->ghost_count * sizeof(LmActor));
}

/* The game waits for the player at the start and after a catch. */
static void take_a_good_look(Bot *bot, const LmPosition *position)
{
    for (int tick = 0; tick <= bot->delay; tick++)
        watch(bot, position);
    bot->choices_since_coin = 0;
}

static void begin(void *data, const LmState *state, guint variant, guint64 seed)
{
    Bot *bot = data;
    bot->skill = &skills[variant];
    bot->random.state = seed;
    /* Each game is by another player of that skill, so that no quirk of one decides a rating. */
    const int percent =
        100 - DELAY_SPREAD + (int)lm_random_draw(&bot->random, 2 * DELAY_SPREAD + 1);
    bot->delay = delay_of(bot->base.maze, bot->skill) * percent / 100;
    bot->horizon = LEAST_HORIZON + (int)lm_random_draw(&bot->random, HORIZON_SPREAD);
    bot->caution = (int)lm_random_draw(&bot->random, (guint32)bot->base.maze->pace.player_ticks);
    bot->newest = 0;
    bot->base.choices = bot->base.choices_in_danger = 0;
    lm_planner_forget(bot->planner);
    /* What it remembers of a thread's earlier games must not change this one's cost. */
    if (bot->router)
        lm_router_init(bot->router, bot->base.maze);
    bot->routed = 0;
    take_a_good_look(bot, lm_position_of(state));
}

static guint64 press_key(Bot *bot, LmPosition *position)
{
    const int pace = bot->base.maze->pace.player_ticks;
    const int daring = (int)MIN(bot->choices_since_coin / PATIENCE_STEPS, 1000);
    const LmSighting sighting = {
        .ghosts = memory_at(bot, oldest_slot(bot)),
        .age = bot->delay,
        .horizon = bot->horizon,
        .caution = bot->caution - daring * pace,
    };
    const LmWayChoice choice = lm_planner_choose(bot->planner, position, &sighting, &bot->random);
    bot->base.choices++;
    bot->choices_since_coin++;
    bot->base.choices_in_danger += choice.in_danger ? 1 : 0;
    if (lm_random_draw(&bot->random, 100) >= bot->skill->slip_percent &&
        choice.direction != LM_NO_DIRECTION)
        position->wanted = (guint8)choice.direction;
    return choice.work;
}

/* The first catch is paid for in advance, since it may cost all that in a single tick. */
static guint64 routing_work(Bot *bot, const LmPosition *position)
{
    if (!bot->router)
        return 0;
    const guint64 before = bot->routed;
    bot->routed = lm_router_work(bot->router);
    return ROUTED_CELL_WORK * (bot->routed - before) +
           (position->state.result.ticks == 0 ? homing_cost(bot->base.maze) : 0);
}

static guint64 act(void *data, LmState *state)
{
    Bot *bot = data;
    LmPosition *position = (LmPosition *)state;
    if (position->events & LM_EVENT_ATE_COIN)
        bot->choices_since_coin = 0;
    if (position->events & LM_EVENT_CAUGHT)
        take_a_good_look(bot, position);
    watch(bot, position);
    bot->base.ghosts = memory_at(bot, bot->newest);
    const guint64 tick_work =
        2 + (guint64)bot->base.maze->ghost_count + routing_work(bot, position) +
        (position->events & LM_EVENT_CAUGHT ? bot->base.maze->play_count / 4 : 0);
    const gboolean steps_next = position->player.wait <= 1;
    return tick_work + (steps_next ? press_key(bot, position) : 0);
}

const LmBots lm_mazekit_bots = {
    .variants = variants,
    .variant_count = SKILL_COUNT,
    .new_bot = new_bot,
    .free_bot = free_bot,
    .begin = begin,
    .act = act,
    LM_MAZE_BOTS_IN_COMMON,
};
