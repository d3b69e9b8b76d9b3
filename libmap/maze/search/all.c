/* Trying every game that can be played, which is what proves a level unwinnable. */
#include "maze/search/search.h"

#include <glib/gi18n-lib.h>

enum {
    MEMORY_FOR_GAMES = 48 << 20
};

typedef struct {
    LmMazeSearch *context;
    char *games; /* normalised, in the order found; each has the link of its index */
    GArray *links;
    guint32 capacity;
    guint32 *slots; /* a hash table of indexes, from 1 */
    guint32 slot_mask;
    gboolean drew_at_random; /* so that another seed may go differently */
    gboolean tries_outcomes; /* of each draw, in place of the seed's */
    guint64 end;             /* of its part of the budget */
    guint8 *unvisited;       /* by node: coins that no game has come to; or NULL */
    guint32 unvisited_count;
} Space;

static LmPosition *position_at(const Space *space, guint32 index)
{
    return (LmPosition *)(void *)(space->games + index * space->context->maze->level.state_size);
}

static void space_clear(Space *space)
{
    g_free(space->games);
    g_array_unref(space->links);
    g_free(space->slots);
    g_free(space->unvisited);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Space, space_clear)

/* Puts the start where the first game goes. */
static void space_init(Space *space, LmMazeSearch *context, guint64 ticks)
{
    const gsize size = context->maze->level.state_size;
    const guint32 capacity = (guint32)MIN(MEMORY_FOR_GAMES / size, ticks) + LM_MOST_MOVES + 1;
    const guint32 slots = 2U << g_bit_storage(capacity);
    *space = (Space){
        .context = context,
        .games = g_malloc_n(capacity, size),
        .links = g_array_new(FALSE, FALSE, sizeof(LmLink)),
        .capacity = capacity,
        .slots = g_new0(guint32, slots),
        .slot_mask = slots - 1,
        .end = context->search->spent + ticks,
    };
    lm_position_start(context->maze, position_at(space, 0), context->search->options.seed);
}

/* Keeps the game that stands after the last, unless it is known. */
static void add_position(Space *space, LmLink link)
{
    const LmMaze *maze = space->context->maze;
    LmPosition *position = position_at(space, space->links->len);
    maze->game->normalise(maze, position);
    guint32 slot = (guint32)lm_position_hash(maze, position) & space->slot_mask;
    for (; space->slots[slot] != 0; slot = (slot + 1) & space->slot_mask) {
        if (memcmp(position_at(space, space->slots[slot] - 1), position, maze->level.state_size) ==
            0)
            return;
    }
    g_array_append_val(space->links, link);
    space->slots[slot] = space->links->len;
}

/* False if there is no need to go on. */
static gboolean try_outcome(Space *space, LmLink link, LmDice *dice)
{
    LmMazeSearch *context = space->context;
    const LmMaze *maze = context->maze;
    if (context->search->spent >= space->end || !lm_search_goes_on(context->search) ||
        space->links->len == space->capacity)
        return FALSE;
    LmPosition *position = position_at(space, space->links->len);
    memcpy(position, position_at(space, link.parent), maze->level.state_size);
    lm_move_play(context, position, dice, link.move);
    space->drew_at_random |= position->random.state != context->search->options.seed;
    if (position->state.result.outcome == LM_OUTCOME_WON) {
        if (!dice)
            lm_links_keep(context, space->links, link);
        return FALSE;
    }
    if (space->unvisited) {
        space->unvisited_count -= space->unvisited[position->player.node];
        space->unvisited[position->player.node] = 0;
        if (space->unvisited_count == 0)
            return FALSE;
    }
    if (lm_position_has_hope(context, position))
        add_position(space, link);
    return TRUE;
}

static gboolean try_move(Space *space, LmLink link)
{
    if (!space->tries_outcomes)
        return try_outcome(space, link, NULL);
    LmDice dice = {0};
    do {
        if (!try_outcome(space, link, &dice) || dice.ran_out)
            return FALSE;
    } while (lm_dice_turn(&dice));
    return TRUE;
}

/* True if every game was tried, and none won. */
static gboolean exhaust(Space *space)
{
    add_position(space, (LmLink){0});
    for (guint32 index = 0; index < space->links->len; index++) {
        LmMove moves[LM_MOST_MOVES];
        const int count = space->context->maze->game->list_moves(
            space->context->maze, position_at(space, index), true, moves);
        for (int each = 0; each < count; each++) {
            if (!try_move(space, lm_link(index, moves[each])))
                return FALSE;
        }
    }
    return TRUE;
}

/* Ghosts take no notice of coins or cherries, and their absence only gives bonuses more room.
 * Leaving them out makes one game of all that differ only in what has been eaten, so that far
 * larger mazes can be exhausted. */
void lm_search_every_route(LmMazeSearch *context, guint64 ticks)
{
    const LmMaze *maze = context->maze;
    g_auto(Space) space;
    space_init(&space, context, ticks);
    space.tries_outcomes = TRUE;
    space.unvisited = g_new0(guint8, maze->play_count);
    space.unvisited_count = maze->coin_count;
    for (LmNode node = 0; node < maze->play_count; node++) {
        const LmItem item = lm_position_item(maze, position_at(&space, 0), node);
        space.unvisited[node] = lm_maze_is_goal(maze, item);
        if (item != LM_ITEM_POWER)
            lm_position_set_item(maze, position_at(&space, 0), node, LM_ITEM_NONE);
    }
    if (!exhaust(&space))
        return;
    LmNode node = 0;
    while (!space.unvisited[node])
        node++;
    const LmPoint cell = lm_maze_cell(maze, node);
    lm_maze_disprove(
        context, g_strdup_printf(
                     _("every way to the coin in row %d, column %d ends with the last life lost"),
                     cell.y + 1, cell.x + 1));
}

static void disprove(const Space *space)
{
    const guint count = space->links->len;
    lm_maze_disprove(
        space->context,
        g_strdup_printf(ngettext("the game has %u position, which does not lead to a win",
                                 "the game has %u positions, and none leads to a win", count),
                        count));
}

static void try_every_outcome(LmMazeSearch *context, guint64 ticks)
{
    g_auto(Space) space;
    space_init(&space, context, ticks);
    space.tries_outcomes = TRUE;
    if (exhaust(&space))
        disprove(&space);
}

/* True if this seed has no win to find, though another may. */
static gboolean exhaust_seed(LmMazeSearch *context, guint64 ticks, gboolean *drew_at_random)
{
    g_auto(Space) space;
    space_init(&space, context, ticks);
    const gboolean is_exhausted = exhaust(&space);
    *drew_at_random = space.drew_at_random;
    if (is_exhausted && !context->has_win && !space.drew_at_random)
        disprove(&space);
    return is_exhausted;
}

void lm_search_every_game(LmMazeSearch *context, guint64 ticks)
{
    gboolean drew_at_random = FALSE;
    const gboolean is_exhausted = exhaust_seed(context, ticks, &drew_at_random);
    if (drew_at_random && !context->has_win)
        try_every_outcome(context, ticks);
    if (is_exhausted)
        context->lives_to_spare = -1;
}
