#include "model/maze/tools/selection.h"

#include "base/chars.h"
#include "model/maze/tools/pieces.h"

#include <glib/gi18n-lib.h>

#define TOKENS_LINE "\ntokens "

void ed_selection_clear(EdSelection *selection)
{
    lm_grid_clear(&selection->content);
    lm_grid_clear(&selection->beneath);
    lm_cell_tokens_clear(&selection->content_tokens);
    lm_cell_tokens_clear(&selection->beneath_tokens);
    *selection = (EdSelection){0};
}

static void copy_area(const LmGrid *grid, EdArea area, LmGrid *copy)
{
    lm_grid_init(copy, area.width, area.height, LM_CELL_FLOOR);
    for (int i = 0; i < lm_grid_size(copy); i++) {
        const char value = lm_grid_get(grid, ed_area_cell(area, i));
        if (value != LM_CELL_MISSING)
            copy->cells[i] = value;
    }
}

static void copy_tokens(const LmCellTokens *tokens, EdArea area, LmCellTokens *copy)
{
    lm_cell_tokens_init(copy, tokens->legend, area.width, area.height);
    for (int i = 0; i < lm_grid_size(&copy->grid); i++)
        lm_cell_tokens_carry(copy, lm_grid_point(&copy->grid, i), tokens, ed_area_cell(area, i));
}

void ed_selection_lift(EdSelection *selection, const LmMap *map)
{
    const LmGrid *grid = &map->grid;
    if (selection->content.cells)
        return;
    copy_area(grid, selection->area, &selection->content);
    lm_grid_init_copy(&selection->beneath, grid);
    lm_cell_tokens_init_from_map(&selection->beneath_tokens, map);
    copy_tokens(&selection->beneath_tokens, selection->area, &selection->content_tokens);
    for (int i = 0; i < lm_grid_size(&selection->content); i++) {
        const LmPoint cell = ed_area_cell(selection->area, i);
        const char old = lm_grid_get(grid, cell);
        if (!lm_grid_on_border(grid, cell))
            ed_piece_put(&selection->beneath, cell, LM_CELL_FLOOR);
        else if (!lm_cell_is_wall(old) && old != LM_CELL_FLOOR)
            ed_piece_put(&selection->beneath, cell, LM_CELL_WALL);
        /* A special floor, such as a door, leaves plain floor behind too. */
        if (lm_grid_get(&selection->beneath, cell) == LM_CELL_FLOOR)
            lm_cell_tokens_set(&selection->beneath_tokens, cell, LM_CELL_FLOOR,
                               map->format->spell(map->format, LM_CELL_FLOOR));
    }
}

static gboolean is_map_text(const char *text)
{
    for (const char *at = text; *at; at++) {
        if (lm_cell_terrain(*at) == LM_TERRAIN_UNKNOWN && !strchr("\r\n?", *at))
            return FALSE;
    }
    return TRUE;
}

static GArray *split_lines(const char *text)
{
    const char *start = text + strspn(text, "\r\n");
    gsize end = strlen(text);
    while (text + end > start && strchr("\r\n", text[end - 1]))
        end--;
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(LmSpan));
    for (gsize at = (gsize)(start - text); at < end && lines->len <= LM_MAZE_MAX_SIDE;) {
        const LmSpan line = lm_line_at(text, end, at);
        g_array_append_val(lines, line);
        at = lm_line_after(text, end, line);
    }
    return lines;
}

/* The line has the legend, and then a word for each cell. */
static void parse_tokens(const char *line, const LmGrid *cells, LmCellTokens *tokens)
{
    g_autofree char *bare = g_strndup(line, strcspn(line, "\r\n"));
    g_auto(GStrv) words = g_strsplit(bare, " ", -1);
    if ((int)g_strv_length(words) != 1 + lm_grid_size(cells))
        return;
    lm_cell_tokens_init(tokens, words[0], cells->width, cells->height);
    for (int i = 0; i < lm_grid_size(cells); i++) {
        g_autofree char *token = g_uri_unescape_string(words[1 + i], "\r\n");
        if (token && *token)
            lm_cell_tokens_set(tokens, lm_grid_point(cells, i), cells->cells[i], token);
    }
}

