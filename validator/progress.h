/* Long work: a progress line on standard error, if that is a terminal. Labels are translated. */
#pragma once

#include "play/search.h"

/* A command's one piece of work, which Ctrl+C asks to stop. `label` lasts until progress_end().
 * Several threads may report at once. */
LmProgress progress_begin(const char *label);
/* Wipes the line, and gives Ctrl+C its usual effect again. */
void progress_end(void);

/* One of several pieces of work that run side by side, and are never asked to stop. The first to
 * take long has the line until it leaves. */
typedef struct {
    const char *label;
    gint64 quiet_until;
} ProgressTask;

ProgressTask progress_task(const char *label);
/* `task` lasts until progress_leave(). */
LmProgress progress_follow(ProgressTask *task);
void progress_leave(const ProgressTask *task);

/* Keep the line off the screen while whole lines are printed. */
void progress_pause(void);
void progress_resume(void);
