/* Eating every coin where no ghost can interfere. */
#include "maze/search/search.h"

enum {
    MOST_COINS_FOR_SHORTEST = 16
};

typedef struct {
    LmMazeSearch *context;
    LmDistances *distances;
    LmPosition *position;
    GArray *moves;
} Tour;

/* The last measurement started at the player and came to `goal`. */
static void walk_to(Tour *tour, LmNode goal)
{
    const LmMaze *maze = tour->context->maze;
    const guint first = tour->moves->len;
    g_array_set_size(tour->moves, first + tour->distances->steps[goal]);
    LmNode node = goal;
    for (guint at = tour->moves->len; at-- > first;) {
        const LmDirection back = lm_distances_downhill(tour->distances, node);
        g_array_index(tour->moves, LmMove, at) = (LmMove)lm_direction_reverse(back);
        node = maze->nodes[node].next[back];
    }
    guint played = first;
    while (played < tour->moves->len && lm_search_goes_on(tour->context->search))
        lm_move_play(tour->context, tour->position, NULL,
                     g_array_index(tour->moves, LmMove, played++));
    g_array_set_size(tour->moves, played);
}

typedef struct {
    int count;
    LmNode nodes[MOST_COINS_FOR_SHORTEST + 1]; /* the coins, then the player's start */
    guint32 steps[MOST_COINS_FOR_SHORTEST + 1][MOST_COINS_FOR_SHORTEST];
    guint32 *rest; /* by set of coins left and place: the fewest steps to eat them */
} Plan;

static void measure_plan(Tour *tour, Plan *plan)
{
    const LmMaze *maze = tour->context->maze;
    for (LmNode node = 0; node < maze->play_count; node++) {
        if (lm_position_has_coin(maze, tour->position, node))
            plan->nodes[plan->count++] = node;
    }
    plan->nodes[plan->count] = maze->player_start;
    for (int from = 0; from <= plan->count; from++) {
        lm_find_coin(tour->distances, NULL, plan->nodes[from]);
        for (int to = 0; to < plan->count; to++)
            plan->steps[from][to] = tour->distances->steps[plan->nodes[to]];
    }
}

/* The coin of `left` to go to next, and the steps that all of them then take. */
static int best_next_coin(const Plan *plan, guint left, int place, guint32 *steps)
{
    int best = 0;
    *steps = G_MAXUINT32;
    for (int coin = 0; coin < plan->count; coin++) {
        if (!(left >> coin & 1))
            continue;
        const guint32 total = plan->steps[place][coin] +
                              plan->rest[(left ^ 1U << coin) * MOST_COINS_FOR_SHORTEST + coin];
        if (total < *steps) {
            *steps = total;
            best = coin;
        }
    }
    return best;
}

/* Held and Karp's recurrence over sets of coins. Returns the steps that it has planned. */
static guint32 take_shortest_tour(Tour *tour)
{
    Plan plan = {0};
    measure_plan(tour, &plan);
    const guint all = (1U << plan.count) - 1;
    g_autofree guint32 *rest = g_new0(guint32, (gsize)(all + 1) * MOST_COINS_FOR_SHORTEST);
    plan.rest = rest;
    for (guint left = 1; left < all; left++) {
        for (int place = 0; place < plan.count; place++) {
            if (!(left >> place & 1))
                best_next_coin(&plan, left, place, &rest[left * MOST_COINS_FOR_SHORTEST + place]);
        }
    }
    int place = plan.count;
    guint32 fewest_steps = 0;
    best_next_coin(&plan, all, place, &fewest_steps);
    for (guint left = all; left != 0; left ^= 1U << place) {
        guint32 steps = 0;
        place = best_next_coin(&plan, left, place, &steps);
        lm_find_coin(tour->distances, NULL, tour->position->player.node);
        walk_to(tour, plan.nodes[place]);
    }
    return fewest_steps;
}

void lm_search_tour(LmMazeSearch *context)
{
    const LmMaze *maze = context->maze;
    g_autofree LmPosition *position = g_malloc(maze->level.state_size);
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(LmMove));
    Tour tour = {.context = context, .position = position, .moves = moves};
    lm_position_start(maze, position, context->search->options.seed);
    tour.distances = lm_distances_new(maze);
    const guint32 fewest_steps =
        maze->coin_count <= MOST_COINS_FOR_SHORTEST ? take_shortest_tour(&tour) : G_MAXUINT32;
    while (!lm_position_is_over(position) && lm_search_goes_on(context->search))
        walk_to(&tour, lm_find_coin(tour.distances, position, position->player.node));
    g_free(tour.distances);
    lm_moves_keep(context, (const LmMove *)moves->data, moves->len);
    context->search->is_shortest = position->coins_left == 0 && position->steps == fewest_steps;
}
