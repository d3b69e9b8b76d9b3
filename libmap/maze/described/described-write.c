/* Writing cells by a description: into the file that holds the map, or as a new file. */
#include "maze/described/art.h"
#include "maze/described/numbers.h"
#include "maze/described/readers.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const LmMap *map;
    const LmRewrite *rewrite;
    const LmCellTokens *tokens; /* NULL unless they are in the map's legend */
    const char **art;           /* by wanted cell: a token by the maze's example; or NULL */
    LmSpan *spans;              /* of the old row at hand */
    /* For each type of piece, the old cell from which on to look for one that left its place. */
    int searched[128];
    char *left; /* the old cells, with wall for those that stay; made when first needed */
} Writer;

static void append_span(GString *out, const LmMap *map, LmSpan span)
{
    g_string_append_len(out, map->text->content->str + span.start, (gssize)(span.end - span.start));
}

/* A cell that the format cannot spell, such as a missing one, is written as its likest. */
static const char *spell_nearest(const LmMapFormat *format, char cell)
{
    const char *token = format->spell(
        format,
        lm_map_format_nearest(format, (char)(cell == LM_CELL_MISSING ? LM_CELL_FLOOR : cell)));
    return token ? token : "?";
}

static const LmCellTokens *tokens_for(const LmRewrite *rewrite, const LmMapFormat *format)
{
    return rewrite->tokens && lm_cell_tokens_suit(rewrite->tokens, format) ? rewrite->tokens : NULL;
}

static LmPoint origin_of(const Writer *writer, LmPoint place)
{
    return lm_rewrite_origin(writer->rewrite, &writer->map->grid, place);
}

static gboolean stays(const Writer *writer, LmPoint place)
{
    const LmPoint origin = origin_of(writer, place);
    return origin.x >= 0 && origin.y >= 0 && origin.x < writer->map->rows[origin.y].length &&
           lm_grid_get(&writer->map->grid, origin) == lm_grid_get(writer->rewrite->grid, place);
}

/* Appends the token of the next such piece that left its place, if there is one. */
static gboolean append_moved_piece(GString *out, Writer *writer, char cell)
{
    const LmGrid *old = &writer->map->grid;
    const LmGrid *wanted = writer->rewrite->grid;
    if (!lm_cell_is_ghost(cell) && cell != LM_CELL_PLAYER && cell != LM_CELL_POWER &&
        cell != LM_CELL_CHERRY)
        return FALSE;
    if (!writer->left) {
        writer->left = g_strdup(old->cells);
        for (int index = 0; index < lm_grid_size(wanted); index++) {
            const LmPoint place = lm_grid_point(wanted, index);
            if (stays(writer, place))
                writer->left[lm_grid_index(old, origin_of(writer, place))] = LM_CELL_WALL;
        }
    }
    int *searched = &writer->searched[cell & 127];
    const char *found = strchr(writer->left + *searched, cell);
    *searched = found ? (int)(found - writer->left) + 1 : lm_grid_size(old);
    if (found)
        append_span(out, writer->map, lm_map_span(writer->map, lm_grid_point(old, *searched - 1)));
    return found != NULL;
}

/* In a list, a token is quoted as the others are. A number is, unless some stand bare. */
static void append_token(GString *out, const LmMap *map, const char *token)
{
    const char *text = map->text->content->str;
    const gboolean is_number = token[strspn(token, "-0123456789")] == '\0';
    char quote = 0;
    for (int index = 0; map->spans && lm_description_of(map->format)->cells == LM_CELLS_WORDS &&
                        index < MIN(lm_grid_size(&map->grid), LM_MAZE_MAX_SIDE);
         index++) {
        const char first = text[map->spans[index].start];
        quote = (char)(first == '"' || first == '\'' ? first : quote);
        if (is_number && g_ascii_isdigit(first)) {
            quote = 0;
            break;
        }
    }
    if (quote && !(token[0] && token[1] && strchr("\"'", token[0])))
        g_string_append_printf(out, "%c%s%s%c", quote,
                               *token == quote || *token == '\\' ? "\\" : "", token, quote);
    else
        g_string_append(out, token);
}

