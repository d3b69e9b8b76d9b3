#include "maze/bots/plan.h"

enum {
    NEVER = G_MAXINT32 / 2,
    /* The steps at which a ghost is noticed. All bots share it: one that saw further would flee
     * from more ghosts that never come, and fare worse. */
    SIGHT = 9,
    /* A frightened ghost is shunned again this many player's steps before it recovers. */
    FRIGHT_WARNING_STEPS = 4,
    /* Ghosts hardly draw random numbers, so a bot without whims would play one game over and over,
     * and be judged by that game's luck. This is of its steps from a junction. */
    WHIM_PERCENT = 20,
    /* What a way out is worth, beyond any number of ticks survived. */
    ESCAPE = NEVER + 1000,
    POWER_UP = NEVER + 2000,
};

struct LmPlanner {
    const LmMaze *maze;
    LmDistances *threat; /* from the ghosts */
    LmDistances *walk;   /* from the player */
    guint8 *through_ways;
    guint8 *came_by;
    guint8 *route; /* directions to a coin, the next one last */
    guint32 route_length;
    LmNode route_start;

    /* Of the choice being made. */
    const LmPosition *position;
    const LmSighting *sighting;
    guint first_direction;
    LmDirection shunned; /* as the first step of a route */
    guint64 work;
};

static void restart(LmPlanner *planner, LmDistances *distances)
{
    planner->work += distances->reached;
    lm_distances_restart(distances);
}

LmPlanner *lm_planner_new(const LmMaze *maze)
{
    LmPlanner *planner = g_new0(LmPlanner, 1);
    planner->maze = maze;
    planner->threat = lm_distances_new(maze);
    planner->walk = lm_distances_new(maze);
    planner->through_ways = lm_maze_count_through_ways(maze);
    planner->came_by = g_new(guint8, maze->play_count);
    planner->route = g_new(guint8, maze->play_count);
    return planner;
}

void lm_planner_free(LmPlanner *planner)
{
    g_free(planner->threat);
    g_free(planner->walk);
    g_free(planner->through_ways);
    g_free(planner->came_by);
    g_free(planner->route);
    g_free(planner);
}

void lm_planner_forget(LmPlanner *planner)
{
    restart(planner, planner->threat);
    restart(planner, planner->walk);
    planner->route_length = 0;
}

static int player_pace(const LmPlanner *planner)
{
    return planner->maze->pace.player_ticks;
}

static gboolean is_threat(const LmPlanner *planner, const LmActor *ghost)
{
    return ghost->state == LM_GHOST_HUNTING ||
           (ghost->state == LM_GHOST_FRIGHTENED &&
            planner->position->fright_left <= FRIGHT_WARNING_STEPS * player_pace(planner));
}

static LmVisit enter_within_sight(G_GNUC_UNUSED const void *data, G_GNUC_UNUSED LmNode node,
                                  G_GNUC_UNUSED LmDirection direction, guint32 steps)
{
    return steps <= SIGHT ? LM_VISIT_ENTER : LM_VISIT_SKIP;
}

static void map_threats(LmPlanner *planner)
{
    const LmMaze *maze = planner->maze;
    const LmActor *ghosts = planner->sighting->ghosts;
    restart(planner, planner->threat);
    for (const LmActor *ghost = ghosts; ghost < ghosts + maze->ghost_count; ghost++) {
        if (is_threat(planner, ghost) && planner->threat->steps[ghost->node] == LM_UNREACHED)
            lm_distances_add(planner->threat, ghost->node, 0);
    }
    /* Only ghosts that steer by path turn round of their own accord. */
    LmDistances *threat = planner->threat;
    threat->done = threat->reached;
    for (const LmActor *ghost = ghosts; ghost < ghosts + maze->ghost_count; ghost++) {
        if (!is_threat(planner, ghost))
            continue;
        const gboolean keeps_on = !maze->steers_by_path && !ghost->turns_back &&
                                  lm_maze_count_ways(maze, ghost->node) > 1;
        for (LmDirection way = LM_UP; way < LM_NO_DIRECTION; way++) {
            const LmNode next = maze->nodes[ghost->node].next[way];
            if (next != LM_NO_NODE && threat->steps[next] == LM_UNREACHED &&
                !(keeps_on && way == lm_direction_reverse(ghost->facing)))
                lm_distances_add(threat, next, 1);
        }
    }
    lm_distances_spread(planner->threat, maze->node_count, LM_UP, enter_within_sight, NULL);
}

