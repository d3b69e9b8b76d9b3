#include "review/keyed.h"

#include "doc/ini.h"
#include "maze/format/config-line.h"

static void free_entry(gpointer data)
{
    LmEntry *entry = data;
    g_free(entry->id);
    g_free(entry->name);
    g_free(entry->text);
    g_free(entry->value);
    lm_keyed_free(entry->lines);
    g_free(entry);
}

void lm_keyed_free(LmKeyed *keyed)
{
    if (!keyed)
        return;
    g_hash_table_unref(keyed->by_id);
    g_hash_table_unref(keyed->repeats);
    g_ptr_array_unref(keyed->entries);
    g_free(keyed);
}

static LmKeyed *keyed_new(void)
{
    LmKeyed *keyed = g_new(LmKeyed, 1);
    *keyed = (LmKeyed){g_ptr_array_new_with_free_func(free_entry),
                       g_hash_table_new(g_str_hash, g_str_equal),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), FALSE};
    return keyed;
}

const LmEntry *lm_keyed_find(const LmKeyed *keyed, const char *id)
{
    return keyed ? g_hash_table_lookup(keyed->by_id, id) : NULL;
}

/* What repeats is told apart by a count. */
static LmEntry *add_entry(LmKeyed *keyed, const char *key, const char *name)
{
    const guint earlier = GPOINTER_TO_UINT(g_hash_table_lookup(keyed->repeats, key));
    g_hash_table_insert(keyed->repeats, g_strdup(key), GUINT_TO_POINTER(earlier + 1));
    keyed->is_ambiguous |= earlier > 0 && *key != '\0' && *key != '#';
    LmEntry *entry = g_new(LmEntry, 1);
    *entry = (LmEntry){.id = g_strdup_printf("%s\n%u", key, earlier),
                       .name = g_strdup(name),
                       .score = LM_NO_SCORE};
    g_ptr_array_add(keyed->entries, entry);
    g_hash_table_insert(keyed->by_id, entry->id, entry);
    return entry;
}

static LmEntry *add_section(LmKeyed *file, const char *name)
{
    LmEntry *section = add_entry(file, name, name);
    section->lines = keyed_new();
    return section;
}

static LmEntry *add_line(LmEntry *section, const char *key, const char *name, const LmText *text,
                         LmSpan line)
{
    LmEntry *entry = add_entry(section->lines, key, name);
    const GString *content = text->content;
    const gsize end = lm_line_after(content->str, content->len, line);
    entry->text = g_strdup_printf("%.*s%s", (int)(end - line.start), content->str + line.start,
                                  end > line.end ? "" : lm_line_ending(content->str, content->len));
    return entry;
}

/* Adds the blank lines and comments in `gap`. */
static void add_remarks(LmEntry *section, const LmText *text, LmSpan gap)
{
    const GString *content = text->content;
    for (gsize at = gap.start; at < gap.end;) {
        const LmSpan line = lm_line_at(content->str, content->len, at);
        g_autofree char *remark = lm_ini_raw(text, lm_chars_trim(content->str, line));
        add_line(section, remark, remark, text, line);
        at = lm_line_after(content->str, content->len, line);
    }
}

static LmKeyed *finish(LmKeyed *file)
{
    for (guint each = 0; each < file->entries->len; each++) {
        LmEntry *section = file->entries->pdata[each];
        GString *text = g_string_new(NULL);
        for (guint at = 0; at < section->lines->entries->len; at++)
            g_string_append(text, ((const LmEntry *)section->lines->entries->pdata[at])->text);
        section->text = g_string_free(text, FALSE);
    }
    return file;
}

/* The keys that may repeat are told apart by what they are about. */
static char *name_setting(const LmText *text, const LmConfigLine *line, gint64 *score)
{
    LmHighScore high;
    LmSpan first_id = {0};
    if (line->key == LM_KEY_HIGH_SCORE && lm_config_read_score(text, line->value, &high)) {
        g_autofree char *level = lm_ini_raw(text, high.level);
        *score = high.score;
        return g_strjoin(" ", "HIGH_SCORE", lm_difficulty_names[high.difficulty], level, NULL);
    }
    if (line->key == LM_KEY_IGNORE && lm_config_next_id(text, line->value, &first_id)) {
        g_autofree char *id = lm_ini_raw(text, first_id);
        return g_strconcat("IGNORE ", id, NULL);
    }
    return line->key < LM_KEY_COUNT ? g_strdup(lm_config_keys[line->key].name)
                                    : lm_ini_raw(text, line->name);
}

