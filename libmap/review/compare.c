#include "review/compare.h"

#include "maze/described/numbers.h"
#include "maze/export/export.h"
#include "maze/format/config.h"
#include "maze/kind.h"
#include "review/keyed.h"

static void find_spans(LmTokens *tokens)
{
    const LmMap *map = &tokens->map;
    tokens->spans = g_new0(LmSpan, lm_grid_size(&map->grid));
    for (int y = 0; y < map->grid.height; y++) {
        LmSpan *row = tokens->spans + lm_grid_index(&map->grid, (LmPoint){0, y});
        map->format->row_spans(map, y, row);
        for (int x = map->rows[y].length; x < map->grid.width; x++)
            row[x] = lm_map_span(map, (LmPoint){x, y});
    }
}

void lm_tokens_read(LmTokens *tokens, const LmMapFormat *format, const LmText *text)
{
    lm_map_read_text(&tokens->map, format, text);
    find_spans(tokens);
}

void lm_tokens_clear(LmTokens *tokens)
{
    lm_map_clear(&tokens->map);
    g_clear_pointer(&tokens->spans, g_free);
}

static void read_maze(const LmSource *source, LmComparedMaze *maze)
{
    if (!source || !lm_source_is_maze(source, NULL))
        return;
    lm_map_read(&maze->tokens.map, source);
    find_spans(&maze->tokens);
    lm_map_copy_with_actors(&maze->tokens.map, &maze->grid);
}

char *lm_compared_token(const LmComparedMaze *maze, LmPoint cell, char other_role)
{
    const LmMap *map = &maze->tokens.map;
    const int index = lm_grid_index(&maze->grid, cell);
    const char role = maze->grid.cells[index];
    const LmSpan span = maze->tokens.spans[index];
    if (map->format->shares_tokens ||
        (role != lm_map_written(map)->cells[index] && role != other_role))
        return g_strnfill(1, role);
    return g_strndup(map->text->content->str + span.start, span.end - span.start);
}

/* Another game tells apart tokens that have one role here. Between two games only roles compare. */
static gboolean are_of_one_game(const LmMapFormat *one, const LmMapFormat *other)
{
    return one && other && one->legend && other->legend &&
           (g_str_equal(one->name, other->name) ||
            g_strcmp0(one->spell(one, LM_CELL_WALL), other->spell(other, LM_CELL_WALL)) == 0);
}

/* `known` has the code of each role and token so far, or is NULL if only roles count. */
static void assign_codes(LmComparedMaze *maze, GHashTable *known)
{
    g_autoptr(GString) key = g_string_new(NULL);
    maze->codes = g_new0(guint32, lm_grid_size(&maze->grid));
    for (int index = 0; index < lm_grid_size(&maze->grid); index++) {
        maze->codes[index] = (guchar)maze->grid.cells[index];
        if (!known)
            continue;
        const char *text = maze->tokens.map.text->content->str;
        /* A blank at the end of a row is the same as none. */
        const LmSpan span = lm_chars_trim(text, maze->tokens.spans[index]);
        g_string_append_c(g_string_truncate(key, 0), maze->grid.cells[index]);
        g_string_append_len(key, text + span.start, (gssize)(span.end - span.start));
        guint code = GPOINTER_TO_UINT(g_hash_table_lookup(known, key->str));
        if (code == 0) {
            code = g_hash_table_size(known) + 1;
            g_hash_table_insert(known, g_strdup(key->str), GUINT_TO_POINTER(code));
        }
        maze->codes[index] = code;
    }
}

/* 0 outside the maze. */
static guint32 code_at(const LmComparedMaze *maze, LmPoint cell)
{
    return lm_grid_contains(&maze->grid, cell) ? maze->codes[lm_grid_index(&maze->grid, cell)] : 0;
}

