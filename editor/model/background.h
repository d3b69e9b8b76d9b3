/* Long work at a low priority, which tells the main loop of its results as they come. */
#pragma once

#include <gio/gio.h>

typedef void (*EdBackgroundStep)(GTask *task, gpointer job);

/* Runs `work` on a thread. The task owns `job`, and lasts as long as anybody still needs it. */
GTask *ed_background_start(EdBackgroundStep work, gpointer job, GDestroyNotify free_job);
/* From the thread: has the main loop call `tell`, unless the task is stopped by then. */
void ed_background_tell(GTask *task, EdBackgroundStep tell);
/* For an LmProgress whose data is the task. */
gboolean ed_background_goes_on(double share, void *task);
/* Gives up the caller's reference without waiting for the thread, which ends soon after. */
void ed_background_stop(GTask *task);
