/* Going in a direction, or to a room on the player's map. */
#include "quest/text/describe.h"
#include "quest/text/obey.h"
#include "quest/text/place.h"
#include "quest/text/words.h"

#include <glib/gi18n-lib.h>

static gboolean step(LmTranscript *transcript, int direction)
{
    return lm_transcript_act(transcript, (LmCommand){.act = LM_ACT_GO, .target = direction});
}

static gboolean is_harmless(const LmTranscript *transcript, int room)
{
    return lm_adventure_may_enter(transcript->quest, transcript->game, room) &&
           !lm_adventure_monster_in(transcript->quest, transcript->game, room) &&
           !lm_quest_ends_in(transcript->quest, room);
}

static gboolean is_safe(const LmTranscript *transcript, int room)
{
    return transcript->game->records[room] & LM_ROOM_SEEN && is_harmless(transcript, room);
}

/* For each safe room that leads to the goal, the LmDirection to go from it. */
static void find_ways(const LmTranscript *transcript, int goal, guint8 *ways)
{
    int rooms[LM_QUEST_MOST_THINGS] = {goal};
    memset(ways, LM_NO_DIRECTION, LM_QUEST_MOST_THINGS);
    for (int done = 0, count = 1; done < count; done++) {
        for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
            const int next = lm_quest_neighbour(transcript->quest, rooms[done], direction);
            if (next == LM_NOTHING || next == goal || ways[next] != LM_NO_DIRECTION ||
                !is_safe(transcript, next))
                continue;
            ways[next] = (guint8)lm_direction_reverse(direction);
            rooms[count++] = next;
        }
    }
}

static gboolean walk(LmTranscript *transcript, int goal)
{
    const LmAdventure *game = transcript->game;
    const int from = game->room;
    guint8 ways[LM_QUEST_MOST_THINGS];
    find_ways(transcript, goal, ways);
    if (from == goal)
        return lm_transcript_refuse(transcript, _("You are there already."));
    if (ways[from] == LM_NO_DIRECTION)
        return lm_transcript_refuse(transcript, _("You know no safe way there."));
    while (game->room != goal && step(transcript, ways[game->room]))
        transcript->last_room = from;
    return game->room == goal;
}

/* Of several rooms that fit, those next door come first. */
static void prefer_near(const LmTranscript *transcript, GArray *rooms)
{
    g_autoptr(GArray) near = lm_choices_new();
    for (guint each = 0; each < rooms->len; each++) {
        for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
            if (lm_quest_neighbour(transcript->quest, transcript->game->room, direction) ==
                lm_choice_at(rooms, each).value)
                lm_choices_add(near, lm_choice_at(rooms, each));
        }
    }
    if (near->len > 0)
        g_array_append_vals(g_array_set_size(rooms, 0), near->data, near->len);
}

/* People name rooms that are not on the map yet. One that is harmless, and next to a safe one, can
 * be walked to. */
static void add_rooms_heard_of(const LmTranscript *transcript, const char *words, GArray *rooms)
{
    g_autoptr(GArray) heard_of = lm_choices_new();
    for (int room = 0; room < lm_quest_count(transcript->quest, LM_PART_ROOM); room++) {
        if (is_harmless(transcript, room))
            g_array_append_vals(
                heard_of, (LmChoice[]){lm_choice_of(transcript->quest, LM_PART_ROOM, room)}, 1);
    }
    g_autoptr(GArray) matches = lm_choices_match_loosely(heard_of, words);
    guint8 ways[LM_QUEST_MOST_THINGS];
    if (matches->len != 1)
        return;
    find_ways(transcript, lm_choice_at(matches, 0).value, ways);
    if (ways[transcript->game->room] != LM_NO_DIRECTION)
        lm_choices_add(rooms, lm_choice_at(matches, 0));
}

/* A prop goes by its own names, and once it has changed by those of the items that did it. */
static gboolean is_called(const LmTranscript *transcript, int index, const char *words)
{
    const LmQuest *quest = transcript->quest;
    const LmList *items = &lm_quest_prop(quest, index)->changed_by.items;
    g_autoptr(GArray) names = lm_choices_new();
    lm_choices_add(names, lm_choice_of(quest, LM_PART_PROP, index));
    for (int each = 0;
         lm_adventure_record(quest, transcript->game, LM_PART_PROP, index) && each < items->count;
         each++)
        lm_choices_add(names, lm_choice_of(quest, LM_PART_ITEM, items->at[each]));
    g_autoptr(GArray) matches = lm_choices_match_loosely(names, words);
    return matches->len > 0;
}

