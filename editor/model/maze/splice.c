#include "model/maze/splice.h"

#include "model/maze/blank.h"
#include "model/maze/resize.h"
#include "model/maze/tools/pieces.h"

#include <glib/gi18n-lib.h>

static const char *find_obstacle(const LmMap *map, EdSplice splice)
{
    const int size = splice.is_column ? map->grid.width : map->grid.height;
    if (map->format->player_at.count + map->format->ghosts_at.count > 0)
        return _("The map’s format fixes where the player or the ghosts start");
    if (splice.at < 1 || splice.at >= size - (splice.deletes ? 1 : 0))
        return _("Point at a cell inside the border, or select one");
    if (splice.deletes ? size <= ED_BLANK_MIN_SIDE : size >= LM_MAZE_MAX_SIDE)
        return _("A maze cannot have that size");
    return NULL;
}

static char cell_between(char before, char after, gboolean is_on_border)
{
    const gboolean is_passage =
        (lm_cell_is_open(before) || (!is_on_border && lm_cell_is_teleport(before))) &&
        (lm_cell_is_open(after) || (!is_on_border && lm_cell_is_teleport(after)));
    if (is_passage)
        return lm_cell_has_coin(before) && lm_cell_has_coin(after) ? LM_CELL_COIN : LM_CELL_FLOOR;
    return before == LM_CELL_BAR || after == LM_CELL_BAR ? LM_CELL_BAR : LM_CELL_WALL;
}

static LmPoint moved(LmPoint cell, EdSplice splice, int lines)
{
    return splice.is_column ? (LmPoint){cell.x + lines, cell.y} : (LmPoint){cell.x, cell.y + lines};
}

static void splice_cells(const LmMap *map, EdSplice splice, LmGrid *result)
{
    const LmGrid *grid = &map->grid;
    const int growth = splice.deletes ? -1 : 1;
    const LmPoint size = moved((LmPoint){grid->width, grid->height}, splice, growth);
    lm_grid_init(result, size.x, size.y, LM_CELL_FLOOR);
    result->wraps = grid->wraps;
    for (int i = 0; i < lm_grid_size(result); i++) {
        const LmPoint cell = lm_grid_point(result, i);
        const int line = splice.is_column ? cell.x : cell.y;
        const char old = lm_grid_get(grid, line < splice.at ? cell : moved(cell, splice, -growth));
        if (splice.deletes || line != splice.at)
            result->cells[i] = old;
        else if (splice.is_column && lm_grid_get(grid, cell) == LM_CELL_MISSING)
            result->cells[i] = LM_CELL_MISSING;
        else
            result->cells[i] =
                lm_map_format_nearest(map->format, cell_between(old, lm_grid_get(grid, cell),
                                                                lm_grid_on_border(result, cell)));
    }
}

/* A pair on the deleted line goes as a whole. One across it may have lost the floor at an end. */
static void mend_deletion(const LmGrid *before, EdSplice splice, LmGrid *grid)
{
    const int last = (splice.is_column ? grid->width : grid->height) - 1;
    for (LmPoint end = {0, 0}; end.y < grid->height; end = lm_grid_next_on_border(grid, end)) {
        const int line = splice.is_column ? end.x : end.y;
        const gboolean was_beside = line == 0 ? splice.at == 1 : line == last && splice.at == last;
        if (was_beside && ed_piece_is_paired(grid, end))
            ed_resize_dig_inward(grid, end);
    }
    for (const char *piece = "@1234"; *piece; piece++) {
        LmPoint was;
        LmPoint now;
        if (ed_piece_find(before, *piece, &was) && !ed_piece_find(grid, *piece, &now))
            ed_resize_rehouse(grid, *piece, was);
    }
}

static void cut_or_repeat(const LmMap *map, LmSpan span, gboolean cuts, LmPatch *patch)
{
    g_autofree char *bytes = g_strndup(map->text->content->str + span.start, span.end - span.start);
    lm_patch_add(patch, LM_FILE_MAIN, cuts ? span : (LmSpan){span.end, span.end},
                 cuts ? "" : bytes);
}

