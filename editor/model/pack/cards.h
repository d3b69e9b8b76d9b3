/* What is known of each level of a pack. It follows the list and the levels' files, and has the
 * levels checked, and then solved and rated, one by one in the background.
 *
 * Signal: "changed". */
#pragma once

#include "model/pack/draft.h"
#include "solve/rate.h"
#include "solve/solve.h"

typedef enum {
    ED_CARD_MISSING, /* it cannot be opened */
    ED_CARD_OPENED,
    ED_CARD_BROKEN, /* it has errors */
    ED_CARD_CHECKED,
    ED_CARD_SOLVED,
    ED_CARD_RATED,
} EdCardStage;

typedef struct {
    EdCardStage stage;
    guint version;    /* new with each text of each level, and never 0 */
    LmSource *source; /* NULL if it is missing */
    char *name;       /* printable */
    char *trouble;    /* why it is missing or broken; printable */
    char *fingerprint;
    const char *game; /* its name; NULL for a quest, or if it is missing */
    LmCarry carry;    /* that it is rated with */
    LmVerdict verdict;
    LmRating *rating; /* or NULL */
} EdCard;

#define ED_TYPE_PACK_CARDS (ed_pack_cards_get_type())
G_DECLARE_FINAL_TYPE(EdPackCards, ed_pack_cards, ED, PACK_CARDS, GObject)

/* Make it before connecting to the draft, so that handlers find a card for each entry. */
EdPackCards *ed_pack_cards_new(EdPackDraft *draft);
EdPackDraft *ed_pack_cards_get_draft(const EdPackCards *self);
/* Work starts only while active, which it is not at first. */
void ed_pack_cards_set_active(EdPackCards *self, gboolean active);
/* Reads the levels again, without waiting to be told of a change. */
void ed_pack_cards_refresh(EdPackCards *self);

const EdCard *ed_pack_cards_get(const EdPackCards *self, int index);
/* NULL unless the level's hardness is known. */
const LmRating *ed_pack_cards_get_rating(const EdPackCards *self, int index);
/* Whether it is easier than the level before it, by more than chance explains. */
gboolean ed_pack_cards_is_easier(const EdPackCards *self, int index);
