#include "maze/game/router.h"
#include "maze/game/distances.h"

enum {
    FIELD_BUDGET = 4 << 20, /* bytes for each of the two sets of fields */
    MIN_FIELDS = 8,         /* one tick has no more different targets */
    TRAIL_STEPS = 32,
    AIMS_SIDE = 64, /* targets this far apart share a place in the memory of aims */
};

typedef struct {
    LmPoint target;
    LmNode nearest; /* from 1; 0 for none */
} Aim;

/* The next steps of one ghost's way home, two bits each. */
typedef struct {
    uint64_t steps;
    LmNode from;
    uint32_t count;
} Trail;

/* A field holds, for one goal, the LmDirection to take at every node. */
struct LmRouter {
    const LmMaze *maze;
    LmDistances *distances;
    uint64_t work;

    Aim *aims;
    uint8_t *fields;
    uint16_t *field_of_goal; /* from 1; 0 for none */
    LmNode *goal_of_field;
    uint32_t field_count;
    uint32_t next_field;

    /* Each ghost has a field to its home, or only a trail where the fields would not fit. */
    uint8_t *home_fields;
    uint8_t *has_home_field;
    Trail *trails;
};

/* Hands out the parts of one block. With no block, it only counts. */
typedef struct {
    char *block;
    size_t used;
} Parts;

static void *take(Parts *parts, size_t size, bool is_zeroed)
{
    char *part = parts->block ? parts->block + parts->used : NULL;
    parts->used += (size + 7) / 8 * 8;
    return part && is_zeroed ? __builtin_memset(part, 0, size) : part;
}

static LmRouter lay_out(const LmMaze *maze, Parts *parts)
{
    take(parts, sizeof(LmRouter), false);
    LmRouter router = {.maze = maze, .distances = take(parts, lm_distances_size(maze), false)};
    if (maze->steers_by_path) {
        router.field_count =
            LM_MAX(MIN_FIELDS, LM_MIN(FIELD_BUDGET / maze->play_count, maze->play_count));
        router.aims = take(parts, sizeof(Aim) * AIMS_SIDE * AIMS_SIDE, true);
        router.fields = take(parts, (size_t)router.field_count * maze->play_count, false);
        router.field_of_goal = take(parts, maze->play_count * sizeof(uint16_t), true);
        router.goal_of_field = take(parts, router.field_count * sizeof(LmNode), true);
    }
    if (maze->ghost_count <= LM_MAX(MIN_FIELDS, FIELD_BUDGET / maze->node_count)) {
        router.home_fields = take(parts, (size_t)maze->ghost_count * maze->node_count, false);
        router.has_home_field = take(parts, maze->ghost_count, true);
    } else {
        router.trails = take(parts, maze->ghost_count * sizeof(Trail), true);
    }
    return router;
}

size_t lm_router_size(const LmMaze *maze)
{
    Parts parts = {0};
    lay_out(maze, &parts);
    return parts.used;
}

LmRouter *lm_router_init(void *memory, const LmMaze *maze)
{
    LmRouter *router = memory;
    *router = lay_out(maze, &(Parts){.block = memory});
    lm_distances_init(router->distances, maze);
    return router;
}

static LmVisit stop_at(const void *stop, LmNode node, LmDirection direction, uint32_t steps)
{
    (void)direction, (void)steps;
    return node == *(const LmNode *)stop ? LM_VISIT_STOP : LM_VISIT_ENTER;
}

/* Measures outward from `goal` over the nodes below `limit`, until it comes to `stop`. Every step
 * can be taken back, so these are also the distances to the goal. */
static void search(LmRouter *router, LmNode goal, uint32_t limit, LmNode stop)
{
    lm_distances_restart(router->distances);
    lm_distances_add(router->distances, goal, 0);
    lm_distances_spread(router->distances, limit, LM_UP, stop_at, &stop);
    router->work += router->distances->reached;
}

uint64_t lm_router_work(const LmRouter *router)
{
    return router->work;
}

static void fill_field(LmRouter *router, uint8_t *field, LmNode goal, uint32_t limit)
{
    search(router, goal, limit, LM_NO_NODE);
    for (LmNode node = 0; node < limit; node++)
        field[node] = (uint8_t)lm_distances_downhill(router->distances, node);
}

LmNode lm_router_nearest(LmRouter *router, LmPoint target)
{
    Aim *aim =
        &router->aims[(unsigned)target.y % AIMS_SIDE * AIMS_SIDE + (unsigned)target.x % AIMS_SIDE];
    if (aim->nearest == 0 || aim->target.x != target.x || aim->target.y != target.y)
        *aim = (Aim){target, lm_maze_nearest_node(router->maze, target) + 1};
    return aim->nearest - 1;
}

LmDirection lm_router_toward(LmRouter *router, LmNode from, LmNode goal)
{
    const size_t size = router->maze->play_count;
    if (router->field_of_goal[goal] == 0) {
        const uint32_t field = router->next_field;
        router->next_field = (field + 1) % router->field_count;
        const LmNode evicted = router->goal_of_field[field];
        if (router->field_of_goal[evicted] == field + 1)
            router->field_of_goal[evicted] = 0;
        router->goal_of_field[field] = goal;
        router->field_of_goal[goal] = (uint16_t)(field + 1);
        fill_field(router, &router->fields[field * size], goal, router->maze->play_count);
    }
    return (LmDirection)router->fields[(router->field_of_goal[goal] - 1U) * size + from];
}

static void lay_trail(LmRouter *router, Trail *trail, LmNode from, LmNode home)
{
    *trail = (Trail){.from = from};
    search(router, home, router->maze->node_count, from);
    for (LmNode node = from; trail->count < TRAIL_STEPS; trail->count++) {
        const LmDirection direction = lm_distances_downhill(router->distances, node);
        if (direction == LM_NO_DIRECTION)
            break;
        trail->steps |= (uint64_t)direction << (2 * trail->count);
        node = router->maze->nodes[node].next[direction];
    }
}

static LmDirection follow_trail(LmRouter *router, Trail *trail, LmNode from, LmNode home)
{
    if (trail->count == 0 || trail->from != from)
        lay_trail(router, trail, from, home);
    if (trail->count == 0)
        return LM_NO_DIRECTION;
    const LmDirection direction = (LmDirection)(trail->steps & 3);
    *trail =
        (Trail){trail->steps >> 2, router->maze->nodes[from].next[direction], trail->count - 1};
    return direction;
}

LmDirection lm_router_homeward(LmRouter *router, uint32_t ghost, LmNode from)
{
    const LmMaze *maze = router->maze;
    const LmNode home = maze->spawns[ghost].home;
    if (from == home)
        return LM_NO_DIRECTION;
    if (router->trails)
        return follow_trail(router, &router->trails[ghost], from, home);
    uint8_t *field = &router->home_fields[(size_t)ghost * maze->node_count];
    if (!router->has_home_field[ghost]) {
        fill_field(router, field, home, maze->node_count);
        router->has_home_field[ghost] = true;
    }
    return (LmDirection)field[from];
}
