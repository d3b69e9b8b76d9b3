#include "maze/described/readers.h"

#include "maze/described/scanner.h"

#include <glib/gi18n-lib.h>

gboolean lm_map_misfit(LmMap *map, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *reason = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const gboolean is_section = ((const LmDescription *)map->format)->values[LM_MAPS_FILES] != NULL;
    g_autofree char *shown = lm_printable(reason);
    g_free(map->misfit);
    map->misfit = g_strdup_printf(is_section ? _("[Maps %s] does not fit this file: %s")
                                             : _("the %s format does not fit this file: %s"),
                                  map->format->name, shown);
    map->misfit_line = MAX(line, 1);
    return FALSE;
}

void lm_map_make_rows(LmMap *map, const int *lengths)
{
    const GString *text = map->text->content;
    LmSpan line = lm_line_at(text->str, text->len, 0);
    int number = 1;
    map->rows = g_new0(LmMapRow, map->grid.height);
    for (int y = 0; y < map->grid.height; y++) {
        const LmSpan *spans = &map->spans[lm_grid_index(&map->grid, (LmPoint){0, y})];
        for (; line.end < spans->start; number++)
            line = lm_line_at(text->str, text->len, lm_line_after(text->str, text->len, line));
        map->rows[y] = (LmMapRow){.line = line,
                                  .first_cell = spans->start,
                                  .end = spans[map->grid.width - 1].end,
                                  .number = number,
                                  .length = lengths ? lengths[y] : map->grid.width};
    }
    map->first_line = map->rows[0].number;
    map->grid.wraps = map->format->wraps;
}

char lm_description_role(const LmDescription *description, const char *text, LmSpan token)
{
    const char *start = text + token.start;
    const gsize length = token.end - token.start;
    if (length == 1 && (guchar)*start < 128 && *start != '\t')
        return description->cell_of_ascii[(guchar)*start];
    const char cell =
        (char)(length > 0 ? lm_description_find_token(description, start, length) : 0);
    const char *end = text + token.end;
    const gboolean is_blank =
        length == 0 || (lm_char_is_blank(lm_char_next(&start, end)) && start == end);
    return (char)(!cell && is_blank ? description->cell_of_ascii[' '] : cell);
}