/* Gives a Map.txt its new size by cutting or repeating a line. The other cells so keep their very
 * characters, even unknown ones. */
static LmPatch *splice_text(const LmMap *map, EdSplice splice)
{
    LmPatch *patch = lm_patch_new();
    if (!splice.is_column) {
        const int y = splice.deletes ? splice.at : splice.at - 1;
        const LmSpan row = {lm_map_span(map, (LmPoint){0, y}).start,
                            lm_map_span(map, (LmPoint){0, y + 1}).start};
        cut_or_repeat(map, row, splice.deletes, patch);
    }
    for (int y = 0; splice.is_column && y < map->grid.height; y++) {
        if (splice.at >= map->rows[y].length)
            continue;
        const LmSpan cell = {lm_map_span(map, (LmPoint){splice.at - 1, y}).end,
                             lm_map_span(map, (LmPoint){splice.at, y}).end};
        cut_or_repeat(map, cell, splice.deletes, patch);
    }
    return patch;
}

/* Changes the trial, and reads it. False unless it then has the wanted size. */
static gboolean try_patch(const LmPatch *patch, LmSource *trial, const LmGrid *wanted, LmMap *map)
{
    lm_patch_free(lm_patch_apply(patch, trial));
    lm_map_read(map, trial);
    return map->grid.width == wanted->width && map->grid.height == wanted->height;
}

/* A new line's walls are written like those that they continue. */
static const char *splice_with_tokens(EdDraft *draft, EdSplice splice, const LmGrid *wanted)
{
    g_auto(LmCellTokens) old;
    lm_cell_tokens_init_from_map(&old, ed_draft_get_map(draft));
    g_auto(LmCellTokens) tokens;
    lm_cell_tokens_init(&tokens, old.legend, wanted->width, wanted->height);
    const int length = splice.is_column ? wanted->height : wanted->width;
    for (int along = 0; !splice.deletes && along < length; along++) {
        const LmPoint cell =
            splice.is_column ? (LmPoint){splice.at, along} : (LmPoint){along, splice.at};
        for (int side = -1; side <= 0; side++) {
            const char *wall = lm_cell_tokens_get(&old, moved(cell, splice, side), LM_CELL_WALL);
            lm_cell_tokens_set(&tokens, cell, LM_CELL_WALL, wall);
        }
    }
    const LmPoint zero = {0, 0};
    const LmRewrite rewrite = {wanted, &tokens, moved(zero, splice, splice.deletes ? -1 : 1),
                               moved(zero, splice, splice.at - 1)};
    ed_draft_end_step(draft);
    const char *refusal = ed_draft_rewrite(draft, &rewrite);
    ed_draft_end_step(draft);
    return refusal;
}

const char *ed_splice_apply(EdDraft *draft, EdSplice splice)
{
    const LmMap *map = ed_draft_get_map(draft);
    const char *obstacle = find_obstacle(map, splice);
    if (obstacle)
        return obstacle;
    g_auto(LmGrid) wanted = {0};
    splice_cells(map, splice, &wanted);
    if (splice.deletes)
        mend_deletion(&map->grid, splice, &wanted);
    if (map->format->rewrite)
        return splice_with_tokens(draft, splice, &wanted);

    const char *const misfit = _("The map’s format cannot hold that change");
    EdDocument *document = ed_draft_get_document(draft);
    g_autoptr(LmSource) trial = lm_source_copy(ed_document_get_source(document));
    g_autoptr(LmPatch) sizing = splice_text(map, splice);
    g_auto(LmMap) sized = {0};
    if (!try_patch(sizing, trial, &wanted, &sized))
        return misfit;
    g_autoptr(LmPatch) painting = lm_patch_new();
    sized.format->patch(&sized, &wanted, (LmPoint){0, 0}, painting);
    g_auto(LmMap) painted = {0};
    if (!try_patch(painting, trial, &wanted, &painted) ||
        memcmp(painted.grid.cells, wanted.cells, (gsize)lm_grid_size(&wanted)) != 0)
        return misfit;
    ed_document_end_step(document);
    ed_document_apply(document, sizing);
    ed_document_apply(document, painting);
    ed_draft_end_step(draft);
    return NULL;
}
