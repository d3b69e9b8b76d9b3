#include "maze/router.h"

enum {
    FIELD_BUDGET = 4 << 20, /* bytes for each of the two sets of fields */
    MIN_FIELDS = 8,         /* one tick has no more different targets */
    TRAIL_STEPS = 32,
};

#define UNREACHED G_MAXUINT32

/* The next steps of one ghost's way home, two bits each. */
typedef struct {
    guint64 steps;
    LmNode from;
    guint32 count;
} Trail;

/* A field holds, for one goal, the LmDirection to take at every node. */
struct LmRouter {
    const LmMaze *maze;
    guint32 *distances; /* UNREACHED between searches */
    LmNode *queue;
    guint32 reached;
    guint64 work;

    guint8 *fields;
    guint16 *field_of_goal; /* from 1; 0 for none */
    LmNode *goal_of_field;
    guint32 field_count;
    guint32 next_field;

    /* Each ghost has a field to its spawn, or only a trail where the fields would not fit. */
    guint8 *home_fields;
    guint8 *has_home_field;
    Trail *trails;
};

LmRouter *lm_router_new(const LmMaze *maze)
{
    LmRouter *router = g_new0(LmRouter, 1);
    router->maze = maze;
    router->distances = g_new(guint32, maze->node_count);
    memset(router->distances, 0xFF, maze->node_count * sizeof(guint32));
    router->queue = g_new(LmNode, maze->node_count);
    if (maze->steers_by_path) {
        router->field_count =
            MAX(MIN_FIELDS, MIN(FIELD_BUDGET / maze->play_count, maze->play_count));
        router->fields = g_malloc_n(router->field_count, maze->play_count);
        router->field_of_goal = g_new0(guint16, maze->play_count);
        router->goal_of_field = g_new0(LmNode, router->field_count);
    }
    if (maze->ghost_count <= MAX(MIN_FIELDS, FIELD_BUDGET / maze->node_count)) {
        router->home_fields = g_malloc_n(maze->ghost_count, maze->node_count);
        router->has_home_field = g_new0(guint8, maze->ghost_count);
    } else {
        router->trails = g_new0(Trail, maze->ghost_count);
    }
    return router;
}

void lm_router_free(LmRouter *router)
{
    if (!router)
        return;
    g_free(router->distances);
    g_free(router->queue);
    g_free(router->fields);
    g_free(router->field_of_goal);
    g_free(router->goal_of_field);
    g_free(router->home_fields);
    g_free(router->has_home_field);
    g_free(router->trails);
    g_free(router);
}

/* Measures outward from `goal` over the nodes below `limit`, until it comes to `stop`. Every step
 * can be taken back, so these are also the distances to the goal. */
static void search(LmRouter *router, LmNode goal, guint32 limit, LmNode stop)
{
    guint32 *distances = router->distances;
    guint32 reached = 0;
    distances[goal] = 0;
    router->queue[reached++] = goal;
    for (guint32 done = 0; done < reached && router->queue[done] != stop; done++) {
        const LmNode node = router->queue[done];
        for (int direction = 0; direction < LM_DIRECTION_COUNT; direction++) {
            const LmNode next = router->maze->nodes[node].next[direction];
            if (next < limit && distances[next] == UNREACHED) {
                distances[next] = distances[node] + 1;
                router->queue[reached++] = next;
            }
        }
    }
    router->reached = reached;
    router->work += reached;
}

guint64 lm_router_work(const LmRouter *router)
{
    return router->work;
}

static void forget_search(LmRouter *router)
{
    for (guint32 each = 0; each < router->reached; each++)
        router->distances[router->queue[each]] = UNREACHED;
}

static void fill_field(LmRouter *router, guint8 *field, LmNode goal, guint32 limit)
{
    search(router, goal, limit, LM_NO_NODE);
    for (LmNode node = 0; node < limit; node++)
        field[node] = (guint8)lm_maze_downhill(router->maze, router->distances, node);
    forget_search(router);
}

LmDirection lm_router_toward(LmRouter *router, LmNode from, LmNode goal)
{
    const gsize size = router->maze->play_count;
    if (router->field_of_goal[goal] == 0) {
        const guint32 field = router->next_field;
        router->next_field = (field + 1) % router->field_count;
        const LmNode evicted = router->goal_of_field[field];
        if (router->field_of_goal[evicted] == field + 1)
            router->field_of_goal[evicted] = 0;
        router->goal_of_field[field] = goal;
        router->field_of_goal[goal] = (guint16)(field + 1);
        fill_field(router, &router->fields[field * size], goal, router->maze->play_count);
    }
    return (LmDirection)router->fields[(router->field_of_goal[goal] - 1U) * size + from];
}

static void lay_trail(LmRouter *router, Trail *trail, LmNode from, LmNode spawn)
{
    *trail = (Trail){.from = from};
    search(router, spawn, router->maze->node_count, from);
    for (LmNode node = from; trail->count < TRAIL_STEPS; trail->count++) {
        const LmDirection direction = lm_maze_downhill(router->maze, router->distances, node);
        if (direction == LM_NO_DIRECTION)
            break;
        trail->steps |= (guint64)direction << (2 * trail->count);
        node = router->maze->nodes[node].next[direction];
    }
    forget_search(router);
}

static LmDirection follow_trail(LmRouter *router, Trail *trail, LmNode from, LmNode spawn)
{
    if (trail->count == 0 || trail->from != from)
        lay_trail(router, trail, from, spawn);
    if (trail->count == 0)
        return LM_NO_DIRECTION;
    const LmDirection direction = (LmDirection)(trail->steps & 3);
    *trail =
        (Trail){trail->steps >> 2, router->maze->nodes[from].next[direction], trail->count - 1};
    return direction;
}

LmDirection lm_router_homeward(LmRouter *router, guint32 ghost, LmNode from)
{
    const LmMaze *maze = router->maze;
    const LmNode spawn = maze->spawns[ghost].node;
    if (from == spawn)
        return LM_NO_DIRECTION;
    if (router->trails)
        return follow_trail(router, &router->trails[ghost], from, spawn);
    guint8 *field = &router->home_fields[(gsize)ghost * maze->node_count];
    if (!router->has_home_field[ghost]) {
        fill_field(router, field, spawn, maze->node_count);
        router->has_home_field[ghost] = TRUE;
    }
    return (LmDirection)field[from];
}
