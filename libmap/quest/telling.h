/* The parts of a story's voice. */
#pragma once

#include "quest/command.h"
#include "quest/story.h"

/* narrate.c: what happened, and what cannot. */
void lm_tell_news(LmStory *story);
void lm_tell_refusal(LmStory *story, LmCommand command, LmRefusal refusal);
/* An author's text, which may be NULL. */
void lm_tell_prose(LmStory *story, const char *text);

/* describe.c: how things stand. */
void lm_tell_room(LmStory *story, gboolean in_full);
void lm_tell_fight(LmStory *story);
void lm_tell_wares(LmStory *story);
void lm_tell_status(LmStory *story);
void lm_tell_inventory(LmStory *story);
void lm_tell_spells(LmStory *story);
void lm_tell_tips(LmStory *story);
/* An item, a spell or a monster. */
void lm_tell_thing(LmStory *story, LmPart part, int index);

/* chart.c */
void lm_tell_map(LmStory *story);

/* Translated, in lower case. */
const char *lm_compass_name(LmDirection direction);