LmKeyed *lm_keyed_read_config(const LmText *text)
{
    LmKeyed *file = keyed_new();
    LmEntry *section = add_section(file, "");
    gsize done = 0;
    for (LmConfigLine line = {0}; lm_config_next_line(text, &line); done = line.next) {
        add_remarks(section, text, (LmSpan){done, line.line.start});
        gint64 score = LM_NO_SCORE;
        g_autofree char *name = name_setting(text, &line, &score);
        LmEntry *entry = add_line(section, name, name, text, line.line);
        entry->value = lm_ini_raw(
            text,
            (LmSpan){line.value.start,
                     MAX(line.value.start, lm_chars_trim(text->content->str, line.line).end)});
        entry->score = score;
    }
    add_remarks(section, text, (LmSpan){done, text->content->len});
    return finish(file);
}

static char *name_header(const LmText *text, const LmIniLine *line)
{
    g_autofree char *type = lm_ini_raw(text, line->name);
    g_autofree char *id = lm_ini_raw(text, line->value);
    return g_strdup_printf("[%s%s%s]", type, *id ? " " : "", id);
}

static LmKeyed *read_list(const LmText *text, const LmIniLine *line, const char *whole)
{
    const char *content = text->content->str;
    const LmSpan value = lm_ini_without_comment(text, line->value);
    LmKeyed *list = keyed_new();
    add_entry(list, "=", "Levels")->text = g_strndup(whole, value.start - line->line.start);
    for (gsize start = value.start, end = start; start < value.end; start = ++end) {
        while (end < value.end && content[end] != ';')
            end++;
        g_autofree char *name = lm_ini_raw(text, lm_chars_trim(content, (LmSpan){start, end}));
        LmEntry *element = add_entry(list, name, name);
        element->text = g_strdup_printf(";%.*s", (int)(end - start), content + start);
        element->value = g_steal_pointer(&name);
    }
    add_entry(list, ";", "Levels")->text = g_strdup(whole + (value.end - line->line.start));
    return list;
}

LmKeyed *lm_keyed_read_ini(const LmText *text)
{
    LmKeyed *file = keyed_new();
    LmEntry *section = NULL;
    gsize done = 0;
    for (LmIniLine line = {0}; lm_ini_next_line(text, &line); done = line.next) {
        const gboolean is_header = line.type == LM_INI_HEADER;
        g_autofree char *header = is_header ? name_header(text, &line) : NULL;
        if (is_header || !section)
            section = add_section(file, is_header ? header : "");
        add_remarks(section, text, (LmSpan){done, line.line.start});
        if (is_header) {
            add_line(section, header, header, text, line.line);
            continue;
        }
        const gboolean has_locale = line.locale.end > line.locale.start;
        g_autofree char *key = lm_ini_raw(
            text, (LmSpan){line.name.start, has_locale ? line.locale.end + 1 : line.name.end});
        g_autofree char *folded = g_ascii_strdown(key, -1);
        g_autofree char *name = g_strjoin(" ", section->name, key, NULL);
        LmEntry *entry = add_line(section, folded, name, text, line.line);
        entry->value = lm_ini_raw(text, line.value);
        if (g_ascii_strcasecmp(name, "[Pack] Levels") == 0)
            entry->lines = read_list(text, &line, entry->text);
    }
    add_remarks(section ? section : add_section(file, ""), text,
                (LmSpan){done, text->content->len});
    return finish(file);
}

/* The next entry from `*at` on that `filter` has too, or NULL. */
static const LmEntry *next_shared(const LmKeyed *list, const LmKeyed *filter, guint *at)
{
    while (*at < list->entries->len) {
        const LmEntry *entry = list->entries->pdata[(*at)++];
        if (*entry->name != '\0' && entry->score == LM_NO_SCORE && lm_keyed_find(filter, entry->id))
            return entry;
    }
    return NULL;
}

gboolean lm_keyed_is_reordered(const LmKeyed *keyed, const LmKeyed *other)
{
    guint own_at = 0;
    guint other_at = 0;
    for (const LmEntry *own; other && (own = next_shared(keyed, other, &own_at));) {
        const LmEntry *twin = next_shared(other, keyed, &other_at);
        if (!twin || !g_str_equal(own->id, twin->id))
            return TRUE;
    }
    return FALSE;
}
