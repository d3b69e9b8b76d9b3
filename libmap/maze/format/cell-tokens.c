#include "maze/format/cell-tokens.h"

void lm_cell_tokens_init(LmCellTokens *tokens, const char *legend, int width, int height)
{
    *tokens = (LmCellTokens){0};
    if (!legend)
        return;
    tokens->legend = g_strdup(legend);
    lm_grid_init(&tokens->grid, width, height, LM_CELL_MISSING);
    tokens->texts = g_new0(const char *, lm_grid_size(&tokens->grid));
    tokens->store = g_string_chunk_new(256);
}

void lm_cell_tokens_init_from_map(LmCellTokens *tokens, const LmMap *map)
{
    lm_cell_tokens_init(tokens, map->format->legend, map->grid.width, map->grid.height);
    g_autofree LmSpan *spans = g_new(LmSpan, tokens->grid.width);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int y = 0; y < tokens->grid.height; y++) {
        map->format->row_spans(map, y, spans);
        for (LmPoint place = {0, y}; place.x < map->rows[y].length; place.x++) {
            const LmSpan span = spans[place.x];
            /* A listed power-up has the token of what lies under it. */
            if (lm_grid_get(&map->grid, place) != lm_grid_get(lm_map_written(map), place))
                continue;
            g_string_append_len(g_string_truncate(text, 0), map->text->content->str + span.start,
                                (gssize)(span.end - span.start));
            lm_cell_tokens_set(tokens, place, lm_grid_get(&map->grid, place), text->str);
        }
    }
}

void lm_cell_tokens_init_copy(LmCellTokens *tokens, const LmCellTokens *original)
{
    lm_cell_tokens_init(tokens, original->legend, original->grid.width, original->grid.height);
    for (int index = 0; index < lm_grid_size(&tokens->grid); index++)
        lm_cell_tokens_set(tokens, lm_grid_point(&tokens->grid, index), original->grid.cells[index],
                           original->texts[index]);
}

void lm_cell_tokens_clear(LmCellTokens *tokens)
{
    g_free(tokens->legend);
    lm_grid_clear(&tokens->grid);
    g_free((void *)tokens->texts);
    g_clear_pointer(&tokens->store, g_string_chunk_free);
    *tokens = (LmCellTokens){0};
}

gboolean lm_cell_tokens_suit(const LmCellTokens *tokens, const LmMapFormat *format)
{
    return format->legend && g_strcmp0(format->legend, tokens->legend) == 0;
}

const char *lm_cell_tokens_get(const LmCellTokens *tokens, LmPoint place, char cell)
{
    if (!lm_grid_contains(&tokens->grid, place) || lm_grid_get(&tokens->grid, place) != cell)
        return NULL;
    return tokens->texts[lm_grid_index(&tokens->grid, place)];
}

void lm_cell_tokens_set(LmCellTokens *tokens, LmPoint place, char cell, const char *text)
{
    if (!text || !lm_grid_contains(&tokens->grid, place))
        return;
    lm_grid_set(&tokens->grid, place, cell);
    tokens->texts[lm_grid_index(&tokens->grid, place)] =
        g_string_chunk_insert_const(tokens->store, text);
}

void lm_cell_tokens_carry(LmCellTokens *tokens, LmPoint place, const LmCellTokens *source,
                          LmPoint from)
{
    if (lm_grid_contains(&source->grid, from) && g_strcmp0(tokens->legend, source->legend) == 0)
        lm_cell_tokens_set(tokens, place, lm_grid_get(&source->grid, from),
                           source->texts[lm_grid_index(&source->grid, from)]);
}
