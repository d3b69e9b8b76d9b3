/* The bots of the game `arcade`. Like a practised player they know how its ghosts steer, so they
 * imagine the next few cells of a game and take a way on which they live. They differ in how far
 * they imagine, and in how often and how long their hands lag behind. */
#include "maze/bots/common.h"

#include <glib/gi18n-lib.h>

enum {
    MOST_SCENES = 16, /* a power of two, so that the ring outlasts its counter */
    MOST_TRIES = 120, /* moves imagined in one search */
    /* Without whims at junctions a bot would play one game over and over. */
    WHIM_PERCENT = 5,
    BYTES_FOR_WORK = 64,
};

typedef struct {
    guint horizon; /* cells; below MOST_SCENES */
    guint32 lag_ms;
    guint32 lag_percent; /* of its turns */
} Skill;

static const Skill skills[SKILL_COUNT] = {
    [NOVICE] = {4, 350, 12},
    [REGULAR] = {6, 270, 6},
    [EXPERT] = {8, 200, 1},
};

static const LmBotVariant variants[SKILL_COUNT] = {
    [NOVICE] = {"novice", N_("Looks a little way ahead, often turns late")},
    [REGULAR] = {"regular", N_("Between the two")},
    [EXPERT] = {"expert", N_("Looks far ahead, rarely turns late")},
};

/* An imagined choice. */
typedef struct {
    LmPosition *position;
    LmMove move;  /* that leads to the next scene */
    guint8 tried; /* a bit for each move */
} Scene;

typedef struct {
    LmMazeBot base;
    LmRouter *router;
    LmDistances *walk;
    guint8 *first_steps; /* by node: the direction in which the walk to it starts */
    LmActor *ghosts;
    const Skill *skill;
    LmRandom random;
    guint64 work; /* in this tick */

    /* A ring that holds the plan. It lasts while the game goes as imagined, so most choices only
     * add a move to its end. */
    Scene scenes[MOST_SCENES];
    guint first;
    guint length;        /* in moves */
    guint32 next_choice; /* a tick */
    gboolean lags;       /* so it chooses nothing before that tick */
    gboolean was_thwarted;
} Bot;

static void *new_bot(const LmLevel *level, void *scratch)
{
    Bot *bot = g_new0(Bot, 1);
    lm_maze_bot_init(&bot->base, level);
    const LmMaze *maze = bot->base.maze;
    bot->router = scratch;
    bot->walk = lm_distances_new(maze);
    bot->first_steps = g_new(guint8, maze->play_count);
    bot->base.ghosts = bot->ghosts = g_new0(LmActor, MAX(maze->ghost_count, 1));
    for (guint each = 0; each < MOST_SCENES; each++)
        bot->scenes[each].position = g_malloc0(level->state_size);
    return bot;
}

static void free_bot(void *data)
{
    Bot *bot = data;
    lm_maze_bot_clear(&bot->base);
    g_free(bot->walk);
    g_free(bot->first_steps);
    g_free(bot->ghosts);
    for (guint each = 0; each < MOST_SCENES; each++)
        g_free(bot->scenes[each].position);
    g_free(bot);
}

static void begin(void *data, G_GNUC_UNUSED const LmState *state, guint variant, guint64 seed)
{
    Bot *bot = data;
    bot->skill = &skills[variant];
    bot->random.state = seed;
    bot->base.choices = bot->base.choices_in_danger = 0;
    bot->length = bot->next_choice = 0;
    bot->lags = FALSE;
}

static Scene *scene_at(Bot *bot, guint depth)
{
    return &bot->scenes[(bot->first + depth) % MOST_SCENES];
}

static void set_scene(Bot *bot, Scene *scene, const LmPosition *position)
{
    const gsize size = bot->base.maze->level.state_size;
    memcpy(scene->position, position, size);
    scene->tried = 0;
    bot->work += size / BYTES_FOR_WORK;
}

/* The bot imagines with luck of its own, since nobody can know the game's. */
static void start_plan(Bot *bot, const LmPosition *position)
{
    set_scene(bot, scene_at(bot, 0), position);
    scene_at(bot, 0)->position->random.state = lm_random_next(&bot->random);
    bot->length = 0;
}

