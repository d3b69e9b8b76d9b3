#include "maze/generate/frame.h"

#include "maze/flood.h"

enum {
    CELLS_PER_POWER_UP = 220,
    THICK_PITCH = 3,
    LEAST_THICK_SIDE = 16, /* a smaller maze has no room for shapes of thick walls */
};

static void keep_box(LmFrame *frame, int inset, char value)
{
    for (int y = frame->ring_start.y + inset; y <= frame->ring_end.y - inset; y++) {
        for (int x = frame->ring_start.x + inset; x <= frame->ring_end.x - inset; x++)
            lm_grid_set(&frame->kept, (LmPoint){x, y}, value);
    }
}

/* What it costs to cut a distance between two corridors into blocks: those of another thickness. */
static int rate_span(const LmFrame *frame, int distance)
{
    if (frame->pitch < THICK_PITCH && distance >= 2)
        return distance % frame->pitch;
    return distance < 2 ? 1000 : distance == 2 ? 8 : distance == 5 ? 4 : distance % THICK_PITCH;
}

/* Of the houses that leave room for even walls around them, any is taken. A column of blocks
 * may be four wide, since the rows keep those from being slabs. */
static void choose_ring(LmFrame *frame, LmRandom *random)
{
    const int width = frame->kept.width;
    const int height = frame->kept.height;
    int least = G_MAXINT;
    for (int across = 6; across <= 12; across++) {
        for (int down = 4; down <= 6 && (width - 1 - across) % 2 == 0; down += 2) {
            const int middle = (height - 1 - down) / 2;
            for (int top = middle - height / 9; top <= middle + height / 14; top++) {
                const int left = (width - 1 - across) / 2;
                const int cost =
                    10 * ((left - 1 == 5 ? 1 : rate_span(frame, left - 1)) +
                          rate_span(frame, top - 1) + rate_span(frame, height - 2 - top - down)) +
                    (across == 7 || across == 8 ? 40 : 5 * ABS(3 * across - width) / 3) +
                    (down < 6 && height >= 25 ? 16 : 0) + (int)lm_random_draw(random, 30);
                if (cost >= least)
                    continue;
                least = cost;
                frame->ring_start = (LmPoint){left, top};
                frame->ring_end = (LmPoint){left + across, top + down};
            }
        }
    }
}

/* Without a gate the house stays solid, and all ghosts start above it. */
static void furnish_house(LmFrame *frame, int ghosts, gboolean has_gate)
{
    LmGrid *kept = &frame->kept;
    const int middle = (kept->width - 1) / 2;
    const int top = frame->ring_start.y;
    const int inside = has_gate ? MIN(frame->ring_end.x - frame->ring_start.x - 3, 4) : 0;
    keep_box(frame, 0, LM_CELL_FLOOR);
    keep_box(frame, 1, LM_CELL_WALL);
    if (has_gate) {
        keep_box(frame, 2, LM_CELL_FLOOR);
        lm_grid_set(kept, (LmPoint){middle, top + 1}, LM_CELL_GATE);
        lm_grid_set(kept, (LmPoint){kept->width - 1 - middle, top + 1}, LM_CELL_GATE);
    }
    /* Each row is filled from the middle outward. */
    int placed[2] = {0};
    for (int each = 0; each < ghosts; each++) {
        const gboolean is_inside = each > 0 ? placed[1] < inside : FALSE;
        const int rank = placed[is_inside]++;
        const int length = frame->ring_end.x - frame->ring_start.x + 1;
        const LmPoint cell = rank >= length
                                 ? (LmPoint){frame->ring_start.x, top + 1}
                                 : (LmPoint){middle + (rank % 2 ? (rank + 1) / 2 : -rank / 2),
                                             is_inside ? (top + frame->ring_end.y) / 2 : top};
        lm_grid_set(kept, cell, "5786"[each % 4]);
    }
}

void lm_frame_init(LmFrame *frame, const LmGenerateOptions *options, LmRandom *random)
{
    const gboolean is_plain = options->game == LM_GAME_BERKELEY;
    *frame = (LmFrame){
        .first = {1, 1},
        .last = {options->width - 2, options->height - 2},
        .pitch = THICK_PITCH - (MIN(options->width, options->height) < LEAST_THICK_SIDE),
        .power_ups = MAX(options->width * options->height / CELLS_PER_POWER_UP / 2 * 2, 4),
        .has_floor = TRUE,
        .has_markers = TRUE,
        .places_player = TRUE,
        .has_fruit = !is_plain,
        .teleports = is_plain ? 0 : options->teleports};
    lm_grid_init(&frame->kept, options->width, options->height, LM_CELL_MISSING);
    choose_ring(frame, random);
    furnish_house(frame, options->ghosts, !is_plain);
}

static gboolean is_in_play(const LmFlood *flood, LmPoint cell)
{
    return lm_grid_contains(flood->grid, cell) &&
           lm_flood_has(flood, lm_grid_index(flood->grid, cell), LM_FLOOD_PLAY);
}

static void widen(LmPoint *first, LmPoint *last, LmPoint cell)
{
    *first = (LmPoint){MIN(first->x, cell.x), MIN(first->y, cell.y)};
    *last = (LmPoint){MAX(last->x, cell.x), MAX(last->y, cell.y)};
}

