#include "progress.h"

#include <glib/gi18n-lib.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum {
    QUIET_MICROSECONDS = 300000, /* quick work shows nothing */
    REDRAW_MICROSECONDS = 100000,
};

static const char wipe_line[] = "\r\033[K";

static atomic_bool is_interrupted;
static struct {
    GMutex lock;
    const char *label; /* NULL if there is no terminal to draw on */
    gint64 next_draw;
    gboolean is_drawn;
    struct sigaction usual_action;
} line;

static void note_interrupt(G_GNUC_UNUSED int signal_number)
{
    is_interrupted = TRUE;
}

static void draw(double share)
{
    const gint64 now = g_get_monotonic_time();
    if (now < line.next_draw)
        return;
    line.next_draw = now + REDRAW_MICROSECONDS;
    line.is_drawn = TRUE;
    g_autofree char *text =
        g_strdup_printf(_("%s: %d%% (Ctrl+C stops)"), line.label, (int)(share * 100));
    fprintf(stderr, "%s%s", wipe_line, text);
}

static gboolean report(double share, G_GNUC_UNUSED void *data)
{
    if (line.label && g_mutex_trylock(&line.lock)) {
        draw(share);
        g_mutex_unlock(&line.lock);
    }
    return !is_interrupted;
}

LmProgress progress_begin(const char *label)
{
    const gboolean can_draw = isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    line.label = can_draw ? label : NULL;
    line.next_draw = g_get_monotonic_time() + QUIET_MICROSECONDS;
    line.is_drawn = FALSE;
    is_interrupted = FALSE;

    /* A shell has its background jobs ignore Ctrl+C. A second press ends the program at once. */
    sigaction(SIGINT, NULL, &line.usual_action);
    const struct sigaction action = {.sa_handler = note_interrupt,
                                     .sa_flags = (int)(SA_RESTART | SA_RESETHAND)};
    if (line.usual_action.sa_handler != SIG_IGN)
        sigaction(SIGINT, &action, NULL);
    return (LmProgress){.report = report};
}

void progress_end(void)
{
    sigaction(SIGINT, &line.usual_action, NULL);
    if (line.is_drawn || (line.label && is_interrupted))
        fputs(wipe_line, stderr);
}
