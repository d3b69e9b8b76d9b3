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
