#include "model/quest/queries.h"

#include "doc/ini.h"

#include <glib/gi18n-lib.h>

gboolean ed_quest_has_cell(const LmQuest *quest, LmPoint cell)
{
    const LmPreface *preface = lm_quest_preface(quest);
    return cell.x >= 0 && cell.y >= 0 && cell.x < preface->width && cell.y < preface->height;
}

LmPoint ed_quest_find_vacancy(const LmQuest *quest)
{
    static const LmPoint sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int room = 0; room < lm_quest_count(quest, LM_PART_ROOM); room++) {
        const LmPoint at = lm_quest_room(quest, room)->cell;
        for (gsize side = 0; side < G_N_ELEMENTS(sides); side++) {
            const LmPoint cell = {at.x + sides[side].x, at.y + sides[side].y};
            if (ed_quest_has_cell(quest, cell) && lm_quest_room_at(quest, cell) == LM_NOTHING)
                return cell;
        }
    }
    const LmPoint corner = {0, 0};
    return lm_quest_room_at(quest, corner) == LM_NOTHING ? corner : (LmPoint){-1, -1};
}

gboolean ed_quest_shows_room(const LmQuest *quest, int room)
{
    return lm_quest_room_at(quest, lm_quest_room(quest, room)->cell) == room;
}

EdThing ed_quest_thing_at_line(const LmQuest *quest, int line)
{
    EdThing found = {LM_PART_QUEST, 0};
    int nearest = 0;
    for (LmPart part = 0; part < LM_PART_COUNT; part++) {
        for (int index = 0; index < lm_quest_count(quest, part); index++) {
            const int header = lm_quest_thing(quest, part, index)->header.line;
            if (header > nearest && header <= line) {
                nearest = header;
                found = (EdThing){part, index};
            }
        }
    }
    return found;
}

GByteArray *ed_quest_collect_marks(const LmQuest *quest, const LmReport *report, LmPart part)
{
    const guint count = (guint)lm_quest_count(quest, part);
    GByteArray *marks = g_byte_array_new_take(g_malloc0(count + 1), count);
    for (guint each = 0; each < report->diagnostics->len; each++) {
        const LmDiagnostic *problem = report->diagnostics->pdata[each];
        const guint8 mark = ed_mark_of(problem);
        const EdThing thing = ed_quest_thing_at_line(quest, problem->place.line);
        if (thing.part != part)
            continue;
        marks->data[thing.index] = MAX(marks->data[thing.index], mark);
        if (part != LM_PART_ROOM)
            continue;
        /* The room that hides another is the one that can be seen. */
        const int shown = lm_quest_room_at(quest, lm_quest_room(quest, thing.index)->cell);
        if (shown != LM_NOTHING)
            marks->data[shown] = MAX(marks->data[shown], mark);
    }
    return marks;
}

const char *ed_quest_label(const LmQuest *quest, EdThing thing)
{
    const LmThing *found = lm_quest_thing(quest, thing.part, thing.index);
    if (!lm_quest_parts[thing.part].has_id)
        return _(lm_quest_parts[thing.part].title);
    return found->name && thing.part != LM_PART_TIP ? found->name : found->id;
}

static int compare_words(gconstpointer first, gconstpointer second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

GStrv ed_quest_list_locales(const LmText *text)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (LmIniLine line = {0}; lm_ini_next_line(text, &line);) {
        if (line.locale.start < line.locale.end)
            g_hash_table_add(seen, lm_ini_raw(text, line.locale));
    }
    guint count = 0;
    g_autofree char **locales = (char **)g_hash_table_get_keys_as_array(seen, &count);
    qsort((void *)locales, count, sizeof *locales, compare_words);
    return g_strdupv(locales);
}

int ed_quest_room_beside(const LmQuest *quest, int room, LmDirection side)
{
    return ed_quest_shows_room(quest, room)
               ? lm_quest_room_at(quest, lm_point_toward(lm_quest_room(quest, room)->cell, side))
               : LM_NOTHING;
}

gboolean ed_quest_has_wall(const LmQuest *quest, int room, LmDirection side)
{
    return lm_quest_room(quest, room)->walls >> side & 1 ||
           (ed_quest_shows_room(quest, room) && lm_quest_is_walled(quest, room, side));
}

static void add_name(GString *names, const LmQuest *quest, EdThing thing)
{
    g_string_append_printf(names, "%s%s", names->len ? ", " : "", ed_quest_label(quest, thing));
}

static void add_unlockers(GString *names, const LmQuest *quest, int room)
{
    for (int prop = 0;
         lm_quest_room(quest, room)->is_barred && prop < lm_quest_count(quest, LM_PART_PROP);
         prop++) {
        if (lm_list_has(&lm_quest_prop(quest, prop)->unlocks, room))
            add_name(names, quest, (EdThing){LM_PART_PROP, prop});
    }
}

char *ed_quest_name_unlockers(const LmQuest *quest, int room)
{
    GString *names = g_string_new(NULL);
    add_unlockers(names, quest, room);
    return g_string_free(names, names->len == 0);
}

char *ed_quest_name_openers(const LmQuest *quest, int room)
{
    const LmNeeds *needs = &lm_quest_room(quest, room)->needs;
    GString *names = g_string_new(NULL);
    for (int each = 0; each < needs->monsters.count; each++)
        add_name(names, quest, (EdThing){LM_PART_MONSTER, needs->monsters.at[each]});
    for (int each = 0; each < needs->items.count; each++)
        add_name(names, quest, (EdThing){LM_PART_ITEM, needs->items.at[each]});
    add_unlockers(names, quest, room);
    return g_string_free(names, names->len == 0);
}

static gboolean names_second_part(const LmQuest *quest, const LmField *field, const char *value)
{
    g_auto(GStrv) ids = g_strsplit_set(value, ";,", -1);
    for (char **id = ids; *id; id++) {
        if (lm_quest_find(quest, field->refers_to, g_strstrip(*id)) == LM_NOTHING &&
            lm_quest_find(quest, field->also_refers_to, *id) != LM_NOTHING)
            return TRUE;
    }
    return FALSE;
}

int ed_quest_format_for(const LmQuest *quest, LmPart part, const char *key, const char *value)
{
    const LmPartInfo *info = &lm_quest_parts[part];
    int format = MAX(info->since, 1);
    for (const LmField *field = info->fields; field < info->fields + info->field_count; field++) {
        if (!g_str_equal(field->key, key))
            continue;
        format = MAX(format, field->since);
        if (field->type == LM_FIELD_MIXED && names_second_part(quest, field, value))
            format = MAX(format, 2);
    }
    return format;
}