static void append_cell(GString *out, Writer *writer, LmPoint place)
{
    const LmGrid *wanted = writer->rewrite->grid;
    const char cell = lm_grid_get(wanted, place);
    const char *token = writer->tokens ? lm_cell_tokens_get(writer->tokens, place, cell) : NULL;
    const char *art = writer->art ? writer->art[lm_grid_index(wanted, place)] : NULL;
    if (token)
        append_token(out, writer->map, token);
    else if (art)
        g_string_append(out, art);
    else if (stays(writer, place))
        append_span(out, writer->map, writer->spans[origin_of(writer, place).x]);
    else if (!append_moved_piece(out, writer, cell))
        append_token(out, writer->map, spell_nearest(writer->map->format, cell));
}

/* The comment that starts at `at`, between cells and in one line; empty if none does. */
static LmSpan comment_at(const char *text, gsize at, gsize end)
{
    const gboolean is_block = g_str_has_prefix(text + at, "/*");
    if (!is_block && text[at] != '#' && !g_str_has_prefix(text + at, "//") &&
        !g_str_has_prefix(text + at, "--"))
        return (LmSpan){at, at};
    const char *close = is_block ? g_strstr_len(text + at, (gssize)(end - at), "*/") : NULL;
    return (LmSpan){at, close ? (gsize)(close + 2 - text) : end};
}

/* Appends what stands between cells: either the lines that are only a comment, or else all but
 * those and the other comments. */
static void append_sifted(GString *out, const LmMap *map, LmSpan gap, gboolean wants_comment_lines)
{
    const char *text = map->text->content->str;
    for (gsize at = gap.start; at < gap.end;) {
        const LmSpan line = lm_line_at(text, gap.end, at);
        const gsize next = lm_line_after(text, gap.end, line);
        const LmSpan body = lm_chars_trim(text, line);
        const gboolean is_whole = next > line.end && at > 0 && strchr("\r\n", text[at - 1]);
        const gboolean is_comment = is_whole && body.start < body.end &&
                                    comment_at(text, body.start, body.end).end == body.end;
        if (is_comment && wants_comment_lines)
            append_span(out, map, (LmSpan){at, next});
        while (!is_comment && !wants_comment_lines && at < next) {
            const gsize filled = MIN(at + strspn(text + at, " \t"), line.end);
            const gsize past = filled < line.end ? comment_at(text, filled, line.end).end : filled;
            if (past > filled)
                at = past;
            else
                g_string_append_c(out, text[at++]);
        }
        at = next;
    }
}

/* What stands between a row's cell `x` and the next; for a new cell, what stands after the first.
 */
static void append_gap(GString *out, const Writer *writer, int length, int x, gboolean is_new_row)
{
    const gboolean is_own = x >= 0 && x + 1 < length;
    x = is_own ? x : 0;
    if (length < 2) {
        if (lm_description_of(writer->map->format)->cells == LM_CELLS_WORDS)
            g_string_append_c(out, ' ');
        return;
    }
    const LmSpan gap = {writer->spans[x].end, writer->spans[x + 1].start};
    if (is_own && !is_new_row)
        append_span(out, writer->map, gap);
    else
        append_sifted(out, writer->map, gap, FALSE);
}

static void patch_row(Writer *writer, int y, LmPatch *patch)
{
    const LmMap *map = writer->map;
    const int width = map->grid.width;
    const char *before = map->grid.cells + y * width;
    const char *after = writer->rewrite->grid->cells + y * width;
    const int length = map->rows[y].length;
    int end = width;
    while (end > (writer->tokens || writer->art ? length : 0) && before[end - 1] == after[end - 1])
        end--;
    if (end == 0)
        return;
    lm_described_row_spans(map, y, writer->spans);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int x = 0; x < MIN(end, length); x++) {
        const LmSpan span = writer->spans[x];
        append_cell(g_string_truncate(text, 0), writer, (LmPoint){x, y});
        if (text->len != span.end - span.start ||
            memcmp(text->str, map->text->content->str + span.start, text->len) != 0)
            lm_patch_add(patch, LM_FILE_MAIN, span, text->str);
    }
    g_string_truncate(text, 0);
    for (int x = length; x < end; x++) {
        append_gap(text, writer, length, -1, FALSE);
        append_cell(text, writer, (LmPoint){x, y});
    }
    if (end > length)
        lm_patch_add(patch, LM_FILE_MAIN, lm_map_span(map, (LmPoint){length, y}), text->str);
}

/* What stands between two rows. The rest of the first one's line is its tail, and all after that is
 * the second one's lead. */
typedef struct {
    LmSpan tail;
    LmSpan lead;
} RowGap;

