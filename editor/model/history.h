/* Undo and redo as stacks of patches, so that history grows with the edits and not the level. */
#pragma once

#include "doc/patch.h"

typedef struct EdHistory EdHistory;

EdHistory *ed_history_new(void);
void ed_history_free(EdHistory *history);

/* Changes the source, as part of the open step or of a new one. */
void ed_history_apply(EdHistory *history, const LmPatch *patch, LmSource *source);
void ed_history_end_step(EdHistory *history);

gboolean ed_history_can_undo(const EdHistory *history);
gboolean ed_history_can_redo(const EdHistory *history);
/* These end the open step, and are false if there is nothing to do. */
gboolean ed_history_undo(EdHistory *history, LmSource *source);
gboolean ed_history_redo(EdHistory *history, LmSource *source);

void ed_history_mark_saved(EdHistory *history);
/* No step leads to what is on disk. */
void ed_history_mark_unsaved(EdHistory *history);
gboolean ed_history_is_modified(const EdHistory *history);
