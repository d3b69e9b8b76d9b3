/* Changes to a maze's power-ups and ghosts. */
#include "maze/tune/sketch.h"

#include <glib/gi18n-lib.h>

enum {
    POWER_UP_SPACING = 5, /* rows plus columns */
    ADDED_POWER_UPS = 3,
    MOVED_POWER_UPS = 4,
    CORNER_WORTH = 150,
    NEAREST_GHOST = 7, /* steps from the player's start */
    MOST_GHOSTS_TRIED = 6,
};

static const char plain_floor[] = {LM_CELL_FLOOR, LM_CELL_COIN, '\0'};
static const char power_up[] = {LM_CELL_POWER, '\0'};

static char cell_of(const LmMaze *maze, LmNode node)
{
    return lm_grid_get(&maze->grid, lm_maze_cell(maze, node));
}

static gboolean is_free(const LmMaze *maze, LmNode node)
{
    return strchr(plain_floor, cell_of(maze, node)) && node != maze->player_start &&
           !lm_grid_on_border(&maze->grid, lm_maze_cell(maze, node));
}

static gboolean is_near_power_up(const LmGrid *grid, LmPoint cell)
{
    for (int dy = 1 - POWER_UP_SPACING; dy < POWER_UP_SPACING; dy++) {
        for (int dx = ABS(dy) + 1 - POWER_UP_SPACING; dx < POWER_UP_SPACING - ABS(dy); dx++) {
            const LmPoint other = {cell.x + dx, cell.y + dy};
            if ((dx != 0 || dy != 0) && lm_grid_contains(grid, other) &&
                lm_grid_get(grid, other) == LM_CELL_POWER)
                return TRUE;
        }
    }
    return FALSE;
}

/* People put power-ups into corners and dead ends. */
static gboolean is_corner(const LmMaze *maze, LmNode node)
{
    const LmNode *next = maze->nodes[node].next;
    return !(lm_maze_in_play(maze, next[LM_UP]) && lm_maze_in_play(maze, next[LM_DOWN])) &&
           !(lm_maze_in_play(maze, next[LM_LEFT]) && lm_maze_in_play(maze, next[LM_RIGHT]));
}

/* A power-up helps where lives are lost, and is wasted near the start. */
static GArray *find_power_up_spots(LmSketch *sketch)
{
    const LmMaze *maze = sketch->maze;
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(LmSpot));
    lm_sketch_measure(sketch, maze->player_start);
    for (LmNode node = 0; node < maze->play_count; node++) {
        if (!is_free(maze, node) || is_near_power_up(&maze->grid, lm_maze_cell(maze, node)))
            continue;
        const int worth = sketch->request->is_easier ? sketch->heat[node]
                                                     : -20 * (int)sketch->distances->steps[node];
        lm_sketch_add_spot(
            sketch, spots,
            (LmSpot){.worth = worth + CORNER_WORTH * is_corner(maze, node), .node = node});
    }
    lm_spots_sort(spots);
    return spots;
}

static int count_power_ups(const LmGrid *grid)
{
    int count = 0;
    for (int index = 0; index < lm_grid_size(grid); index++)
        count += grid->cells[index] == LM_CELL_POWER;
    return count;
}

static void draw_power_up(LmSketch *sketch, LmPoint cell)
{
    lm_sketch_draw(sketch, cell, LM_CELL_POWER, plain_floor, TRUE);
    sketch->is_spoilt |= is_near_power_up(&sketch->grid, cell);
}

/* The one that a new power-up at a cell would replace, so that they stay spread over the maze. */
static LmNode find_nearest_power_up(const LmMaze *maze, LmPoint cell)
{
    LmNode best = LM_NO_NODE;
    for (LmNode node = 0; node < maze->play_count; node++) {
        if (maze->items[node] == LM_ITEM_POWER &&
            (best == LM_NO_NODE || lm_point_steps(lm_maze_cell(maze, node), cell) <
                                       lm_point_steps(lm_maze_cell(maze, best), cell)))
            best = node;
    }
    return best;
}

