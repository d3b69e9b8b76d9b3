#include "maze/bots/causes.h"

#include <glib/gi18n-lib.h>

enum {
    MARK_KILLER,
    MARK_FLAGS,
};

enum {
    CORNERED = 1 << 0, /* a second ghost was near, on another side */
    NO_POWER_LEFT = 1 << 1,
};

enum {
    PINCER_STEPS = 6,
    START_SECONDS = 3,
    MOST_CAUSES = 4,
    MOST_CELLS = 8, /* for a cause that has no place of its own */
};

/* Those that say where to edit come first, and the vaguer ones explain what they leave. */
typedef enum {
    CAUSE_START,
    CAUSE_DEAD_END,
    CAUSE_PINCER,
    CAUSE_DEAD_ENDS, /* all of them together */
    CAUSE_NO_POWER,
    CAUSE_GHOST,
    CAUSE_PINCERS,
    CAUSE_COUNT,
} Cause;

static const struct {
    const char *id;
    guint least_percent; /* of all deaths */
    guint most;          /* instances to name */
} kinds[CAUSE_COUNT] = {
    [CAUSE_START] = {"start", 5, 1},           [CAUSE_DEAD_END] = {"dead-end", 10, 2},
    [CAUSE_PINCER] = {"pincer", 6, 2},         [CAUSE_DEAD_ENDS] = {"dead-end", 10, 1},
    [CAUSE_NO_POWER] = {"no-power-up", 20, 1}, [CAUSE_GHOST] = {"ghost", 25, 1},
    [CAUSE_PINCERS] = {"pincer", 10, 1},
};

static LmVisit enter_nearby(G_GNUC_UNUSED const void *data, G_GNUC_UNUSED LmNode node,
                            G_GNUC_UNUSED LmDirection direction, guint32 steps)
{
    return steps <= PINCER_STEPS ? LM_VISIT_ENTER : LM_VISIT_SKIP;
}

/* The player's neighbour that a near ghost would come by, or the player's own cell. */
static LmNode side_of(const LmDistances *distances, LmNode node)
{
    while (distances->steps[node] > 1)
        node = distances->maze->nodes[node].next[lm_distances_downhill(distances, node)];
    return node;
}

static gboolean has_power_left(const LmMaze *maze, const LmPosition *position)
{
    for (LmNode node = 0; node < maze->play_count; node++) {
        if (lm_position_item(maze, position, node) == LM_ITEM_POWER)
            return TRUE;
    }
    return FALSE;
}

void lm_maze_mark_death(const LmMaze *maze, const LmPosition *position, const LmActor *ghosts,
                        LmDistances *distances, LmDeath *death)
{
    lm_distances_restart(distances);
    lm_distances_add(distances, position->player.node, 0);
    lm_distances_spread(distances, maze->node_count, LM_UP, enter_nearby, NULL);
    guint32 least = LM_UNREACHED;
    LmNode side = LM_NO_NODE;
    for (guint32 each = 0; each < maze->ghost_count; each++) {
        const guint32 steps = distances->steps[ghosts[each].node];
        /* In the arcade ghosts spend long in the house, where they harm nobody. */
        const gboolean is_housed =
            maze->level.game == LM_GAME_ARCADE && !lm_maze_in_play(maze, ghosts[each].node);
        if (steps == LM_UNREACHED || ghosts[each].state == LM_GHOST_RETURNING || is_housed)
            continue;
        if (side != LM_NO_NODE && side != side_of(distances, ghosts[each].node))
            death->marks[MARK_FLAGS] |= CORNERED;
        side = side_of(distances, ghosts[each].node);
        if (steps < least) {
            least = steps;
            death->marks[MARK_KILLER] = each;
        }
    }
    death->marks[MARK_FLAGS] |= has_power_left(maze, position) ? 0 : NO_POWER_LEFT;
}

typedef struct {
    const LmMaze *maze;
    const GArray *deaths;
    LmNode *place;      /* by node: the first node of its blind alley or corridor; else itself */
    const guint8 *ways; /* from lm_maze_count_through_ways() */
    gboolean has_power_ups;
    guint8 *is_explained; /* by death */
} Inquest;

typedef struct {
    const Inquest *inquest;
    LmNode start;
} Place;

static LmVisit enter_same_place(const void *data, LmNode node, G_GNUC_UNUSED LmDirection direction,
                                G_GNUC_UNUSED guint32 steps)
{
    const Place *place = data;
    const guint8 *ways = place->inquest->ways;
    return ways[node] <= 2 && ways[node] == ways[place->start] ? LM_VISIT_ENTER : LM_VISIT_SKIP;
}

