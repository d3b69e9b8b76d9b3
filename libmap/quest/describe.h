/* Telling how things stand: the room, the knight, and what items and spells do. */
#pragma once

#include "quest/tale.h"

void lm_tell_room(LmStory *story, gboolean in_full);
void lm_tell_fight(LmStory *story);
void lm_tell_wares(LmStory *story);
void lm_tell_status(LmStory *story);
void lm_tell_inventory(LmStory *story);
void lm_tell_spells(LmStory *story);
void lm_tell_tips(LmStory *story);
/* An item, a spell or a monster. */
void lm_tell_thing(LmStory *story, LmPart part, int index);