static void compare_cells(LmComparison *comparison)
{
    LmComparedMaze *before = &comparison->mazes[LM_BEFORE];
    LmComparedMaze *after = &comparison->mazes[LM_AFTER];
    g_autoptr(GHashTable) known =
        are_of_one_game(before->tokens.map.format, after->tokens.map.format)
            ? g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)
            : NULL;
    assign_codes(before, known);
    assign_codes(after, known);
    for (LmPoint cell = {0, 0}; cell.y < MAX(before->grid.height, after->grid.height); cell.y++) {
        for (cell.x = 0; cell.x < MAX(before->grid.width, after->grid.width); cell.x++) {
            if (code_at(before, cell) != code_at(after, cell))
                g_array_append_val(comparison->cells, cell);
        }
    }
}

static void add_key(GArray *keys, const char *key, const char *before, const char *after,
                    gboolean is_number)
{
    if (g_strcmp0(before, after) != 0)
        g_array_append_vals(
            keys, &(LmKeyChange){g_strdup(key), g_strdup(before), g_strdup(after), is_number}, 1);
}

static char *spell_setting(const LmConfig *config, LmKey key)
{
    switch (lm_config_keys[key].type) {
    case LM_VALUE_MODE:
        return g_strdup(lm_config_keys[key].words[config->values[key]]);
    case LM_VALUE_TEXT:
        return g_strdup(key == LM_KEY_NAME ? config->name : config->author);
    case LM_VALUE_RULE: {
        GString *ids = g_string_new(NULL);
        for (guint each = 0; config->ignore && each < config->ignore->len; each++)
            g_string_append_printf(ids, "%s%s", each > 0 ? " " : "",
                                   (const char *)config->ignore->pdata[each]);
        return g_string_free(ids, ids->len == 0);
    }
    case LM_VALUE_SCORE:
        return NULL;
    default:
        return g_strdup_printf("%d", config->values[key]);
    }
}

static void compare_settings(GArray *keys, const LmSource *before, const LmSource *after)
{
    g_auto(LmConfig) old;
    g_auto(LmConfig) new;
    lm_config_read_level(&old, before);
    lm_config_read_level(&new, after);
    for (LmKey key = 0; key < LM_KEY_COUNT; key++) {
        /* A format's own value is of no interest under a game that ignores it. */
        if (!old.is_set[key] && !new.is_set[key] &&
            !lm_game_uses_key((LmGameId) new.values[LM_KEY_GAME], key))
            continue;
        g_autofree char *was = spell_setting(&old, key);
        g_autofree char *is = spell_setting(&new, key);
        add_key(keys, lm_config_keys[key].name, was, is,
                lm_config_keys[key].type <= LM_VALUE_NUMBER);
    }
}

/* The keys of `own` that `other` has with another value or lacks; with `is_old`, only the latter.
 */
static void add_entries(GArray *keys, const LmKeyed *own, const LmKeyed *other, gboolean is_old)
{
    for (guint each = 0; each < own->entries->len; each++) {
        const LmEntry *section = own->entries->pdata[each];
        const LmEntry *twin_section = lm_keyed_find(other, section->id);
        for (guint at = 0; at < section->lines->entries->len; at++) {
            const LmEntry *line = section->lines->entries->pdata[at];
            const LmEntry *twin =
                twin_section ? lm_keyed_find(twin_section->lines, line->id) : NULL;
            if (line->value && !(is_old && twin))
                add_key(keys, line->name,
                        is_old ? line->value
                        : twin ? twin->value
                               : NULL,
                        is_old ? NULL : line->value, FALSE);
        }
    }
}

