/* The bots of the game `berkeley`. It has no clock, so they differ only in how far they look ahead.
 * Of the moves that look about as safe as the safest, they take the one toward the nearest coin,
 * by a way that gives the ghosts a wide berth if there is one. */
#include "maze/game/berkeley.h"
#include "maze/bots/berkeley-odds.h"
#include "maze/bots/common.h"

#include <glib/gi18n-lib.h>

enum {
    /* A bot gives up one such part of its odds for each round in which it has come no nearer to a
     * coin, since some coins are never safe. */
    DARING_PARTS = 1000,
    BERTH = 3, /* steps */
};

static const int foresight[SKILL_COUNT] = {
    [NOVICE] = 3, [REGULAR] = 6, [EXPERT] = LM_MOST_FORESIGHT};

static const LmBotVariant variants[SKILL_COUNT] = {
    [NOVICE] = {"novice", N_("Looks 3 moves ahead")},
    [REGULAR] = {"regular", N_("Looks 6 moves ahead")},
    [EXPERT] = {"expert", N_("Looks 12 moves ahead")},
};

typedef struct {
    LmMazeBot base;
    LmForecast *forecast;
    LmDistances *distances;
    LmDistances *from_ghosts;
    LmActor *threats; /* what base.ghosts points to */
    LmRandom random;
    int foresight;
    guint32 nearest;     /* the fewest steps to a coin since it last ate one */
    guint32 idle_rounds; /* since then */
} Bot;

static void *new_bot(const LmLevel *level, G_GNUC_UNUSED void *scratch)
{
    const LmMaze *maze = lm_maze_of(level);
    Bot *bot = g_new0(Bot, 1);
    lm_maze_bot_init(&bot->base, level);
    bot->forecast = lm_forecast_new(maze);
    bot->distances = lm_distances_new(maze);
    bot->from_ghosts = lm_distances_new(maze);
    bot->base.ghosts = bot->threats = g_new0(LmActor, maze->ghost_count);
    return bot;
}

static void free_bot(void *data)
{
    Bot *bot = data;
    lm_maze_bot_clear(&bot->base);
    lm_forecast_free(bot->forecast);
    g_free(bot->distances);
    g_free(bot->from_ghosts);
    g_free(bot->threats);
    g_free(bot);
}

static void begin(void *data, G_GNUC_UNUSED const LmState *state, guint variant, guint64 seed)
{
    Bot *bot = data;
    bot->foresight = foresight[variant];
    bot->random.state = seed;
    bot->base.choices = bot->base.choices_in_danger = bot->idle_rounds = 0;
    bot->nearest = LM_UNREACHED;
}

/* A scared ghost has no part in a death, unless it is eaten and strikes from its start. */
static void note_threats(Bot *bot, const LmPosition *position)
{
    const LmMaze *maze = bot->base.maze;
    for (guint32 each = 0; each < maze->ghost_count; each++) {
        bot->threats[each] = position->ghosts[each];
        if (lm_berkeley_of(maze, position)->ghosts[each].scared_moves <= 1)
            continue;
        if (lm_forecast_may_restart(maze, position, each))
            bot->threats[each].node = maze->spawns[each].node;
        else
            bot->threats[each].state = LM_GHOST_RETURNING;
    }
}

static LmVisit enter_berth(G_GNUC_UNUSED const void *data, G_GNUC_UNUSED LmNode node,
                           G_GNUC_UNUSED LmDirection direction, guint32 steps)
{
    return steps <= BERTH ? LM_VISIT_ENTER : LM_VISIT_SKIP;
}

static void measure_from_ghosts(LmDistances *distances, const LmPosition *position)
{
    const LmMaze *maze = distances->maze;
    lm_distances_restart(distances);
    for (guint32 each = 0; each < maze->ghost_count; each++) {
        const LmActor *ghost = &position->ghosts[each];
        if (ghost->state == LM_GHOST_HUNTING && distances->steps[ghost->node] != 0)
            lm_distances_add(distances, ghost->node, 0);
    }
    lm_distances_spread(distances, maze->play_count, LM_UP, enter_berth, NULL);
}

