/* A map is its cells and a frame: all other text, such as the code around an array. The frames are
 * merged by lines, with the base's cells in all three, and then the merged cells are put in. */
#include "review/merge-parts.h"

#include <glib/gi18n-lib.h>

enum {
    MOST_NAMED_CELLS = 20,
    NO_CHANGES = -1,
};

typedef struct {
    LmTokens sides[LM_SIDE_COUNT];
    guint8 *choices; /* by cell: the side whose token stays, or LM_SIDE_BASE for a conflict */
} Cells;

/* Parallel runs of a grid's cells, such as its rows. */
typedef struct {
    int start; /* the grid index of the first cell */
    int count;
    int step; /* from one run to the next */
    int length;
    int cell_step;
} Runs;

/* Stops counting at `most`. */
static int count_differences(const char *first, const char *second, const Runs *runs, int most)
{
    int count = 0;
    for (int at = 0; at < runs->length * runs->cell_step && count < most; at += runs->cell_step)
        count += first[at] != second[at];
    return count;
}

/* Whether some neighbouring runs fit the base better, by `margin` cells, when they are moved by up
 * to `reach` places than where they are. */
static gboolean fit_elsewhere(const LmGrid *base, const LmGrid *side, Runs runs, int reach,
                              int margin)
{
    g_autofree int *changes = g_new0(int, runs.count);
    for (int run = 0, at = runs.start; run < runs.count; run++, at += runs.step)
        changes[run] = count_differences(side->cells + at, base->cells + at, &runs, G_MAXINT);
    for (int shift = -reach; shift <= reach; shift++) {
        int gain = 0;
        for (int run = MAX(0, -shift); run < runs.count - MAX(0, shift); run++) {
            const int at = runs.start + run * runs.step;
            const int from = at + shift * runs.step;
            gain += changes[run];
            gain -= count_differences(side->cells + at, base->cells + from, &runs, gain);
            if (gain >= margin)
                return TRUE;
        }
    }
    return FALSE;
}

/* One painted cell can make a row like another, and a moved cell is two; so those do not count. */
static gboolean is_shifted(const LmGrid *base, const LmGrid *side)
{
    const int width = base->width;
    const int height = base->height;
    gboolean found = fit_elsewhere(base, side, (Runs){0, height, width, width, 1}, height, 2) ||
                     fit_elsewhere(base, side, (Runs){0, width, 1, height, width}, width, 2);
    for (int y = 0; y < height && !found; y++)
        found = fit_elsewhere(base, side, (Runs){y * width, width, 1, 1, 1}, 2, 3);
    for (int x = 0; x < width && !found; x++)
        found = fit_elsewhere(base, side, (Runs){x, height, width, 1, 1}, 2, 3);
    return found;
}

/* Unrelated mazes of one size differ in the walls of about a fifth of their cells. */
static gboolean is_redrawn(const LmGrid *base, const LmGrid *side)
{
    int count = 0;
    for (int index = 0; index < lm_grid_size(base); index++)
        count += lm_cell_is_wall(base->cells[index]) != lm_cell_is_wall(side->cells[index]);
    return count > lm_grid_size(base) / 10;
}

