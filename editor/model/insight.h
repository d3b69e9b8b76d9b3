/* What the solver and the bots say about the present text of a document, of any kind. An edit drops
 * all of it but the earlier rating, and the work starts again after a pause.
 *
 * Signals: "changed", and before it "findings-changed" if they did. What the getters return lasts
 * until then. */
#pragma once

#include "model/document.h"
#include "solve/rate.h"
#include "solve/solve.h"

#define ED_TYPE_INSIGHT (ed_insight_get_type())
G_DECLARE_FINAL_TYPE(EdInsight, ed_insight, ED, INSIGHT, GObject)

typedef enum {
    ED_INSIGHT_WAITING,
    ED_INSIGHT_SOLVING,
    ED_INSIGHT_RATING,
    ED_INSIGHT_DONE,
    ED_INSIGHT_INVALID, /* the level has errors */
} EdInsightStage;

EdInsight *ed_insight_new(EdDocument *document, guint pause_ms);
/* Work starts only while active, which it is not at first. */
void ed_insight_set_active(EdInsight *self, gboolean active);

/* The name of the game that it speaks of; NULL for a kind that has no choice of game. */
const char *ed_insight_get_game(const EdInsight *self);
/* Whether the map's format is a guess that nobody has confirmed. */
gboolean ed_insight_is_guessed(const EdInsight *self);
EdInsightStage ed_insight_get_stage(const EdInsight *self);
/* A proof that wins counts, even where the solver gave up. */
LmVerdict ed_insight_get_verdict(const EdInsight *self);
/* The solver's win, else the level's proof if that wins, else NULL. */
const LmReplay *ed_insight_get_win(const EdInsight *self);
gboolean ed_insight_has_proof(const EdInsight *self);
/* These four are NULL until their stage is over. The findings are those of `check --prove`, and the
 * breaches those of a policy's Hardness and Unique. */
const LmReport *ed_insight_get_breaches(const EdInsight *self);
const LmReport *ed_insight_get_findings(const EdInsight *self);
const LmSolution *ed_insight_get_solution(const EdInsight *self);
const LmRating *ed_insight_get_rating(const EdInsight *self);
/* A new reference to the rating, for a thread that may outlast it. */
GBytes *ed_insight_share_rating(const EdInsight *self);
/* The last rating of an earlier text under the same game, or NULL. */
const LmRating *ed_insight_get_earlier_rating(const EdInsight *self);
/* The solver's best game while the verdict is unknown, or NULL. */
const LmReplay *ed_insight_get_attempt(const EdInsight *self);

/* True once the solver has given up, unless it is trying again. */
gboolean ed_insight_can_search_longer(const EdInsight *self);
/* With several times the last budget. The last solution and the rating stay meanwhile. */
void ed_insight_search_longer(EdInsight *self);
gboolean ed_insight_has_searched_longer(const EdInsight *self);
/* How much of that budget is spent; -1 without such a search. */
int ed_insight_get_search_percent(const EdInsight *self);

/* ed_document_keep_proof() for a win of the present text. */
gboolean ed_insight_keep_proof(EdInsight *self, const LmReplay *win, GError **error);
