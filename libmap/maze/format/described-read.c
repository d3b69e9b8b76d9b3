/* Reading a map by its description, and finding its cells in the text again. */
#include "maze/format/scanner.h"

#include <glib/gi18n-lib.h>

typedef struct {
    LmMap *map;
    const LmDescription *description;
    LmScanner scanner;
    GArray *rows;      /* LmMapRow */
    GString *cells;    /* of all rows, one after another */
    LmScanner skipped; /* on the last line that Skip passed over */
} Reader;

G_GNUC_PRINTF(3, 4)
static gboolean misfit(const Reader *reader, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *reason = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const LmDescription *description = reader->description;
    const gboolean is_section = description->values[LM_MAPS_FILES] != NULL;
    reader->map->misfit =
        g_strdup_printf(is_section ? _("[Maps %s] does not fit this file: %s")
                                   : _("the %s format does not fit this file: %s"),
                        description->format.name, reason);
    reader->map->misfit_line = MAX(line, 1);
    return FALSE;
}

static gboolean has_token(LmScanner scanner)
{
    LmSpan token;
    return lm_scanner_next_token(&scanner, &token);
}

/* Leaves the scanner on the last line before the maze, with any cells that the maze starts with. */
static gboolean find_start(Reader *reader)
{
    const LmDescription *description = reader->description;
    LmScanner *scanner = &reader->scanner;
    const char *found = NULL;
    while (description->after && !found) {
        if (!lm_scanner_next_line(scanner))
            return misfit(reader, 1, _("no line holds '%s', the value of After"),
                          description->after);
        found = lm_scanner_find(scanner, description->after);
    }
    for (int skipped = 0; skipped < description->skip; skipped++) {
        if (!lm_scanner_next_line(scanner))
            return misfit(reader, scanner->number, _("it has fewer lines than Skip passes over"));
    }
    reader->skipped = *scanner;
    const gboolean goes_on = description->after && found && description->skip == 0 &&
                             description->cells == LM_CELLS_WORDS;
    scanner->at =
        goes_on ? (gsize)(found - scanner->text->str) + strlen(description->after) : scanner->end;
    return TRUE;
}

static LmMapRow *last_row(const Reader *reader)
{
    return reader->rows->len > 0 ? &g_array_index(reader->rows, LmMapRow, reader->rows->len - 1)
                                 : NULL;
}

static gboolean is_complete(const Reader *reader)
{
    const LmDescription *description = reader->description;
    return description->format.height > 0 && (int)reader->rows->len == description->format.height &&
           last_row(reader)->length >= description->format.width;
}

static LmMapRow *begin_row(Reader *reader)
{
    const LmScanner *scanner = &reader->scanner;
    const LmMapRow row = {.line = scanner->line,
                          .first_cell = scanner->at,
                          .end = scanner->end,
                          .number = scanner->number};
    g_array_append_vals(reader->rows, &row, 1);
    return last_row(reader);
}

static char cell_of_token(const Reader *reader, LmSpan token)
{
    const char cell = lm_scanner_role(&reader->scanner, reader->description, token);
    reader->map->others += !cell;
    return (char)(cell ? cell : reader->description->format.other);
}

/* The usual row, at one look-up for each cell. False if it has a character that needs more. */
static gboolean read_plain_row(Reader *reader, LmMapRow *row)
{
    const gsize start = reader->cells->len;
    const gsize length = row->end - row->first_cell;
    if (reader->description->cells != LM_CELLS_CHARACTERS || length > LM_MAZE_MAX_SIDE)
        return FALSE;
    const guchar *restrict bytes = (const guchar *)reader->scanner.text->str + row->first_cell;
    const char *restrict table = reader->description->cell_of_ascii;
    char *restrict cells = g_string_set_size(reader->cells, start + length)->str + start;
    guint bits = 0;
    for (gsize x = 0; x < length; x++) {
        bits |= bytes[x];
        cells[x] = table[bytes[x] & 127];
    }
    row->is_ascii = bits < 128 && !memchr(cells, 0, length);
    if (row->is_ascii)
        row->length = (int)length;
    else
        g_string_truncate(reader->cells, start);
    return row->is_ascii;
}

static void read_line(Reader *reader)
{
    const int width = reader->description->format.width;
    LmMapRow *row = width > 0 ? last_row(reader) : begin_row(reader);
    if (width == 0 && read_plain_row(reader, row)) {
        reader->scanner.at = reader->scanner.end;
        return;
    }
    while (reader->rows->len <= LM_MAZE_MAX_SIDE && !(width > 0 && is_complete(reader))) {
        if (width > 0 && (!row || row->length == width)) {
            if (!has_token(reader->scanner))
                return;
            row = begin_row(reader);
        }
        LmSpan token;
        if (!lm_scanner_next_token(&reader->scanner, &token))
            return;
        g_string_append_c(reader->cells, cell_of_token(reader, token));
        row->length++;
    }
}

