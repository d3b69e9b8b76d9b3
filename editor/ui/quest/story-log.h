/* The told lines of a story, scrolled to the newest. They are labels, because a GtkTextView lays
 * out new text while it paints, and GTK then warns about the scrollbar that this moves. */
#pragma once

#include "quest/story.h"

#include <adwaita.h>

#define ED_TYPE_STORY_LOG (ed_story_log_get_type())
G_DECLARE_FINAL_TYPE(EdStoryLog, ed_story_log, ED, STORY_LOG, AdwBin)

void ed_story_log_add(EdStoryLog *self, const LmStoryLine *line);
void ed_story_log_clear(EdStoryLog *self);