static void change_power_ups(LmSketch *sketch)
{
    const LmMaze *maze = sketch->maze;
    g_autoptr(GArray) spots = find_power_up_spots(sketch);
    const int count = count_power_ups(&maze->grid);
    guint added = sketch->request->is_easier ? 0 : ADDED_POWER_UPS;
    guint moved = count == 0 ? MOVED_POWER_UPS : 0;
    /* Neighbours of a good spot are as good, and would be the same idea again. */
    LmPoint last = {-POWER_UP_SPACING, 0};
    for (guint each = 0; each < spots->len && added + moved < ADDED_POWER_UPS + MOVED_POWER_UPS;
         each++) {
        const LmPoint cell = lm_maze_cell(maze, g_array_index(spots, LmSpot, each).node);
        if (lm_point_steps(cell, last) < POWER_UP_SPACING)
            continue;
        last = cell;
        if (added < ADDED_POWER_UPS) {
            draw_power_up(sketch, cell);
            added +=
                lm_sketch_offer(sketch, LM_CHANGE_POWER_UP, 1.5,
                                _("Add a power-up at row %d, column %d"), cell.y + 1, cell.x + 1);
        }
        const LmNode old = find_nearest_power_up(maze, cell);
        if (moved < MOVED_POWER_UPS && old != LM_NO_NODE) {
            const LmPoint from = lm_maze_cell(maze, old);
            lm_sketch_draw(sketch, from, lm_sketch_filling(sketch, old), power_up, TRUE);
            draw_power_up(sketch, cell);
            sketch->is_spoilt |= count_power_ups(&sketch->grid) != count;
            moved +=
                lm_sketch_offer(sketch, LM_CHANGE_POWER_UP, 1,
                                _("Move the power-up at row %d, column %d to row %d, column %d"),
                                from.y + 1, from.x + 1, cell.y + 1, cell.x + 1);
        }
    }
}

/* Only those that share their quarter with another can go. */
static void remove_power_ups(LmSketch *sketch)
{
    const LmMaze *maze = sketch->maze;
    for (LmNode node = 0, offered = 0; node < maze->play_count && offered < ADDED_POWER_UPS;
         node++) {
        const LmPoint cell = lm_maze_cell(maze, node);
        if (maze->items[node] != LM_ITEM_POWER)
            continue;
        lm_sketch_draw(sketch, cell, lm_sketch_filling(sketch, node), power_up, TRUE);
        offered +=
            lm_sketch_offer(sketch, LM_CHANGE_POWER_UP, 1.5,
                            _("Remove the power-up at row %d, column %d"), cell.y + 1, cell.x + 1);
    }
}

/* The free cell whose distance from the player is the nearest to `steps`, but a fair one. */
static LmNode find_at_distance(LmSketch *sketch, guint32 steps)
{
    const LmMaze *maze = sketch->maze;
    const LmDistances *distances = sketch->distances;
    lm_sketch_measure(sketch, maze->player_start);
    LmNode best = LM_NO_NODE;
    for (const LmNode *node = distances->queue; node < distances->queue + distances->reached;
         node++) {
        if (lm_maze_in_play(maze, *node) && is_free(maze, *node) &&
            distances->steps[*node] >= NEAREST_GHOST &&
            (best == LM_NO_NODE || distances->steps[best] < steps))
            best = *node;
    }
    return best;
}

/* In the ghosts' house while it has room, and else beside them. */
static LmNode find_room_for_ghost(LmSketch *sketch)
{
    const LmMaze *maze = sketch->maze;
    if (maze->ghost_count == 0)
        return find_at_distance(sketch, LM_UNREACHED);
    const LmNode last = maze->spawns[maze->ghost_count - 1].node;
    const LmDistances *distances = sketch->distances;
    lm_sketch_measure(sketch, last);
    const LmPoint start = lm_maze_cell(maze, maze->player_start);
    const int least = MIN(lm_point_steps(start, lm_maze_cell(maze, last)), NEAREST_GHOST);
    LmNode best = LM_NO_NODE;
    for (const LmNode *node = distances->queue; node < distances->queue + distances->reached;
         node++) {
        if (is_free(maze, *node) && !lm_maze_in_play(maze, *node))
            return *node;
        if (best == LM_NO_NODE && is_free(maze, *node) &&
            lm_point_steps(start, lm_maze_cell(maze, *node)) >= least)
            best = *node;
    }
    return best;
}

static int count_kind(const LmMaze *maze, LmGhostKind kind)
{
    int count = 0;
    for (guint32 each = 0; each < maze->ghost_count; each++)
        count += maze->spawns[each].kind == kind;
    return count;
}

