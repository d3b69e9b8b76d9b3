/* Beam search: all games advance one move at a time, and the most promising are kept. */
#include "maze/search/coins.h"
#include "maze/search/search.h"

enum {
    MEMORY_FOR_GAMES = 32 << 20,
    MOST_LINKS = 8 << 20,
    PATIENCE = 250, /* moves without a new fewest coins, beyond crossing the maze */
    NARROW = 16,    /* a beam up to this width visits few cells twice */
    /* In steps toward the nearest coin. */
    COIN_PRICE = 24,
    NEAR_STEPS = 16,
    FAR_STEPS_IN_A_STEP = 64,
    PATCH_PRICE = 4, /* for each separate patch of coins that is left */
    DEEPEST_PRICED = 8,
};

typedef struct {
    gint64 cost; /* the prices of all that is left or lost */
    LmLink link;
    guint32 link_index; /* once it is kept */
    LmNode measured_from;
    guint32 steps_to_coin;
} Entry;

typedef struct {
    char *games;
    Entry *entries;
    guint32 count;
} Layer;

typedef struct {
    gint64 rank;
    guint32 index;
} Ranking;

typedef struct {
    LmMazeSearch *context;
    LmBeamStyle style;
    LmRandom noise;
    LmCoinFinder *finder;
    int *prices; /* by node: of the coin there */
    GArray *links;
    Layer parents;
    Layer children;
    Ranking *rankings; /* of the children; the kept ones come first after the selection */
    guint32 *kept;     /* indexes of parents */
    guint32 kept_count;
    guint16 *games_on_cell;
    guint64 *seen; /* the hashes of kept games */
    guint32 seen_mask;
    guint32 fewest_coins;
    LmLink best; /* the first game to leave so few */
    LmPosition *best_position;
} Beam;

static LmPosition *position_at(const Beam *beam, const Layer *layer, guint32 index)
{
    return (LmPosition *)(void *)(layer->games + index * beam->context->maze->level.state_size);
}

static void beam_init(Beam *beam, LmMazeSearch *context, const LmBeamStyle *style)
{
    const LmMaze *maze = context->maze;
    const gsize size = maze->level.state_size;
    *beam = (Beam){.context = context, .style = *style, .noise = {style->noise_seed}};
    beam->style.width =
        (guint32)CLAMP(MEMORY_FOR_GAMES / (size * 2 * LM_MOST_MOVES), 1, style->width);
    const gsize most = (gsize)beam->style.width * LM_MOST_MOVES;
    beam->best_position = g_malloc(size);
    beam->finder = lm_coin_finder_new(maze, beam->style.width > NARROW);
    beam->prices = g_new(int, maze->play_count);
    g_autofree guint8 *depths = lm_dead_end_depths(maze);
    for (LmNode node = 0; node < maze->play_count; node++)
        beam->prices[node] = COIN_PRICE + style->depth_price * MIN(depths[node], DEEPEST_PRICED);
    beam->links = g_array_new(FALSE, TRUE, sizeof(LmLink));
    beam->parents = (Layer){g_malloc_n(most, size), g_new0(Entry, most), 1};
    beam->children = (Layer){g_malloc_n(most, size), g_new0(Entry, most), 0};
    beam->rankings = g_new(Ranking, 2 * most);
    beam->kept = g_new0(guint32, beam->style.width);
    beam->games_on_cell = g_new0(guint16, maze->play_count);
    beam->seen_mask = (2U << g_bit_storage(beam->style.width)) - 1;
    beam->seen = g_new(guint64, beam->seen_mask + 1);
}

static void beam_start(Beam *beam)
{
    const LmMazeSearch *context = beam->context;
    g_array_set_size(beam->links, 1);
    beam->parents.entries[0] = (Entry){0};
    beam->children.count = 0;
    beam->kept[0] = 0;
    beam->kept_count = 1;
    beam->fewest_coins = G_MAXUINT32;
    lm_position_start(context->maze, position_at(beam, &beam->parents, 0),
                      context->search->options.seed);
}

static void beam_clear(Beam *beam)
{
    lm_coin_finder_free(beam->finder);
    g_free(beam->prices);
    g_free(beam->best_position);
    g_array_unref(beam->links);
    g_free(beam->parents.games);
    g_free(beam->parents.entries);
    g_free(beam->children.games);
    g_free(beam->children.entries);
    g_free(beam->rankings);
    g_free(beam->kept);
    g_free(beam->games_on_cell);
    g_free(beam->seen);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Beam, beam_clear)