/* A hatch, and the ladder that was put under it, stand for the room next door that they unlock. */
static void add_rooms_behind(const LmTranscript *transcript, const char *words, GArray *rooms)
{
    const LmQuest *quest = transcript->quest;
    g_autoptr(GArray) props = lm_scope_list(transcript, LM_SCOPE_PROPS);
    for (guint each = 0; each < props->len; each++) {
        const int prop = lm_choice_at(props, each).value;
        for (LmDirection way = LM_UP; way < LM_NO_DIRECTION; way++) {
            const int room = lm_quest_neighbour(quest, transcript->game->room, way);
            if (room != LM_NOTHING && lm_list_has(&lm_quest_prop(quest, prop)->unlocks, room) &&
                is_called(transcript, prop, words))
                lm_choices_add(rooms, lm_choice_of(quest, LM_PART_ROOM, room));
        }
    }
}

static gboolean means_back(const char *words)
{
    return lm_words_occur("back", words) || lm_words_occur(lm_local_word("back"), words) ||
           lm_words_listed("synonyms", LM_BACK_SYNONYMS, words);
}

static void tell_no_way(LmTranscript *transcript, const char *words)
{
    const int prop = lm_scope_find(transcript, LM_SCOPE_PROPS, words);
    if (!*words) {
        lm_transcript_refuse(transcript, _("Say which way by the compass, or name a room."));
    } else if (lm_scope_knows(transcript, LM_SCOPE_CARRIED, words)) {
        lm_transcript_refuse(transcript, _("You are carrying that; 'use' it where it is needed."));
    } else if (prop != LM_NOTHING) {
        lm_tell_thing(transcript, LM_PART_PROP, prop);
        lm_transcript_refuse(transcript, _("That is right here, and leads nowhere else."));
    } else if (lm_scope_knows(transcript, LM_SCOPE_LYING | LM_SCOPE_WARES, words)) {
        lm_refuse_lacking(transcript, words);
    } else {
        lm_transcript_refuse(transcript,
                             _("You see no '%s' here, and have not found the way there."), words);
    }
    lm_tell_exits(transcript);
}

gboolean lm_obey_go(LmTranscript *transcript, const LmVerb *verb, const char *words)
{
    /* In a fight every way gets the same refusal, so there is no use in asking which. */
    int way = transcript->game->foe != LM_NOTHING ? LM_UP : lm_match_initial(words);
    if (way == LM_NOTHING)
        way = lm_scope_find(transcript, LM_SCOPE_DIRECTIONS, words);
    if (way != LM_NOTHING)
        return step(transcript, way);
    g_autoptr(GArray) rooms = lm_scope_match(transcript, LM_SCOPE_ROOMS, words);
    if (rooms->len == 0 && *words)
        add_rooms_heard_of(transcript, words, rooms);
    if (rooms->len == 0 && *words)
        add_rooms_behind(transcript, words, rooms);
    prefer_near(transcript, rooms);
    if (rooms->len == 1)
        return walk(transcript, lm_choice_at(rooms, 0).value);
    if (rooms->len == 0 && means_back(words))
        return lm_obey_back(transcript, verb, "");
    g_autofree char *names = lm_choices_join(rooms);
    if (rooms->len > 1)
        return lm_transcript_refuse(transcript, _("'%s' could be any of these: %s."), words, names);
    tell_no_way(transcript, words);
    return FALSE;
}

gboolean lm_obey_back(LmTranscript *transcript, G_GNUC_UNUSED const LmVerb *verb,
                      G_GNUC_UNUSED const char *words)
{
    if (transcript->game->foe != LM_NOTHING)
        return step(transcript, LM_UP);
    if (transcript->last_room == LM_NOTHING)
        return lm_transcript_refuse(transcript, _("There is nowhere to go back to."));
    return walk(transcript, transcript->last_room);
}
