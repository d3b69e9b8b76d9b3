/* A copy of a document's unsaved changes that outlives a crash. The editor that owns a copy holds a
 * lock on it, so a copy without a lock was left behind. */
#pragma once

#include "model/document.h"

typedef struct EdRecovery EdRecovery;

/* Keeps a copy whenever the document is modified. */
EdRecovery *ed_recovery_new(EdDocument *document);
/* Removes the copy. */
void ed_recovery_discard(EdRecovery *recovery);
/* Leaves the copy for a later start. */
void ed_recovery_release(EdRecovery *recovery);

/* Claims the copies that were left behind. Discard or release each EdRecovery. */
GPtrArray *ed_recovery_claim_all(void);
/* For a claimed copy, the level as it is on disk with the changes as one undo step. */
EdDocument *ed_recovery_get_document(const EdRecovery *recovery);

/* Copies are written and removed by a thread. This waits for it. */
void ed_recovery_flush(void);
