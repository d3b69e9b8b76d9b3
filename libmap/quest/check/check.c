#include "quest/check/check.h"
#include "quest/format/reach.h"

#include <glib/gi18n-lib.h>

/* The rules about the ways through a quest: rooms out of reach, and locks and props that stay as
 * they are. */

static void report_unreachable(const LmRoom *room, LmReport *report)
{
    LmDiagnostic *found = lm_quest_report_room(report, LM_QUEST_ROOM_UNREACHABLE, room, "At");
    if (!found)
        return;
    lm_diagnostic_say(found, _("room '%s' cannot be reached from the start"), room->thing.id);
    lm_diagnostic_help(found, _("join it by rooms that touch side by side, with no wall between, "
                                "and not through one where the game ends"));
}

static const LmThing *find_bar(const LmQuest *quest, int room)
{
    int prop = 0;
    while (!lm_list_has(&lm_quest_prop(quest, prop)->unlocks, room))
        prop++;
    return lm_quest_thing(quest, LM_PART_PROP, prop);
}

static void report_lock(const LmReach *reach, int index, LmReport *report)
{
    const LmRoom *room = lm_quest_room(reach->quest, index);
    const int monster = lm_reach_find_missing(reach, LM_PART_MONSTER, &room->needs.monsters);
    const int item = lm_reach_find_missing(reach, LM_PART_ITEM, &room->needs.items);
    LmDiagnostic *found = lm_quest_report_room(report, LM_QUEST_LOCK_NEVER_OPENS, room, "Needs");
    if (found && monster != LM_NOTHING) {
        const LmThing *survivor = lm_quest_thing(reach->quest, LM_PART_MONSTER, monster);
        lm_diagnostic_say(found, _("room '%s' never opens: '%s' cannot be killed first"),
                          room->thing.id, survivor->id);
        lm_diagnostic_relate(found, survivor->header, _("the monster"));
        lm_diagnostic_help(found,
                           _("put the monster in a room that can be reached without this one"));
    } else if (found && item != LM_NOTHING) {
        const LmThing *key = lm_quest_thing(reach->quest, LM_PART_ITEM, item);
        lm_diagnostic_say(found, _("room '%s' never opens: '%s' cannot be had first"),
                          room->thing.id, key->id);
        lm_diagnostic_relate(found, key->header, _("the item"));
        lm_diagnostic_help(found, _("put the item in a room that can be reached without this one"));
    } else if (found) {
        const LmThing *bar = find_bar(reach->quest, index);
        lm_diagnostic_say(found, _("room '%s' never opens: '%s' cannot be changed first"),
                          room->thing.id, bar->id);
        lm_diagnostic_relate(found, lm_thing_place(bar, LM_PART_PROP, "Unlocks"), _("the thing"));
        lm_diagnostic_help(
            found,
            _("put the thing, and what changes it, in rooms that can be reached without this one"));
    }
}

static void check_prop(const LmReach *reach, int index, LmReport *report)
{
    const LmProp *prop = lm_quest_prop(reach->quest, index);
    const gboolean has_means = lm_prop_is_changeable(prop);
    const gboolean has_outcome =
        prop->change_text || prop->text_after ||
        prop->gold + prop->items.count + prop->effects.count + prop->unlocks.count > 0;
    LmDiagnostic *found =
        (has_means || has_outcome) && !reach->has[LM_PART_PROP][index]
            ? lm_quest_report(report, LM_QUEST_THING_NEVER_CHANGES,
                              lm_thing_place(&prop->thing, LM_PART_PROP, "ChangedBy"))
            : NULL;
    if (!found)
        return;
    lm_diagnostic_say(found, _("nothing can change '%s'"), prop->thing.id);
    if (!has_means)
        lm_diagnostic_help(found, _("say what does, with ChangedBy, Verbs or Password"));
    else if (!lm_reach_meets(reach, prop))
        lm_diagnostic_help(found,
                           _("put it in a room that the knight gets to before the game ends"));
    else
        lm_diagnostic_help(found,
                           _("let the knight find, buy or learn something that ChangedBy names"));
}

