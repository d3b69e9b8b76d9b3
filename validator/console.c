#include "console.h"

#include "base/chars.h"

#include <glib/gi18n-lib.h>
#include <unistd.h>

void console_complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *shown = lm_printable(message);
    /* Keeps the order of the two streams when they go to one log. */
    fflush(stdout);
    fprintf(stderr, "mazekit: %s\n", shown);
}

gboolean console_wants_color(FILE *stream)
{
    const char *no_color = g_getenv("NO_COLOR");
    if (no_color && *no_color != '\0')
        return FALSE;
    return isatty(fileno(stream)) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

gboolean console_finish(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return TRUE;
    console_complain(_("cannot write to standard output"));
    return FALSE;
}
