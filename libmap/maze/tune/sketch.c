#include "maze/tune/sketch.h"

#include <glib/gi18n-lib.h>

enum {
    HEAT_STEPS = 6,
    HEAT_SCALE = 1000, /* what all deaths together are worth */
    MOST_HOT_CELLS = 500,
    CELLS_FOR_A_SLIP = 100, /* a maze is symmetric but for one cell in so many */
    MOST_SPOTS = 60,
};

static void free_change(gpointer data)
{
    LmChange *change = data;
    lm_grid_clear(&change->grid);
    g_free(change->message);
    g_free(change);
}

GPtrArray *lm_changes_new(void)
{
    return g_ptr_array_new_with_free_func(free_change);
}

static LmVisit enter_warm(G_GNUC_UNUSED const void *data, G_GNUC_UNUSED LmNode node,
                          G_GNUC_UNUSED LmDirection direction, guint32 steps)
{
    return steps < HEAT_STEPS ? LM_VISIT_ENTER : LM_VISIT_SKIP;
}

static void spread_heat(LmSketch *sketch, const GArray *deaths)
{
    const LmMaze *maze = sketch->maze;
    LmDistances *distances = sketch->distances;
    guint64 total = 1;
    for (guint each = 0; each < deaths->len; each++)
        total += g_array_index(deaths, LmDeaths, each).count;
    for (guint each = 0; each < MIN(deaths->len, MOST_HOT_CELLS); each++) {
        const LmDeaths *here = &g_array_index(deaths, LmDeaths, each);
        lm_distances_restart(distances);
        lm_distances_add(distances, maze->node_of_cell[lm_grid_index(&maze->grid, here->cell)], 0);
        lm_distances_spread(distances, maze->play_count, LM_UP, enter_warm, NULL);
        for (const LmNode *node = distances->queue; node < distances->queue + distances->reached;
             node++)
            sketch->heat[*node] += (int)((guint64)HEAT_SCALE * here->count *
                                         (HEAT_STEPS - distances->steps[*node]) / total);
    }
}

void lm_sketch_init(LmSketch *sketch, const LmChangeRequest *request, GPtrArray *changes)
{
    const LmMaze *maze = request->maze;
    *sketch = (LmSketch){.request = request,
                         .maze = maze,
                         .changes = changes,
                         .distances = lm_distances_new(maze),
                         .heat = g_new0(int, maze->node_count)};
    lm_grid_init_copy(&sketch->grid, &maze->grid);
    for (LmMirror mirror = 0; mirror < LM_MIRROR_COUNT; mirror++) {
        const int slips = lm_grid_count_unmirrored(&maze->grid, mirror, NULL);
        sketch->symmetries |= (guint)(slips <= lm_grid_size(&maze->grid) / CELLS_FOR_A_SLIP)
                              << mirror;
    }
    spread_heat(sketch, request->deaths);
}

void lm_sketch_clear(LmSketch *sketch)
{
    g_free(sketch->distances);
    g_free(sketch->heat);
    lm_grid_clear(&sketch->grid);
}

void lm_sketch_draw(LmSketch *sketch, LmPoint cell, char value, const char *replaced,
                    gboolean mirrors)
{
    const LmMaze *maze = sketch->maze;
    const LmMapFormat *format = sketch->request->format;
    /* Where a format has only coins or only floor, the one serves for the other. */
    if (value == LM_CELL_FLOOR || value == LM_CELL_COIN || lm_cell_is_ghost(value))
        value = lm_map_format_nearest(format, value);
    for (LmMirror mirror = 0; mirror < (mirrors ? LM_MIRROR_COUNT : 1); mirror++) {
        if (!(sketch->symmetries >> mirror & 1))
            continue;
        const LmPoint image = lm_grid_mirror(&maze->grid, cell, mirror);
        const int index = lm_grid_index(&maze->grid, image);
        sketch->is_spoilt |= !strchr(replaced, maze->grid.cells[index]) ||
                             maze->node_of_cell[index] == maze->player_start ||
                             !format->spell(format, value);
        sketch->is_mirrored |= mirror != 0 && sketch->grid.cells[index] != value;
        sketch->grid.cells[index] = value;
    }
}

static gboolean is_worth_trying(const LmSketch *sketch)
{
    const gsize size = (gsize)lm_grid_size(&sketch->grid);
    for (guint each = 0; each < sketch->changes->len; each++) {
        const LmChange *known = sketch->changes->pdata[each];
        if (known->grid.cells && memcmp(known->grid.cells, sketch->grid.cells, size) == 0)
            return FALSE;
    }
    return memcmp(sketch->maze->grid.cells, sketch->grid.cells, size) != 0 &&
           lm_change_is_allowed(sketch->request, &sketch->grid);
}

gboolean lm_sketch_offer(LmSketch *sketch, LmChangeFamily family, double size, const char *format,
                         ...)
{
    const gboolean is_good = !sketch->is_spoilt && is_worth_trying(sketch);
    if (is_good) {
        va_list arguments;
        va_start(arguments, format);
        g_autofree char *deed = g_strdup_vprintf(format, arguments);
        va_end(arguments);
        LmChange *change = g_new(LmChange, 1);
        *change = (LmChange){.family = family, .size = size};
        /* TRANSLATORS: %s is such as "Open the wall at row 3, column 5". */
        change->message =
            sketch->is_mirrored ? g_strdup_printf(_("%s, mirrored"), deed) : g_strdup(deed);
        lm_grid_init_copy(&change->grid, &sketch->grid);
        g_ptr_array_add(sketch->changes, change);
    }
    memcpy(sketch->grid.cells, sketch->maze->grid.cells, (gsize)lm_grid_size(&sketch->grid));
    sketch->is_spoilt = sketch->is_mirrored = FALSE;
    return is_good;
}

char lm_sketch_filling(const LmSketch *sketch, LmNode node)
{
    const LmMaze *maze = sketch->maze;
    int coins = 0;
    for (int direction = 0; direction < LM_DIRECTION_COUNT; direction++) {
        const LmNode next = maze->nodes[node].next[direction];
        coins += lm_maze_in_play(maze, next) && maze->items[next] == LM_ITEM_COIN;
    }
    return lm_maze_in_play(maze, node) && coins > 0 ? LM_CELL_COIN : LM_CELL_FLOOR;
}

void lm_sketch_measure(LmSketch *sketch, LmNode from)
{
    lm_distances_restart(sketch->distances);
    lm_distances_add(sketch->distances, from, 0);
    lm_distances_spread(sketch->distances, sketch->maze->node_count, LM_UP, NULL, NULL);
}

void lm_sketch_add_spot(const LmSketch *sketch, GArray *spots, LmSpot spot)
{
    const LmTuneArea area = sketch->request->area;
    const LmPoint cell = lm_maze_cell(sketch->maze, spot.node);
    /* A change to a wall starts from the corridor beside it. */
    if (area.width > 0 && (cell.x < area.corner.x - 1 || cell.x > area.corner.x + area.width ||
                           cell.y < area.corner.y - 1 || cell.y > area.corner.y + area.height))
        return;
    spot.worth += (int)lm_random_draw(sketch->request->random,
                                      (guint32)(HEAT_SCALE / 20 + MAX(spot.worth, 0) / 4));
    g_array_append_val(spots, spot);
}

static int compare_spots(const void *first, const void *second)
{
    return ((const LmSpot *)second)->worth - ((const LmSpot *)first)->worth;
}

void lm_spots_sort(GArray *spots)
{
    g_array_sort(spots, compare_spots);
    g_array_set_size(spots, MIN(spots->len, MOST_SPOTS));
}
