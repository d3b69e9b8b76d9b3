/* Map.txt as a map format: one character for each cell, and perhaps a title around the maze. */
#include "maze/format/map.h"

enum {
    STUB_LENGTH = 4 /* so short a line, such as a comment's lone "#", may be text */
};

/* A line's measures in characters. */
typedef struct {
    int indent;
    int filled; /* up to the last character that is not blank */
    int padded; /* with the blanks after it, up to a tab */
} Extent;

static const char *row_of(const LmGrid *grid, int y)
{
    return &grid->cells[lm_grid_index(grid, (LmPoint){0, y})];
}

static int length_of_row(const LmGrid *grid, int y)
{
    int length = grid->width;
    while (length > 0 && row_of(grid, y)[length - 1] == LM_CELL_MISSING)
        length--;
    return length;
}

static void append_cells(GString *out, const LmGrid *grid, int y, int from, int to)
{
    for (int x = from; x < to; x++) {
        const char cell = row_of(grid, y)[x];
        g_string_append_c(out, cell == LM_CELL_MISSING ? (char)LM_CELL_FLOOR : cell);
    }
}

static void append_indent(GString *out, const LmMap *map)
{
    const LmMapRow *first = &map->rows[0];
    g_string_append_len(out, map->text->content->str + first->line.start,
                        (gssize)(first->first_cell - first->line.start));
}

/* The bytes of the cells from `from` up to `to`. */
static LmSpan span_of_cells(const LmMap *map, int y, int from, int to)
{
    return (LmSpan){lm_map_span(map, (LmPoint){from, y}).start,
                    lm_map_span(map, (LmPoint){to, y}).start};
}

static void patch_row(const LmMap *map, const LmGrid *wanted, int y, LmPatch *patch)
{
    const LmMapRow *row = &map->rows[y];
    const char *old_cells = row_of(&map->grid, y);
    const char *new_cells = row_of(wanted, y);
    const int length = length_of_row(wanted, y);
    const int shared = MIN(length, row->length);
    g_autoptr(GString) cells = g_string_new(NULL);
    for (int x = 0; x < shared; x++) {
        const int from = x;
        while (x < shared && old_cells[x] != new_cells[x])
            x++;
        if (x == from)
            continue;
        append_cells(g_string_truncate(cells, 0), wanted, y, from, x);
        lm_patch_add(patch, LM_FILE_MAIN, span_of_cells(map, y, from, x), cells->str);
    }
    if (length == row->length)
        return;

    LmSpan tail = span_of_cells(map, y, shared, row->length);
    g_string_truncate(cells, 0);
    if (row->length == 0) { /* a blank line may lack the indentation */
        tail.start = row->line.start;
        append_indent(cells, map);
    }
    append_cells(cells, wanted, y, shared, length);
    lm_patch_add(patch, LM_FILE_MAIN, tail, cells->str);
}

static void add_rows(const LmMap *map, const LmGrid *wanted, LmPatch *patch)
{
    const char *ending = lm_line_ending(map->text->content->str, map->text->content->len);
    const gboolean was_empty = map->grid.height == 0;
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int y = map->grid.height; y < wanted->height; y++) {
        if (!was_empty)
            append_indent(g_string_append(rows, ending), map);
        append_cells(rows, wanted, y, 0, length_of_row(wanted, y));
        if (was_empty)
            g_string_append(rows, ending);
    }
    const gsize at = was_empty ? 0 : map->rows[map->grid.height - 1].line.end;
    lm_patch_add(patch, LM_FILE_MAIN, (LmSpan){at, at}, rows->str);
}

/* Map.txt's `patch`. A new unknown cell becomes '?', and a missing one inside a row floor. */
static void lm_map_txt_patch(const LmMap *map, const LmGrid *wanted, G_GNUC_UNUSED LmPoint shift,
                             LmPatch *patch)
{
    if (map->too_large)
        return;
    const int height = map->grid.height;
    const int kept = MIN(height, wanted->height);
    for (int y = 0; y < kept; y++)
        patch_row(map, wanted, y, patch);
    if (wanted->height > height) {
        add_rows(map, wanted, patch);
    } else if (kept < height) {
        const gsize start = kept > 0 ? map->rows[kept - 1].line.end : map->rows[0].line.start;
        lm_patch_add(patch, LM_FILE_MAIN, (LmSpan){start, map->rows[height - 1].line.end}, "");
    }
}

static gboolean is_ascii(const char *start, const char *end)
{
    guchar bits = 0;
    for (const char *at = start; at < end; at++)
        bits |= (guchar)*at;
    return bits < 0x80;
}

static Extent measure(const char *text, const LmMapRow *row)
{
    const LmSpan body = lm_chars_trim(text, row->line);
    const gboolean is_blank = body.start == body.end;
    Extent extent = {0};
    if (!is_blank) {
        extent.indent = lm_chars_count(text + row->line.start, text + body.start);
        extent.filled =
            extent.indent + (row->is_ascii ? (int)(body.end - body.start)
                                           : lm_chars_count(text + body.start, text + body.end));
    }
    extent.padded = extent.filled;
    const char *end = text + row->line.end;
    for (const char *at = text + (is_blank ? row->line.start : body.end); at < end;) {
        if (lm_char_next(&at, end) == '\t')
            break;
        extent.padded++;
    }
    return extent;
}

