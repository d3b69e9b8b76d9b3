/* Looks after a view's files: the notice of outside changes, recovery, and the recent list. */
#pragma once

#include "model/files/recovery.h"
#include "ui/view.h"

/* Takes `recovery`, which is NULL unless the level was recovered. */
void ed_watch_start(EdView *view, EdRecovery *recovery);
/* For a level whose changes are saved or given up. */
void ed_watch_stop(EdView *view);
