/* Writes an unexpected failure to $XDG_STATE_HOME/mazekit/failures.log, and tells the player. */
#pragma once

#include "play/replay.h"

#include <signal.h>

/* Call before any other handler of crashes is installed; those hand the signal on to this one. */
void failure_log_start(void);
/* The game to log with a failure, so that it can be played again. Both are borrowed until
 * failure_log_forget(), and `address` may be NULL. */
void failure_log_watch(const char *address, const LmReplay *replay);
void failure_log_forget(const LmReplay *replay);

/* The signals that mean a fault in the program itself. */
static const int crash_signals[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP};
