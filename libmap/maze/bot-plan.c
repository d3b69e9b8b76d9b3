#include "maze/bot-plan.h"

enum {
    NEVER = G_MAXINT32 / 2,
    /* A frightened ghost is shunned again this many player's steps before it recovers. */
    FRIGHT_WARNING_STEPS = 4,
    /* What a way out is worth, beyond any number of ticks survived. */
    ESCAPE = NEVER + 1000,
    POWER_UP = NEVER + 2000,
};

/* A breadth-first walk that is cleared in the time it took. */
typedef struct {
    LmNode *queue;
    gint32 *steps; /* -1 where it did not get */
    guint32 reached;
} Walk;

struct LmPlanner {
    const LmMaze *maze;
    Walk threat; /* from the ghosts */
    Walk walk;   /* from the player */
    guint8 *came_by;
    guint8 *route; /* directions to a coin, the next one last */
    guint32 route_length;
    LmNode route_start;

    /* Of the choice being made. */
    const LmGame *game;
    const LmSighting *sighting;
    guint first_direction;
    guint64 work;
};

static Walk walk_new(guint32 nodes)
{
    const Walk walk = {g_new(LmNode, nodes), g_new(gint32, nodes), 0};
    memset(walk.steps, 0xFF, nodes * sizeof(gint32));
    return walk;
}

static void walk_restart(LmPlanner *planner, Walk *walk)
{
    for (guint32 each = 0; each < walk->reached; each++)
        walk->steps[walk->queue[each]] = -1;
    planner->work += walk->reached;
    walk->reached = 0;
}

static void walk_add(Walk *walk, LmNode node, gint32 steps)
{
    walk->steps[node] = steps;
    walk->queue[walk->reached++] = node;
}

LmPlanner *lm_planner_new(const LmMaze *maze)
{
    LmPlanner *planner = g_new0(LmPlanner, 1);
    planner->maze = maze;
    planner->threat = walk_new(maze->node_count);
    planner->walk = walk_new(maze->play_count);
    planner->came_by = g_new(guint8, maze->play_count);
    planner->route = g_new(guint8, maze->play_count);
    return planner;
}

void lm_planner_free(LmPlanner *planner)
{
    g_free(planner->threat.queue);
    g_free(planner->threat.steps);
    g_free(planner->walk.queue);
    g_free(planner->walk.steps);
    g_free(planner->came_by);
    g_free(planner->route);
    g_free(planner);
}

void lm_planner_forget(LmPlanner *planner)
{
    walk_restart(planner, &planner->threat);
    walk_restart(planner, &planner->walk);
    planner->route_length = 0;
}

static int player_pace(const LmPlanner *planner)
{
    return planner->maze->settings[LM_KEY_PLAYER_SPEED];
}

static gboolean is_threat(const LmPlanner *planner, const LmGhost *ghost)
{
    return ghost->state == LM_GHOST_HUNTING ||
           (ghost->state == LM_GHOST_FRIGHTENED &&
            planner->game->fright_timer <= FRIGHT_WARNING_STEPS * player_pace(planner));
}

static void map_threats(LmPlanner *planner)
{
    const LmMaze *maze = planner->maze;
    const LmGhost *ghosts = planner->sighting->ghosts;
    Walk *threat = &planner->threat;
    walk_restart(planner, threat);
    for (const LmGhost *ghost = ghosts; ghost < ghosts + maze->ghost_count; ghost++) {
        if (is_threat(planner, ghost) && threat->steps[ghost->node] < 0)
            walk_add(threat, ghost->node, 0);
    }
    for (guint32 done = 0; done < threat->reached; done++) {
        const LmNode node = threat->queue[done];
        if (threat->steps[node] >= planner->sighting->sight)
            break;
        for (int direction = 0; direction < LM_DIRECTION_COUNT; direction++) {
            const LmNode next = maze->nodes[node].next[direction];
            if (next != LM_NO_NODE && threat->steps[next] < 0)
                walk_add(threat, next, threat->steps[node] + 1);
        }
    }
}

/* The ticks until a ghost could be on `node`, taking each to be half way through its delay. */
static int ghost_arrival(const LmPlanner *planner, LmNode node)
{
    const int steps = planner->threat.steps[node];
    const int pace = planner->maze->settings[LM_KEY_GHOST_SPEED];
    return steps < 0 ? NEVER : steps * pace - pace / 2 - planner->sighting->age;
}

/* Whether the player can get there in `steps`, and leave again, ahead of every ghost. */
static gboolean is_safe(const LmPlanner *planner, LmNode node, int steps)
{
    return planner->threat.steps[node] < 0 ||
           ghost_arrival(planner, node) > steps * player_pace(planner) + planner->sighting->caution;
}

static LmDirection nth_direction(const LmPlanner *planner, guint nth)
{
    return (LmDirection)((planner->first_direction + nth) % LM_DIRECTION_COUNT);
}