static gboolean goes_as_imagined(Bot *bot, const LmPosition *position)
{
    const gsize after_luck = offsetof(LmPosition, random) + sizeof position->random;
    return bot->length > 0 && memcmp((const char *)scene_at(bot, 1)->position + after_luck,
                                     (const char *)position + after_luck,
                                     bot->base.maze->level.state_size - after_luck) == 0;
}

typedef struct {
    const Bot *bot;
    const LmPosition *position;
    guint moves;
} Errand;

static LmVisit seek_goal(const void *data, LmNode node, LmDirection direction, guint32 steps)
{
    const Errand *errand = data;
    const LmMaze *maze = errand->bot->base.maze;
    guint8 *first_steps = errand->bot->first_steps;
    if (steps == 1 && !(errand->moves >> direction & 1))
        return LM_VISIT_SKIP;
    first_steps[node] = steps == 1
                            ? (guint8)direction
                            : first_steps[maze->nodes[node].next[lm_direction_reverse(direction)]];
    return lm_maze_is_goal(maze, lm_position_item(maze, errand->position, node)) ? LM_VISIT_STOP
                                                                                 : LM_VISIT_ENTER;
}

/* Of some moves, with a bit for each, the one that starts the shortest walk to a coin. */
static LmMove prefer(Bot *bot, const LmPosition *position, guint moves)
{
    if (moves & (moves - 1)) {
        lm_distances_restart(bot->walk);
        lm_distances_add(bot->walk, position->player.node, 0);
        const LmDirection first = lm_random_draw(&bot->random, LM_DIRECTION_COUNT);
        if ((moves >> first & 1) && lm_random_draw(&bot->random, 100) < WHIM_PERCENT)
            return (LmMove)first;
        const LmNode goal = lm_distances_spread(bot->walk, bot->base.maze->play_count, first,
                                                seek_goal, &(Errand){bot, position, moves});
        bot->work += bot->walk->reached;
        if (goal != LM_NO_NODE)
            return bot->first_steps[goal];
    }
    return (LmMove)__builtin_ctz(moves);
}

/* A bit for each move that is left to try in the plan's last scene. A plan turns round only where
 * a trail of coins ends, or at once and as a last resort, which keeps the search small. */
static guint list_untried(Bot *bot)
{
    const LmMaze *maze = bot->base.maze;
    const Scene *scene = scene_at(bot, bot->length);
    LmMove moves[LM_MOST_MOVES];
    guint all = 0;
    for (int each = maze->game->list_moves(maze, scene->position, false, moves); each-- > 0;)
        all |= 1U << moves[each];
    if (scene->tried == 0 && (scene->position->events & (LM_EVENT_ATE_COIN | LM_EVENT_ATE_POWER) ||
                              scene->position->steps == 0))
        return all;
    const guint onward =
        all & ~(1U << lm_direction_reverse(scene->position->player.facing) | 1U << LM_MOVE_WAIT);
    return onward & ~scene->tried            ? onward & ~scene->tried
           : bot->length == 0 || onward == 0 ? all & ~scene->tried
                                             : 0;
}

static gboolean is_close_call(const LmMaze *maze, const LmPosition *position)
{
    const LmNode *next = maze->nodes[position->player.node].next;
    for (const LmActor *ghost = position->ghosts; ghost < position->ghosts + maze->ghost_count;
         ghost++) {
        if (ghost->state == LM_GHOST_HUNTING && lm_maze_in_play(maze, ghost->node) &&
            (ghost->node == next[LM_UP] || ghost->node == next[LM_LEFT] ||
             ghost->node == next[LM_DOWN] || ghost->node == next[LM_RIGHT]))
            return TRUE;
    }
    return FALSE;
}