/* Both sides list their constants in the order of the section. */
static void compare_constants(GArray *keys, const LmMap *before, const LmMap *after)
{
    for (guint each = 0;
         each < after->binding_count && before->binding_count == after->binding_count; each++) {
        const LmBinding *binding = &after->bindings[each];
        const GArray *old = before->bindings[each].match.numbers;
        for (guint at = 0;
             binding->key == LM_MAPS_CONSTANTS && at < MIN(old->len, binding->match.numbers->len);
             at++) {
            const LmNumber *number = &g_array_index(binding->match.numbers, LmNumber, at);
            g_autofree char *path =
                binding->pointer->path ? lm_printable(binding->pointer->path) : NULL;
            g_autofree char *name = g_strdup_printf("%s%s<%s>", path ? path : "", path ? " " : "",
                                                    lm_quantity_names[number->blank.quantity]);
            g_autofree char *was = g_strdup_printf("%.0f", g_array_index(old, LmNumber, at).value);
            g_autofree char *is = g_strdup_printf("%.0f", number->value);
            add_key(keys, name, was, is, TRUE);
        }
    }
}

static void clear_key_change(gpointer data)
{
    LmKeyChange *change = data;
    g_free(change->key);
    g_free(change->before);
    g_free(change->after);
}

void lm_compare(LmComparison *comparison, const LmSource *before, const LmSource *after)
{
    *comparison = (LmComparison){.cells = g_array_new(FALSE, FALSE, sizeof(LmPoint)),
                                 .keys = g_array_new(FALSE, FALSE, sizeof(LmKeyChange))};
    g_array_set_clear_func(comparison->keys, clear_key_change);
    read_maze(before, &comparison->mazes[LM_BEFORE]);
    read_maze(after, &comparison->mazes[LM_AFTER]);
    if (!before || !after)
        return;
    compare_cells(comparison);
    if (after->kind->config_file) {
        compare_settings(comparison->keys, before, after);
        compare_constants(comparison->keys, &comparison->mazes[LM_BEFORE].tokens.map,
                          &comparison->mazes[LM_AFTER].tokens.map);
        return;
    }
    g_autoptr(LmKeyed) old = lm_keyed_read_ini(&before->files[LM_FILE_MAIN]);
    g_autoptr(LmKeyed) new = lm_keyed_read_ini(&after->files[LM_FILE_MAIN]);
    add_entries(comparison->keys, new, old, FALSE);
    add_entries(comparison->keys, old, new, TRUE);
}

void lm_comparison_clear(LmComparison *comparison)
{
    for (LmWhen when = LM_BEFORE; when <= LM_AFTER; when++) {
        lm_grid_clear(&comparison->mazes[when].grid);
        lm_tokens_clear(&comparison->mazes[when].tokens);
        g_clear_pointer(&comparison->mazes[when].codes, g_free);
    }
    g_clear_pointer(&comparison->cells, g_array_unref);
    g_clear_pointer(&comparison->keys, g_array_unref);
}

gboolean lm_sources_equal(const LmSource *first, const LmSource *second)
{
    const LmDescription *one = lm_description_of(first->format);
    const LmDescription *other = lm_description_of(second->format);
    gboolean are_equal =
        first->kind == second->kind && !one == !other &&
        memcmp(&first->project.policy, &second->project.policy, sizeof(LmPolicy)) == 0;
    for (LmMapsKey key = LM_MAPS_FORMAT; one && other && key < LM_MAPS_KEY_COUNT; key++)
        are_equal &= g_strcmp0(one->values[key], other->values[key]) == 0;
    for (LmFileRole file = 0; file < LM_FILE_COUNT; file++)
        are_equal &= file == LM_FILE_PROOF ||
                     (first->files[file].status == second->files[file].status &&
                      g_string_equal(first->files[file].content, second->files[file].content));
    return are_equal;
}

GPtrArray *lm_report_subtract(const LmReport *report, const LmReport *other)
{
    GPtrArray *left = g_ptr_array_new();
    if (report)
        g_ptr_array_extend(left, report->diagnostics, NULL, NULL);
    for (guint each = 0; other && each < other->diagnostics->len; each++) {
        const LmDiagnostic *known = other->diagnostics->pdata[each];
        for (guint at = 0; at < left->len; at++) {
            const LmDiagnostic *own = left->pdata[at];
            if (own->rule == known->rule && g_str_equal(own->message, known->message)) {
                g_ptr_array_remove_index(left, at);
                break;
            }
        }
    }
    return left;
}
