/* Signs that a side did more than paint cells. A needless doubt only leaves git's conflict, while a
 * missed one puts an edit in the wrong place. */
#include "review/merge-parts.h"

#include <glib/gi18n-lib.h>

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

const char *lm_merge_doubt(const LmTokens sides[LM_SIDE_COUNT], gboolean has_new_frame)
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
