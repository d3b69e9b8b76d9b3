#include "maze/format/map.h"

#include "base/error.h"
#include "maze/flood.h"

#include <glib/gi18n-lib.h>

void lm_map_format_unref(LmMapFormat *format)
{
    g_atomic_rc_box_release_full(format, format->clear);
}

void lm_source_set_format(LmSource *source, const LmMapFormat *format)
{
    G_GNUC_UNUSED g_autoptr(LmMapFormat) old = source->format;
    source->format = g_atomic_rc_box_acquire((LmMapFormat *)format);
    source->clear_format = format->clear;
}

void lm_map_read_text(LmMap *map, const LmMapFormat *format, const LmText *text)
{
    *map = (LmMap){.format = format, .text = text};
    format->read(map);
}

void lm_map_read(LmMap *map, const LmSource *source)
{
    *map = (LmMap){lm_map_format_of(source), &source->files[LM_FILE_MAIN], .files = source->files};
    map->format->read(map);
}

void lm_map_clear(LmMap *map)
{
    lm_grid_clear(&map->grid);
    g_free(map->rows);
    g_free(map->misfit);
    if (map->clear_more)
        map->clear_more(map);
    g_free(map->bindings);
    g_free(map->player_at.cells);
    g_free(map->ghosts_at.cells);
    g_free(map->power_ups_at.cells);
    lm_grid_clear(&map->written);
    if (map->code)
        g_string_free(map->code, TRUE);
    g_free(map->spans);
    g_free(map->tiles);
    *map = (LmMap){0};
}

/* Of the last flood, the free cell nearest to the middle of its bottom; or -1. */
static int find_bottom_middle(const LmFlood *flood)
{
    const LmGrid *grid = flood->grid;
    LmPoint low = {G_MAXINT, G_MAXINT};
    LmPoint high = {0, 0};
    for (int each = 0; each < flood->count; each++) {
        const LmPoint cell = lm_grid_point(grid, flood->cells[each]);
        low.x = MIN(low.x, cell.x);
        high = (LmPoint){MAX(high.x, cell.x), MAX(high.y, cell.y)};
    }
    const LmPoint target = {(low.x + high.x) / 2, high.y};
    int best = -1;
    int least = G_MAXINT;
    for (int each = 0; each < flood->count; each++) {
        const int index = flood->cells[each];
        const int steps = lm_point_steps(lm_grid_point(grid, index), target);
        if (!lm_cell_is_ghost(grid->cells[index]) &&
            (steps < least || (steps == least && index < best))) {
            least = steps;
            best = index;
        }
    }
    return best;
}

static int choose_start(const LmGrid *grid)
{
    g_auto(LmFlood) flood;
    lm_flood_init(&flood, grid);
    int best = -1;
    gint64 most = -1;
    for (int index = 0; index < lm_grid_size(grid); index++) {
        if (lm_cell_terrain(grid->cells[index]) != LM_TERRAIN_FLOOR ||
            lm_flood_has(&flood, index, LM_FLOOD_PLAY))
            continue;
        lm_flood_fill(&flood, index, LM_FLOOD_PLAY);
        /* The most coins; of equals, the largest. */
        gint64 worth = flood.count;
        for (int each = 0; each < flood.count; each++)
            worth += (gint64)lm_cell_has_coin(grid->cells[flood.cells[each]]) << 32;
        if (worth > most) {
            most = worth;
            best = find_bottom_middle(&flood);
        }
    }
    return best;
}

int lm_map_find_player(const LmMap *map)
{
    const LmGrid *grid = &map->grid;
    const LmMapFormat *format = map->format;
    if (lm_grid_size(grid) == 0)
        return -1;
    const char *player = strchr(grid->cells, LM_CELL_PLAYER);
    if (player)
        return (int)(player - grid->cells);
    if (map->player_at.count > 0)
        return lm_grid_index(grid, map->player_at.cells[0]);
    return format->spell(format, LM_CELL_PLAYER) ? -1 : choose_start(grid);
}

void lm_map_copy_with_actors(const LmMap *map, LmGrid *grid)
{
    const int player = lm_map_find_player(map);
    lm_grid_init_copy(grid, &map->grid);
    for (guint each = 0; grid->height > 0 && each < map->ghosts_at.count; each++)
        lm_grid_set(grid, map->ghosts_at.cells[each], LM_CELL_ANY_GHOST);
    if (player >= 0)
        grid->cells[player] = LM_CELL_PLAYER;
}

char lm_map_format_nearest(const LmMapFormat *format, char cell)
{
    const char *others = "#";
    if (lm_cell_is_ghost(cell))
        others = "g5678e .";
    else if (lm_cell_has_coin(cell) || cell == LM_CELL_POWER)
        others = ". ";
    else if (lm_cell_is_open(cell))
        others = " .";
    for (; !lm_map_format_holds(format, cell) && *others; others++)
        cell = *others;
    return cell;
}

void lm_map_patch_cell(const LmMap *map, LmPoint cell, char value, LmPatch *patch)
{
    if (!map->format->rewrite) {
        lm_patch_add(patch, LM_FILE_MAIN, lm_map_span(map, cell),
                     map->format->spell(map->format, value));
        return;
    }
    g_auto(LmGrid) wanted;
    lm_grid_init_copy(&wanted, &map->grid);
    lm_grid_set(&wanted, cell, value);
    map->format->patch(map, &wanted, (LmPoint){0, 0}, patch);
}

gboolean lm_map_format_may_write(const LmMapFormat *format, const char *path, GError **error)
{
    if (!format || !format->unconfirmed)
        return TRUE;
    g_autofree char *shown = lm_printable(path);
    g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                _("%s was left as it is, since [Maps %s] is a guess; check that section of "
                  "mazekit.ini, and run 'mazekit init --yes'"),
                shown, format->name);
    return FALSE;
}

gint64 lm_map_berkeley_rank(const LmMap *map, LmPoint cell)
{
    const char *token = map->format->habits.is_berkeley
                            ? map->text->content->str + lm_map_span(map, cell).start
                            : "";
    const gint64 digit = *token >= '2' && *token <= '4' ? *token - '1' : 0;
    return (digit * LM_MAZE_MAX_SIDE + cell.x) * LM_MAZE_MAX_SIDE - cell.y;
}
