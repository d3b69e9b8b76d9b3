#include "base/console.h"

#include "base/chars.h"

#include <glib/gi18n-lib.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    EXIT_TROUBLE = 2
};

static const char *program_name = "mazekit";

gboolean lm_console_refuses_color(void)
{
    const char *refusal = g_getenv("NO_COLOR");
    return refusal && *refusal != '\0';
}

gboolean lm_console_is_screen(int fd)
{
    return isatty(fd) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

gboolean lm_console_wants_color(int fd)
{
    return !lm_console_refuses_color() && lm_console_is_screen(fd);
}

void lm_console_complain(const char *message)
{
    g_autofree char *shown = lm_printable(message);
    /* Keeps the order of the two streams when they go to one log. */
    fflush(stdout);
    fprintf(stderr, "%s: %s\n", program_name, shown);
}

/* At exit and not in main(), because GLib's --help never returns. */
static void check_output(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return;
    lm_console_complain(_("cannot write to standard output"));
    _exit(EXIT_TROUBLE);
}

void lm_console_init(const char *program)
{
    program_name = program;
    signal(SIGXFSZ, SIG_IGN);
    atexit(check_output);
}