static void find_places(Inquest *inquest)
{
    const LmMaze *maze = inquest->maze;
    g_autofree LmDistances *distances = lm_distances_new(maze);
    memset(inquest->place, 0xFF, maze->play_count * sizeof(LmNode));
    for (LmNode node = 0; node < maze->play_count; node++) {
        inquest->has_power_ups |= maze->items[node] == LM_ITEM_POWER;
        if (inquest->place[node] != LM_NO_NODE)
            continue;
        lm_distances_restart(distances);
        lm_distances_add(distances, node, 0);
        lm_distances_spread(distances, maze->play_count, LM_UP, enter_same_place,
                            &(Place){inquest, node});
        for (guint32 each = 0; each < distances->reached; each++)
            inquest->place[distances->queue[each]] = node;
    }
}

/* Which instance of a cause a death belongs to: a place, a ghost, or 0. LM_NO_NODE for none. */
static guint32 key_of(const Inquest *inquest, const LmDeath *death, Cause cause)
{
    const LmMaze *maze = inquest->maze;
    const LmNode node = maze->node_of_cell[lm_grid_index(&maze->grid, death->cell)];
    const guint32 killer = death->marks[MARK_KILLER];
    const guint32 flags = death->marks[MARK_FLAGS];
    const gboolean is_early =
        (death->tick == death->ticks_alive || !maze->game->catch_keeps_place) &&
        (gint64)death->ticks_alive * maze->pace.tick_microseconds <= START_SECONDS * G_USEC_PER_SEC;
    const guint32 keys[CAUSE_COUNT] = {
        [CAUSE_START] = is_early ? killer : LM_NO_NODE,
        [CAUSE_DEAD_END] = inquest->ways[node] == 0 ? inquest->place[node] : LM_NO_NODE,
        [CAUSE_PINCER] =
            inquest->ways[node] == 2 && (flags & CORNERED) ? inquest->place[node] : LM_NO_NODE,
        [CAUSE_DEAD_ENDS] = inquest->ways[node] == 0 ? 0 : LM_NO_NODE,
        [CAUSE_PINCERS] = flags & CORNERED ? 0 : LM_NO_NODE,
        [CAUSE_NO_POWER] = inquest->has_power_ups && (flags & NO_POWER_LEFT) ? 0 : LM_NO_NODE,
        [CAUSE_GHOST] = killer,
    };
    return keys[cause];
}

typedef struct {
    Cause cause;
    guint32 key;
    guint count;
} Finding;

static gboolean explains(const Inquest *inquest, Finding finding, guint death)
{
    return !inquest->is_explained[death] &&
           key_of(inquest, &g_array_index(inquest->deaths, LmDeath, death), finding.cause) ==
               finding.key;
}

static Finding find_worst(const Inquest *inquest, Cause cause)
{
    g_autofree guint *counts =
        g_new0(guint, MAX(inquest->maze->play_count, inquest->maze->ghost_count));
    Finding worst = {cause, 0, 0};
    for (guint each = 0; each < inquest->deaths->len; each++) {
        const guint32 key = key_of(inquest, &g_array_index(inquest->deaths, LmDeath, each), cause);
        if (key != LM_NO_NODE && !inquest->is_explained[each] && ++counts[key] > worst.count)
            worst = (Finding){cause, key, counts[key]};
    }
    return worst;
}

static int compare_counts(const void *first, const void *second)
{
    return (int)((const LmDeath *)second)->marks[0] - (int)((const LmDeath *)first)->marks[0];
}

/* For each cell the finding's earliest death there, with their number as its first mark; the
 * deadliest first. The deaths are in the order of their cells. */
static GArray *take_deaths(Inquest *inquest, Finding finding)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(LmDeath));
    for (guint each = 0; each < inquest->deaths->len; each++) {
        if (!explains(inquest, finding, each))
            continue;
        inquest->is_explained[each] = TRUE;
        LmDeath death = g_array_index(inquest->deaths, LmDeath, each);
        LmDeath *last = cells->len > 0 ? &g_array_index(cells, LmDeath, cells->len - 1) : NULL;
        if (!last || lm_point_steps(last->cell, death.cell) > 0) {
            death.marks[0] = 1;
            g_array_append_val(cells, death);
            continue;
        }
        death.marks[0] = ++last->marks[0];
        if (death.tick < last->tick)
            *last = death;
    }
    g_array_sort(cells, compare_counts);
    return cells;
}

