#include "plain/lines.h"

#include "term/signals.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

enum {
    LONGEST_LINE = 1024
};

static gboolean wait_until_ready(Lines *lines, int fd, short event)
{
    while (lines_are_open(lines)) {
        struct pollfd sources[] = {{.fd = signals_fd(), .events = POLLIN},
                                   {.fd = fd, .events = event}};
        if (poll(sources, G_N_ELEMENTS(sources), -1) > 0 && sources[0].revents == 0)
            return TRUE;
        const SignalEvents events = signals_take();
        lines->fatal_signal = events.fatal;
        if (events.suspend && events.fatal == 0)
            signals_stop_process();
    }
    return FALSE;
}

static void note_failure(Lines *lines)
{
    if (errno == EPIPE)
        lines->fatal_signal = SIGPIPE;
    else if (errno != EINTR && errno != EAGAIN)
        lines->failure = errno;
}

static gboolean refill(Lines *lines)
{
    while (wait_until_ready(lines, STDIN_FILENO, POLLIN)) {
        const ssize_t count = read(STDIN_FILENO, lines->buffer, sizeof lines->buffer);
        if (count >= 0) {
            lines->start = 0;
            lines->end = (gsize)count;
            return count > 0;
        }
        note_failure(lines);
    }
    return FALSE;
}

char *lines_read(Lines *lines)
{
    g_autoptr(GString) line = g_string_new(NULL);
    while (lines_are_open(lines) && (lines->start < lines->end || refill(lines))) {
        const char byte = lines->buffer[lines->start++];
        if (byte == '\n')
            return g_strdup(line->str);
        if (byte != '\0' && line->len < LONGEST_LINE)
            g_string_append_c(line, byte);
    }
    return lines_are_open(lines) && line->len > 0 ? g_strdup(line->str) : NULL;
}

void lines_write(Lines *lines, const char *text)
{
    while (*text != '\0' && wait_until_ready(lines, STDOUT_FILENO, POLLOUT)) {
        /* More could block although the pipe is ready. */
        const ssize_t count = write(STDOUT_FILENO, text, strnlen(text, _POSIX_PIPE_BUF));
        if (count < 0)
            note_failure(lines);
        else
            text += count;
    }
}
