/* Which ids follow their section's name, and what they become. Replays name things by id, so an id
 * that a file came with is settled, and so is one that the author chose. */
#pragma once

#include "model/quest/queries.h"
#include "quest/format/edit.h"

typedef struct EdNaming EdNaming;

/* The ids of `text` start settled, unless it `is_fresh`: a blank that nobody has played yet. */
EdNaming *ed_naming_new(const LmText *text, gboolean is_fresh);
void ed_naming_free(EdNaming *naming);
/* Settles every id of `text`, for when a replay has come to use them. */
void ed_naming_settle(EdNaming *naming, const LmText *text);

/* It is remembered after the id has gone, since undo may bring that back. */
void ed_naming_note(EdNaming *naming, LmSection section, gboolean follows);
/* Whether a change of this key gives the section another id. */
gboolean ed_naming_follows(const EdNaming *naming, LmSection section, const char *key);
/* A free id such as room-2. */
char *ed_naming_number(const EdNaming *naming, const LmQuest *quest, LmPart part);
/* The id that a thing's LmQuestEntry call for, or NULL if its name has no Latin letter or digit. */
char *ed_naming_propose(const EdNaming *naming, const LmQuest *quest, EdThing thing,
                        const GArray *entries);
