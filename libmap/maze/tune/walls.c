/* Changes to a maze's walls: openings, closed corridors and tunnels. */
#include "maze/tune/sketch.h"

#include <glib/gi18n-lib.h>

enum {
    THICKEST_WALL = 4,
    LONGEST_CLOSED = 5,
    LEAST_SHORT_CUT = 6, /* the steps that an opening must save */
    DEAD_END_WORTH = 300,
    OPENINGS = 5,
    CLOSINGS = 10,
    TUNNELS = 2,
    TUNNEL_SPACING = 4,
};

static const char walls[] = {LM_CELL_WALL, LM_CELL_BAR, '\0'};
static const char plain_floor[] = {LM_CELL_FLOOR, LM_CELL_COIN, '\0'};

static LmPoint ahead(LmPoint cell, LmDirection direction, int cells)
{
    return (LmPoint){cell.x + cells * lm_direction_dx(direction),
                     cell.y + cells * lm_direction_dy(direction)};
}

static LmNode node_at(const LmMaze *maze, LmPoint cell)
{
    return maze->node_of_cell[lm_grid_index(&maze->grid, cell)];
}

static gboolean is_wall(const LmGrid *grid, LmPoint cell)
{
    return lm_grid_contains(grid, cell) && lm_cell_is_wall(lm_grid_get(grid, cell));
}

/* The walls in a row from a node on that have walls at both sides, up to one too many. */
static int count_thickness(const LmMaze *maze, LmNode node, LmDirection direction)
{
    const LmDirection side = (LmDirection)((direction + 1) % LM_DIRECTION_COUNT);
    int count = 0;
    for (; count <= THICKEST_WALL; count++) {
        const LmPoint cell = ahead(lm_maze_cell(maze, node), direction, count + 1);
        if (!is_wall(&maze->grid, cell) || !is_wall(&maze->grid, ahead(cell, side, 1)) ||
            !is_wall(&maze->grid, ahead(cell, side, -1)))
            break;
    }
    return count;
}

static int worth_of_exit(const LmSketch *sketch, LmNode node)
{
    return sketch->heat[node] + (lm_maze_count_ways(sketch->maze, node) == 1 ? DEAD_END_WORTH : 0);
}

static void open_walls(LmSketch *sketch)
{
    const LmMaze *maze = sketch->maze;
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(LmSpot));
    for (LmNode node = 0; node < maze->play_count; node++) {
        for (LmDirection direction = LM_DOWN; direction <= LM_RIGHT; direction++) {
            const int length = count_thickness(maze, node, direction);
            const LmPoint end = ahead(lm_maze_cell(maze, node), direction, length + 1);
            if (length > 0 && length <= THICKEST_WALL && lm_grid_contains(&maze->grid, end) &&
                lm_maze_in_play(maze, node_at(maze, end)))
                lm_sketch_add_spot(sketch, spots,
                                   (LmSpot){worth_of_exit(sketch, node) +
                                                worth_of_exit(sketch, node_at(maze, end)),
                                            node, direction, length});
        }
    }
    lm_spots_sort(spots);
    for (guint each = 0, offered = 0; each < spots->len && offered < OPENINGS; each++) {
        const LmSpot *spot = &g_array_index(spots, LmSpot, each);
        const LmPoint start = lm_maze_cell(maze, spot->node);
        const LmNode end = node_at(maze, ahead(start, spot->direction, spot->length + 1));
        lm_sketch_measure(sketch, spot->node);
        if ((int)sketch->distances->steps[end] < spot->length + 1 + LEAST_SHORT_CUT)
            continue;
        const gboolean has_coins =
            maze->items[spot->node] != LM_ITEM_NONE && maze->items[end] != LM_ITEM_NONE;
        for (int cell = 1; cell <= spot->length; cell++)
            lm_sketch_draw(sketch, ahead(start, spot->direction, cell),
                           has_coins ? LM_CELL_COIN : LM_CELL_FLOOR, walls, TRUE);
        const LmPoint first = ahead(start, spot->direction, 1);
        offered +=
            lm_sketch_offer(sketch, LM_CHANGE_WALL, 1, _("Open the wall at row %d, column %d"),
                            first.y + 1, first.x + 1);
    }
}

/* The cells of a straight corridor from one junction to the next; 0 if there is none. */
static int measure_corridor(const LmMaze *maze, LmNode junction, LmDirection direction)
{
    LmNode node = junction;
    for (int length = 0; length <= LONGEST_CLOSED; length++) {
        const LmNode next = maze->nodes[node].next[direction];
        if (!lm_maze_in_play(maze, next) ||
            lm_point_steps(lm_maze_cell(maze, node), lm_maze_cell(maze, next)) != 1)
            return 0;
        if (lm_maze_count_ways(maze, next) > 2)
            return length;
        node = next;
    }
    return 0;
}