/* The ticks until a ghost could be on `node`, taking each to be half way through its delay. */
static int ghost_arrival(const LmPlanner *planner, LmNode node)
{
    const guint32 steps = planner->threat->steps[node];
    const int pace = planner->maze->pace.ghost_ticks;
    return steps == LM_UNREACHED ? NEVER : (int)steps * pace - pace / 2 - planner->sighting->age;
}

/* Whether the player can get there in `steps`, and leave again, ahead of every ghost. */
static gboolean is_safe(const LmPlanner *planner, LmNode node, int steps)
{
    return planner->threat->steps[node] == LM_UNREACHED ||
           ghost_arrival(planner, node) > steps * player_pace(planner) + planner->sighting->caution;
}

static LmDirection nth_direction(const LmPlanner *planner, guint nth)
{
    return (LmDirection)((planner->first_direction + nth) % LM_DIRECTION_COUNT);
}

static void keep_route(LmPlanner *planner, LmNode goal)
{
    planner->route_start = planner->position->player.node;
    for (LmNode node = goal; node != planner->route_start;) {
        const LmDirection direction = planner->came_by[node];
        planner->route[planner->route_length++] = (guint8)direction;
        node = planner->maze->nodes[node].next[lm_direction_reverse(direction)];
    }
}

/* Goes round the ghosts that are near; those farther off will have moved by then. */
static LmVisit seek_coin(const void *data, LmNode node, LmDirection direction, guint32 steps)
{
    const LmPlanner *planner = data;
    if ((steps == 1 && direction == planner->shunned) ||
        (steps <= SIGHT && !is_safe(planner, node, (int)steps)))
        return LM_VISIT_SKIP;
    planner->came_by[node] = (guint8)direction;
    return lm_position_item(planner->maze, planner->position, node) == LM_ITEM_COIN
               ? LM_VISIT_STOP
               : LM_VISIT_ENTER;
}

static void find_route(LmPlanner *planner, LmDirection shunned)
{
    planner->route_length = 0;
    restart(planner, planner->walk);
    lm_distances_add(planner->walk, planner->position->player.node, 0);
    planner->shunned = shunned;
    const LmNode coin = lm_distances_spread(planner->walk, planner->maze->play_count,
                                            nth_direction(planner, 0), seek_coin, planner);
    if (coin != LM_NO_NODE)
        keep_route(planner, coin);
}

static gboolean frightens(const LmPlanner *planner, LmNode node)
{
    return lm_position_item(planner->maze, planner->position, node) == LM_ITEM_POWER &&
           planner->maze->pace.fright_ticks > 0;
}

static LmVisit seek_escape(const void *data, LmNode node, G_GNUC_UNUSED LmDirection direction,
                           guint32 steps)
{
    const LmPlanner *planner = data;
    if (!is_safe(planner, node, (int)steps))
        return LM_VISIT_SKIP;
    return frightens(planner, node) || (int)steps >= planner->sighting->horizon ? LM_VISIT_STOP
                                                                                : LM_VISIT_ENTER;
}

/* How good a step to `first` is for staying alive: POWER_UP less its distance, ESCAPE and more
 * with room to spare, or else the ticks until the player is cornered. */
