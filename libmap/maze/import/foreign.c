#include "maze/import/foreign.h"

#include "base/error.h"
#include "maze/described/description.h"

#include <glib/gi18n-lib.h>

void lm_foreign_clear(LmForeignMap *map)
{
    lm_grid_clear(&map->grid);
    g_free(map->config);
    g_clear_pointer(&map->notes, g_ptr_array_unref);
}

void lm_foreign_note(LmForeignMap *map, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *note = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!map->notes)
        map->notes = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(map->notes, lm_printable(note));
}

gboolean lm_foreign_fail(const LmText *text, int line, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *path = lm_printable(text->path ? text->path : "-");
    g_set_error(error, LM_ERROR, LM_ERROR_FORMAT, "%s:%d: %s", path, line, message);
    return FALSE;
}

static gboolean check_shape(const LmMap *read, GError **error)
{
    const LmGrid *grid = &read->grid;
    if (read->misfit)
        return lm_foreign_fail(read->text, read->misfit_line, error, "%s", read->misfit);
    if (read->too_large)
        return lm_foreign_fail(read->text, read->first_line, error,
                               _("the map is over %d cells wide or high"), LM_MAZE_MAX_SIDE);
    if (grid->height == 0)
        return lm_foreign_fail(read->text, 1, error, _("not a map: it is empty"));
    if (read->format->habits.first_row_sets_width &&
        !memchr(grid->cells, LM_CELL_WALL, (gsize)grid->width))
        return lm_foreign_fail(read->text, read->first_line, error,
                               _("not a .lay map: its first row has no wall (%%)"));
    return TRUE;
}

static gboolean mend_row(const LmMap *read, int y, LmForeignMap *map, GError **error)
{
    const LmHabits *habits = &read->format->habits;
    const LmMapRow *row = &read->rows[y];
    char *cells = map->grid.cells + y * map->grid.width;
    for (int x = 0; x < row->length; x++) {
        if (cells[x] == LM_CELL_UNKNOWN && habits->has_forks)
            cells[x] = LM_CELL_FLOOR;
        if (cells[x] != LM_CELL_UNKNOWN)
            continue;
        const LmPlace place = lm_map_place(read, (LmPoint){x, y});
        return lm_foreign_fail(read->text, place.line, error,
                               _("the token in column %d has no role in the format %s"),
                               place.column, read->format->name);
    }
    if (row->overhang > 0)
        lm_foreign_note(map,
                        ngettext("line %d: dropped %d character past the first row's width",
                                 "line %d: dropped %d characters past the first row's width",
                                 (gulong)row->overhang),
                        row->number, row->overhang);
    if (cells[map->grid.width - 1] != LM_CELL_MISSING)
        return TRUE;
    if (!habits->first_row_sets_width)
        return lm_foreign_fail(read->text, row->number, error,
                               _("this row's width is %d, but the widest row's is %d"), row->length,
                               map->grid.width);
    /* The original fails on a short row. Its indent is most likely floor outside the maze. */
    const int indent = MIN((int)(row->first_cell - row->line.start), map->grid.width - row->length);
    memmove(cells + indent, cells, (gsize)row->length);
    memset(cells, LM_CELL_FLOOR, (gsize)indent);
    memset(cells + indent + row->length, LM_CELL_WALL,
           (gsize)(map->grid.width - indent - row->length));
    if (indent + row->length < map->grid.width)
        lm_foreign_note(map, _("line %d: filled up a short row with wall"), row->number);
    return TRUE;
}

static void note_habits(const LmMap *read, LmForeignMap *map)
{
    if (read->others > 0 && read->format->other != LM_CELL_WALL)
        lm_foreign_note(map,
                        ngettext("took %d character outside the legend for floor",
                                 "took %d characters outside the legend for floor",
                                 (gulong)read->others),
                        read->others);
    if (read->format->habits.trailer)
        lm_foreign_note(map, _("dropped the level number"));
    gboolean has_blank_edge = read->format->habits.keeps_blanks;
    for (int y = 0; y < map->grid.height; y++)
        has_blank_edge &=
            lm_grid_get(&map->grid, (LmPoint){map->grid.width - 1, y}) == LM_CELL_FLOOR;
    if (has_blank_edge)
        lm_foreign_note(map,
                        _("took the blanks that end every row for floor, as this format does"));
}

gboolean lm_foreign_read(const LmSource *source, LmForeignMap *map, GError **error)
{
    const LmText *text = &source->files[LM_FILE_MAIN];
    if (!lm_text_is_readable(text))
        return lm_foreign_fail(text, 1, error,
                               _("not a map: it is not text, or is larger than 8 MiB"));
    g_autoptr(LmDescription) guessed = source->format ? NULL : lm_description_recognise(text, TRUE);
    const LmMapFormat *format = guessed ? &guessed->format : source->format;
    if (!format)
        return lm_foreign_fail(
            text, 1, error,
            _("not a map in a known format; 'mazekit init' describes another game's"));
    g_auto(LmMap) read;
    if (guessed)
        lm_map_read_text(&read, format, text);
    else
        lm_map_read(&read, source);
    if (!check_shape(&read, error))
        return FALSE;
    lm_map_copy_with_actors(&read, &map->grid);
    for (int y = 0; y < map->grid.height; y++) {
        if (!mend_row(&read, y, map, error))
            return FALSE;
    }
    note_habits(&read, map);
    map->game = guessed ? format->game : lm_source_game(source);
    map->ghost_pace = format->habits.ghost_pace;
    if (source->format && source->files[LM_FILE_CONFIG].status == LM_TEXT_PRESENT)
        map->config = g_strdup(source->files[LM_FILE_CONFIG].content->str);
    return TRUE;
}
