/* Whether a level can be won and how hard it is, as one line to show above it. */
#pragma once

#include "document.h"

/* Whether the level gets such a line in this document, and has yet to be played for it. */
gboolean verdict_is_wanted(const Level *level);
/* Plays a copy of the level on a thread. The task's result is a Level to put in its place, which
 * has its verdict, and the findings that the project asks for and that take playing. */
void verdict_start(const Level *level, GCancellable *cancellable, GAsyncReadyCallback done,
                   gpointer data);
/* A floating array of code lenses, or of inlay hints for an editor that has only those. */
GVariant *verdicts_describe(const Document *document, gboolean as_hints);