/* For a quest without other errors. */
static void lm_quest_check_reach(const LmQuest *quest, LmReport *report)
{
    if (quest->start == LM_NOTHING)
        return;
    LmReach freely = {.quest = quest};
    LmReach in_turn = {.quest = quest, .heeds_locks = TRUE};
    lm_reach_spread(&freely);
    lm_reach_spread(&in_turn);
    const int errors = report->errors;
    for (int index = 0; index < lm_quest_count(quest, LM_PART_ROOM); index++) {
        if (!freely.has[LM_PART_ROOM][index])
            report_unreachable(lm_quest_room(quest, index), report);
    }
    if (report->errors > errors && !report->options.exhaustive)
        return;
    for (int index = 0; index < lm_quest_count(quest, LM_PART_ROOM); index++) {
        if (in_turn.touched[index] && !in_turn.has[LM_PART_ROOM][index])
            report_lock(&in_turn, index, report);
    }
    if (report->errors > errors && !report->options.exhaustive)
        return;
    for (int index = 0; index < lm_quest_count(quest, LM_PART_PROP); index++)
        check_prop(&in_turn, index, report);
}

/* The rules about a quest's grid, its start and its end. */

static const LmPlace file_start = {LM_FILE_MAIN, 1, 1, 1};

static void check_cell(const LmQuest *quest, int index, LmReport *report)
{
    const LmRoom *room = lm_quest_room(quest, index);
    const int there = lm_quest_room_at(quest, room->cell);
    if (there == index ||
        lm_thing_place(&room->thing, LM_PART_ROOM, "At").line == room->thing.header.line)
        return;
    LmDiagnostic *found = lm_quest_report_room(
        report, there == LM_NOTHING ? LM_QUEST_ROOM_OFF_GRID : LM_QUEST_ROOM_OVERLAP, room, "At");
    if (found && there == LM_NOTHING) {
        lm_diagnostic_say(found, _("room '%s' is outside the grid"), room->thing.id);
        lm_diagnostic_help(
            found, _("the grid goes from 1,1 to %d,%d; Width and Height in [Quest] change that"),
            lm_quest_preface(quest)->width, lm_quest_preface(quest)->height);
    } else if (found) {
        const LmThing *other = lm_quest_thing(quest, LM_PART_ROOM, there);
        lm_diagnostic_say(found, _("rooms '%s' and '%s' are on one cell"), other->id,
                          room->thing.id);
        lm_diagnostic_relate(found, lm_thing_place(other, LM_PART_ROOM, "At"), _("the other room"));
    }
}

static void check_start(const LmQuest *quest, LmReport *report)
{
    if (quest->start == LM_NOTHING) {
        LmDiagnostic *found = lm_quest_report(report, LM_QUEST_START, file_start);
        lm_diagnostic_say(found, _("the quest has no start"));
        lm_diagnostic_help(found, _("add Start=true to one room"));
        return;
    }
    for (int index = quest->start + 1; index < lm_quest_count(quest, LM_PART_ROOM); index++) {
        const LmRoom *room = lm_quest_room(quest, index);
        LmDiagnostic *found =
            room->is_start ? lm_quest_report_room(report, LM_QUEST_START, room, "Start") : NULL;
        if (!found)
            continue;
        lm_diagnostic_say(found, _("the quest has more than one start"));
        lm_diagnostic_relate(found,
                             lm_thing_place(lm_quest_thing(quest, LM_PART_ROOM, quest->start),
                                            LM_PART_ROOM, "Start"),
                             _("the first one"));
    }
}

static LmPlace place_of_final(const LmQuest *quest, int monster)
{
    return lm_thing_place(lm_quest_thing(quest, LM_PART_MONSTER, monster), LM_PART_MONSTER,
                          "Final");
}