typedef struct {
    const LmMaze *maze;
    const LmPosition *position;
    const LmOdds *odds;
    guint32 least_odds;
    const LmDistances *from_ghosts; /* or NULL, for a way that may pass them */
} Errand;

static LmVisit enter_toward_coin(const void *data, LmNode node, LmDirection direction,
                                 guint32 steps)
{
    const Errand *errand = data;
    if (steps == 1 && errand->odds->of_step[direction] < errand->least_odds)
        return LM_VISIT_SKIP;
    if (errand->from_ghosts && errand->from_ghosts->steps[node] <= steps)
        return LM_VISIT_SKIP;
    return lm_position_item(errand->maze, errand->position, node) == LM_ITEM_COIN ? LM_VISIT_STOP
                                                                                  : LM_VISIT_ENTER;
}

/* The first step to the nearest coin that a safe enough step leads to, or none. */
static LmDirection way_to_coin(Bot *bot, const Errand *errand, LmDirection first)
{
    const LmMaze *maze = errand->maze;
    LmDistances *distances = bot->distances;
    lm_distances_restart(distances);
    lm_distances_add(distances, errand->position->player.node, 0);
    LmNode node =
        lm_distances_spread(distances, maze->play_count, first, enter_toward_coin, errand);
    if (node == LM_NO_NODE)
        return LM_NO_DIRECTION;
    if (distances->steps[node] < bot->nearest) {
        bot->nearest = distances->steps[node];
        bot->idle_rounds = 0;
    }
    while (distances->steps[node] > 1) {
        const LmNode *next = maze->nodes[node].next;
        while (!lm_maze_in_play(maze, *next) ||
               distances->steps[*next] != distances->steps[node] - 1)
            next++;
        node = *next;
    }
    return lm_direction_reverse(lm_distances_downhill(distances, node));
}

/* A step wins a tie with a stop, since waiting lets the ghosts gather. */
static LmDirection safest_move(const LmOdds *odds, LmDirection first, guint32 *best)
{
    LmDirection move = LM_STOP;
    *best = odds->of_stop;
    for (guint nth = 0; nth < LM_DIRECTION_COUNT; nth++) {
        const LmDirection way = (LmDirection)((first + nth) % LM_DIRECTION_COUNT);
        if (odds->of_step[way] >= MAX(*best, 1)) {
            *best = odds->of_step[way];
            move = way;
        }
    }
    return move;
}

static guint64 act(void *data, LmState *state)
{
    Bot *bot = data;
    const LmMaze *maze = bot->base.maze;
    LmPosition *position = (LmPosition *)state;
    if (position->events & (LM_EVENT_ATE_COIN | LM_EVENT_CAUGHT))
        bot->nearest = LM_UNREACHED;
    if (lm_berkeley_of(maze, position)->is_caught)
        return 1 + maze->ghost_count;
    note_threats(bot, position);

    const LmOdds odds = lm_forecast_odds(bot->forecast, position, bot->foresight);
    const LmDirection first = (LmDirection)lm_random_draw(&bot->random, LM_DIRECTION_COUNT);
    guint32 best;
    const LmDirection safest = safest_move(&odds, first, &best);
    const guint32 daring = MIN(bot->idle_rounds, DARING_PARTS - 1);
    bot->idle_rounds++;
    measure_from_ghosts(bot->from_ghosts, position);
    Errand errand = {maze, position, &odds, best - best * daring / DARING_PARTS, bot->from_ghosts};
    LmDirection way = way_to_coin(bot, &errand, first);
    errand.from_ghosts = NULL;
    if (way == LM_NO_DIRECTION)
        way = way_to_coin(bot, &errand, first);
    position->wanted = (guint8)(way == LM_NO_DIRECTION ? safest : way);
    bot->base.choices++;
    /* Without a clock, a ghost that can be dodged is no strain. Only bad odds are. */
    bot->base.choices_in_danger += best < LM_CERTAIN / 2;
    return odds.work + bot->distances->reached;
}

const LmBots lm_berkeley_bots = {
    .variants = variants,
    .variant_count = SKILL_COUNT,
    .new_bot = new_bot,
    .free_bot = free_bot,
    .begin = begin,
    .act = act,
    LM_MAZE_BOTS_IN_COMMON,
};
