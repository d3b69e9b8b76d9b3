/* Each ghost is followed down all its ways by its policy's odds, which gives the danger of every
 * cell in every round. The player's safest walk through that is then found from its end. */
#include "maze/bots/berkeley-odds.h"

#include "maze/game/berkeley.h"

enum {
    /* The cells within reach on an open floor, for this game has no tunnels. */
    MOST_CELLS = 2 * LM_MOST_FORESIGHT * (LM_MOST_FORESIGHT + 1) + 1,
    MOST_TRAILS = MOST_CELLS * LM_DIRECTION_COUNT,
    NEGLIGIBLE = LM_CERTAIN / 1024,
    /* Who eats a ghost is often out of its way by the time that it comes back. */
    RESTART_ODDS = LM_CERTAIN / 2,
};

/* One place where a ghost may be. */
typedef struct {
    LmNode node;
    LmDirection facing;
    guint32 odds;
} Trail;

typedef struct {
    guint count;
    Trail all[MOST_TRAILS];
} Trails;

struct LmForecast {
    const LmMaze *maze;
    const LmPosition *position;
    int rounds;
    guint64 work;
    LmDistances *reach; /* of the player, within the rounds */
    guint16 *place;     /* by node within reach: its place in reach->queue */
    guint16 *trail_at;  /* by node and facing: 1 + its place in the trails being made, or 0 */
    Trails trails[2];
    /* By round and place: the odds that a hunting ghost stands there when the round is over. */
    guint32 danger[LM_MOST_FORESIGHT + 1][MOST_CELLS];
    /* The same for a ghost that aims, and would therefore step there if the player did. */
    guint32 strikes[LM_MOST_FORESIGHT + 1][MOST_CELLS];
    gboolean has_danger;
};

LmForecast *lm_forecast_new(const LmMaze *maze)
{
    LmForecast *forecast = g_new0(LmForecast, 1);
    forecast->maze = maze;
    forecast->reach = lm_distances_new(maze);
    forecast->place = g_new(guint16, maze->node_count);
    forecast->trail_at = g_new0(guint16, (gsize)maze->node_count * LM_DIRECTION_COUNT);
    return forecast;
}

void lm_forecast_free(LmForecast *forecast)
{
    g_free(forecast->reach);
    g_free(forecast->place);
    g_free(forecast->trail_at);
    g_free(forecast);
}

static int steps_to_player(const LmMaze *maze, const LmPosition *position, LmNode node)
{
    return lm_point_steps(lm_maze_cell(maze, node), lm_maze_cell(maze, position->player.node));
}

gboolean lm_forecast_may_restart(const LmMaze *maze, const LmPosition *position, guint32 ghost)
{
    return lm_berkeley_of(maze, position)->ghosts[ghost].scared_moves > 0 &&
           steps_to_player(maze, position, position->ghosts[ghost].node) <= 2;
}

static LmVisit enter_in_time(const void *data, G_GNUC_UNUSED LmNode node,
                             G_GNUC_UNUSED LmDirection direction, guint32 steps)
{
    const LmForecast *forecast = data;
    return steps <= (guint32)forecast->rounds ? LM_VISIT_ENTER : LM_VISIT_SKIP;
}

static void find_reach(LmForecast *forecast)
{
    LmDistances *reach = forecast->reach;
    lm_distances_restart(reach);
    lm_distances_add(reach, forecast->position->player.node, 0);
    lm_distances_spread(reach, forecast->maze->play_count, LM_UP, enter_in_time, forecast);
    for (guint32 place = 0; place < reach->reached; place++)
        forecast->place[reach->queue[place]] = (guint16)place;
    for (int round = 0; round <= forecast->rounds; round++) {
        memset(forecast->danger[round], 0, reach->reached * sizeof(guint32));
        memset(forecast->strikes[round], 0, reach->reached * sizeof(guint32));
    }
    forecast->has_danger = FALSE;
    forecast->work = reach->reached;
}

static guint16 *trail_at(const LmForecast *forecast, Trail trail)
{
    return &forecast->trail_at[(gsize)trail.node * LM_DIRECTION_COUNT + trail.facing];
}

static void add_trail(const LmForecast *forecast, Trails *trails, Trail trail)
{
    guint16 *at = trail_at(forecast, trail);
    if (*at > 0) {
        trails->all[*at - 1].odds += trail.odds;
    } else {
        trails->all[trails->count++] = trail;
        *at = (guint16)trails->count;
    }
}

static void share_out(const LmForecast *forecast, Trails *trails, LmNode node,
                      const LmDirection *ways, guint32 count, guint32 odds)
{
    for (guint32 each = 0; each < count; each++)
        add_trail(forecast, trails,
                  (Trail){forecast->maze->nodes[node].next[ways[each]], ways[each], odds / count});
}

/* From afar, a directional ghost is taken to aim at where the player stands now. */
static void step_on(LmForecast *forecast, Trail trail, int round, gboolean is_scared, Trails *next)
{
    const LmMaze *maze = forecast->maze;
    LmDirection ways[LM_DIRECTION_COUNT];
    guint32 count = lm_berkeley_list_ways(maze, trail.node, trail.facing, ways);
    const guint32 aimed =
        count > 1 && lm_berkeley_ghosts_aim(maze) ? trail.odds * LM_BERKELEY_AIMED_IN_FIVE / 5 : 0;
    share_out(forecast, next, trail.node, ways, count, trail.odds - aimed);
    if (aimed == 0)
        return;
    for (guint32 each = 0; each < count && !is_scared; each++) {
        const LmNode node = maze->nodes[trail.node].next[ways[each]];
        if (forecast->reach->steps[node] <= (guint32)round)
            forecast->strikes[round][forecast->place[node]] += aimed;
    }
    count = lm_berkeley_keep_best_ways(maze, trail.node, forecast->position->player.node, is_scared,
                                       ways, count);
    share_out(forecast, next, trail.node, ways, count, aimed);
}

