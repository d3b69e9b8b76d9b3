#include "maze/import/convert.h"

#include "maze/check/check.h"
#include "maze/kind.h"

#include <glib/gi18n-lib.h>

typedef struct {
    LmFlood flood;
    gboolean has_player;
} PlayArea;

/* Without a player any floor will do, so that the missing player is the only error. */
static gboolean is_in_play(const PlayArea *area, int index)
{
    return area->has_player ? lm_flood_has(&area->flood, index, LM_FLOOD_PLAY)
                            : lm_cell_terrain(area->flood.grid->cells[index]) == LM_TERRAIN_FLOOR;
}

static int steps_to_play_area(const PlayArea *area, LmPoint corner)
{
    const LmGrid *grid = area->flood.grid;
    int nearest = grid->width + grid->height;
    for (int index = 0; index < lm_grid_size(grid); index++) {
        if (is_in_play(area, index))
            nearest = MIN(nearest, lm_point_steps(lm_grid_point(grid, index), corner));
    }
    return nearest;
}

/* The nearest coin that draws no corner-far, else the nearest coin or floor; -1 without one. */
static int choose_cell(const PlayArea *area, int marker)
{
    const LmGrid *grid = area->flood.grid;
    const LmPoint corner = lm_grid_corner(grid, marker);
    const int reach = steps_to_play_area(area, corner) + LM_CORNER_SLACK;
    int best = -1;
    int best_cost = G_MAXINT;
    for (int index = 0; index < lm_grid_size(grid); index++) {
        const LmPoint cell = lm_grid_point(grid, index);
        const gboolean is_coin = grid->cells[index] == LM_CELL_COIN;
        if ((!is_coin && grid->cells[index] != LM_CELL_FLOOR) || !is_in_play(area, index) ||
            !lm_grid_in_quarter(grid, cell, marker))
            continue;
        const int steps = lm_point_steps(cell, corner);
        const int cost = is_coin && steps <= reach ? steps : steps + reach + 1;
        if (cost < best_cost) {
            best = index;
            best_cost = cost;
        }
    }
    return best;
}

static void place_marker(LmForeignMap *map, const PlayArea *area, int marker)
{
    const int index = choose_cell(area, marker);
    if (index < 0) {
        lm_foreign_note(map, _("found no free cell in reach for corner marker %d"), marker + 1);
        return;
    }
    const LmPoint cell = lm_grid_point(&map->grid, index);
    lm_foreign_note(map,
                    map->grid.cells[index] == LM_CELL_COIN
                        ? _("put corner marker %d on the coin in row %d, column %d")
                        : _("put corner marker %d in row %d, column %d, which adds a coin"),
                    marker + 1, cell.y + 1, cell.x + 1);
    map->grid.cells[index] = (char)(LM_CELL_FIRST_MARKER + marker);
}

/* Adds the corner markers. The grid holds only cells of the legend. */
static void lm_foreign_place_markers(LmForeignMap *map)
{
    PlayArea area;
    area.has_player = lm_flood_play_area(&area.flood, &map->grid);
    for (int marker = 0; marker < LM_CORNER_COUNT; marker++)
        place_marker(map, &area, marker);
    lm_flood_clear(&area.flood);
}

static gboolean is_walled_in(const LmGrid *grid)
{
    for (LmPoint cell = {0, 0}; cell.y < grid->height; cell = lm_grid_next_on_border(grid, cell)) {
        if (!lm_cell_is_wall(lm_grid_get(grid, cell)))
            return FALSE;
    }
    return TRUE;
}

static void close_edges(LmForeignMap *map)
{
    if (is_walled_in(&map->grid))
        return;
    g_auto(LmGrid) inner = map->grid;
    lm_grid_init(&map->grid, inner.width + 2, inner.height + 2, LM_CELL_WALL);
    for (int index = 0; index < lm_grid_size(&inner); index++) {
        const LmPoint cell = lm_grid_point(&inner, index);
        lm_grid_set(&map->grid, (LmPoint){cell.x + 1, cell.y + 1}, inner.cells[index]);
    }
    lm_foreign_note(map, _("added a ring of wall, as the border has open cells"));
    if (inner.wraps)
        lm_foreign_link_edges(map);
}

static void keep_first_player(LmForeignMap *map)
{
    int players = 0;
    for (int index = 0; index < lm_grid_size(&map->grid); index++) {
        if (map->grid.cells[index] == LM_CELL_PLAYER && players++ > 0)
            map->grid.cells[index] = LM_CELL_FLOOR;
    }
    if (players > 1)
        lm_foreign_note(map,
                        ngettext("kept the first player, and dropped %d other",
                                 "kept the first player, and dropped %d others",
                                 (gulong)players - 1),
                        players - 1);
}

