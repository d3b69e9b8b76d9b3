#include "maze/flood.h"

enum {
    /* Marks the cells whose neighbours may be teleports or off the grid. From all others a step is
     * plain index arithmetic, which is most of a check's speed. */
    NEEDS_CARE = 1 << 7,
};

static void mark_border_cell(LmFlood *flood, int index, int inward)
{
    const LmGrid *grid = flood->grid;
    flood->marks[index] |= NEEDS_CARE;
    if (lm_cell_is_teleport(grid->cells[index]) && MIN(grid->width, grid->height) > 1)
        flood->marks[index + inward] |= NEEDS_CARE;
}

void lm_flood_init(LmFlood *flood, const LmGrid *grid)
{
    const int size = lm_grid_size(grid);
    const int width = grid->width;
    /* visit() writes one past the last cell that it keeps. */
    *flood = (LmFlood){.grid = grid, .marks = g_new0(guint8, size), .cells = g_new(int, size + 1)};
    for (int x = 0; x < MIN(width, size); x++) {
        mark_border_cell(flood, x, width);
        mark_border_cell(flood, size - 1 - x, -width);
    }
    for (int row = 0; row < size; row += width) {
        mark_border_cell(flood, row, 1);
        mark_border_cell(flood, row + width - 1, -1);
    }
}

void lm_flood_clear(LmFlood *flood)
{
    g_free(flood->marks);
    g_free(flood->cells);
    *flood = (LmFlood){0};
}

/* One flood's state, as a local value so that it stays in registers. */
typedef struct {
    const char *grid;
    guint8 *marks;
    int *cells;
    int count;
    guint8 lowest; /* LmTerrain */
    guint8 mark;
    guint8 stoppers; /* the marks that keep the flood out */
    guint8 met;      /* the marks of all open cells that it touched */
} Front;

/* Free of branches: in a maze, a processor cannot predict them. */
static inline void visit(Front *front, int index)
{
    const guint8 marks = front->marks[index];
    const int is_open = lm_cell_terrain(front->grid[index]) >= front->lowest;
    const int is_new = is_open & ((marks & front->stoppers) == 0);
    front->met |= (guint8)(marks & -is_open);
    front->marks[index] = (guint8)(marks | (front->mark & -is_new));
    front->cells[front->count] = index;
    front->count += is_new;
}

static inline void visit_by_steps(Front *front, const LmGrid *grid, int index)
{
    const LmPoint from = lm_grid_point(grid, index);
    for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
        LmPoint landing;
        if (lm_grid_step(grid, from, direction, &landing))
            visit(front, lm_grid_index(grid, landing));
    }
}

void lm_flood_fill(LmFlood *flood, int start, LmFloodMark mark)
{
    const int width = flood->grid->width;
    const gboolean is_sealed = mark == LM_FLOOD_SEALED;
    Front front = {
        .grid = flood->grid->cells,
        .marks = flood->marks,
        .cells = flood->cells,
        .lowest = mark == LM_FLOOD_PLAY ? LM_TERRAIN_FLOOR : LM_TERRAIN_GATE,
        .mark = (guint8)mark,
        .stoppers = (guint8)(is_sealed ? mark | LM_FLOOD_PLAY : mark),
    };
    visit(&front, start);
    for (int done = 0; done < front.count; done++) {
        const int index = front.cells[done];
        if (front.marks[index] & NEEDS_CARE) {
            visit_by_steps(&front, flood->grid, index);
            continue;
        }
        visit(&front, index - width);
        visit(&front, index - 1);
        visit(&front, index + width);
        visit(&front, index + 1);
    }
    flood->count = front.count;
    flood->met_play_area = is_sealed && (front.met & LM_FLOOD_PLAY);
}

gboolean lm_flood_play_area(LmFlood *flood, const LmGrid *grid)
{
    const char *player = memchr(grid->cells, LM_CELL_PLAYER, (gsize)lm_grid_size(grid));
    lm_flood_init(flood, grid);
    if (player)
        lm_flood_fill(flood, (int)(player - grid->cells), LM_FLOOD_PLAY);
    return player != NULL;
}