/* Adds a move to the plan, unless it ends badly. */
static gboolean imagine(Bot *bot, LmMove move, gboolean is_wary)
{
    const LmMaze *maze = bot->base.maze;
    Scene *scene = scene_at(bot, bot->length);
    Scene *next = scene_at(bot, bot->length + 1);
    scene->move = move;
    scene->tried |= 1U << move;
    set_scene(bot, next, scene->position);
    lm_position_advance(maze, next->position, bot->router, NULL, move, G_MAXINT32);
    bot->work += (guint64)maze->pace.player_ticks * (2 + maze->ghost_count) / 2;
    if (next->position->events & LM_EVENT_CAUGHT ||
        (is_wary && !lm_position_is_over(next->position) && is_close_call(maze, next->position)))
        return FALSE;
    bot->length++;
    return TRUE;
}

/* Extends the plan to the horizon, depth first. If that fails, `best` is the first move of the plan
 * that got farthest. */
static gboolean search(Bot *bot, gboolean is_wary, LmMove *best)
{
    guint farthest = 0;
    for (guint tries = 0; tries < MOST_TRIES;) {
        const LmPosition *last = scene_at(bot, bot->length)->position;
        if (bot->length > farthest) {
            farthest = bot->length;
            *best = scene_at(bot, 0)->move;
        }
        if (bot->length == bot->skill->horizon || lm_position_is_over(last))
            return TRUE;
        const guint moves = list_untried(bot);
        if (moves == 0 && bot->length == 0)
            break;
        if (moves == 0) {
            bot->length--;
            continue;
        }
        bot->was_thwarted |= !imagine(bot, prefer(bot, last, moves), is_wary);
        tries++;
    }
    bot->length = 0;
    return FALSE;
}

/* A bot keeps a cell between itself and the ghosts while it can. */
static LmMove choose(Bot *bot, const LmPosition *position)
{
    if (goes_as_imagined(bot, position)) {
        bot->first++;
        bot->length--;
    } else {
        start_plan(bot, position);
    }
    LmMove move = LM_MOVE_WAIT;
    bot->was_thwarted = FALSE;
    if (!search(bot, TRUE, &move)) {
        start_plan(bot, position);
        search(bot, FALSE, &move);
    }
    bot->base.choices++;
    bot->base.choices_in_danger += bot->was_thwarted ? 1 : 0;
    return move;
}

static void press_key(Bot *bot, LmPosition *position)
{
    const LmPace *pace = &bot->base.maze->pace;
    const guint32 now = position->state.result.ticks;
    const LmDirection key = lm_move_key(choose(bot, position));
    const gboolean turns = key != LM_NO_DIRECTION && key != position->wanted;
    bot->lags = turns && lm_random_draw(&bot->random, 100) < bot->skill->lag_percent;
    if (bot->lags)
        bot->next_choice = now + bot->skill->lag_ms * 1000 / (guint32)pace->tick_microseconds;
    else if (bot->length > 0)
        bot->next_choice = scene_at(bot, 1)->position->state.result.ticks;
    else
        bot->next_choice = now + (guint32)pace->player_ticks;
    if (turns && !bot->lags)
        position->wanted = (guint8)key;
}

static guint64 act(void *data, LmState *state)
{
    Bot *bot = data;
    const LmMaze *maze = bot->base.maze;
    LmPosition *position = (LmPosition *)state;
    memcpy(bot->ghosts, position->ghosts, maze->ghost_count * sizeof(LmActor));
    /* The ghosts' ways home are paid for in advance, since one tick may need them all. */
    bot->work = (2 + (guint64)maze->ghost_count) / 2 +
                (state->result.ticks == 0 ? (guint64)maze->ghost_count * maze->node_count : 0);
    if (position->events & LM_EVENT_CAUGHT) {
        bot->length = bot->next_choice = 0;
        bot->work += maze->play_count / 4;
    } else if (state->result.ticks >= bot->next_choice ||
               (!bot->lags && position->events & LM_EVENT_STEPPED)) {
        press_key(bot, position);
    }
    return bot->work;
}

const LmBots lm_arcade_bots = {
    .variants = variants,
    .variant_count = SKILL_COUNT,
    .new_bot = new_bot,
    .free_bot = free_bot,
    .begin = begin,
    .act = act,
    LM_MAZE_BOTS_IN_COMMON,
};