static char cell_of_character(gunichar character)
{
    if (character < 0x80)
        return (char)(lm_cell_is_in_map_txt((char)character) ? character : LM_CELL_UNKNOWN);
    return lm_char_is_blank(character) ? LM_CELL_FLOOR : LM_CELL_UNKNOWN;
}

/* What a line is made of, without the blanks at its ends. */
typedef struct {
    int length;
    int walls;
    int items;         /* whatever stands on floor */
    int strangers;     /* outside the legend */
    gboolean has_word; /* two letters at its start or after a blank */
} Makeup;

static Makeup makeup_of(const char *text, LmSpan line)
{
    const LmSpan body = lm_chars_trim(text, line);
    Makeup makeup = {0};
    int letters = 0; /* since the last blank; -1 after anything else */
    for (const char *at = text + body.start; at < text + body.end; makeup.length++) {
        const gunichar character = lm_char_next(&at, text + body.end);
        const char cell = cell_of_character(character);
        makeup.walls += lm_cell_is_wall(cell);
        makeup.items += lm_cell_terrain(cell) == LM_TERRAIN_FLOOR && cell != LM_CELL_FLOOR;
        makeup.strangers += cell == LM_CELL_UNKNOWN;
        const gboolean is_letter =
            letters >= 0 && cell != LM_CELL_POWER && g_unichar_isalpha(character);
        letters = is_letter ? letters + 1 : cell == LM_CELL_FLOOR ? 0 : -1;
        makeup.has_word |= letters == 2;
    }
    return makeup;
}

static gboolean has_wall(const char *text, LmSpan line)
{
    return memchr(text + line.start, LM_CELL_WALL, line.end - line.start) ||
           memchr(text + line.start, LM_CELL_BAR, line.end - line.start);
}

/* An outer line is a row if it is drawn in walls and cells and holds no word, or if the line next
 * to it is a corridor that needs it as its border, however damaged. Any other is text. */
static gboolean is_row(const char *text, LmSpan outer, LmSpan next)
{
    if (!has_wall(text, outer) && !has_wall(text, next))
        return FALSE;
    const Makeup line = makeup_of(text, outer);
    const gboolean is_drawn = line.walls > 0 && !line.has_word && 2 * line.strangers < line.length;
    if (line.length == 0 || (is_drawn && line.length > STUB_LENGTH))
        return line.length > 0;
    const Makeup inner = makeup_of(text, next);
    const gboolean is_corridor =
        inner.items > MAX(2 * inner.strangers, inner.length - inner.walls < 3) && inner.walls > 0 &&
        !inner.has_word;
    if (is_corridor)
        return line.walls > 0 || ABS(line.length - inner.length) <= 2;
    return is_drawn ? 2 * line.length >= inner.length
                    : line.walls > 1 && line.strangers == 0 && line.length == inner.length;
}

static void note_text(const LmText *text, LmSpan line, LmPlace *place)
{
    const LmSpan body = lm_chars_trim(text->content->str, line);
    if (body.start < body.end)
        *place = lm_place_of_span(text, LM_FILE_MAIN, body);
}

static gboolean is_blank(const char *text, LmSpan line)
{
    const LmSpan body = lm_chars_trim(text, line);
    return body.start == body.end;
}

/* From the start of the first row to the end of the last. Without `has_text`, all lines are rows
 * but the blank ones at the ends. */
static LmSpan find_rows(LmMap *map, gboolean has_text)
{
    const GString *content = map->text->content;
    const char *text = content->str;
    LmSpan above = {0};
    LmSpan first = lm_line_at(text, content->len, 0);
    for (LmSpan next; first.start < content->len; first = next) {
        next = lm_line_at(text, content->len, lm_line_after(text, content->len, first));
        if (has_text ? is_row(text, first, next) : !is_blank(text, first))
            break;
        above = is_blank(text, above) ? first : above;
    }
    if (first.start >= content->len)
        return (LmSpan){0};
    LmSpan below = {0};
    LmSpan last = lm_line_before(text, content->len);
    for (LmSpan next; last.start > first.start; last = next) {
        next = lm_line_before(text, last.start);
        if (has_text ? is_row(text, last, next) : !is_blank(text, last))
            break;
        below = is_blank(text, last) ? below : last;
    }
    note_text(map->text, above, &map->text_above);
    note_text(map->text, below, &map->text_below);
    return (LmSpan){first.start, last.end};
}

