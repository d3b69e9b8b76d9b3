/* Standard output and standard error: messages about the run, colour, and failed writes. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* One line on standard error. Paths and other words from the user are made printable. */
void console_complain(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* True for a terminal that has colours, unless NO_COLOR is set. */
gboolean console_wants_color(FILE *stream);
/* Flushes standard output. False, after a message, if any of it could not be written. */
gboolean console_finish(void);
