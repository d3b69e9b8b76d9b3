/* What the editor's views ask about a quest. */
#pragma once

#include "model/maze/marks.h"
#include "quest/format/schema.h"

typedef struct {
    LmPart part;
    int index;
} EdThing;

gboolean ed_quest_has_cell(const LmQuest *quest, LmPoint cell);
/* An empty cell, beside a room if there is one; off the grid if that is full. */
LmPoint ed_quest_find_vacancy(const LmQuest *quest);
/* False for a room that is off the grid, or under another. */
gboolean ed_quest_shows_room(const LmQuest *quest, int room);
/* The thing whose section holds a line; [Quest] if there is none. */
EdThing ed_quest_thing_at_line(const LmQuest *quest, int line);
/* The worst EdMark of each thing of a part. */
GByteArray *ed_quest_collect_marks(const LmQuest *quest, const LmReport *report, LmPart part);
/* Its name, else its id or its part's title. */
const char *ed_quest_label(const LmQuest *quest, EdThing thing);
/* The locales that the text has translations for, sorted. */
GStrv ed_quest_list_locales(const LmText *text);
/* LM_NOTHING if no room touches that side, or the grid does not show this one. */
int ed_quest_room_beside(const LmQuest *quest, int room, LmDirection side);
/* Like lm_quest_is_walled(), but a wall with nothing behind it counts too. */
gboolean ed_quest_has_wall(const LmQuest *quest, int room, LmDirection side);
/* The names of the monsters, items and things that open a room, in one line; NULL without a lock.
 */
char *ed_quest_name_openers(const LmQuest *quest, int room);
/* Of those, only the things that have the room in their Unlocks. */
char *ed_quest_name_unlockers(const LmQuest *quest, int room);
/* The oldest format in which a key of a part can have this value. */
int ed_quest_format_for(const LmQuest *quest, LmPart part, const char *key, const char *value);