static int prospect(LmPlanner *planner, LmNode first)
{
    LmDistances *walk = planner->walk;
    int best = ghost_arrival(planner, first);
    if (!is_safe(planner, first, 1) || first == planner->position->player.node)
        return best;
    restart(planner, walk);
    lm_distances_add(walk, planner->position->player.node, 0);
    walk->done = 1; /* the way leads through `first` alone */
    lm_distances_add(walk, first, 1);
    const LmNode end =
        frightens(planner, first)
            ? first
            : lm_distances_spread(walk, planner->maze->play_count, LM_UP, seek_escape, planner);
    if (end != LM_NO_NODE)
        return frightens(planner, end) ? POWER_UP - (int)walk->steps[end]
                                       : ESCAPE + (int)MIN(planner->threat->steps[first], 100);
    for (guint32 each = 1; each < walk->reached; each++)
        best = MAX(best, ghost_arrival(planner, walk->queue[each]));
    return best;
}

static gboolean route_is_good(LmPlanner *planner)
{
    const LmNode here = planner->position->player.node;
    if (planner->route_length == 0 || planner->route_start != here)
        return FALSE;
    const LmNode next = planner->maze->nodes[here].next[planner->route[planner->route_length - 1]];
    if (!is_safe(planner, next, 1))
        return FALSE;
    const int to_the_coin = (int)MIN(planner->route_length, SIGHT);
    const gboolean has_time_to_come_back = is_safe(planner, here, 2 * to_the_coin + 2);
    const gboolean wins = planner->position->coins_left == 1 && planner->route_length <= 2;
    return has_time_to_come_back || wins || prospect(planner, next) >= ESCAPE;
}

static LmDirection follow_route(LmPlanner *planner)
{
    const LmDirection direction = planner->route[--planner->route_length];
    planner->route_start = planner->maze->nodes[planner->route_start].next[direction];
    return direction;
}

/* Whether a ghost has followed the player into a blind alley. */
static gboolean is_bottled_up(const LmPlanner *planner)
{
    const LmDistances *threat = planner->threat;
    LmNode node = planner->position->player.node;
    while (planner->through_ways[node] == 0 && threat->steps[node] != LM_UNREACHED) {
        if (threat->steps[node] == 0)
            return lm_maze_in_play(planner->maze, node);
        node = planner->maze->nodes[node].next[lm_distances_downhill(threat, node)];
    }
    return FALSE;
}

/* Where a catch costs no ground, a life that is lost anyway is best lost on the way to a coin. */
static LmDirection charge(LmPlanner *planner)
{
    restart(planner, planner->threat);
    find_route(planner, LM_NO_DIRECTION);
    return planner->route_length > 0 ? follow_route(planner) : LM_NO_DIRECTION;
}

static LmDirection flee(LmPlanner *planner)
{
    LmDirection best = LM_NO_DIRECTION;
    int best_prospect = G_MININT;
    planner->route_length = 0;
    for (guint nth = 0; nth < LM_DIRECTION_COUNT; nth++) {
        const LmDirection direction = nth_direction(planner, nth);
        const LmNode next = planner->maze->nodes[planner->position->player.node].next[direction];
        if (!lm_maze_in_play(planner->maze, next))
            continue;
        const int worth = prospect(planner, next);
        if (worth > best_prospect) {
            best = direction;
            best_prospect = worth;
        }
    }
    return best_prospect < ESCAPE && planner->maze->game->catch_keeps_place &&
                   is_bottled_up(planner)
               ? charge(planner)
               : best;
}

LmWayChoice lm_planner_choose(LmPlanner *planner, const LmPosition *position,
                              const LmSighting *sighting, LmRandom *random)
{
    planner->position = position;
    planner->sighting = sighting;
    planner->first_direction = lm_random_draw(random, LM_DIRECTION_COUNT);
    planner->work = 0;
    map_threats(planner);
    gboolean has_route = route_is_good(planner);
    if (lm_maze_count_ways(planner->maze, position->player.node) > 2 &&
        lm_random_draw(random, 100) < WHIM_PERCENT) {
        find_route(planner, lm_random_draw(random, LM_DIRECTION_COUNT));
        has_route = route_is_good(planner);
    }
    if (!has_route) {
        find_route(planner, LM_NO_DIRECTION);
        has_route = route_is_good(planner);
    }
    const LmDirection direction = has_route ? follow_route(planner) : flee(planner);
    return (LmWayChoice){direction, !has_route, planner->work};
}