static void keep_route(LmPlanner *planner, LmNode goal)
{
    planner->route_start = planner->game->player;
    for (LmNode node = goal; node != planner->route_start;) {
        const LmDirection direction = planner->came_by[node];
        planner->route[planner->route_length++] = (guint8)direction;
        node = planner->maze->nodes[node].next[lm_direction_reverse(direction)];
    }
}

/* Goes round the ghosts that are near; those farther off will have moved by then. */
static void find_route(LmPlanner *planner)
{
    const LmMaze *maze = planner->maze;
    Walk *walk = &planner->walk;
    planner->route_length = 0;
    walk_restart(planner, walk);
    walk_add(walk, planner->game->player, 0);
    for (guint32 done = 0; done < walk->reached; done++) {
        const LmNode node = walk->queue[done];
        const int steps = walk->steps[node] + 1;
        for (guint nth = 0; nth < LM_DIRECTION_COUNT; nth++) {
            const LmDirection direction = nth_direction(planner, nth);
            const LmNode next = maze->nodes[node].next[direction];
            if (!lm_maze_in_play(maze, next) || walk->steps[next] >= 0 ||
                (steps <= planner->sighting->sight && !is_safe(planner, next, steps)))
                continue;
            walk_add(walk, next, steps);
            planner->came_by[next] = (guint8)direction;
            if (lm_game_item(maze, planner->game, next) == LM_ITEM_COIN) {
                keep_route(planner, next);
                return;
            }
        }
    }
}

static gboolean frightens(const LmPlanner *planner, LmNode node)
{
    return lm_game_item(planner->maze, planner->game, node) == LM_ITEM_POWER &&
           planner->maze->settings[LM_KEY_FRIGHTENED_MODE_DUR] > 0;
}

/* How good a step to `first` is for staying alive: POWER_UP less its distance, ESCAPE and more
 * with room to spare, or else the ticks until the player is cornered. */
static int prospect(LmPlanner *planner, LmNode first)
{
    const LmMaze *maze = planner->maze;
    Walk *walk = &planner->walk;
    int best = ghost_arrival(planner, first);
    if (!is_safe(planner, first, 1))
        return best;
    walk_restart(planner, walk);
    walk_add(walk, planner->game->player, 0);
    if (first != planner->game->player)
        walk_add(walk, first, 1);
    for (guint32 done = 1; done < walk->reached; done++) {
        const LmNode node = walk->queue[done];
        const int steps = walk->steps[node];
        if (frightens(planner, node))
            return POWER_UP - steps;
        if (steps >= planner->sighting->sight)
            return ESCAPE + (int)MIN((guint32)planner->threat.steps[first], 100);
        best = MAX(best, ghost_arrival(planner, node));
        for (int direction = 0; direction < LM_DIRECTION_COUNT; direction++) {
            const LmNode next = maze->nodes[node].next[direction];
            if (lm_maze_in_play(maze, next) && walk->steps[next] < 0 &&
                is_safe(planner, next, steps + 1))
                walk_add(walk, next, steps + 1);
        }
    }
    return best;
}

static gboolean route_is_good(LmPlanner *planner)
{
    const LmNode here = planner->game->player;
    if (planner->route_length == 0 || planner->route_start != here)
        return FALSE;
    const LmNode next = planner->maze->nodes[here].next[planner->route[planner->route_length - 1]];
    if (!is_safe(planner, next, 1))
        return FALSE;
    const int to_the_coin = (int)MIN(planner->route_length, (guint32)planner->sighting->sight);
    const gboolean has_time_to_come_back = is_safe(planner, here, 2 * to_the_coin + 2);
    const gboolean wins = planner->game->coins_left == 1 && planner->route_length <= 2;
    return has_time_to_come_back || wins || prospect(planner, next) >= ESCAPE;
}

static LmDirection follow_route(LmPlanner *planner)
{
    const LmDirection direction = planner->route[--planner->route_length];
    planner->route_start = planner->maze->nodes[planner->route_start].next[direction];
    return direction;
}

static LmDirection flee(LmPlanner *planner)
{
    LmDirection best = LM_NO_DIRECTION;
    int best_prospect = G_MININT;
    planner->route_length = 0;
    for (guint nth = 0; nth < LM_DIRECTION_COUNT; nth++) {
        const LmDirection direction = nth_direction(planner, nth);
        const LmNode next = planner->maze->nodes[planner->game->player].next[direction];
        if (!lm_maze_in_play(planner->maze, next))
            continue;
        const int worth = prospect(planner, next);
        if (worth > best_prospect) {
            best = direction;
            best_prospect = worth;
        }
    }
    return best;
}

LmWayChoice lm_planner_choose(LmPlanner *planner, const LmGame *game, const LmSighting *sighting,
                              LmRandom *random)
{
    planner->game = game;
    planner->sighting = sighting;
    planner->first_direction = lm_random_draw(random, LM_DIRECTION_COUNT);
    planner->work = 0;
    map_threats(planner);
    gboolean has_route = route_is_good(planner);
    if (!has_route) {
        find_route(planner);
        has_route = route_is_good(planner);
    }
    const LmDirection direction = has_route ? follow_route(planner) : flee(planner);
    return (LmWayChoice){direction, !has_route, planner->work};
}
