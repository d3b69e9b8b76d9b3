/* Reading a map by its description, and finding its cells in the text again. */
#include "maze/described/numbers.h"
#include "maze/described/readers.h"

#include <glib/gi18n-lib.h>

/* Notes the first start on which nobody can stand. One outside the grid comes before any other. */
static void find_blocked_start(LmMap *map, LmMapsKey key, LmStarts starts, LmTerrain least)
{
    for (guint each = 0; each < starts.count; each++) {
        const LmPoint start = starts.cells[each];
        const gboolean is_blocked =
            lm_grid_contains(&map->grid, start)
                ? !map->blocked_key && lm_cell_terrain(lm_grid_get(&map->grid, start)) < least
                : !map->blocked_key || lm_grid_contains(&map->grid, map->blocked_start);
        if (is_blocked) {
            map->blocked_key = lm_maps_keys[key].name;
            map->blocked_start = start;
        }
    }
}

/* A wall on a start leaves the grid, so that the editor can still take the wall away. */
static void check_starts(LmMap *map)
{
    const LmMapFormat *format = map->format;
    find_blocked_start(map, format->moves_player ? LM_MAPS_PLAYER_FROM : LM_MAPS_PLAYER_AT,
                       map->player_at, LM_TERRAIN_FLOOR);
    find_blocked_start(map, format->moves_ghosts ? LM_MAPS_GHOSTS_FROM : LM_MAPS_GHOSTS_AT,
                       map->ghosts_at, LM_TERRAIN_GATE);
    if (!map->blocked_key)
        return;
    const LmPoint cell = map->blocked_start;
    lm_map_misfit(map, map->rows[CLAMP(cell.y, 0, map->grid.height - 1)].number,
                  _("%s is %d,%d, where nobody can stand"), map->blocked_key, cell.x + 1,
                  cell.y + 1);
    if (!lm_grid_contains(&map->grid, cell))
        lm_grid_clear(&map->grid);
}

void lm_described_read(LmMap *map)
{
    const LmDescription *description = (const LmDescription *)map->format;
    gboolean needs_code = !description->literals && !map->format->habits.is_tiled;
    for (LmMapsKey key = LM_MAPS_PLAYER_FROM; key <= LM_MAPS_CONSTANTS; key++)
        needs_code |= description->pointers[key] != NULL;
    if (needs_code && !lm_language_is_text(description->language))
        map->code = lm_code_without_comments(map->text->content, description->language);
    map->first_line = 1;
    if (map->format->habits.is_tiled)
        lm_tiled_read(map);
    else
        (description->literals ? lm_literal_read : lm_lines_read)(map);
    if (map->grid.height == 0)
        return;
    g_autofree char *problem = lm_numbers_read(map);
    if (problem) {
        lm_map_misfit(map, map->first_line, "%s", problem);
        lm_grid_clear(&map->grid);
    } else {
        check_starts(map);
    }
}

void lm_described_row_spans(const LmMap *map, int y, LmSpan *spans)
{
    if (map->spans)
        memcpy(spans, &map->spans[lm_grid_index(&map->grid, (LmPoint){0, y})],
               (gsize)map->rows[y].length * sizeof *spans);
    else
        lm_lines_scan_row(map, y, map->rows[y].length, spans);
}

LmSpan lm_described_span(const LmMap *map, LmPoint cell)
{
    const int length = map->rows[cell.y].length;
    const LmSpan token =
        map->spans ? map->spans[lm_grid_index(&map->grid,
                                              (LmPoint){MIN(cell.x, map->grid.width - 1), cell.y})]
                   : lm_lines_scan_row(map, cell.y, MIN(cell.x + 1, length), NULL);
    return cell.x < length ? token : (LmSpan){token.end, token.end};
}

LmPlace lm_described_place(const LmMap *map, LmPoint cell)
{
    const GString *text = map->text->content;
    const LmSpan token = lm_described_span(map, cell);
    LmSpan line = map->rows[cell.y].line;
    int number = map->rows[cell.y].number;
    if (token.start < line.start)
        return lm_place_of_span(map->text, LM_FILE_MAIN, token);
    for (; line.end < token.start; number++)
        line = lm_line_at(text->str, text->len, lm_line_after(text->str, text->len, line));
    return lm_place_in_line(map->text, LM_FILE_MAIN, number, line,
                            (LmSpan){token.start, MIN(token.end, line.end)});
}
