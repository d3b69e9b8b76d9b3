/* The layouts of UC Berkeley's CS188 Pac-Man projects. */
#include "convert/foreign.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* The original takes turns. A frightened ghost moves at half speed, for 40 turns. */
static const LmPace lay_pace = {
    .player_ticks = 5, .ghost_ticks = 5, .frightened_ticks = 10, .fright_frames = 20};

typedef struct {
    const char *start;
    const char *end;
    int line;
} Row;

static char cell_of(gunichar character)
{
    switch (character) {
    case '%':
        return LM_CELL_WALL;
    case '.':
        return LM_CELL_COIN;
    case 'o':
        return LM_CELL_POWER;
    case 'P':
        return LM_CELL_PLAYER;
    case 'G':
    case '1':
    case '2':
    case '3':
    case '4':
        return LM_FOREIGN_GHOST;
    default:
        return LM_CELL_FLOOR;
    }
}

/* The lines that are not blank, trimmed as the original does; at most one more than fit a maze. */
static GArray *split_rows(const GString *content)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    gsize start = 0;
    for (int number = 1; start < content->len && rows->len <= LM_MAZE_MAX_SIDE; number++) {
        const LmSpan line = lm_line_at(content->str, content->len, start);
        const LmSpan cells = lm_chars_trim(content->str, line);
        const Row row = {content->str + cells.start, content->str + cells.end, number};
        if (row.start < row.end)
            g_array_append_val(rows, row);
        start = lm_line_after(content->str, content->len, line);
    }
    return rows;
}

/* Returns how many of its characters are outside the legend. */
static int read_row(const Row *row, int y, LmForeignMap *map)
{
    int strangers = 0;
    const char *at = row->start;
    for (LmPoint cell = {0, y}; cell.x < map->grid.width; cell.x++) {
        const gunichar character = lm_char_next(&at, row->end);
        lm_grid_set(&map->grid, cell, cell_of(character));
        strangers += cell_of(character) == LM_CELL_FLOOR && !lm_char_is_blank(character);
    }
    const int cut = lm_chars_count(at, row->end);
    if (cut > 0)
        lm_foreign_note(map,
                        ngettext("line %d: dropped %d character past the first row's width",
                                 "line %d: dropped %d characters past the first row's width",
                                 (gulong)cut),
                        row->line, cut);
    return strangers;
}

static gboolean check_shape(const LmText *text, const GArray *rows, GError **error)
{
    if (rows->len == 0)
        return lm_foreign_fail(text, 1, error, _("not a .lay map: it is empty"));
    const Row *first = &g_array_index(rows, Row, 0);
    const int width = lm_chars_count(first->start, first->end);
    if (!strchr(first->start, '%'))
        return lm_foreign_fail(text, first->line, error, _("not a .lay map: it has no wall (%%)"));
    for (guint y = 0; y < rows->len; y++) {
        const Row *row = &g_array_index(rows, Row, y);
        if (width > LM_MAZE_MAX_SIDE || y == LM_MAZE_MAX_SIDE)
            return lm_foreign_fail(text, row->line, error,
                                   _("the map is over %d cells wide or high"), LM_MAZE_MAX_SIDE);
        const int length = lm_chars_count(row->start, row->end);
        if (length < width)
            return lm_foreign_fail(text, row->line, error,
                                   _("this row's width is %d, but the first row's is %d"), length,
                                   width);
    }
    return TRUE;
}

static gboolean read_lay(const LmText *text, LmForeignMap *map, GError **error)
{
    g_autoptr(GArray) rows = split_rows(text->content);
    if (!check_shape(text, rows, error))
        return FALSE;
    const Row *first = &g_array_index(rows, Row, 0);
    lm_grid_init(&map->grid, lm_chars_count(first->start, first->end), (int)rows->len,
                 LM_CELL_FLOOR);
    map->pace = lay_pace;
    int strangers = 0;
    for (int y = 0; y < map->grid.height; y++)
        strangers += read_row(&g_array_index(rows, Row, y), y, map);
    if (strangers > 0)
        lm_foreign_note(map,
                        ngettext("took %d character outside the legend for floor",
                                 "took %d characters outside the legend for floor",
                                 (gulong)strangers),
                        strangers);
    return TRUE;
}

static gboolean starts_with_a_wall(const LmText *text)
{
    const char *first = text->content->str + strspn(text->content->str, " \t\r\n");
    const char *rest = first + strspn(first, "%");
    return rest - first > 2 && strchr("\r\n", rest[strspn(rest, " \t")]);
}

const LmForeignFormat lm_lay_format = {
    .suffix = ".lay",
    .recognises = starts_with_a_wall,
    .read = read_lay,
};
