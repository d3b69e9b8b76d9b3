#include "maze/search/search.h"
#include "play/session.h"
#include "solve/rate-games.h"

#include <glib/gi18n-lib.h>

/* A bot's win is a proof too, and on a vast maze it costs far less than a beam's. */

enum {
    WORK_IN_A_TICK = 64
};

static gboolean bot_goes_on(G_GNUC_UNUSED double share, void *data)
{
    LmSearch *search = data;
    lm_search_report(search);
    return !search->cancelled;
}

static void play_bot(LmMazeSearch *context, guint variant)
{
    const LmLevel *level = &context->maze->level;
    LmSearch *search = context->search;
    const guint64 ticks = MIN((search->options.budget - search->spent) / 2, G_MAXUINT32);
    const LmBotTrial trial = {
        .variant = variant,
        .seed = search->options.seed,
        .bot_seed = variant,
        .most_work = ticks * WORK_IN_A_TICK,
        .progress = {bot_goes_on, search},
    };
    LmBotGame game;
    g_autoptr(LmReplay) replay = lm_bot_trial_play(level, &trial, &game);
    lm_search_spend(search, MAX(game.work / WORK_IN_A_TICK, MIN(game.ticks, ticks)));
    if (game.ticks > ticks)
        return;
    g_autoptr(LmSession) session = lm_session_new_playback(level, replay, NULL);
    lm_session_seek(session, replay->end.ticks);
    lm_position_keep(context, replay, lm_position_of(session->state));
}

/* Has each bot play once, until one wins. */
static void search_by_bots(LmMazeSearch *context)
{
    /* The best comes last in the list. */
    for (guint variant = lm_bots_of(&context->maze->level)->variant_count;
         variant-- > 0 && !context->search->win && lm_maze_search_goes_on(context);)
        play_bot(context, variant);
}

enum {
    USUAL_BUDGET = 200000000,
    QUICK_ROUNDS = 3,
    EXHAUSTION_SHARE = 32, /* each attempt gets this part of the budget */
    OTHER_SEEDS_SHARE = 32,
    TICKS_TO_START_A_BEAM = 200,
    PRICELESS = 1 << 20,
};

static gboolean has_ghosts_at_large(const LmMaze *maze)
{
    for (guint32 ghost = 0; ghost < maze->ghost_count; ghost++) {
        const LmNode node = maze->spawns[ghost].node;
        if (lm_maze_in_play(maze, node) || maze->way_in[node - maze->play_count] != LM_NO_DIRECTION)
            return TRUE;
    }
    return FALSE;
}

/* A tick costs more with many ghosts, and with large games to copy. */
guint64 lm_maze_usual_budget(const LmLevel *level)
{
    const LmMaze *maze = lm_maze_of(level);
    guint64 cost = 1 + maze->ghost_count / 16;
    if (has_ghosts_at_large(maze))
        cost += level->state_size / 1024;
    return USUAL_BUDGET / cost;
}

static LmBeamStyle quick_style(guint32 round)
{
    static const int power_prices[QUICK_ROUNDS] = {0, 400, 100};
    const guint32 width = 8U << 2 * round;
    return (LmBeamStyle){
        .width = width,
        .games_on_a_cell = MAX(2, width / 32),
        .power_price = power_prices[round],
        .life_price = PRICELESS,
        .noise = 1,
        .noise_seed = round,
    };
}

/* No one style wins every maze. The tables' lengths share no factor, so all pairs come up. */
static LmBeamStyle wide_style(const LmMazeSearch *context, guint32 number)
{
    static const LmBeamStyle styles[] = {
        {512, 4, .power_price = 1200, .life_price = 1200, .depth_price = 12, .coarseness = 3},
        {512, 4, .power_price = 400, .life_price = 600, .depth_price = 12, .coarseness = 4},
        {256, 8, .power_price = 800, .life_price = PRICELESS},
        {256, 4, .power_price = 400, .life_price = 500, .depth_price = 8, .coarseness = 3,
         .retries = 3, .leftover_price = 8},
        {1024, 8, .power_price = 800, .life_price = 1000, .depth_price = 12, .coarseness = 3},
        {512, 16, .power_price = 100, .life_price = 200},
        {512, 4, .power_price = 800, .life_price = PRICELESS, .depth_price = 12, .coarseness = 4},
    };
    static const guint32 noises[] = {16, 8};
    LmBeamStyle style = styles[number % G_N_ELEMENTS(styles)];
    style.noise = noises[number % G_N_ELEMENTS(noises)];
    style.noise_seed = number;
    /* A sacrifice may be what a first win takes; a better one has to keep its lives. */
    if (context->has_win && number % 3 != 0)
        style.life_price = PRICELESS;
    return style;
}