static gint64 cost_of_move(const Beam *beam, const LmPosition *before, const LmPosition *after)
{
    const LmMaze *maze = beam->context->maze;
    gint64 cost = (gint64)beam->style.life_price * MAX(before->lives - after->lives, 0);
    const LmItem eaten = lm_position_item(maze, before, after->player.node);
    if (eaten == LM_ITEM_POWER)
        cost += beam->style.power_price;
    if (!lm_maze_is_goal(maze, eaten))
        return cost;
    /* A coin with no neighbour was a patch of its own; one with two has split its patch. */
    int patches = -1;
    for (int direction = 0; direction < LM_DIRECTION_COUNT; direction++) {
        const LmNode next = maze->nodes[after->player.node].next[direction];
        patches += lm_maze_in_play(maze, next) && lm_position_has_coin(maze, after, next);
    }
    return cost + (gint64)patches * PATCH_PRICE - beam->prices[after->player.node];
}

static gint64 rank_of(Beam *beam, const LmPosition *position, const Entry *entry)
{
    const LmMaze *maze = beam->context->maze;
    gint64 cost = entry->cost;
    /* A power-up is used up only as its fright runs out. */
    if (position->fright_left > 0)
        cost -= (gint64)beam->style.power_price * position->fright_left /
                (gint64)maze->pace.fright_ticks;
    const gint64 steps = entry->steps_to_coin + lm_random_draw(&beam->noise, beam->style.noise);
    /* Far steps count for little, or no game would eat a coin that leaves the next one far off. */
    return (cost + MIN(steps, NEAR_STEPS)) * FAR_STEPS_IN_A_STEP + MAX(steps - NEAR_STEPS, 0);
}

/* A move takes one step at most, but in some games a catch sends the player back to the start. */
static gboolean is_within_a_step(const LmMaze *maze, LmNode from, LmNode to)
{
    const LmNode *next = maze->nodes[from].next;
    return to == next[LM_UP] || to == next[LM_LEFT] || to == next[LM_DOWN] ||
           to == next[LM_RIGHT] || to == from;
}

/* True if a move won. */
static gboolean expand(Beam *beam, guint32 parent)
{
    LmMazeSearch *context = beam->context;
    const LmMaze *maze = context->maze;
    const LmPosition *before = position_at(beam, &beam->parents, parent);
    const Entry *entry = &beam->parents.entries[parent];
    LmMove moves[LM_MOST_MOVES];
    const int count = maze->game->list_moves(maze, before, false, moves);
    for (int each = 0; each < count; each++) {
        const guint32 child = beam->children.count;
        const LmLink link = lm_link(entry->link_index, moves[each]);
        LmPosition *position = position_at(beam, &beam->children, child);
        memcpy(position, before, maze->level.state_size);
        lm_move_play(context, position, NULL, moves[each]);
        if (position->state.result.outcome == LM_OUTCOME_WON) {
            lm_links_keep(context, beam->links, link);
            return TRUE;
        }
        if (position->coins_left < beam->fewest_coins) {
            beam->fewest_coins = position->coins_left;
            beam->best = link;
            memcpy(beam->best_position, position, maze->level.state_size);
        }
        if (!lm_position_has_hope(context, position))
            continue;
        const gboolean is_near =
            is_within_a_step(maze, entry->measured_from, position->player.node);
        const guint32 at_least = is_near ? MAX(entry->steps_to_coin, 1) - 1 : 0;
        beam->children.entries[child] = (Entry){
            .cost = entry->cost + cost_of_move(beam, before, position),
            .link = link,
            .measured_from = position->player.node,
            .steps_to_coin =
                lm_coin_finder_steps(beam->finder, position, at_least, context->search),
        };
        beam->rankings[child] =
            (Ranking){rank_of(beam, position, &beam->children.entries[child]), child};
        beam->children.count++;
    }
    return FALSE;
}

/* A radix sort: ranks are close together, and it is stable, which qsort() need not be. */
static const Ranking *sort_rankings(Beam *beam)
{
    const guint32 count = beam->children.count;
    Ranking *from = beam->rankings;
    Ranking *to = from + count;
    gint64 least = G_MAXINT64;
    gint64 most = G_MININT64;
    for (guint32 each = 0; each < count; each++) {
        least = MIN(least, from[each].rank);
        most = MAX(most, from[each].rank);
    }
    for (int shift = 0; count > 1 && (most - least) >> shift > 0; shift += 8) {
        guint32 starts[257] = {0};
        for (guint32 each = 0; each < count; each++)
            starts[((from[each].rank - least) >> shift & 255) + 1]++;
        for (int digit = 1; digit < 256; digit++)
            starts[digit] += starts[digit - 1];
        for (guint32 each = 0; each < count; each++)
            to[starts[(from[each].rank - least) >> shift & 255]++] = from[each];
        Ranking *sorted = to;
        to = from;
        from = sorted;
    }
    return from;
}

