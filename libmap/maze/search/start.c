/* Whether the player can live through the first two seconds. */
#include "maze/check/rules.h"
#include "maze/format/map.h"
#include "maze/search/search.h"

#include <glib/gi18n-lib.h>

enum {
    FAIR_MICROSECONDS = 2 * G_USEC_PER_SEC,
    /* Beyond either, the start gets the benefit of the doubt. */
    MOST_BYTES_COMPARED = 32 << 20,
    MOST_TICKS = 2000000,
};

/* Coins only tell games apart, unless there are so few that all can be eaten in time. */
static void leave_out_coins(const LmMaze *maze, LmPosition *position, guint32 ticks)
{
    if (!maze->game->ignores_coins ||
        maze->coin_count <= ticks / (guint32)maze->pace.player_ticks + 1)
        return;
    for (LmNode node = 0; node < maze->play_count; node++) {
        if (lm_position_item(maze, position, node) == LM_ITEM_COIN)
            lm_position_set_item(maze, position, node, LM_ITEM_NONE);
    }
}

typedef struct {
    const LmMaze *maze;
    LmRouter *router;
    guint32 last_tick;
    guint64 ticks_played;
    const LmPosition *first;
    GHashTable *known; /* games without a life lost, as GBytes of Change */
    GPtrArray *open;   /* of those, the ones to play on from */
} Opening;

/* Most of a game is its items, which two seconds hardly touch. So a game is kept as the words in
 * which it differs from the first. */
typedef struct {
    guint32 index;
    guint32 word;
} Change;

static GBytes *pack(const Opening *opening, const LmPosition *position)
{
    GByteArray *changes = g_byte_array_new();
    for (guint32 index = 0; index < opening->maze->level.state_size / sizeof(guint32); index++) {
        Change change = {.index = index};
        const gsize offset = index * sizeof change.word;
        memcpy(&change.word, (const char *)position + offset, sizeof change.word);
        if (memcmp(&change.word, (const char *)opening->first + offset, sizeof change.word) != 0)
            g_byte_array_append(changes, (const guint8 *)&change, sizeof change);
    }
    return g_byte_array_free_to_bytes(changes);
}

static LmPosition *unpack(const Opening *opening, GBytes *packed, LmPosition *position)
{
    gsize size = 0;
    const Change *changes = g_bytes_get_data(packed, &size);
    memcpy(position, opening->first, opening->maze->level.state_size);
    for (gsize each = 0; each < size / sizeof *changes; each++)
        memcpy((char *)position + changes[each].index * sizeof(guint32), &changes[each].word,
               sizeof(guint32));
    return position;
}

static void add_position(Opening *opening, LmPosition *position)
{
    const guint32 ticks = position->state.result.ticks;
    opening->maze->game->normalise(opening->maze, position);
    position->state.result.ticks = ticks;
    g_autoptr(GBytes) bytes = pack(opening, position);
    if (g_hash_table_contains(opening->known, bytes))
        return;
    g_hash_table_add(opening->known, bytes);
    g_ptr_array_add(opening->open, g_steal_pointer(&bytes));
}

/* True if the move saves the life. */
static gboolean try_outcome(Opening *opening, LmPosition *position, LmDice *dice, LmMove move)
{
    const LmMaze *maze = opening->maze;
    const guint32 before = position->state.result.ticks;
    lm_position_advance(maze, position, opening->router, dice, move,
                        (gint32)(opening->last_tick - before));
    opening->ticks_played += position->state.result.ticks - before;
    if (lm_position_lives_lost(maze, position) > 0)
        return FALSE;
    if (position->state.result.outcome == LM_OUTCOME_WON ||
        position->state.result.ticks == opening->last_tick)
        return TRUE;
    add_position(opening, position);
    return FALSE;
}

static gboolean is_affordable(const Opening *opening)
{
    const gsize bytes = g_hash_table_size(opening->known) * opening->maze->level.state_size;
    const guint64 paths = lm_router_work(opening->router) / LM_NODES_IN_A_TICK;
    return bytes < MOST_BYTES_COMPARED && opening->ticks_played + paths < MOST_TICKS;
}

/* True if the move saves the life with some luck, or if there are too many outcomes to tell. */
static gboolean try_move(Opening *opening, GBytes *before, LmPosition *position, LmMove move)
{
    LmDice dice = {0};
    do {
        if (try_outcome(opening, unpack(opening, before, position), &dice, move) || dice.ran_out ||
            !is_affordable(opening))
            return TRUE;
    } while (lm_dice_turn(&dice));
    return FALSE;
}

/* Depth first, so that a fair start costs little more than one game. */
static gboolean is_doomed(const LmMaze *maze, guint64 seed)
{
    g_autofree LmRouter *router = lm_router_new(maze);
    g_autoptr(GHashTable) known =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    const guint32 last_tick = (guint32)(FAIR_MICROSECONDS / maze->pace.tick_microseconds);
    g_autofree LmPosition *position = g_malloc(maze->level.state_size);
    lm_position_start(maze, position, seed);
    leave_out_coins(maze, position, last_tick);
    g_autofree LmPosition *first = g_memdup2(position, maze->level.state_size);
    Opening opening = {maze, router, last_tick, 0, first, known, open};
    add_position(&opening, position);
    while (open->len > 0) {
        GBytes *before = g_ptr_array_steal_index(open, open->len - 1);
        LmMove moves[LM_MOST_MOVES];
        const int count =
            maze->game->list_moves(maze, unpack(&opening, before, position), true, moves);
        for (int each = 0; each < count; each++) {
            if (try_move(&opening, before, position, moves[each]))
                return FALSE;
        }
    }
    return TRUE;
}

void lm_maze_check_start(const LmSource *source, const LmLevel *level, guint64 seed,
                         LmReport *report)
{
    const LmMaze *maze = lm_maze_of(level);
    const LmRule *rule = &lm_maze_rules[LM_MAZE_UNFAIR_START];
    if (maze->ghost_count == 0 || lm_report_ignores(report, rule) || !is_doomed(maze, seed))
        return;
    g_auto(LmMap) map;
    lm_map_read(&map, source);
    const LmPoint cell = lm_maze_cell(maze, maze->player_start);
    LmDiagnostic *found = lm_report_add(report, rule, lm_map_place(&map, cell));
    lm_diagnostic_say(found, _("a life is lost in the first two seconds, whatever is pressed"));
    lm_diagnostic_label(found, _("the player starts here"));
    lm_diagnostic_mark(found, cell);
    lm_diagnostic_help(found, _("start the ghosts farther away, or open another way out"));
}