static void run_job(LmMazeSearch *context, guint32 number)
{
    const guint64 ticks = MIN(context->search->options.budget, USUAL_BUDGET) / EXHAUSTION_SHARE;
    if (number == 0) {
        if (!context->has_win && context->maze->game->ignores_coins)
            lm_search_every_route(context, ticks);
        if (lm_maze_search_goes_on(context))
            lm_search_every_game(context, ticks);
    } else {
        const LmBeamStyle style = wide_style(context, number - 1);
        lm_search_beam(context, &style);
    }
}

/* Whether even the narrowest beam would take much of the budget to eat every coin. */
static gboolean is_vast(const LmMazeSearch *context)
{
    const LmMaze *maze = context->maze;
    const guint64 ticks =
        (guint64)maze->coin_count * maze->pace.player_ticks * quick_style(0).width * LM_MOST_MOVES;
    return ticks > context->search->options.budget / 4;
}

/* The checks let a power-up lie out of reach, which is fatal where it has to be eaten. */
static gboolean disprove_by_reach(LmMazeSearch *context)
{
    const LmMaze *maze = context->maze;
    for (LmNode node = maze->play_count; node < maze->node_count; node++) {
        if (!lm_maze_is_goal(maze, (LmItem)maze->items[node]))
            continue;
        const LmPoint cell = lm_maze_cell(maze, node);
        lm_maze_disprove(
            context, g_strdup_printf(
                         _("what lies in row %d, column %d must be eaten, and no way leads there"),
                         cell.y + 1, cell.x + 1));
        return TRUE;
    }
    return FALSE;
}

static void search_seed(LmMazeSearch *context)
{
    if (is_vast(context))
        search_by_bots(context);
    /* These win most levels, in less time than threads are worth. */
    for (guint32 round = 0; round < QUICK_ROUNDS && lm_maze_search_goes_on(context); round++) {
        const LmBeamStyle style = quick_style(round);
        lm_search_beam(context, &style);
    }
    if (!is_vast(context))
        search_by_bots(context);
    lm_search_portfolio(context, run_job);
}

/* For when the seed has no win, though other luck may have. Bad luck soon ends a beam, so a part
 * of the budget gets through many seeds. */
static void search_other_seeds(LmMazeSearch *context)
{
    LmSearch *search = context->search;
    const guint64 end = search->spent + search->options.budget / OTHER_SEEDS_SHARE;
    /* The best attempt stays one with the seed that was asked for. */
    LmReplay *attempt = g_steal_pointer(&search->attempt);
    const guint32 coins_left = search->coins_left;
    context->lives_to_spare = G_MAXINT;
    for (guint32 tries = 0; !search->win && search->spent < end && lm_search_goes_on(search);
         tries++) {
        const LmBeamStyle style = quick_style(tries % QUICK_ROUNDS);
        search->options.seed++;
        lm_search_spend(search, TICKS_TO_START_A_BEAM);
        lm_search_beam(context, &style);
    }
    lm_replay_free(search->attempt);
    search->attempt = attempt;
    search->coins_left = coins_left;
    /* The seed that won may also have a win that loses fewer lives. */
    if (search->win)
        search_seed(context);
}

void lm_maze_search(const LmLevel *level, LmSearch *search)
{
    const LmMaze *maze = lm_maze_of(level);
    g_autofree LmRouter *router = lm_router_new(maze);
    LmMazeSearch context = {maze, search, router, G_MAXINT, FALSE};
    if (disprove_by_reach(&context))
        return;
    /* Standing still is the attempt to beat. */
    lm_moves_keep(&context, NULL, 0);
    if (!has_ghosts_at_large(maze)) {
        lm_search_tour(&context);
        return;
    }
    search_seed(&context);
    if (!search->win && !search->disproof)
        search_other_seeds(&context);
}
