/* Turns signals into events for the main loop, and rescues the terminal in a crash. */
#pragma once

#include <glib.h>

typedef struct {
    int fatal; /* a signal that asks the program to end, or 0 */
    gboolean suspend;
    gboolean continued;
} SignalEvents;

/* Call before curses starts, so that it installs no handlers of its own. */
gboolean signals_catch(GError **error);
/* What a crash writes to the terminal, beside putting its modes back as signals_catch() saw them.
 */
void signals_set_rescue(const char *sequence);
/* Puts every signal's earlier handling back. */
void signals_release(void);

/* Readable while there are events to take. */
int signals_fd(void);
/* A resize sets no field: it only ends the wait. */
SignalEvents signals_take(void);
/* Stops the process as Ctrl+Z does, and returns when it goes on. */
void signals_stop_process(void);