static RowGap gap_after_row(const LmMap *map, int y)
{
    const char *text = map->text->content->str;
    const gsize start = lm_map_span(map, (LmPoint){map->grid.width, y}).end;
    const gsize end = lm_map_span(map, (LmPoint){0, y + 1}).start;
    const gsize middle = lm_line_after(text, end, lm_line_at(text, end, start));
    return (RowGap){{start, middle}, {middle, end}};
}

/* For a new row, which is framed like the first ones but has no comment. */
static void append_plain_tail(GString *out, const LmMap *map)
{
    const GString *content = map->text->content;
    const LmDescription *description = lm_description_of(map->format);
    if (map->grid.height > 1 && (description->cells != LM_CELLS_CHARACTERS ||
                                 description->format.width > 0 || description->literals))
        append_sifted(out, map, gap_after_row(map, 0).tail, FALSE);
    else
        g_string_append(out, lm_line_ending(content->str, content->len));
}

static void append_plain_lead(GString *out, const LmMap *map)
{
    if (map->grid.height > 1)
        append_sifted(out, map, gap_after_row(map, 0).lead, FALSE);
}

/* A short row stays short. */
static int length_of_row(const Writer *writer, int y)
{
    const LmGrid *wanted = writer->rewrite->grid;
    int length = wanted->width;
    for (; length > 1; length--) {
        const LmPoint last = {length - 1, y};
        const LmPoint origin = origin_of(writer, last);
        const char cell = lm_grid_get(wanted, last);
        if (cell != LM_CELL_MISSING &&
            (origin.y < 0 || origin.x < writer->map->rows[origin.y].length ||
             lm_grid_get(&writer->map->grid, origin) != cell))
            break;
    }
    return length;
}

static void append_resized_row(GString *out, Writer *writer, int y)
{
    const int old_y = origin_of(writer, (LmPoint){0, y}).y;
    const int length = length_of_row(writer, y);
    lm_described_row_spans(writer->map, MAX(old_y, 0), writer->spans);
    for (LmPoint place = {0, y}; place.x < length; place.x++) {
        append_cell(out, writer, place);
        if (place.x + 1 < length)
            append_gap(out, writer, writer->map->rows[MAX(old_y, 0)].length,
                       origin_of(writer, place).x, old_y < 0);
    }
}

/* A row that goes takes the comment in its line along, and leaves the lines of comment above it. */
static void patch_resized(Writer *writer, LmPatch *patch)
{
    const LmMap *map = writer->map;
    const int height = writer->rewrite->grid->height;
    g_autoptr(GString) text = g_string_new(NULL);
    int passed = 0; /* the last old row that was written or left out */
    for (int y = 0; y < height; y++) {
        const int old_y = origin_of(writer, (LmPoint){0, y}).y;
        for (; passed + 1 < old_y; passed++)
            append_sifted(text, map, gap_after_row(map, passed).lead, TRUE);
        passed = MAX(passed, old_y);
        if (old_y > 0)
            append_span(text, map, gap_after_row(map, old_y - 1).lead);
        else if (y > 0)
            append_plain_lead(text, map);
        append_resized_row(text, writer, y);
        if (y + 1 < height && old_y >= 0 && old_y + 1 < map->grid.height)
            append_span(text, map, gap_after_row(map, old_y).tail);
        else if (y + 1 < height)
            append_plain_tail(text, map);
    }
    lm_patch_add(patch, LM_FILE_MAIN, lm_map_span_of_maze(map), text->str);
}

static gboolean reads_back(const LmMap *map, const LmPatch *patch, const LmGrid *wanted)
{
    g_autoptr(LmSource) trial = lm_source_new(NULL, NULL, NULL);
    for (LmFileRole file = 0; file < (map->files ? LM_FILE_COUNT : 1); file++) {
        lm_text_clear(&trial->files[file]);
        lm_text_init_copy(&trial->files[file],
                          file == LM_FILE_MAIN ? map->text : &map->files[file]);
    }
    lm_source_set_format(trial, map->format);
    lm_patch_free(lm_patch_apply(patch, trial));
    g_auto(LmMap) written;
    lm_map_read(&written, trial);
    if (written.grid.width != wanted->width || written.grid.height != wanted->height ||
        written.maze_count != map->maze_count ||
        (!map->spans && map->binding_count == 0 && written.first_line != map->first_line))
        return FALSE;
    for (int index = 0; index < lm_grid_size(wanted); index++) {
        if (written.grid.cells[index] != wanted->cells[index] &&
            wanted->cells[index] != LM_CELL_MISSING)
            return FALSE;
    }
    return TRUE;
}