static void add_ghosts(LmSketch *sketch)
{
    const LmMaze *maze = sketch->maze;
    /* Berkeley's ghosts are all alike, and those beyond its limit would not play. */
    const gboolean is_berkeley = maze->level.game == LM_GAME_BERKELEY;
    if (is_berkeley && (int)maze->ghost_count >= maze->settings[LM_KEY_BERKELEY_MAX_GHOSTS])
        return;
    const int kinds = is_berkeley ? 1 : LM_GHOST_KIND_COUNT;
    const LmNode node = find_room_for_ghost(sketch);
    const double size = 2;
    /* A crowd is the dullest way to make a maze hard. */
    for (int kind = 0;
         node != LM_NO_NODE && kind < kinds && maze->ghost_count < LM_GHOST_KIND_COUNT; kind++) {
        if (!is_berkeley && count_kind(maze, (LmGhostKind)kind) > 0)
            continue;
        const LmPoint cell = lm_maze_cell(maze, node);
        const char wanted = (char)(LM_CELL_FIRST_GHOST + kind);
        lm_sketch_draw(sketch, cell, wanted, plain_floor, FALSE);
        const char drawn = lm_grid_get(&sketch->grid, cell);
        sketch->is_spoilt |= drawn != wanted && drawn != LM_CELL_ANY_GHOST;
        if (drawn == wanted)
            lm_sketch_offer(sketch, LM_CHANGE_GHOST, size,
                            _("Add the ghost %s at row %d, column %d"),
                            lm_ghost_name((LmGhostKind)kind), cell.y + 1, cell.x + 1);
        else
            lm_sketch_offer(sketch, LM_CHANGE_GHOST, size, _("Add a ghost at row %d, column %d"),
                            cell.y + 1, cell.x + 1);
    }
}

static void lift_ghost(LmSketch *sketch, LmNode node)
{
    const char ghost = cell_of(sketch->maze, node);
    lm_sketch_draw(sketch, lm_maze_cell(sketch->maze, node), lm_sketch_filling(sketch, node),
                   (char[]){ghost, '\0'}, FALSE);
    sketch->is_spoilt |= !lm_cell_is_ghost(ghost) || ghost == LM_CELL_FOUR_GHOSTS;
}

static void remove_ghosts(LmSketch *sketch)
{
    const LmMaze *maze = sketch->maze;
    for (guint32 each = 0; each < MIN(maze->ghost_count, MOST_GHOSTS_TRIED); each++) {
        const LmPoint cell = lm_maze_cell(maze, maze->spawns[each].node);
        lift_ghost(sketch, maze->spawns[each].node);
        const int alike = maze->level.game == LM_GAME_BERKELEY
                              ? (int)maze->ghost_count
                              : count_kind(maze, maze->spawns[each].kind);
        sketch->is_spoilt |= alike == 1 && !sketch->request->is_rescue;
        lm_sketch_offer(sketch, LM_CHANGE_GHOST, maze->ghost_count == 1 ? 8 : 3,
                        _("Remove the ghost %s at row %d, column %d"),
                        lm_ghost_name(maze->spawns[each].kind), cell.y + 1, cell.x + 1);
    }
}

/* The nearest goes far off, or the farthest comes near. Those in a house stay there. */
static void move_ghost(LmSketch *sketch)
{
    const LmMaze *maze = sketch->maze;
    const gboolean is_easier = sketch->request->is_easier;
    const LmNode goal = find_at_distance(sketch, is_easier ? LM_UNREACHED : NEAREST_GHOST);
    const guint32 *steps = sketch->distances->steps;
    const LmSpawn *best = NULL;
    for (const LmSpawn *spawn = maze->spawns; spawn < maze->spawns + maze->ghost_count; spawn++) {
        if (lm_maze_in_play(maze, spawn->node) &&
            (!best || (steps[spawn->node] < steps[best->node]) == is_easier))
            best = spawn;
    }
    if (!best || goal == LM_NO_NODE)
        return;
    const LmPoint cell = lm_maze_cell(maze, goal);
    lift_ghost(sketch, best->node);
    lm_sketch_draw(sketch, cell, cell_of(maze, best->node), plain_floor, FALSE);
    lm_sketch_offer(sketch, LM_CHANGE_GHOST, 1.5, _("Move the ghost %s to row %d, column %d"),
                    lm_ghost_name(best->kind), cell.y + 1, cell.x + 1);
}

void lm_changes_add_to_pieces(const LmChangeRequest *request, GPtrArray *changes)
{
    g_auto(LmSketch) sketch;
    lm_sketch_init(&sketch, request, changes);
    change_power_ups(&sketch);
    move_ghost(&sketch);
    if (!request->is_easier)
        remove_power_ups(&sketch);
    (request->is_easier ? remove_ghosts : add_ghosts)(&sketch);
}