/* Stops one row past the limit. */
static GArray *split_rows(const char *text, LmSpan maze)
{
    GArray *rows = g_array_sized_new(FALSE, FALSE, sizeof(LmMapRow), 32);
    for (gsize at = maze.start; at < maze.end && rows->len <= LM_MAZE_MAX_SIDE;) {
        LmMapRow row = {.line = lm_line_at(text, maze.end, at)};
        row.is_ascii = is_ascii(text + row.line.start, text + row.line.end);
        g_array_append_val(rows, row);
        at = lm_line_after(text, maze.end, row.line);
    }
    return rows;
}

static void read_cells(const char *text, LmMapRow *row, int indent, char *cells)
{
    const char *at = text + row->line.start;
    const char *end = text + row->line.end;
    for (int skipped = 0; skipped < indent && at < end; skipped++)
        lm_char_next(&at, end);
    row->first_cell = (gsize)(at - text);
    const int length = row->length;
    if (row->is_ascii) {
        for (int x = 0; x < length; x++)
            cells[x] = (char)(lm_cell_is_in_map_txt(at[x]) ? at[x] : LM_CELL_UNKNOWN);
        return;
    }
    for (int x = 0; x < length; x++)
        cells[x] = cell_of_character(lm_char_next(&at, end));
}

static void read_map(LmMap *map)
{
    const char *content = map->text->content->str;
    LmSpan maze = find_rows(map, TRUE);
    /* Text with no maze in it is all rows, so that its characters are reported. */
    if (maze.end == 0)
        maze = find_rows(map, FALSE);
    GArray *rows = split_rows(content, maze);
    const int height = (int)rows->len;
    map->rows = (LmMapRow *)(void *)g_array_free(rows, FALSE);
    map->first_line =
        lm_place_of_span(map->text, LM_FILE_MAIN, (LmSpan){maze.start, maze.start}).line;
    if (height == 0)
        return;

    int indent = G_MAXINT;
    int filled = 0;
    for (int y = 0; y < height; y++) {
        const Extent extent = measure(content, &map->rows[y]);
        if (extent.filled > 0)
            indent = MIN(indent, extent.indent);
        filled = MAX(filled, extent.filled);
        map->rows[y].length = extent.padded;
    }
    const int width = filled - indent;
    map->too_large = width > LM_MAZE_MAX_SIDE || height > LM_MAZE_MAX_SIDE;
    if (map->too_large)
        return;

    map->indent = indent;
    lm_grid_init(&map->grid, width, height, LM_CELL_MISSING);
    for (int y = 0; y < height; y++) {
        LmMapRow *row = &map->rows[y];
        row->length = CLAMP(row->length - indent, 0, width);
        read_cells(content, row, indent, &map->grid.cells[(gsize)y * (gsize)width]);
    }
}

static LmPlace place_of(const LmMap *map, LmPoint cell)
{
    return (LmPlace){LM_FILE_MAIN, map->first_line + cell.y, map->indent + cell.x + 1, 1};
}

static LmSpan span_of(const LmMap *map, LmPoint cell)
{
    const LmMapRow *row = &map->rows[cell.y];
    const int before = MIN(cell.x, row->length);
    const gboolean is_present = cell.x < row->length;
    if (row->is_ascii) {
        const gsize start = row->first_cell + (gsize)before;
        return (LmSpan){start, start + (is_present ? 1 : 0)};
    }
    const char *content = map->text->content->str;
    const char *at = content + row->first_cell;
    const char *end = content + row->line.end;
    for (int x = 0; x < before; x++)
        lm_char_next(&at, end);
    const gsize start = (gsize)(at - content);
    if (is_present)
        lm_char_next(&at, end);
    return (LmSpan){start, (gsize)(at - content)};
}

static void row_spans(const LmMap *map, int y, LmSpan *spans)
{
    for (int x = 0; x < map->rows[y].length; x++)
        spans[x] = span_of(map, (LmPoint){x, y});
}

static const char *spell(G_GNUC_UNUSED const LmMapFormat *format, char cell)
{
#define EIGHT(c)                                                           \
    {c}, {(c) + 1}, {(c) + 2}, {(c) + 3}, {(c) + 4}, {(c) + 5}, {(c) + 6}, \
    {                                                                      \
        (c) + 7                                                            \
    }
#define THIRTY_TWO(c) EIGHT(c), EIGHT((c) + 8), EIGHT((c) + 16), EIGHT((c) + 24)
    static const char strings[][2] = {THIRTY_TWO(32), THIRTY_TWO(64), THIRTY_TWO(96)};
    return lm_cell_is_in_map_txt(cell) || cell == LM_CELL_UNKNOWN ? strings[cell - 32] : NULL;
}

const LmMapFormat lm_map_txt_format = {
    .name = "mazekit",
    .suffix = ".txt",
    .is_built_in = true,
    .has_markers = true,
    .has_teleports = true,
    .has_own_config = true,
    .has_text_rows = true,
    .other = LM_CELL_UNKNOWN,
    .read = read_map,
    .row_spans = row_spans,
    .span = span_of,
    .place = place_of,
    .spell = spell,
    .patch = lm_map_txt_patch,
};