/* Whether any role that follows the maze's shape has several tokens. */
static gboolean has_art(const LmDescription *description)
{
    int counts[128] = {0};
    counts[description->format.other & 127] = 2;
    for (guint each = 0; each < description->tokens->len; each++) {
        const LmToken *token = &g_array_index(description->tokens, LmToken, each);
        counts[(guchar)token->cell] += token->text ? 1 : 2;
    }
    /* A built-in format's other characters are slips. */
    return !description->built_in->name &&
           MAX(MAX(counts[LM_CELL_WALL], counts[LM_CELL_FLOOR]),
               MAX(counts[LM_CELL_COIN], counts[LM_CELL_POWER])) > 1;
}

static const char **choose_art(const LmMap *map, const LmRewrite *rewrite, gboolean is_new,
                               LmCellTokens *example)
{
    if (!map || lm_grid_size(&map->grid) == 0 || !has_art(lm_description_of(map->format)))
        return NULL;
    lm_cell_tokens_init_from_map(example, map);
    return lm_art_choose(&map->grid, example->texts, rewrite, is_new);
}

static gboolean changes_size(const LmMap *map, const LmRewrite *rewrite)
{
    return rewrite->grid->width != map->grid.width || rewrite->grid->height != map->grid.height ||
           rewrite->shift.x != 0 || rewrite->shift.y != 0;
}

static void patch_tokens(const LmMap *map, const LmRewrite *rewrite, LmPatch *patch)
{
    g_autofree LmSpan *spans = g_new0(LmSpan, map->grid.width);
    g_auto(LmCellTokens) example = {0};
    g_autofree const char **art = choose_art(map, rewrite, FALSE, &example);
    Writer writer = {map, rewrite, tokens_for(rewrite, map->format), art, .spans = spans};
    if (changes_size(map, rewrite)) {
        patch_resized(&writer, patch);
    } else {
        for (int y = 0; y < rewrite->grid->height; y++)
            patch_row(&writer, y, patch);
    }
    g_free(writer.left);
}

static gboolean refuse(GError **error, const char *message)
{
    g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT, message);
    return FALSE;
}

static gboolean patch_cells(const LmMap *map, const LmRewrite *rewrite, LmPatch *patch,
                            GError **error)
{
    if (!map->format->shares_tokens) {
        patch_tokens(map, rewrite, patch);
        return TRUE;
    }
    if (changes_size(map, rewrite))
        return refuse(error, _("the map's format fixes its size"));
    return (map->format->habits.is_tiled ? lm_tiled_patch : lm_bits_patch)(map, rewrite->grid,
                                                                           patch, error);
}

/* The guard that every change of cells passes. */
static gboolean patch_if_it_reads_back(const LmMap *map, const LmRewrite *rewrite, LmPatch *patch,
                                       GError **error)
{
    g_autoptr(LmPatch) edits = lm_patch_new();
    g_auto(LmGrid) shown = {0};
    g_auto(LmGrid) cells = {0};
    LmRewrite of_cells = *rewrite;
    of_cells.grid = &cells;
    LmMap as_written = *map;
    as_written.grid = *lm_map_written(map);
    const gboolean has_grid = lm_grid_size(&map->grid) > 0;
    if (has_grid && !(lm_numbers_patch(map, rewrite, &shown, &cells, edits, error) &&
                      patch_cells(&as_written, &of_cells, edits, error)))
        return FALSE;
    return (has_grid && reads_back(map, edits, &shown) && lm_patch_merge(patch, edits)) ||
           refuse(error, _("the map's format cannot hold that change"));
}

void lm_described_patch(const LmMap *map, const LmGrid *wanted, LmPoint shift, LmPatch *patch)
{
    patch_if_it_reads_back(map, &(LmRewrite){.grid = wanted, .shift = shift}, patch, NULL);
}

/* As in `maze[1] = "#..#";`, which no new row can be framed like. */
static gboolean has_numbered_rows(const LmMap *map)
{
    g_autoptr(GString) lead = g_string_new(NULL);
    append_plain_lead(lead, map);
    return strpbrk(lead->str, "0123456789") != NULL;
}