/* A line of blanks is a row of floor only if it is as wide as the first row. */
static gboolean is_passed_over(const Reader *reader)
{
    const LmScanner *scanner = &reader->scanner;
    const gboolean is_floor =
        scanner->mode == LM_CELLS_CHARACTERS && reader->description->format.width == 0 &&
        reader->rows->len > 0 && scanner->at < scanner->end &&
        (int)(scanner->end - scanner->at) == g_array_index(reader->rows, LmMapRow, 0).length;
    return !is_floor && lm_scanner_is_empty(scanner);
}

static gboolean read_lines(Reader *reader)
{
    const LmDescription *description = reader->description;
    LmScanner *scanner = &reader->scanner;
    if (has_token(*scanner))
        read_line(reader);
    while (!is_complete(reader) && reader->rows->len <= LM_MAZE_MAX_SIDE) {
        if (!lm_scanner_next_line(scanner))
            return !description->until ||
                   misfit(reader, scanner->number,
                          _("no line after the maze holds '%s', the value of Until"),
                          description->until);
        if (description->until && lm_scanner_find(scanner, description->until))
            break;
        if (is_passed_over(reader))
            continue;
        if (has_token(*scanner))
            read_line(reader);
        else if (reader->rows->len > 0)
            break;
    }
    return TRUE;
}

static gboolean check_end(const Reader *reader)
{
    const LmDescription *description = reader->description;
    const int line = reader->rows->len > 0 ? last_row(reader)->number : reader->scanner.number;
    if (description->format.height > 0 && !is_complete(reader) && description->format.width > 0)
        return misfit(reader, reader->scanner.number,
                      _("it ends after %d of the %d cells that Width and Height ask for"),
                      (int)reader->cells->len,
                      description->format.width * description->format.height);
    if (description->format.height > 0 && !is_complete(reader))
        return misfit(reader, line, _("it ends after %u of the %d rows that Height asks for"),
                      reader->rows->len, description->format.height);
    if (reader->rows->len == 0 && description->cells != LM_CELLS_CHARACTERS &&
        reader->scanner.number > 0)
        return misfit(reader, line, _("no line has cells as Cells=%s reads them"),
                      lm_cells_mode_names[description->cells]);
    if (!description->format.habits.trailer || description->values[LM_MAPS_HEIGHT])
        return TRUE;
    LmScanner rest = reader->scanner;
    LmSpan token;
    int words = 0;
    do {
        while (words < 2 && lm_scanner_next_token(&rest, &token))
            words++;
    } while (words < 2 && lm_scanner_next_line(&rest));
    return words < 2 || misfit(reader, rest.number, _("there is more after the level number"));
}

/* Blanks that start or end every row are no part of the maze. */
static int measure_width(const Reader *reader, int *indent)
{
    const LmDescription *description = reader->description;
    const LmMapRow *rows = (const LmMapRow *)(void *)reader->rows->data;
    const char *text = reader->scanner.text->str;
    *indent = 0;
    if (description->format.width > 0 || description->format.habits.first_row_sets_width)
        return description->format.width > 0 ? description->format.width : rows[0].length;
    const gboolean may_trim =
        description->cells == LM_CELLS_CHARACTERS && !description->format.habits.keeps_blanks;
    int width = 0;
    int least = G_MAXINT;
    for (const LmMapRow *row = rows; row < rows + reader->rows->len; row++) {
        int filled = row->length;
        for (gsize end = row->end; may_trim && filled > 0 && text[end - 1] == ' '; end--)
            filled--;
        width = MAX(width, filled);
        if (filled > 0)
            least = MIN(least, (int)strspn(text + row->first_cell, " "));
    }
    *indent = may_trim && width > 0 ? least : 0;
    return width - *indent;
}

static void fill_grid(const Reader *reader, int width, int indent)
{
    const LmDescription *description = reader->description;
    LmGrid *grid = &reader->map->grid;
    lm_grid_init(grid, width, (int)reader->rows->len,
                 description->is_ragged ? LM_CELL_FLOOR : LM_CELL_MISSING);
    grid->wraps = description->format.wraps;
    const char *cells = reader->cells->str;
    for (int y = 0; y < grid->height; y++) {
        LmMapRow *row = &g_array_index(reader->rows, LmMapRow, y);
        const int found = row->length;
        const int skipped = MIN(indent, found);
        row->first_cell += (gsize)skipped;
        row->length = MIN(found - skipped, width);
        row->overhang = description->format.habits.first_row_sets_width ? found - row->length : 0;
        memcpy(grid->cells + y * width, cells + skipped, (gsize)row->length);
        cells += found;
    }
}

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

