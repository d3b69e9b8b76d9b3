/* A document seen as a quest, with one thing in it selected. Each change is one undo step,
 * which also raises the Format if need be, and lets a new id follow its name (see naming.h).
 *
 * Signal: "changed", from the main loop, after an edit, a check or a new selection. */
#pragma once

#include "model/document.h"
#include "model/quest/queries.h"
#include "quest/format/edit.h"

#define ED_TYPE_QUEST_DRAFT (ed_quest_draft_get_type())
G_DECLARE_FINAL_TYPE(EdQuestDraft, ed_quest_draft, ED, QUEST_DRAFT, GObject)

EdQuestDraft *ed_quest_draft_new(EdDocument *document);
EdDocument *ed_quest_draft_get_document(const EdQuestDraft *self);
/* It lasts until the next edit. */
const LmQuest *ed_quest_draft_get_quest(const EdQuestDraft *self);

/* There always is one: [Quest], if the selected thing is gone. */
EdThing ed_quest_draft_get_selected(const EdQuestDraft *self);
void ed_quest_draft_select(EdQuestDraft *self, EdThing thing);
/* The LmQuestEntry of the selected thing. They last until the next edit or selection. */
const GArray *ed_quest_draft_get_entries(const EdQuestDraft *self);

/* These work on the selected thing. A blank value removes the key. */
void ed_quest_draft_set(EdQuestDraft *self, const char *key, const char *value);
/* Successive values of one key make one step, until ed_quest_draft_end_typing(). */
void ed_quest_draft_type(EdQuestDraft *self, const char *key, const char *locale,
                         const char *value);
void ed_quest_draft_end_typing(EdQuestDraft *self);
/* A quest has one start and one final monster, so raising those flags lowers the others'. */
void ed_quest_draft_set_flag(EdQuestDraft *self, const LmField *field, gboolean is_raised);
gboolean ed_quest_draft_rename(EdQuestDraft *self, const char *id, GError **error);
void ed_quest_draft_delete(EdQuestDraft *self);
/* Swaps places with a room that is there. A cell off the grid changes nothing. A wall stays between
 * two rooms if they still touch, and else goes. */
void ed_quest_draft_move_room(EdQuestDraft *self, LmPoint cell);

/* Takes the wall on that side away, whichever room has it, or builds one if a room is there. */
void ed_quest_draft_toggle_wall(EdQuestDraft *self, int room, LmDirection side);

/* Both select what they add. A room goes beside another if it can; false if there is no space.
 * A thing or a tip goes into the room that was selected last, and a selected thing says the tip. */
gboolean ed_quest_draft_add(EdQuestDraft *self, LmPart part);
gboolean ed_quest_draft_add_room(EdQuestDraft *self, LmPoint cell);
