#include "convert/convert.h"

#include "convert/markers.h"
#include "maze/maze.h"

#include <glib/gi18n-lib.h>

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
        if (map->grid.cells[index] == LM_FOREIGN_GHOST)
            map->grid.cells[index] = (char)(LM_CELL_FIRST_GHOST + ghosts++ % LM_GHOST_KIND_COUNT);
    }
    if (ghosts > 0)
        lm_foreign_note(map,
                        ngettext("guessed the kind of %d ghost",
                                 "guessed the kinds of %d ghosts, taking the four in turn",
                                 (gulong)ghosts),
                        ghosts);
}

static char *format_config(const LmPace *pace)
{
    const int values[LM_KEY_COUNT] = {
        [LM_KEY_PLAYER_SPEED] = pace->player_ticks,
        [LM_KEY_GHOST_SPEED] = pace->ghost_ticks,
        [LM_KEY_FRIGHTENED_SPEED] = pace->frightened_ticks,
        [LM_KEY_FRIGHTENED_MODE_DUR] = pace->fright_frames,
    };
    GString *config = g_string_new(NULL);
    for (LmKey key = 0; key < LM_KEY_COUNT; key++) {
        if (values[key] > 0)
            g_string_append_printf(config, "%s %d\n", lm_config_keys[key].name, values[key]);
    }
    return g_string_free(config, FALSE);
}

LmSource *lm_foreign_convert(LmForeignMap *map)
{
    g_return_val_if_fail(!map->wraps, NULL);
    close_edges(map);
    keep_first_player(map);
    name_ghosts(map);
    lm_foreign_place_markers(map);
    lm_foreign_note(map, _("set about the original's pace in Config.txt"));
    g_autofree char *rows = lm_grid_format(&map->grid);
    g_autofree char *config = format_config(&map->pace);
    return lm_source_new(&lm_maze_kind, rows, config);
}
