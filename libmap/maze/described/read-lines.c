/* Reading a map line by line, from where After and Skip lead. */
#include "maze/described/readers.h"
#include "maze/described/scanner.h"

#include <glib/gi18n-lib.h>

typedef struct {
    LmMap *map;
    const LmDescription *description;
    LmScanner scanner;
    GArray *rows;      /* LmMapRow */
    GString *cells;    /* of all rows, one after another */
    LmScanner skipped; /* on the last line that Skip passed over */
} Reader;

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
    /* A comment counts only if the code lacks the text, so that a dead copy is passed over. */
    const GString *code = lm_map_code(reader->map);
    const GString *searched = description->after && strstr(code->str, description->after)
                                  ? code
                                  : reader->map->text->content;
    while (description->after && !found) {
        if (!lm_scanner_next_line(scanner))
            return lm_map_misfit(reader->map, 1, _("no line holds '%s', the value of After"),
                                 description->after);
        found = lm_scanner_find(scanner, searched, description->after);
    }
    for (int skipped = 0; skipped < description->skip; skipped++) {
        if (!lm_scanner_next_line(scanner))
            return lm_map_misfit(reader->map, scanner->number,
                                 _("it has fewer lines than Skip passes over"));
    }
    reader->skipped = *scanner;
    const gboolean goes_on = description->after && found && description->skip == 0 &&
                             description->cells == LM_CELLS_WORDS;
    scanner->at =
        goes_on ? (gsize)(found - searched->str) + strlen(description->after) : scanner->end;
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
                   lm_map_misfit(reader->map, scanner->number,
                                 _("no line after the maze holds '%s', the value of Until"),
                                 description->until);
        if (description->until &&
            lm_scanner_find(scanner, reader->map->text->content, description->until))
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
        return lm_map_misfit(reader->map, reader->scanner.number,
                             _("it ends after %d of the %d cells that Width and Height ask for"),
                             (int)reader->cells->len,
                             description->format.width * description->format.height);
    if (description->format.height > 0 && !is_complete(reader))
        return lm_map_misfit(reader->map, line,
                             _("it ends after %u of the %d rows that Height asks for"),
                             reader->rows->len, description->format.height);
    if (reader->rows->len == 0 && description->cells != LM_CELLS_CHARACTERS &&
        reader->scanner.number > 0)
        return lm_map_misfit(reader->map, line, _("no line has cells as Cells=%s reads them"),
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
    return words < 2 ||
           lm_map_misfit(reader->map, rest.number, _("there is more after the level number"));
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

/* A map that does not fit loses its grid, so that nothing writes to it. */
static void check_fit(const Reader *reader, int indent)
{
    LmMap *map = reader->map;
    const LmMisfit found = lm_described_test_fit(map, reader->skipped, reader->scanner, indent);
    if (found.line > 0) {
        lm_map_misfit(map, found.line, "%s", found.reason);
        lm_grid_clear(&map->grid);
    }
}

void lm_lines_read(LmMap *map)
{
    const LmDescription *description = (const LmDescription *)map->format;
    g_autoptr(GString) cells = g_string_sized_new(map->text->content->len);
    Reader reader = {map, description, lm_scanner_new(map),
                     .rows = g_array_sized_new(FALSE, FALSE, sizeof(LmMapRow), 32), .cells = cells};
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

LmSpan lm_lines_scan_row(const LmMap *map, int y, int count, LmSpan *spans)
{
    const LmMapRow *row = &map->rows[y];
    LmScanner scanner = lm_scanner_new(map);
    scanner.line = row->line;
    scanner.number = row->number;
    scanner.at = row->first_cell;
    scanner.end = row->end;
    LmSpan token = {row->first_cell, row->first_cell};
    for (int x = 0; x < count; x++) {
        while (!lm_scanner_next_token(&scanner, &token) && lm_scanner_next_line(&scanner)) {
            if (lm_scanner_is_empty(&scanner))
                scanner.at = scanner.end;
        }
        if (spans)
            spans[x] = token;
    }
    return token;
}
