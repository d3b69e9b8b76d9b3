/* Play-testing on a maze's page, and watching the insight's win there. It adds "play-test" and the
 * other "play-*" actions to the view, and locks the document while it runs. */
#pragma once

#include "model/insight.h"
#include "ui/maze/maze-page.h"
#include "ui/view.h"

#define ED_TYPE_PLAY_MODE (ed_play_mode_get_type())
G_DECLARE_FINAL_TYPE(EdPlayMode, ed_play_mode, ED, PLAY_MODE, GObject)

/* Lasts as long as the page's canvas. */
void ed_play_mode_attach(EdMazePage *page, EdView *view, EdInsight *insight);