/* A map that does not fit loses its grid, so that nothing writes to it. Only a wall on a start
 * leaves the grid, so that the editor can still take the wall away. */
static void check_fit(const Reader *reader, int indent)
{
    LmMap *map = reader->map;
    const LmMisfit found = lm_described_test_fit(map, reader->skipped, reader->scanner, indent);
    if (found.line > 0) {
        misfit(reader, found.line, "%s", found.reason);
        lm_grid_clear(&map->grid);
        return;
    }
    find_blocked_start(map, LM_MAPS_PLAYER_AT, map->format->player_at, LM_TERRAIN_FLOOR);
    find_blocked_start(map, LM_MAPS_GHOSTS_AT, map->format->ghosts_at, LM_TERRAIN_GATE);
    if (map->blocked_key) {
        const LmPoint cell = map->blocked_start;
        misfit(reader, map->rows[MIN(cell.y, map->grid.height - 1)].number,
               _("%s is %d,%d, where nobody can stand"), map->blocked_key, cell.x + 1, cell.y + 1);
        if (!lm_grid_contains(&map->grid, cell))
            lm_grid_clear(&map->grid);
    }
}

void lm_described_read(LmMap *map)
{
    const LmDescription *description = (const LmDescription *)map->format;
    g_autoptr(GString) cells = g_string_sized_new(map->text->content->len);
    Reader reader = {map, description, lm_scanner_new(description, map->text->content),
                     .rows = g_array_sized_new(FALSE, FALSE, sizeof(LmMapRow), 32), .cells = cells};
    map->first_line = 1;
    if (find_start(&reader) && read_lines(&reader) && check_end(&reader) && reader.rows->len > 0) {
        int indent = 0;
        const int width = measure_width(&reader, &indent);
        map->too_large = width > LM_MAZE_MAX_SIDE || reader.rows->len > LM_MAZE_MAX_SIDE;
        map->first_line =
            g_array_index(reader.rows, LmMapRow,
                          width > LM_MAZE_MAX_SIDE || !map->too_large ? 0 : LM_MAZE_MAX_SIDE)
                .number;
        if (!map->too_large && width > 0) {
            fill_grid(&reader, width, indent);
            map->rows = (LmMapRow *)(void *)reader.rows->data;
            check_fit(&reader, indent);
        }
    }
    map->rows = (LmMapRow *)(void *)g_array_free(reader.rows, FALSE);
}

/* Leaves the scanner on the line of the last of a row's first `count` cells. */
static LmSpan scan_row(const LmMap *map, int y, int count, LmScanner *scanner, LmSpan *spans)
{
    const LmMapRow *row = &map->rows[y];
    *scanner = lm_scanner_new(lm_description_of(map->format), map->text->content);
    scanner->line = row->line;
    scanner->number = row->number;
    scanner->at = row->first_cell;
    scanner->end = row->end;
    LmSpan token = {row->first_cell, row->first_cell};
    for (int x = 0; x < count; x++) {
        while (!lm_scanner_next_token(scanner, &token) && lm_scanner_next_line(scanner)) {
            if (lm_scanner_is_empty(scanner))
                scanner->at = scanner->end;
        }
        if (spans)
            spans[x] = token;
    }
    return token;
}

void lm_described_row_spans(const LmMap *map, int y, LmSpan *spans)
{
    LmScanner scanner;
    scan_row(map, y, map->rows[y].length, &scanner, spans);
}

static LmSpan find_cell(const LmMap *map, LmPoint cell, LmScanner *scanner)
{
    const int length = map->rows[cell.y].length;
    const LmSpan token = scan_row(map, cell.y, MIN(cell.x + 1, length), scanner, NULL);
    return cell.x < length ? token : (LmSpan){token.end, token.end};
}

LmSpan lm_described_span(const LmMap *map, LmPoint cell)
{
    LmScanner scanner;
    return find_cell(map, cell, &scanner);
}

LmPlace lm_described_place(const LmMap *map, LmPoint cell)
{
    LmScanner scanner;
    const LmSpan token = find_cell(map, cell, &scanner);
    return lm_place_in_line(map->text, LM_FILE_MAIN, scanner.number, scanner.line, token);
}