static void check_final(const LmQuest *quest, const LmRoom *const *lairs, LmReport *report)
{
    const LmRoom *start = quest->start == LM_NOTHING ? NULL : lm_quest_room(quest, quest->start);
    if (start && start->is_final) {
        LmDiagnostic *found = lm_quest_report_room(report, LM_QUEST_FINAL, start, "Final");
        lm_diagnostic_say(found, _("the start cannot be a final room"));
    }
    if (quest->final_monster == LM_NOTHING && !quest->has_final_room) {
        LmDiagnostic *found = lm_quest_report(report, LM_QUEST_FINAL, file_start);
        lm_diagnostic_say(found, _("the quest has no final monster or room"));
        lm_diagnostic_help(found, _("add Final=true to the monster whose death wins the game, or "
                                    "with Format=2 to the room to get to"));
    }
    if (quest->final_monster == LM_NOTHING)
        return;
    if (!lairs[quest->final_monster]) {
        LmDiagnostic *found =
            lm_quest_report(report, LM_QUEST_FINAL, place_of_final(quest, quest->final_monster));
        lm_diagnostic_say(found, _("the final monster is in no room"));
        lm_diagnostic_help(found, _("name it as a room's Monster"));
    }
    for (int index = quest->final_monster + 1; index < lm_quest_count(quest, LM_PART_MONSTER);
         index++) {
        LmDiagnostic *found =
            lm_quest_monster(quest, index)->is_final
                ? lm_quest_report(report, LM_QUEST_FINAL, place_of_final(quest, index))
                : NULL;
        if (!found)
            continue;
        lm_diagnostic_say(found, _("the quest has more than one final monster"));
        lm_diagnostic_relate(found, place_of_final(quest, quest->final_monster),
                             _("the first one"));
    }
}

/* The grid, the start and the end. */
static void lm_quest_check_world(const LmQuest *quest, LmReport *report)
{
    const LmRoom *lairs[LM_QUEST_MOST_THINGS] = {NULL};
    for (int index = 0; index < lm_quest_count(quest, LM_PART_ROOM); index++) {
        check_cell(quest, index, report);
        const LmRoom *room = lm_quest_room(quest, index);
        if (room->monster == LM_NOTHING)
            continue;
        const LmRoom *first = lairs[room->monster];
        lairs[room->monster] = first ? first : room;
        LmDiagnostic *found =
            first ? lm_quest_report_room(report, LM_QUEST_MONSTER_REUSED, room, "Monster") : NULL;
        if (!found)
            continue;
        lm_diagnostic_say(found, _("monster '%s' is in more than one room"),
                          lm_quest_monster(quest, room->monster)->thing.id);
        lm_diagnostic_relate(found, lm_thing_place(&first->thing, LM_PART_ROOM, "Monster"),
                             _("the first one"));
    }
    check_start(quest, report);
    check_final(quest, lairs, report);
}

static void set_facts(const LmQuest *quest, LmReport *report)
{
    lm_report_set_fact(report, "width", lm_quest_preface(quest)->width);
    lm_report_set_fact(report, "height", lm_quest_preface(quest)->height);
    lm_report_set_fact(report, "rooms", lm_quest_count(quest, LM_PART_ROOM));
    lm_report_set_fact(report, "monsters", lm_quest_count(quest, LM_PART_MONSTER));
}

/* A line that could not be read leaves gaps, so each stage waits for the one before. */
void lm_quest_check(const LmSource *source, LmReport *report)
{
    if (source->files[LM_FILE_MAIN].status != LM_TEXT_PRESENT)
        return;
    g_autoptr(LmQuest) quest = lm_quest_read(&source->files[LM_FILE_MAIN], report);
    set_facts(quest, report);
    const gboolean exhaustive = report->options.exhaustive;
    if (report->errors == 0 || exhaustive) {
        lm_quest_check_things(quest, report);
        lm_quest_check_world(quest, report);
    }
    if (report->errors == 0 || exhaustive) {
        lm_quest_check_use(quest, report);
        lm_quest_check_reach(quest, report);
    }
    const char *ignore = lm_quest_preface(quest)->ignore;
    g_auto(GStrv) ids = g_strsplit_set(ignore ? ignore : "", ";, ", -1);
    for (char **id = ids; *id; id++)
        lm_report_ignore(report, *id);
}