/* Games that differ only in what they have eaten, or by a step of a ghost, share one fate. */
static guint64 hash_of_fate(const Beam *beam, const LmPosition *position)
{
    const LmMaze *maze = beam->context->maze;
    const int shift = beam->style.coarseness - 1;
    guint64 hash = (guint64)position->player.node << 16 | (guint16)position->lives;
    for (guint32 each = 0; each < maze->ghost_count; each++) {
        const LmPoint cell = lm_maze_cell(maze, position->ghosts[each].node);
        hash = hash * 0x9E3779B97F4A7C15U + ((guint64)(cell.x >> shift) << 20) +
               ((guint64)(cell.y >> shift) << 2) + position->ghosts[each].state;
    }
    return lm_random_next(&(LmRandom){hash});
}

static gboolean is_new(Beam *beam, LmPosition *position)
{
    beam->context->maze->game->normalise(beam->context->maze, position);
    const guint64 hash =
        (beam->style.coarseness > 0 ? hash_of_fate(beam, position)
                                    : lm_position_hash(beam->context->maze, position)) |
        1;
    guint32 slot = (guint32)(hash >> 32) & beam->seen_mask;
    for (; beam->seen[slot] != 0; slot = (slot + 1) & beam->seen_mask) {
        if (beam->seen[slot] == hash)
            return FALSE;
    }
    beam->seen[slot] = hash;
    return TRUE;
}

/* Without the cap for each cell, all games follow the best one into the same trap. */
static void keep_best_children(Beam *beam)
{
    const Ranking *rankings = sort_rankings(beam);
    memset(beam->seen, 0, (beam->seen_mask + 1) * sizeof *beam->seen);
    beam->kept_count = 0;
    for (guint32 each = 0; each < beam->children.count && beam->kept_count < beam->style.width;
         each++) {
        const guint32 index = rankings[each].index;
        LmPosition *position = position_at(beam, &beam->children, index);
        if (beam->games_on_cell[position->player.node] >= beam->style.games_on_a_cell ||
            !is_new(beam, position))
            continue;
        beam->games_on_cell[position->player.node]++;
        beam->children.entries[index].link_index = beam->links->len;
        g_array_append_val(beam->links, beam->children.entries[index].link);
        beam->kept[beam->kept_count++] = index;
    }
    for (guint32 each = 0; each < beam->kept_count; each++)
        beam->games_on_cell[position_at(beam, &beam->children, beam->kept[each])->player.node] = 0;
    const Layer emptied = {beam->parents.games, beam->parents.entries, 0};
    beam->parents = beam->children;
    beam->children = emptied;
}

/* False once the beam has won or must stop. */
static gboolean advance(Beam *beam)
{
    for (guint32 each = 0; each < beam->kept_count; each++) {
        if (!lm_search_goes_on(beam->context->search) || expand(beam, beam->kept[each]))
            return FALSE;
    }
    keep_best_children(beam);
    return beam->kept_count > 0 && beam->links->len < MOST_LINKS;
}

static void run(Beam *beam)
{
    beam_start(beam);
    guint32 fewest_coins = G_MAXUINT32;
    for (guint32 patience = 1; patience > 0 && advance(beam); patience--) {
        if (beam->fewest_coins < fewest_coins)
            patience = PATIENCE + beam->context->maze->play_count;
        fewest_coins = beam->fewest_coins;
    }
}

/* So that the next try goes for them while it has lives and power-ups to spend. */
static void raise_prices_of_leftovers(Beam *beam)
{
    const LmMaze *maze = beam->context->maze;
    for (LmNode node = 0; node < maze->play_count; node++) {
        if (lm_position_has_coin(maze, beam->best_position, node))
            beam->prices[node] += beam->style.leftover_price;
    }
}

void lm_search_beam(LmMazeSearch *context, const LmBeamStyle *style)
{
    g_auto(Beam) beam;
    beam_init(&beam, context, style);
    const int lives_to_spare = context->lives_to_spare;
    for (guint32 tries = 0; tries <= style->retries; tries++) {
        run(&beam);
        if (context->lives_to_spare != lives_to_spare || beam.fewest_coins == G_MAXUINT32)
            return;
        if (lm_search_wants_attempt(context->search, beam.fewest_coins))
            lm_links_keep(context, beam.links, beam.best);
        raise_prices_of_leftovers(&beam);
    }
}
