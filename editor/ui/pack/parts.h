/* The parts that a pack's view is put together from. */
#pragma once

#include "model/pack/cards.h"
#include "ui/view.h"

#include <adwaita.h>

/* The actions "pack.*", for the selected level and for adding levels, with their keys. */
void ed_pack_actions_attach(GtkWidget *page, EdPackCards *cards);

/* The row of buttons and menus above the cards. They work through those actions. */
GtkWidget *ed_pack_toolbar_new(EdPackCards *cards);
/* What can be done with the selected level. */
GMenuModel *ed_pack_level_menu_new(void);

/* The cards in rows, to be selected, opened and dragged. */
GtkWidget *ed_card_grid_new(EdPackCards *cards);

/* One level: its picture, name, verdict and grade. */
#define ED_TYPE_LEVEL_CARD (ed_level_card_get_type())
G_DECLARE_FINAL_TYPE(EdLevelCard, ed_level_card, ED, LEVEL_CARD, GtkFlowBoxChild)

/* Costs little if nothing has changed. */
void ed_level_card_show(EdLevelCard *self, const EdPackCards *cards, int index);

/* Hardness in the order of play. A click selects a level. */
GtkWidget *ed_pack_curve_new(EdPackCards *cards);

/* A field for each of Pack.ini's other keys. It follows the document, undo included. */
GtkWidget *ed_pack_form_new(EdPackDraft *draft);

/* Gives the pack's view its action "play-test". */
void ed_pack_play_attach(EdView *view, EdPackCards *cards);
void ed_pack_tune_ask(GtkWidget *page, EdPackDraft *draft);