/* Whether a row of `maze` stands before or after the maze in `file`, as part of another level. */
static gboolean has_row_outside(const LmTokens *file, const LmTokens *maze)
{
    const LmGrid *grid = &maze->map.grid;
    const char *text = file->map.text->content->str;
    const char *after = text + file->spans[lm_grid_size(grid) - 1].end;
    g_autofree char *before = g_strndup(text, file->spans[0].start);
    for (int index = 0; index < lm_grid_size(grid); index += grid->width) {
        const gsize start = maze->spans[index].start;
        g_autofree char *row = g_strndup(maze->map.text->content->str + start,
                                         maze->spans[index + grid->width - 1].end - start);
        if (strstr(before, row) || strstr(after, row))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_piece(char cell)
{
    return cell == LM_CELL_PLAYER || lm_cell_is_ghost(cell) || lm_cell_is_marker(cell) ||
           lm_cell_is_teleport(cell);
}

/* Both sides took a piece from one cell, and they did not put it in the same place. */
static gboolean disagree_on_piece(const LmGrid *base, const LmGrid *ours, const LmGrid *theirs)
{
    gboolean is_taken[G_MAXUINT8 + 1] = {0};
    for (int index = 0; index < lm_grid_size(base); index++) {
        const char cell = base->cells[index];
        if (is_piece(cell) && ours->cells[index] != cell && theirs->cells[index] != cell)
            is_taken[(guchar)cell] = TRUE;
    }
    for (int index = 0; index < lm_grid_size(base); index++) {
        const char our = ours->cells[index];
        const char their = theirs->cells[index];
        if (our != their && ((is_taken[(guchar)our] && our != base->cells[index]) ||
                             (is_taken[(guchar)their] && their != base->cells[index])))
            return TRUE;
    }
    return FALSE;
}

/* Why equal places in the three may not be the same cell, as a translated remark; or NULL. */
static const char *lm_merge_doubt(const LmTokens sides[LM_SIDE_COUNT], gboolean has_new_frame)
{
    const LmTokens *base = &sides[LM_SIDE_BASE];
    for (const LmTokens *side = base + 1; side < sides + LM_SIDE_COUNT; side++) {
        if (has_new_frame && (has_row_outside(side, base) || has_row_outside(base, side)))
            return _("the file's mazes may have changed places, so it was merged by lines");
        if (is_redrawn(&base->map.grid, &side->map.grid) ||
            is_shifted(&base->map.grid, &side->map.grid))
            return _("one side shifted or redrew the maze, so it was merged by lines");
    }
    if (disagree_on_piece(&base->map.grid, &sides[LM_SIDE_OURS].map.grid,
                          &sides[LM_SIDE_THEIRS].map.grid))
        return _("both sides moved the same piece, so it was merged by lines");
    return NULL;
}

static void cells_clear(Cells *cells)
{
    for (int side = 0; side < LM_SIDE_COUNT; side++)
        lm_tokens_clear(&cells->sides[side]);
    g_free(cells->choices);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cells, cells_clear)

static const char *token_at(const LmTokens *tokens, int index)
{
    return tokens->map.text->content->str + tokens->spans[index].start;
}

static gsize length_at(const LmTokens *tokens, int index)
{
    return tokens->spans[index].end - tokens->spans[index].start;
}

static gboolean agree_at(const LmTokens *first, const LmTokens *second, int index)
{
    return length_at(first, index) == length_at(second, index) &&
           memcmp(token_at(first, index), token_at(second, index), length_at(first, index)) == 0;
}

static gboolean have_one_size(const LmTokens *first, const LmTokens *second)
{
    return first->map.grid.width == second->map.grid.width &&
           first->map.grid.height == second->map.grid.height;
}

/* The text of `frame` with the chosen cells, where the side `winner` settles conflicts; with
 * NO_CHANGES, the base's cells throughout. NULL unless it reads back as just those cells. */
static GString *fill(const Cells *cells, const LmTokens *frame, int winner)
{
    const int count = lm_grid_size(&frame->map.grid);
    const GString *content = frame->map.text->content;
    g_autofree guint8 *sides = g_new0(guint8, count);
    g_autoptr(GString) filled = g_string_new(NULL);
    gsize done = 0;
    for (int index = 0; index < count; index++) {
        if (winner != NO_CHANGES)
            sides[index] =
                cells->choices[index] == LM_SIDE_BASE ? (guint8)winner : cells->choices[index];
        const LmTokens *from = &cells->sides[sides[index]];
        if (agree_at(frame, from, index))
            continue;
        if (frame->spans[index].start < done)
            return NULL;
        g_string_append_len(filled, content->str + done,
                            (gssize)(frame->spans[index].start - done));
        g_string_append_len(filled, token_at(from, index), (gssize)length_at(from, index));
        done = frame->spans[index].end;
    }
    g_string_append(filled, content->str + done);

    const LmText text = {.status = LM_TEXT_PRESENT, .content = filled};
    g_auto(LmTokens) again;
    lm_tokens_read(&again, frame->map.format, &text);
    gboolean reads_back = have_one_size(&again, frame);
    for (int index = 0; reads_back && index < count; index++)
        reads_back = agree_at(&again, &cells->sides[sides[index]], index);
    return reads_back ? g_steal_pointer(&filled) : NULL;
}

/* NULL if the frames conflict, or if the cells cannot be trusted to be the same ones. */
static GString *merge_frames(LmMerge *merge, const Cells *cells)
{
    GString *base = cells->sides[LM_SIDE_BASE].map.text->content;
    g_autoptr(GString) ours = fill(cells, &cells->sides[LM_SIDE_OURS], NO_CHANGES);
    g_autoptr(GString) theirs = fill(cells, &cells->sides[LM_SIDE_THEIRS], NO_CHANGES);
    if (!ours || !theirs)
        return NULL;
    const gboolean ours_is_base = g_string_equal(ours, base);
    const gboolean theirs_is_base = g_string_equal(theirs, base);
    merge->note = lm_merge_doubt(cells->sides, !ours_is_base || !theirs_is_base);
    if (merge->note)
        return NULL;
    if (ours_is_base || theirs_is_base)
        return ours_is_base ? g_steal_pointer(&theirs) : g_steal_pointer(&ours);
    gboolean is_clean = FALSE;
    g_autoptr(GString) merged =
        merge->merge_lines((GString *const[]){base, ours, theirs}, merge->marker_size, &is_clean);
    return is_clean ? g_steal_pointer(&merged) : NULL;
}

static void name_conflicts(const Cells *cells, GPtrArray *problems)
{
    const LmTokens *ours = &cells->sides[LM_SIDE_OURS];
    const LmTokens *theirs = &cells->sides[LM_SIDE_THEIRS];
    guint count = 0;
    for (int index = 0; index < lm_grid_size(&ours->map.grid); index++) {
        if (cells->choices[index] != LM_SIDE_BASE || ++count > MOST_NAMED_CELLS)
            continue;
        const LmPoint cell = lm_grid_point(&ours->map.grid, index);
        g_autofree char *our_token =
            lm_chars_quote(ours->map.text->content->str, ours->spans[index]);
        g_autofree char *their_token =
            lm_chars_quote(theirs->map.text->content->str, theirs->spans[index]);
        g_ptr_array_add(
            problems,
            g_strdup_printf(_("both sides changed row %d, column %d: ours to '%s', theirs to '%s'"),
                            cell.y + 1, cell.x + 1, our_token, their_token));
    }
    if (count > MOST_NAMED_CELLS)
        g_ptr_array_add(problems, g_strdup_printf(_("cells in conflict in all: %u"), count));
}

gboolean lm_merge_cells(LmMerge *merge, const LmText sides[LM_SIDE_COUNT],
                        const LmMapFormat *format, GString *const results[LM_SIDE_COUNT])
{
    g_auto(Cells) cells = {0};
    for (int side = 0; side < LM_SIDE_COUNT; side++)
        lm_tokens_read(&cells.sides[side], format, &sides[side]);
    const LmTokens *base = &cells.sides[LM_SIDE_BASE];
    const LmTokens *ours = &cells.sides[LM_SIDE_OURS];
    const LmTokens *theirs = &cells.sides[LM_SIDE_THEIRS];
    if (lm_grid_size(&base->map.grid) == 0)
        return FALSE;
    if (!have_one_size(base, ours) || !have_one_size(base, theirs)) {
        merge->note = _("the maze changed its size, so it was merged by lines");
        return FALSE;
    }
    cells.choices = g_new0(guint8, lm_grid_size(&base->map.grid));
    for (int index = 0; index < lm_grid_size(&base->map.grid); index++)
        cells.choices[index] =
            (guint8)lm_merge_choose(agree_at(ours, base, index), agree_at(theirs, base, index),
                                    agree_at(ours, theirs, index));

    g_autoptr(GString) frame_text = merge_frames(merge, &cells);
    if (!frame_text)
        return FALSE;
    const LmText text = {.status = LM_TEXT_PRESENT, .content = frame_text};
    g_auto(LmTokens) frame;
    lm_tokens_read(&frame, format, &text);
    for (int side = 0; side < LM_SIDE_COUNT; side++) {
        g_autoptr(GString) filled = have_one_size(&frame, base) ? fill(&cells, &frame, side) : NULL;
        if (!filled)
            return FALSE;
        g_string_append(results[side], filled->str);
    }
    name_conflicts(&cells, merge->problems);
    return TRUE;
}
