/* A story as its player sees it: the log, the map, how things stand and the prompt.
 *
 * Signal: "said", with the line that was typed. */
#pragma once

#include "quest/story.h"

#include <gtk/gtk.h>

#define ED_TYPE_STORY_VIEW (ed_story_view_get_type())
G_DECLARE_FINAL_TYPE(EdStoryView, ed_story_view, ED, STORY_VIEW, GtkBox)

/* Borrows `story`, which may be NULL, until the next call. */
void ed_story_view_set_story(EdStoryView *self, const LmStory *story);
/* Call when the story has moved on. */
void ed_story_view_update(EdStoryView *self);