const char *ed_selection_paste(EdSelection *selection, const LmMap *map, const char *clip,
                               LmPoint corner)
{
    const LmGrid *grid = &map->grid;
    const char *tokens = strstr(clip, TOKENS_LINE);
    g_autofree char *text = g_strndup(clip, tokens ? (gsize)(tokens - clip) : strlen(clip));
    g_autoptr(GArray) lines = split_lines(text);
    if (lines->len == 0 || !is_map_text(text))
        return _("The clipboard does not hold map text");
    gsize width = 0;
    for (guint y = 0; y < lines->len; y++) {
        const LmSpan line = g_array_index(lines, LmSpan, y);
        width = MAX(width, line.end - line.start);
    }
    if (width > (gsize)grid->width || lines->len > (guint)grid->height)
        return _("The clipboard’s map is larger than this maze; resize the maze first");

    ed_selection_clear(selection);
    LmGrid *content = &selection->content;
    lm_grid_init(content, (int)width, (int)lines->len, LM_CELL_FLOOR);
    for (guint y = 0; y < lines->len; y++) {
        const LmSpan line = g_array_index(lines, LmSpan, y);
        memcpy(content->cells + y * width, text + line.start, line.end - line.start);
    }
    if (tokens)
        parse_tokens(tokens + strlen(TOKENS_LINE), content, &selection->content_tokens);
    lm_grid_init_copy(&selection->beneath, grid);
    lm_cell_tokens_init_from_map(&selection->beneath_tokens, map);
    selection->area = (EdArea){.width = content->width, .height = content->height};
    ed_selection_move_to(selection, corner);
    return NULL;
}

void ed_selection_move_to(EdSelection *selection, LmPoint corner)
{
    EdArea *area = &selection->area;
    area->corner.x = CLAMP(corner.x, 0, selection->beneath.width - area->width);
    area->corner.y = CLAMP(corner.y, 0, selection->beneath.height - area->height);
}

void ed_selection_compose(const EdSelection *selection, LmGrid *result)
{
    const LmGrid *content = &selection->content;
    lm_grid_init_copy(result, &selection->beneath);
    gboolean placed[G_MAXUINT8 + 1] = {0};
    for (int i = 0; i < lm_grid_size(content); i++) {
        char value = content->cells[i];
        if (lm_cell_is_teleport(value))
            value = LM_CELL_WALL;
        else if (ed_piece_is_unique(value) && placed[(guchar)value])
            value = LM_CELL_FLOOR;
        placed[(guchar)value] = TRUE;
        ed_piece_put(result, ed_area_cell(selection->area, i), value);
    }
    /* Last, when the letters that were covered are free. An end off the border stays wall. */
    for (int i = 0; i < lm_grid_size(content); i++) {
        if (lm_cell_is_teleport(content->cells[i]))
            ed_piece_put_pair(result, ed_area_cell(selection->area, i), content->cells[i]);
    }
}

void ed_selection_compose_tokens(const EdSelection *selection, LmCellTokens *result)
{
    const LmCellTokens *content = &selection->content_tokens;
    lm_cell_tokens_init_copy(result, &selection->beneath_tokens);
    for (int i = 0; i < lm_grid_size(&content->grid); i++)
        lm_cell_tokens_carry(result, ed_area_cell(selection->area, i), content,
                             lm_grid_point(&content->grid, i));
}

void ed_selection_flip(EdSelection *selection, EdMirror axes)
{
    ed_mirror_flip(&selection->content, axes);
    g_auto(LmCellTokens) before = selection->content_tokens;
    lm_cell_tokens_init(&selection->content_tokens, before.legend, before.grid.width,
                        before.grid.height);
    for (int i = 0; i < lm_grid_size(&before.grid); i++) {
        const LmPoint cell = lm_grid_point(&before.grid, i);
        lm_cell_tokens_carry(&selection->content_tokens, ed_mirror_cell(&before.grid, cell, axes),
                             &before, cell);
    }
}

static gboolean has_special_token(const LmCellTokens *tokens, const LmMapFormat *format)
{
    for (int i = 0; i < lm_grid_size(&tokens->grid); i++) {
        if (tokens->texts[i] &&
            g_strcmp0(tokens->texts[i], format->spell(format, tokens->grid.cells[i])) != 0)
            return TRUE;
    }
    return FALSE;
}

char *ed_selection_format(const EdSelection *selection, const LmMap *map, const LmGrid *grid)
{
    g_auto(LmGrid) copy = {0};
    copy_area(grid, selection->area, &copy);
    g_autofree char *rows = lm_grid_format(&copy);
    g_auto(LmCellTokens) tokens;
    if (selection->content.cells)
        ed_selection_compose_tokens(selection, &tokens);
    else
        lm_cell_tokens_init_from_map(&tokens, map);
    if (!has_special_token(&tokens, map->format))
        return g_steal_pointer(&rows);
    GString *text = g_string_new(rows);
    g_string_append_printf(text, TOKENS_LINE "%s", tokens.legend);
    for (int i = 0; i < lm_grid_size(&copy); i++) {
        const char *token =
            lm_cell_tokens_get(&tokens, ed_area_cell(selection->area, i), copy.cells[i]);
        g_string_append_uri_escaped(g_string_append_c(text, ' '), token ? token : "", NULL, FALSE);
    }
    return g_string_free(g_string_append_c(text, '\n'), FALSE);
}
