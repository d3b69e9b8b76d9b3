/* Standard input and output a line at a time, with no wait that a signal cannot end. Signals must
 * be caught already. */
#pragma once

#include <glib.h>

/* Starts as all zeros. */
typedef struct {
    int fatal_signal; /* the one that ended it; SIGPIPE once nobody reads the output */
    int failure;      /* the errno that ended it */
    char buffer[4096];
    gsize start;
    gsize end;
} Lines;

/* NULL at the end. A very long line loses its tail. Free with g_free(). */
char *lines_read(Lines *lines);
void lines_write(Lines *lines, const char *text);

static inline gboolean lines_are_open(const Lines *lines)
{
    return lines->fatal_signal == 0 && lines->failure == 0;
}