static gboolean may_resize(const LmMap *map, const LmRewrite *rewrite, GError **error)
{
    const LmGrid *wanted = rewrite->grid;
    const gboolean keeps_width = wanted->width == map->grid.width;
    const gboolean keeps_height = wanted->height == map->grid.height;
    if ((!keeps_width && map->format->width > 0) || (!keeps_height && map->format->height > 0) ||
        map->format->shares_tokens || lm_description_of(map->format)->values[LM_MAPS_FIELD])
        return refuse(error, _("the map's format fixes its size"));
    if ((!keeps_height || rewrite->shift.y != 0) && has_numbered_rows(map))
        return refuse(error, _("the file numbers the maze's rows, which Mazekit cannot renumber"));
    /* A size that the section points at is rewritten, and the text is searched for any other. */
    const gboolean binds_cells = lm_numbers_bind(map, LM_QUANTITY_CELLS);
    const int line = lm_find_declared_size(
        map,
        binds_cells || lm_numbers_bind(map, LM_QUANTITY_WIDTH) ? map->grid.width : wanted->width,
        binds_cells || lm_numbers_bind(map, LM_QUANTITY_HEIGHT) ? map->grid.height
                                                                : wanted->height);
    if (line > 0)
        g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                    _("line %d declares the maze's size, which Mazekit cannot rewrite; first make "
                      "it %d wide and %d high there"),
                    line, wanted->width, wanted->height);
    return line == 0;
}

gboolean lm_described_rewrite(const LmMap *map, const LmRewrite *rewrite, LmPatch *patch,
                              GError **error)
{
    return (lm_grid_size(&map->grid) == 0 || !changes_size(map, rewrite) ||
            may_resize(map, rewrite, error)) &&
           patch_if_it_reads_back(map, rewrite, patch, error);
}

/* What stands before a row of a new file, between its cells, and after it. */
typedef struct {
    GString *lead;
    GString *gap;
    GString *tail;
} RowFrame;

static void copy_row_frame(const LmMap *model, const RowFrame *frame)
{
    const LmSpan gap = {lm_map_span(model, (LmPoint){0, 0}).end,
                        lm_map_span(model, (LmPoint){1, 0}).start};
    append_sifted(g_string_truncate(frame->gap, 0), model, gap, FALSE);
    if (model->grid.height > 1 && model->rows[1].number > model->rows[0].number) {
        append_plain_lead(frame->lead, model);
        append_plain_tail(g_string_truncate(frame->tail, 0), model);
        return;
    }
    /* The model's rows share a line, so nothing would close a row's first and last quotes. */
    g_string_replace(frame->gap, "\"", "", 0);
    g_string_replace(frame->gap, "'", "", 0);
}

char *lm_described_write_like(const LmMapFormat *format, const LmRewrite *rewrite,
                              const LmMap *model)
{
    const LmDescription *description = lm_description_of(format);
    if (format->shares_tokens)
        return (format->habits.is_tiled ? lm_tiled_write : lm_bits_write)(description,
                                                                          rewrite->grid);
    const gboolean is_quoted = description->cells == LM_CELLS_QUOTED;
    const gboolean has_words = description->cells == LM_CELLS_WORDS;
    const char *ending =
        model ? lm_line_ending(model->text->content->str, model->text->content->len) : "\n";
    g_autoptr(GString) lead = g_string_new(is_quoted ? "\"" : "");
    g_autoptr(GString) gap = g_string_new(has_words ? " " : "");
    g_autoptr(GString) tail = g_string_append(g_string_new(is_quoted ? "\"," : ""), ending);
    if (has_words && model && model->grid.height > 0 && model->rows[0].length > 1)
        copy_row_frame(model, &(RowFrame){lead, gap, tail});

    const LmGrid *grid = rewrite->grid;
    const LmCellTokens *tokens = tokens_for(rewrite, &description->format);
    g_auto(LmCellTokens) example = {0};
    g_autofree const char **art = choose_art(model, rewrite, TRUE, &example);
    GString *out = g_string_new(NULL);
    if (description->after)
        g_string_append_printf(out, "%s%s", description->after, ending);
    for (int line = 0; line < description->skip; line++)
        g_string_append(out, ending);
    for (int index = 0; index < lm_grid_size(grid); index++) {
        const LmPoint place = lm_grid_point(grid, index);
        const char *token = tokens ? lm_cell_tokens_get(tokens, place, grid->cells[index]) : NULL;
        token = !token && art ? art[index] : token;
        g_string_append(out, place.x == 0 ? lead->str : gap->str);
        g_string_append(out,
                        token ? token : spell_nearest(&description->format, grid->cells[index]));
        g_string_append(out, place.x + 1 == grid->width ? tail->str : "");
    }
    const char *last = description->until ? description->until : description->format.habits.trailer;
    if (last)
        g_string_append_printf(out, "%s%s", last, ending);
    return g_string_free(out, FALSE);
}
