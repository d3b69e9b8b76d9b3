#include "maze/search/moves.h"

void lm_move_play(LmMazeSearch *context, LmPosition *position, LmDice *dice, LmMove move)
{
    const guint32 start = position->state.result.ticks;
    const guint64 work = lm_router_work(context->router);
    lm_position_advance(context->maze, position, context->router, dice, move, G_MAXINT32);
    context->search->positions++;
    lm_search_spend(context->search,
                    position->state.result.ticks - start +
                        (lm_router_work(context->router) - work) / LM_NODES_IN_A_TICK);
}

void lm_position_keep(LmMazeSearch *context, const LmReplay *replay, const LmPosition *end)
{
    if (end->state.result.outcome != LM_OUTCOME_WON) {
        lm_search_keep_attempt(context->search, replay, end->coins_left);
        return;
    }
    lm_search_keep(context->search, replay);
    context->has_win = TRUE;
    context->lives_to_spare =
        context->search->options.any_win ? -1 : lm_position_lives_lost(context->maze, end) - 1;
}

void lm_moves_keep(LmMazeSearch *context, const LmMove *moves, guint count)
{
    const LmMaze *maze = context->maze;
    const guint64 seed = context->search->options.seed;
    g_autoptr(LmReplay) replay =
        lm_replay_new(maze->level.kind->id, maze->level.game, seed, maze->level.difficulty);
    g_autofree LmPosition *position = g_malloc(maze->level.state_size);
    lm_position_start(maze, position, seed);
    for (guint each = 0; each < count; each++) {
        const LmDirection key = lm_move_key(moves[each]);
        if (key != LM_NO_DIRECTION && key != position->wanted)
            lm_replay_add(replay, position->state.result.ticks + 1, lm_direction_name(key));
        lm_position_advance(maze, position, context->router, NULL, moves[each], G_MAXINT32);
    }
    replay->end = position->state.result;
    lm_position_keep(context, replay, position);
}

void lm_links_keep(LmMazeSearch *context, const GArray *links, LmLink last)
{
    guint count = 1;
    for (LmLink link = last; link.parent != 0; link = g_array_index(links, LmLink, link.parent))
        count++;
    g_autofree LmMove *moves = g_new0(LmMove, count);
    LmLink link = last;
    for (guint at = count; at-- > 0; link = g_array_index(links, LmLink, link.parent))
        moves[at] = link.move;
    lm_moves_keep(context, moves, count);
}

void lm_maze_disprove(LmMazeSearch *context, char *reason)
{
    context->search->disproof = reason;
    context->lives_to_spare = -1;
}

guint64 lm_position_hash(const LmMaze *maze, const LmPosition *position)
{
    guint64 hash = 0;
    for (gsize at = 0; at < maze->level.state_size; at += sizeof hash) {
        guint64 word = 0;
        memcpy(&word, (const char *)position + at, sizeof word);
        /* No product waits for the last, so that the processor overlaps them. */
        word *= 0x9E3779B97F4A7C15U;
        hash = (hash << 23 | hash >> 41) + (word ^ word >> 29);
    }
    return lm_random_next(&(LmRandom){hash});
}

typedef struct {
    const LmMaze *maze;
    const LmPosition *position;
} Coins;

static LmVisit stop_at_coin(const void *data, LmNode node, G_GNUC_UNUSED LmDirection direction,
                            G_GNUC_UNUSED guint32 steps)
{
    const Coins *coins = data;
    const gboolean is_coin =
        coins->position && lm_position_has_coin(coins->maze, coins->position, node);
    return is_coin ? LM_VISIT_STOP : LM_VISIT_ENTER;
}

LmNode lm_find_coin(LmDistances *distances, const LmPosition *position, LmNode start)
{
    const Coins coins = {distances->maze, position};
    lm_distances_restart(distances);
    lm_distances_add(distances, start, 0);
    return lm_distances_spread(distances, coins.maze->play_count, LM_UP, stop_at_coin, &coins);
}
