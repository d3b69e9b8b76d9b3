#include "hover.h"

#include "maze/format/config-line.h"
#include "maze/format/map.h"
#include "maze/kind.h"
#include "meanings.h"
#include "quest/format/schema.h"

#include <glib/gi18n-lib.h>

/* Each function that explains something returns NULL, or else a text and the span that it is of. */

static char *explain_cell(const Level *level, gsize offset, LmSpan *span)
{
    g_auto(LmMap) map;
    lm_map_read(&map, level->source);
    g_autofree LmSpan *spans = g_new0(LmSpan, map.grid.width + 1);
    /* Where a token stands for a cell and the walls around it, that cell has odd numbers. */
    const int step = map.format->shares_tokens ? 2 : 1;
    for (int y = step - 1; y < map.grid.height; y += step) {
        map.format->row_spans(&map, y, spans);
        for (int x = step - 1; x < map.rows[y].length; x += step) {
            if (offset < spans[x].start || offset >= spans[x].end)
                continue;
            g_auto(LmGrid) grid;
            lm_map_copy_with_actors(&map, &grid);
            const char cell = lm_grid_get(&grid, (LmPoint){x, y});
            const char *name = lm_cell_type(cell)->name;
            g_autofree char *role = lm_cell_is_marker(cell)
                                        ? g_strjoin(": ", _("Corner marker"), _(name), NULL)
                                        : g_strdup(name ? _(name) : _("Unknown character"));
            *span = spans[x];
            return g_strdup_printf(_("%s · column %d, row %d"), role, x + 1, y + 1);
        }
    }
    return NULL;
}

static gboolean holds(LmSpan line, gsize offset)
{
    return offset >= line.start && offset <= line.end;
}

static char *explain_setting(const LmText *text, gsize offset, LmSpan *span)
{
    for (LmConfigLine line = {0}; lm_config_next_line(text, &line);) {
        if (!holds(line.line, offset) || line.key == LM_KEY_COUNT)
            continue;
        const LmKeyInfo *key = &lm_config_keys[line.key];
        g_autofree char *values = NULL;
        if (key->type == LM_VALUE_MODE)
            values = g_strjoinv(", ", (char **)key->words);
        else if (key->type < LM_VALUE_MODE)
            values = g_strdup_printf(_("From %d to %d; the default is %d"), key->min, key->max,
                                     key->fallback);
        *span = line.name;
        return g_strjoin("\n", _(key->title), _(key->help), values, NULL);
    }
    return NULL;
}

/* Finds the entry at an offset, and the header of its section. */
static gboolean find_entry(const LmText *text, gsize offset, LmIniLine *header, LmIniLine *entry)
{
    *header = *entry = (LmIniLine){0};
    while (lm_ini_next_line(text, entry) && entry->line.end < offset)
        *header = lm_ini_opens_section(text, entry) ? *entry : *header;
    return header->number > 0 && entry->type == LM_INI_ENTRY && holds(entry->line, offset);
}

static char *explain_quest_key(const LmText *text, const LmIniLine *header, const char *key)
{
    const LmPart part = lm_quest_part_of(text, header);
    for (int each = 0; part < LM_PART_COUNT && each < lm_quest_parts[part].field_count; each++) {
        const LmField *field = &lm_quest_parts[part].fields[each];
        if (g_ascii_strcasecmp(field->key, key) == 0)
            return g_strjoin("\n", _(field->title), field->help ? _(field->help) : NULL, NULL);
    }
    return NULL;
}

static char *explain_key(const Level *level, gsize offset, LmSpan *span)
{
    const LmText *text = level_text(level);
    LmIniLine header;
    LmIniLine entry;
    if (!find_entry(text, offset, &header, &entry))
        return NULL;
    g_autofree char *section = lm_ini_raw(text, header.name);
    g_autofree char *key = lm_ini_raw(text, entry.name);
    *span = entry.name;
    return level->source->kind->compile ? explain_quest_key(text, &header, key)
                                        : g_strdup(meaning_of_key(section, key));
}

static char *explain(const Level *level, gsize offset, LmSpan *span)
{
    if (level->role == LM_FILE_CONFIG)
        return explain_setting(level_text(level), offset, span);
    if (level->role != LM_FILE_MAIN)
        return NULL;
    return level->source->kind == &lm_maze_kind ? explain_cell(level, offset, span)
                                                : explain_key(level, offset, span);
}

GVariant *hover_describe(const Document *document, Position position)
{
    for (guint each = 0; each < document->levels->len; each++) {
        const Level *level = document->levels->pdata[each];
        const LmText *text = level_text(level);
        LmSpan span = {0, 0};
        g_autofree char *words = explain(level, position_to_offset(text, position), &span);
        if (words)
            return g_variant_new_parsed(
                "{'contents': <{'kind': <'plaintext'>, 'value': <%s>}>, 'range': %v}", words,
                range_describe(text, span));
    }
    return NULL;
}
