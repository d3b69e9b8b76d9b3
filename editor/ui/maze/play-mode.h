/* Play-testing on a maze's page, and watching the insight's games there. It adds "watch-death" and
 * the "play-*" actions to the view, and locks the document while it runs. */
#pragma once

#include "model/insight.h"
#include "model/maze/playtest.h"
#include "ui/maze/canvas.h"
#include "ui/maze/maze-page.h"
#include "ui/view.h"

#include <adwaita.h>

#define ED_TYPE_PLAY_MODE (ed_play_mode_get_type())
G_DECLARE_FINAL_TYPE(EdPlayMode, ed_play_mode, ED, PLAY_MODE, GObject)

/* Lasts as long as the page's canvas. */
void ed_play_mode_attach(EdMazePage *page, EdView *view, EdInsight *insight);

typedef void (*EdStageEnded)(GObject *owner, const LmSession *session);
/* Starts a maze's view on one game of a pack's run. `ended` is called if that is played to its end.
 */
void ed_play_mode_play_stage(EdView *view, LmCarry carry, EdStageEnded ended, GObject *owner);

/* The state of a play-test, and its buttons. They activate the "level.*" actions of play-mode.h. */
#define ED_TYPE_PLAY_BAR (ed_play_bar_get_type())
G_DECLARE_FINAL_TYPE(EdPlayBar, ed_play_bar, ED, PLAY_BAR, AdwBin)

/* `playtest` is NULL while the level is being compiled. `showing` says what is being watched, or is
 * NULL. */
void ed_play_bar_show(EdPlayBar *self, const EdPlaytest *playtest, const char *showing);

/* The keys of a play-test, and the click that chooses its start. They activate the actions of
 * play-mode.h. The keys work wherever in the view the focus is. */
void ed_play_keys_attach(EdView *view, EdCanvas *canvas);
