/* Telling a maze that no longer has the size or the place that its section gives it from one with a
 * mistake. A sound maze is never in doubt: each test starts from a broken row or edge. */
/* Whether a section's Skip, Width and Height still fit the maze that was read by them. */
#include "maze/described/scanner.h"

#include <glib/gi18n-lib.h>

/* Whether the rows have that token. Under the key Other, only the maze shows which are its own. */
static gboolean is_in_maze(const LmMap *map, LmSpan token)
{
    const char *text = map->text->content->str;
    const gsize start = map->rows[0].first_cell;
    return memmem(text + start, map->rows[map->grid.height - 1].end - start, text + token.start,
                  token.end - token.start) != NULL;
}

/* Appends the cells that are left in the line. False if more than a slip of it is other text. */
static gboolean read_cells(const LmMap *map, LmScanner scanner, GString *cells)
{
    const LmDescription *description = (const LmDescription *)map->format;
    const gsize start = cells->len;
    gsize strangers = 0;
    for (LmSpan token;
         cells->len < 3 * (gsize)LM_MAZE_MAX_SIDE && lm_scanner_next_token(&scanner, &token);) {
        const char cell = lm_scanner_role(&scanner, description, token);
        strangers +=
            !cell && (description->format.other == LM_CELL_UNKNOWN || !is_in_maze(map, token));
        g_string_append_c(cells, cell ? cell : description->format.other);
        if (strangers > 2 + (cells->len - start) / 10)
            break;
    }
    if (10 * strangers <= cells->len - start)
        return TRUE;
    g_string_truncate(cells, start);
    return FALSE;
}

static int count_tokens(LmScanner scanner)
{
    int count = 0;
    for (LmSpan token; lm_scanner_next_token(&scanner, &token);)
        count++;
    return count;
}

static LmScanner scan_line_of(const LmMap *map, int y)
{
    LmScanner scanner = lm_scanner_new(map);
    if (map->rows[y].line.start > 0) {
        scanner.number = map->rows[y].number - 1;
        scanner.line = lm_line_before(scanner.text->str, map->rows[y].line.start);
    }
    lm_scanner_next_line(&scanner);
    return scanner;
}

static gboolean is_open(const LmGrid *grid, int x, int y)
{
    return lm_cell_is_open(lm_grid_get(grid, (LmPoint){x, y}));
}

/* Whether the top or the bottom row has an opening that is no tunnel. */
static gboolean is_edge_open(const LmGrid *grid, int y)
{
    for (int x = 0; x < grid->width; x++) {
        if (is_open(grid, x, y) && !(grid->wraps && is_open(grid, x, grid->height - 1 - y)))
            return TRUE;
    }
    return FALSE;
}

/* Cells that are cut into rows of a wrong width leave many rows open at just one end. */
static gboolean is_sheared(const LmGrid *grid)
{
    int lopsided = 0;
    for (int y = 0; y < grid->height; y++)
        lopsided += is_open(grid, 0, y) != is_open(grid, grid->width - 1, y);
    return lopsided >= 2 && 5 * lopsided >= grid->height;
}

/* Whether a row's line is unlike that of the middle row, and is a heading or the like. */
static gboolean is_text(const LmMap *map, int y)
{
    const LmDescription *description = (const LmDescription *)map->format;
    if (description->is_ragged && description->format.other != LM_CELL_UNKNOWN)
        return FALSE;
    LmScanner scanner = scan_line_of(map, y);
    const int length = count_tokens(scanner);
    const int usual = count_tokens(scan_line_of(map, map->grid.height / 2));
    int known = 0;
    int strangers = 0;
    for (LmSpan token; lm_scanner_next_token(&scanner, &token);) {
        const char cell = lm_scanner_role(&scanner, description, token);
        known += cell && cell != LM_CELL_FLOOR;
        strangers += !cell;
    }
    const gboolean is_broken = map->rows[y].length < map->grid.width ||
                               map->rows[map->grid.height / 2].length < map->grid.width;
    return (length != usual && strangers > known &&
            (is_broken || description->format.other == LM_CELL_UNKNOWN)) ||
           (!description->is_ragged && is_broken && 2 * length < usual);
}

static gboolean has_open_cell(const GString *cells, gsize start, gsize length)
{
    for (gsize at = start; at < MIN(cells->len, start + length); at++) {
        if (lm_cell_is_open(cells->str[at]))
            return TRUE;
    }
    return FALSE;
}

/* Of `cells`, the first `width` are a top row and the next are corridors. */
static gboolean starts_another_maze(const LmGrid *grid, const GString *cells, int width)
{
    for (int x = 0; x < MIN(width, (int)cells->len); x++) {
        if (lm_cell_is_open(cells->str[x]) && !(width == grid->width && is_open(grid, x, 0)))
            return FALSE;
    }
    return has_open_cell(cells, (gsize)width, (gsize)width);
}

