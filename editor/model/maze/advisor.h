/* Suggestions for the present text of a maze, from lm_tune() on a thread. The work waits for the
 * insight, runs only while the advisor is active, and is dropped by any edit.
 *
 * Signal: "changed". Advice is only ever added to the end of the list, or dropped all at once. */
#pragma once

#include "maze/tune/tune.h"
#include "model/insight.h"

#define ED_TYPE_ADVISOR (ed_advisor_get_type())
G_DECLARE_FINAL_TYPE(EdAdvisor, ed_advisor, ED, ADVISOR, GObject)

/* `insight` is the document's. */
EdAdvisor *ed_advisor_new(EdDocument *document, EdInsight *insight);
/* It is not active at first. Finished advice outlasts a time without activity. */
void ed_advisor_set_active(EdAdvisor *self, gboolean active);
/* LM_GRADE_UNKNOWN asks for single changes, or for a way out of a level that is not won. */
void ed_advisor_set_target(EdAdvisor *self, LmGrade target);
void ed_advisor_set_area(EdAdvisor *self, LmTuneArea area);

guint ed_advisor_count(const EdAdvisor *self);
const LmAdvice *ed_advisor_get(const EdAdvisor *self, guint index);
gboolean ed_advisor_is_done(const EdAdvisor *self);
/* What it is doing, or why it offers no more; NULL if the advice says it all. Translated. */
char *ed_advisor_describe_state(const EdAdvisor *self);
/* A line for each change, with settings as the form shows them. */
char *ed_advisor_describe(const EdAdvisor *self, guint index);
/* As one undo step. False while the document is locked. */
gboolean ed_advisor_apply(EdAdvisor *self, guint index);