static void list_cells(const Inquest *inquest, Finding finding, const GArray *deadliest,
                       GArray *cells)
{
    const LmMaze *maze = inquest->maze;
    if (finding.cause == CAUSE_DEAD_END || finding.cause == CAUSE_PINCER) {
        for (LmNode node = finding.key; node < maze->play_count; node++) {
            if (inquest->place[node] == finding.key)
                g_array_append_val(cells, maze->nodes[node].cell);
        }
        return;
    }
    if (finding.cause == CAUSE_START)
        g_array_append_val(cells, maze->nodes[maze->player_start].cell);
    if (finding.cause == CAUSE_START || finding.cause == CAUSE_GHOST)
        g_array_append_val(cells, maze->nodes[maze->spawns[finding.key].node].cell);
    for (guint each = 0; finding.cause != CAUSE_START && each < MIN(deadliest->len, MOST_CELLS);
         each++)
        g_array_append_val(cells, g_array_index(deadliest, LmDeath, each).cell);
}

static char *describe(const LmMaze *maze, Finding finding, LmPoint worst)
{
    if (finding.cause == CAUSE_DEAD_END)
        return g_strdup_printf(_("The dead end at row %d, column %d has no second way out."),
                               worst.y + 1, worst.x + 1);
    if (finding.cause == CAUSE_PINCER)
        return g_strdup_printf(_("Two ghosts meet in the corridor at row %d, column %d."),
                               worst.y + 1, worst.x + 1);
    if (finding.cause == CAUSE_DEAD_ENDS)
        return g_strdup_printf(_("Dead ends trap the player, most of all at row %d, column %d."),
                               worst.y + 1, worst.x + 1);
    if (finding.cause == CAUSE_PINCERS)
        return g_strdup_printf(
            _("Ghosts close in from two sides, most often at row %d, column %d."), worst.y + 1,
            worst.x + 1);
    if (finding.cause == CAUSE_NO_POWER)
        return g_strdup_printf(
            _("Coins remain after the last power-up, as around row %d, column %d."), worst.y + 1,
            worst.x + 1);
    const LmSpawn *spawn = &maze->spawns[finding.key];
    const LmPoint cell = lm_maze_cell(maze, spawn->node);
    return g_strdup_printf(finding.cause == CAUSE_START
                               ? _("%s, at row %d, column %d, starts too near the player.")
                               : _("%s, who starts at row %d, column %d, runs the player down."),
                           lm_ghost_name(spawn->kind), cell.y + 1, cell.x + 1);
}

static void add_cause(Inquest *inquest, Finding finding, GArray *causes)
{
    g_autoptr(GArray) deadliest = take_deaths(inquest, finding);
    LmCause cause = {.id = kinds[finding.cause].id,
                     .share = (double)finding.count / inquest->deaths->len,
                     .typical = g_array_index(deadliest, LmDeath, 0)};
    for (guint each = 0; each < causes->len; each++) {
        LmCause *known = &g_array_index(causes, LmCause, each);
        if (!g_str_equal(known->id, cause.id))
            continue;
        /* The same thing in another place is no second cause. */
        const Finding wider = {.cause = finding.cause == CAUSE_DEAD_END ||
                                                finding.cause == CAUSE_DEAD_ENDS
                                            ? CAUSE_DEAD_ENDS
                                            : CAUSE_PINCERS};
        known->share += cause.share;
        g_free(known->message);
        known->message = describe(inquest->maze, wider, known->typical.cell);
        list_cells(inquest, finding, deadliest, known->cells);
        return;
    }
    cause.cells = g_array_new(FALSE, FALSE, sizeof(LmPoint));
    cause.message = describe(inquest->maze, finding, cause.typical.cell);
    list_cells(inquest, finding, deadliest, cause.cells);
    g_array_append_val(causes, cause);
}

static int compare_shares(const void *first, const void *second)
{
    const LmCause *a = first;
    const LmCause *b = second;
    return (a->share < b->share) - (a->share > b->share);
}

void lm_maze_find_causes(const LmLevel *level, const GArray *deaths, GArray *causes)
{
    const LmMaze *maze = lm_maze_of(level);
    g_autofree LmNode *place = g_new(LmNode, maze->play_count);
    g_autofree guint8 *ways = lm_maze_count_through_ways(maze);
    g_autofree guint8 *is_explained = g_new0(guint8, deaths->len);
    Inquest inquest = {maze, deaths, place, ways, .is_explained = is_explained};
    find_places(&inquest);
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        for (guint each = 0; each < kinds[cause].most; each++) {
            const Finding worst = find_worst(&inquest, cause);
            if (100 * (guint64)worst.count >= (guint64)kinds[cause].least_percent * deaths->len)
                add_cause(&inquest, worst, causes);
        }
    }
    if (causes->len == 0)
        add_cause(&inquest, find_worst(&inquest, CAUSE_GHOST), causes);
    g_array_sort(causes, compare_shares);
    g_array_set_size(causes, MIN(causes->len, MOST_CAUSES));
}