/* The line on which the maze goes on after `rest`, or 0. */
static int find_sequel(const LmMap *map, LmScanner rest, int indent)
{
    const LmDescription *description = (const LmDescription *)map->format;
    const LmGrid *grid = &map->grid;
    g_autoptr(GString) cells = g_string_new(NULL);
    int width = description->format.width;
    int line = 0;
    for (gboolean is_new = FALSE; cells->len < 2 * (gsize)MAX(width, 1); is_new = TRUE) {
        if (is_new && (!lm_scanner_next_line(&rest) ||
                       (description->until &&
                        lm_scanner_find(&rest, map->text->content, description->until))))
            break;
        if (is_new && lm_scanner_is_empty(&rest))
            continue;
        const gsize before = cells->len;
        rest.at += MIN((gsize)indent, strspn(rest.text->str + rest.at, " "));
        if (!read_cells(map, rest, cells) || (is_new && cells->len == before))
            break;
        if (line == 0 && cells->len > 0) {
            line = rest.number;
            width = width > 0 ? width : (int)cells->len;
        }
    }
    const int least =
        description->format.width > 0 ? MIN(grid->width, grid->height) : grid->width / 2 + 1;
    if (MIN((int)cells->len, width) < least || starts_another_maze(grid, cells, width))
        return 0;
    const gboolean is_corridor = description->format.width == 0 && width == grid->width &&
                                 memchr(cells->str, LM_CELL_COIN, (gsize)width) &&
                                 has_open_cell(cells, 0, (gsize)width) &&
                                 memchr(cells->str, LM_CELL_WALL, (gsize)width);
    return is_corridor || is_edge_open(grid, grid->height - 1) ? line : 0;
}

static LmMisfit test_skip(const LmMap *map, LmScanner skipped)
{
    const int width = map->format->width;
    if (width > 0
            ? lm_cell_terrain(map->grid.cells[0]) == LM_TERRAIN_UNKNOWN && is_sheared(&map->grid)
            : is_text(map, 0))
        return (LmMisfit){map->rows[0].number,
                          _("Skip leads to a line that is no row of the maze")};
    g_autoptr(GString) cells = g_string_new(NULL);
    if (is_edge_open(&map->grid, 0) && read_cells(map, skipped, cells) &&
        (int)cells->len == count_tokens(scan_line_of(map, 0)) && strchr(cells->str, LM_CELL_WALL))
        return (LmMisfit){skipped.number, _("Skip passes over a row of the maze")};
    return (LmMisfit){0};
}

static LmMisfit test_width(const LmMap *map)
{
    const LmGrid *grid = &map->grid;
    if (!is_sheared(grid))
        return (LmMisfit){0};
    const int last = grid->height - 1;
    const int in_line = count_tokens(scan_line_of(map, grid->height / 2));
    if (map->rows[last].length == grid->width && in_line % grid->width == 0 &&
        lm_grid_get(grid, (LmPoint){grid->width - 1, last}) != LM_CELL_UNKNOWN)
        return (LmMisfit){0};
    return (LmMisfit){map->rows[0].number, _("its cells do not line up in rows of that Width")};
}

static LmMisfit test_height(const LmMap *map, LmScanner rest, int indent)
{
    const LmGrid *grid = &map->grid;
    const int last = grid->height - 1;
    const gboolean has_width = map->format->width > 0;
    int unknown = 0;
    for (int x = 0; has_width && x < grid->width; x++)
        unknown += lm_grid_get(grid, (LmPoint){x, last}) == LM_CELL_UNKNOWN;
    if (has_width ? 2 * unknown > grid->width : is_text(map, last))
        return (LmMisfit){map->rows[last].number,
                          _("the maze has fewer rows than Height asks for")};
    return (LmMisfit){find_sequel(map, rest, indent),
                      has_width ? _("the maze does not end where Width and Height say")
                                : _("the maze does not end where Height says")};
}

LmMisfit lm_described_test_fit(const LmMap *map, LmScanner skipped, LmScanner rest, int indent)
{
    const LmDescription *description = (const LmDescription *)map->format;
    LmMisfit misfit = {0};
    if (description->skip > 0)
        misfit = test_skip(map, skipped);
    if (misfit.line == 0 && description->values[LM_MAPS_WIDTH])
        misfit = test_width(map);
    if (misfit.line == 0 && description->values[LM_MAPS_HEIGHT])
        misfit = test_height(map, rest, indent);
    return misfit;
}