/* Only whole corridors, since a part would leave two dead ends. */
static void close_corridors(LmSketch *sketch)
{
    const LmMaze *maze = sketch->maze;
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(LmSpot));
    for (LmNode node = 0; node < maze->play_count; node++) {
        for (LmDirection direction = LM_DOWN;
             direction <= LM_RIGHT && lm_maze_count_ways(maze, node) > 2; direction++) {
            const int length = measure_corridor(maze, node, direction);
            if (length > 0)
                lm_sketch_add_spot(sketch, spots,
                                   (LmSpot){sketch->heat[node] / 4, node, direction, length});
        }
    }
    lm_spots_sort(spots);
    for (guint each = 0, offered = 0; each < spots->len && offered < CLOSINGS; each++) {
        const LmSpot *spot = &g_array_index(spots, LmSpot, each);
        const LmPoint start = lm_maze_cell(maze, spot->node);
        for (int cell = 1; cell <= spot->length; cell++)
            lm_sketch_draw(sketch, ahead(start, spot->direction, cell), LM_CELL_WALL, plain_floor,
                           TRUE);
        const LmPoint first = ahead(start, spot->direction, 1);
        offered +=
            lm_sketch_offer(sketch, LM_CHANGE_WALL, 1, _("Close the corridor at row %d, column %d"),
                            first.y + 1, first.x + 1);
    }
}

static gboolean has_tunnel_near(const LmGrid *grid, LmPoint mouth, LmDirection outward)
{
    const LmDirection side = (LmDirection)((outward + 1) % LM_DIRECTION_COUNT);
    for (int offset = -TUNNEL_SPACING; offset <= TUNNEL_SPACING; offset++) {
        const LmPoint cell = ahead(mouth, side, offset);
        if (lm_grid_contains(grid, cell) && !is_wall(grid, cell))
            return TRUE;
    }
    return FALSE;
}

/* Map.txt joins two ends by a letter of their own. */
static char choose_tunnel_cell(const LmSketch *sketch)
{
    if (!sketch->request->format->has_teleports)
        return LM_CELL_FLOOR;
    char letter = LM_CELL_FIRST_TELEPORT;
    while (lm_cell_is_teleport(letter) &&
           memchr(sketch->grid.cells, letter, (gsize)lm_grid_size(&sketch->grid)))
        letter++;
    return letter;
}

static void draw_tunnel(LmSketch *sketch, LmPoint mouth)
{
    for (LmMirror mirror = 0; mirror < LM_MIRROR_COUNT; mirror++) {
        const LmPoint image = lm_grid_mirror(&sketch->grid, mouth, mirror);
        if (!(sketch->symmetries >> mirror & 1) || !is_wall(&sketch->grid, image))
            continue;
        const char cell = choose_tunnel_cell(sketch);
        lm_sketch_draw(sketch, image, cell, walls, FALSE);
        lm_sketch_draw(sketch, lm_grid_opposite(&sketch->grid, image), cell, walls, FALSE);
        sketch->is_mirrored |= mirror != 0;
    }
}

static void add_tunnels(LmSketch *sketch)
{
    const LmMaze *maze = sketch->maze;
    const LmGrid *grid = &maze->grid;
    if (!sketch->request->format->has_teleports && !grid->wraps)
        return;
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(LmSpot));
    for (LmNode node = 0; node < maze->play_count; node++) {
        for (LmDirection direction = LM_UP; direction <= LM_LEFT; direction++) {
            const LmPoint mouth = ahead(lm_maze_cell(maze, node), direction, 1);
            if (!is_wall(grid, mouth) || lm_grid_outward(grid, mouth) != direction ||
                has_tunnel_near(grid, mouth, direction))
                continue;
            const LmNode other = node_at(maze, ahead(lm_grid_opposite(grid, mouth), direction, 1));
            if (lm_maze_in_play(maze, other))
                lm_sketch_add_spot(
                    sketch, spots,
                    (LmSpot){worth_of_exit(sketch, node) + worth_of_exit(sketch, other), node,
                             direction, 1});
        }
    }
    lm_spots_sort(spots);
    for (guint each = 0, offered = 0; each < spots->len && offered < TUNNELS; each++) {
        const LmSpot *spot = &g_array_index(spots, LmSpot, each);
        const LmPoint mouth = ahead(lm_maze_cell(maze, spot->node), spot->direction, 1);
        draw_tunnel(sketch, mouth);
        offered +=
            lm_sketch_offer(sketch, LM_CHANGE_TUNNEL, 1.5, _("Add a tunnel at row %d, column %d"),
                            mouth.y + 1, mouth.x + 1);
    }
}

/* Only a short one, whose mouths are all that there is of it. */
static void close_tunnels(LmSketch *sketch)
{
    const LmGrid *grid = &sketch->maze->grid;
    for (LmPoint mouth = {0, 0}; mouth.y < grid->height;
         mouth = lm_grid_next_on_border(grid, mouth)) {
        const char cell[] = {lm_grid_get(grid, mouth), '\0'};
        if (lm_grid_outward(grid, mouth) > LM_LEFT ||
            !(lm_cell_is_teleport(*cell) ||
              (grid->wraps && lm_maze_in_play(sketch->maze, node_at(sketch->maze, mouth)))))
            continue;
        lm_sketch_draw(sketch, mouth, LM_CELL_WALL, cell, TRUE);
        lm_sketch_draw(sketch, lm_grid_opposite(grid, mouth), LM_CELL_WALL, cell, TRUE);
        lm_sketch_offer(sketch, LM_CHANGE_TUNNEL, 2.5, _("Close the tunnel at row %d, column %d"),
                        mouth.y + 1, mouth.x + 1);
    }
}

void lm_changes_add_to_walls(const LmChangeRequest *request, GPtrArray *changes)
{
    g_auto(LmSketch) sketch;
    lm_sketch_init(&sketch, request, changes);
    if (request->is_easier) {
        open_walls(&sketch);
        if (request->maze->level.game != LM_GAME_BERKELEY)
            add_tunnels(&sketch);
    } else {
        close_corridors(&sketch);
        close_tunnels(&sketch);
    }
}
