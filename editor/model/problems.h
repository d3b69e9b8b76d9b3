/* The list of problems: how the editor words them, groups like warnings, and ignores them. */
#pragma once

#include "model/document.h"

typedef struct {
    guint index;    /* among the problems */
    guint siblings; /* for the first of a group, how many follow it */
    gboolean is_first;
} EdListedProblem;

/* An EdListedProblem for each LmDiagnostic. The warnings of one rule follow the first of them, and
 * each error stands alone. */
GArray *ed_problems_group(const GPtrArray *problems);

/* Whether it is a warning, and the level has somewhere to note that it is ignored. */
gboolean ed_problems_can_ignore(const EdDocument *document, const LmRule *rule);
/* One undo step. */
void ed_problems_ignore(EdDocument *document, const LmRule *rule);

/* A problem in translated words for somebody who sees brushes and cells, where the check speaks of
 * a file. The message and the help last as long as the problem. */
typedef struct {
    const char *message;
    const char *help; /* or NULL */
    char *place;      /* a cell, a quest's thing, or a line that only the file shows; or NULL */
} EdWording;

EdWording ed_wording_of(const LmSource *source, const LmDiagnostic *problem);
void ed_wording_clear(EdWording *wording);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(EdWording, ed_wording_clear)