static void name_ghosts(LmForeignMap *map)
{
    int ghosts = 0;
    for (int index = 0; index < lm_grid_size(&map->grid); index++) {
        if (map->grid.cells[index] == LM_CELL_ANY_GHOST)
            map->grid.cells[index] = (char)(LM_CELL_FIRST_GHOST + ghosts++ % LM_GHOST_KIND_COUNT);
    }
    if (ghosts > 0)
        lm_foreign_note(map,
                        ngettext("guessed the kind of %d ghost",
                                 "guessed the kinds of %d ghosts, taking the four in turn",
                                 (gulong)ghosts),
                        ghosts);
}

/* Makes each den one ghost. Returns the first one's grid index, or -1. */
static int open_dens(LmForeignMap *map)
{
    int first = -1;
    for (int index = lm_grid_size(&map->grid) - 1; index >= 0; index--) {
        if (map->grid.cells[index] != LM_CELL_FOUR_GHOSTS)
            continue;
        if (first >= 0)
            map->grid.cells[first] = LM_CELL_ANY_GHOST;
        map->grid.cells[index] = LM_CELL_FIRST_GHOST;
        first = index;
    }
    return first;
}

/* Puts the den's other three ghosts on the empty cells that are the fewest steps from it. */
static void spread_ghosts(LmForeignMap *map, int den)
{
    static const LmDirection directions[] = {LM_LEFT, LM_RIGHT, LM_UP, LM_DOWN};
    LmGrid *grid = &map->grid;
    g_autofree int *queue = g_new(int, (gsize)lm_grid_size(grid));
    g_autofree guint8 *seen = g_new0(guint8, (gsize)lm_grid_size(grid));
    int queued = 0;
    int ghosts = 1;
    queue[queued++] = den;
    seen[den] = TRUE;
    for (int head = 0; head < queued && ghosts < LM_GHOST_KIND_COUNT; head++) {
        if (grid->cells[queue[head]] == LM_CELL_FLOOR)
            grid->cells[queue[head]] = (char)(LM_CELL_FIRST_GHOST + ghosts++);
        const LmPoint cell = lm_grid_point(grid, queue[head]);
        for (int each = 0; each < LM_DIRECTION_COUNT; each++) {
            LmPoint next;
            if (!lm_grid_step(grid, cell, directions[each], &next) ||
                seen[lm_grid_index(grid, next)])
                continue;
            queue[queued++] = lm_grid_index(grid, next);
            seen[lm_grid_index(grid, next)] = TRUE;
        }
    }
    lm_foreign_note(map, _("placed %d of the four ghosts, on the E and the nearest empty cells"),
                    ghosts);
}

static void set(LmSource *level, LmKey key, int value)
{
    const LmKeyInfo *info = &lm_config_keys[key];
    g_autofree char *number = g_strdup_printf("%d", value);
    g_autoptr(LmPatch) patch = lm_patch_new();
    lm_config_append(&level->files[LM_FILE_CONFIG], key, info->words ? info->words[value] : number,
                     patch);
    lm_patch_free(lm_patch_apply(patch, level));
}

/* A Map.txt has no format to choose its game and its pace, so its settings have to. */
static void write_settings(LmForeignMap *map, LmSource *level)
{
    LmGameId game = map->game;
    for (LmKey key = 0; !map->config && key < LM_KEY_COUNT; key++) {
        if (map->settings[key].is_set) {
            set(level, key, map->settings[key].value);
            game = LM_GAME_MAZEKIT;
        }
    }
    g_auto(LmConfig) own;
    lm_config_read(&own, &level->files[LM_FILE_CONFIG], NULL);
    if (game != LM_GAME_MAZEKIT && !own.is_set[LM_KEY_GAME]) {
        set(level, LM_KEY_GAME, (int)game);
        lm_foreign_note(map, _("kept its game, %s, in Config.txt"), lm_game_names[game]);
    }
    if (map->ghost_pace > 0 && lm_game_uses_key(game, LM_KEY_GHOST_PACE) &&
        !own.is_set[LM_KEY_GHOST_PACE]) {
        set(level, LM_KEY_GHOST_PACE, map->ghost_pace);
        lm_foreign_note(map, _("set about the original's pace in Config.txt"));
    }
}

LmSource *lm_foreign_convert(LmForeignMap *map)
{
    keep_first_player(map);
    const int den = open_dens(map);
    name_ghosts(map);
    if (den >= 0)
        spread_ghosts(map, den);
    close_edges(map);
    lm_foreign_centre(map);
    lm_foreign_place_markers(map);
    g_autofree char *rows = lm_grid_format(&map->grid);
    LmSource *level = lm_source_new(&lm_maze_kind, rows, map->config ? map->config : "");
    write_settings(map, level);
    return level;
}