/* A tunnel runs straight, so the outermost corridors are those with the outermost corners. */
static void find_bounds(LmFrame *frame, const LmFlood *flood)
{
    const LmGrid *grid = flood->grid;
    frame->first = frame->ring_start = (LmPoint){grid->width, grid->height};
    int thick = 0;
    int walls = 0;
    for (int index = 0; index < lm_grid_size(grid); index++) {
        const LmPoint cell = lm_grid_point(grid, index);
        gboolean ways[2] = {FALSE, FALSE};
        for (LmDirection side = LM_UP; side < LM_NO_DIRECTION; side++)
            ways[side % 2] |= is_in_play(flood, lm_point_toward(cell, side));
        if (is_in_play(flood, cell) && ways[0] && ways[1])
            widen(&frame->first, &frame->last, cell);
        else if (!is_in_play(flood, cell) && lm_flood_has(flood, index, LM_FLOOD_JOINED))
            widen(&frame->ring_start, &frame->ring_end, cell);
        /* A thin wall has corridors on both of its sides. */
        if (lm_cell_is_wall(grid->cells[index]) &&
            is_in_play(flood, lm_point_toward(cell, LM_UP)) && !lm_grid_on_border(grid, cell)) {
            walls++;
            thick += !is_in_play(flood, lm_point_toward(cell, LM_DOWN));
        }
    }
    frame->pitch = 4 * thick > 3 * walls ? THICK_PITCH : THICK_PITCH - 1;
}

/* Moves the corners of the house out to the corridors around it. */
static void find_ring(LmFrame *frame, const LmFlood *flood)
{
    LmPoint *start = &frame->ring_start;
    LmPoint *end = &frame->ring_end;
    if (start->x > end->x) {
        *start = *end = (LmPoint){0, 0};
        return;
    }
    const LmPoint middle = {(start->x + end->x) / 2, end->y};
    while (start->x > frame->first.x && !is_in_play(flood, (LmPoint){start->x, middle.y}))
        start->x--;
    while (start->y > frame->first.y && !is_in_play(flood, (LmPoint){middle.x, start->y}))
        start->y--;
    while (end->y < frame->last.y && !is_in_play(flood, (LmPoint){middle.x, end->y}))
        end->y++;
    const int axis = frame->first.x + frame->last.x;
    start->x = MAX(MIN(start->x, axis - end->x - 2), frame->first.x);
    end->x = axis - start->x;
}

static gboolean is_within(LmPoint cell, LmPoint first, LmPoint last, int margin)
{
    return cell.x >= first.x - margin && cell.x <= last.x + margin && cell.y >= first.y - margin &&
           cell.y <= last.y + margin;
}

static void keep_places(LmFrame *frame, const LmGrid *grid, LmStarts places)
{
    for (guint each = 0; each < places.count; each++) {
        if (lm_grid_contains(grid, places.cells[each]))
            lm_grid_set(&frame->kept, places.cells[each], lm_grid_get(grid, places.cells[each]));
    }
}

void lm_frame_init_like(LmFrame *frame, const LmMap *map)
{
    const LmGrid *grid = &map->grid;
    const LmMapFormat *format = map->format;
    *frame = (LmFrame){.has_floor = format->spell(format, LM_CELL_FLOOR) != NULL,
                       .has_markers = format->has_markers};
    g_auto(LmFlood) flood;
    lm_flood_init(&flood, grid);
    lm_flood_fill(&flood, lm_map_find_player(map), LM_FLOOD_JOINED);
    lm_flood_fill(&flood, lm_map_find_player(map), LM_FLOOD_PLAY);
    find_bounds(frame, &flood);
    find_ring(frame, &flood);
    lm_grid_init_copy(&frame->kept, grid);
    for (int index = 0; index < lm_grid_size(grid); index++) {
        const LmPoint cell = lm_grid_point(grid, index);
        char *kept = &frame->kept.cells[index];
        const gboolean is_inner = is_within(cell, frame->first, frame->last, 0);
        const gboolean is_tunnel =
            !is_inner && (is_in_play(&flood, cell) || lm_cell_is_teleport(*kept));
        const gboolean is_house =
            frame->ring_end.x > 0 && is_within(cell, frame->ring_start, frame->ring_end, 0);
        frame->coins += *kept == LM_CELL_COIN && format->rewrite && !format->counts_coins;
        frame->power_ups +=
            *kept == LM_CELL_POWER && !is_house && !is_tunnel && map->power_ups_at.count == 0;
        if (is_house && !is_within(cell, frame->ring_start, frame->ring_end, -1) &&
            (!lm_cell_is_open(*kept) || lm_cell_is_marker(*kept)))
            *kept = LM_CELL_COIN;
        else if (!is_house && !is_tunnel && is_within(cell, frame->first, frame->last, 1) &&
                 *kept != LM_CELL_PLAYER && !lm_cell_is_ghost(*kept))
            *kept = LM_CELL_MISSING;
        frame->has_fruit |= grid->cells[index] == LM_CELL_CHERRY && *kept == LM_CELL_MISSING;
    }
    keep_places(frame, grid, map->player_at);
    keep_places(frame, grid, map->ghosts_at);
    keep_places(frame, grid, map->power_ups_at);
}

void lm_frame_clear(LmFrame *frame)
{
    lm_grid_clear(&frame->kept);
}