static void step_all_on(LmForecast *forecast, const Trails *trails, int round, gboolean is_scared,
                        Trails *next)
{
    const int in_range = 2 * forecast->rounds - round + 1;
    next->count = 0;
    for (const Trail *trail = trails->all; trail < trails->all + trails->count; trail++) {
        if (trail->odds >= NEGLIGIBLE &&
            steps_to_player(forecast->maze, forecast->position, trail->node) <= in_range)
            step_on(forecast, *trail, round, is_scared, next);
    }
    for (guint each = 0; each < next->count; each++)
        *trail_at(forecast, next->all[each]) = 0;
    forecast->work += trails->count + next->count;
}

static void note_danger(LmForecast *forecast, const Trails *trails, int round)
{
    for (const Trail *trail = trails->all; trail < trails->all + trails->count; trail++) {
        if (forecast->reach->steps[trail->node] <= (guint32)round + 1) {
            forecast->danger[round][forecast->place[trail->node]] += trail->odds;
            forecast->has_danger = TRUE;
        }
    }
}

/* A scared ghost is counted as on the cell ahead from the moment that it sets out for it. */
static void follow(LmForecast *forecast, Trail start, LmBerkeleyGhost ghost)
{
    Trails *trails = &forecast->trails[0];
    Trails *next = &forecast->trails[1];
    if (ghost.is_between)
        start.node = forecast->maze->nodes[start.node].next[start.facing];
    trails->all[0] = start;
    trails->count = 1;
    for (int round = 0; round <= forecast->rounds && trails->count > 0; round++) {
        const gboolean is_scared = round <= ghost.scared_moves;
        if (round > 0 && !(is_scared && ghost.is_between)) {
            step_all_on(forecast, trails, round, is_scared, next);
            Trails *const spare = trails;
            trails = next;
            next = spare;
        }
        ghost.is_between ^= round > 0;
        if (round >= ghost.scared_moves)
            note_danger(forecast, trails, round);
    }
}

static void follow_ghosts(LmForecast *forecast)
{
    const LmMaze *maze = forecast->maze;
    const LmPosition *position = forecast->position;
    for (guint32 each = 0; each < maze->ghost_count; each++) {
        const LmActor *actor = &position->ghosts[each];
        const LmBerkeleyGhost ghost = lm_berkeley_of(maze, position)->ghosts[each];
        if (ghost.scared_moves <= forecast->rounds)
            follow(forecast, (Trail){actor->node, actor->facing, LM_CERTAIN}, ghost);
        if (lm_forecast_may_restart(maze, position, each))
            follow(forecast, (Trail){maze->spawns[each].node, LM_NO_DIRECTION, RESTART_ODDS},
                   (LmBerkeleyGhost){0});
    }
    forecast->work += maze->ghost_count;
}

/* A power-up and the last coin both save the player, even from a ghost that stands on them. */
static gboolean is_refuge(const LmForecast *forecast, LmNode node)
{
    const LmItem item = lm_position_item(forecast->maze, forecast->position, node);
    return item == LM_ITEM_POWER || (item == LM_ITEM_COIN && forecast->position->coins_left == 1);
}

/* The odds of a player who moves to a place in that round, given those of the round after. */
static guint32 odds_at(const LmForecast *forecast, int round, guint32 place, const guint32 *later)
{
    const LmNode node = forecast->reach->queue[place];
    if (is_refuge(forecast, node))
        return LM_CERTAIN;
    guint32 best = round == forecast->rounds ? LM_CERTAIN : later[place];
    for (int way = 0; way < LM_DIRECTION_COUNT && best < LM_CERTAIN; way++) {
        const LmNode next = forecast->maze->nodes[node].next[way];
        if (lm_maze_in_play(forecast->maze, next))
            best = MAX(best, later[forecast->place[next]]);
    }
    guint32 danger = forecast->danger[round - 1][place] +
                     MAX(forecast->danger[round][place], forecast->strikes[round][place]);
    danger = MIN(danger, LM_CERTAIN);
    /* A later danger can be seen coming and dodged, unless it is nearly certain. */
    if (round > 1)
        danger = danger * danger / LM_CERTAIN;
    return best * (LM_CERTAIN - danger) / LM_CERTAIN;
}

LmOdds lm_forecast_odds(LmForecast *forecast, const LmPosition *position, int rounds)
{
    const LmDistances *reach = forecast->reach;
    forecast->position = position;
    forecast->rounds = rounds;
    find_reach(forecast);
    follow_ghosts(forecast);

    guint32 by_place[2][MOST_CELLS] = {{0}};
    /* Without danger one round says all. */
    forecast->rounds = forecast->has_danger ? rounds : 1;
    for (int round = forecast->rounds; round > 0; round--) {
        for (guint32 place = 0;
             place < reach->reached && reach->steps[reach->queue[place]] <= (guint32)round;
             place++, forecast->work++)
            by_place[round % 2][place] = odds_at(forecast, round, place, by_place[(round + 1) % 2]);
    }
    LmOdds odds = {.of_stop = by_place[1][0], .work = forecast->work};
    for (int way = 0; way < LM_DIRECTION_COUNT; way++) {
        const LmNode next = forecast->maze->nodes[position->player.node].next[way];
        if (lm_maze_in_play(forecast->maze, next))
            odds.of_step[way] = by_place[1][forecast->place[next]];
    }
    return odds;
}
