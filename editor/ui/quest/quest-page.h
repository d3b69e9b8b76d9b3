/* The page that edits a quest: its outline and grid, or else its play-test. */
#pragma once

#include "ui/view.h"

#define ED_TYPE_QUEST_PAGE (ed_quest_page_get_type())
G_DECLARE_FINAL_TYPE(EdQuestPage, ed_quest_page, ED, QUEST_PAGE, GtkBox)

/* The page in its view. */
EdView *ed_quest_view_new(EdDocument *document);
