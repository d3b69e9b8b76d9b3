#include "plain/plain.h"

#include "base/console.h"
#include "term/signals.h"
#include "viewmodel/result.h"
#include "viewmodel/transcript-log.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <glib/gi18n-lib.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* Standard input and output a line at a time, with no wait that a signal cannot end. Signals must
 * be caught already. */

/* Starts as all zeros. */
typedef struct {
    int fatal_signal; /* the one that ended it; SIGPIPE once nobody reads the output */
    int failure;      /* the errno that ended it */
    char buffer[4096];
    gsize start;
    gsize end;
} Lines;

static inline gboolean lines_are_open(const Lines *lines)
{
    return lines->fatal_signal == 0 && lines->failure == 0;
}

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

/* NULL at the end. A very long line loses its tail. Free with g_free(). */
static char *lines_read(Lines *lines)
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

static void lines_write(Lines *lines, const char *text)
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

enum {
    USUAL_WIDTH = 80,
    WIDEST_TEXT = 100
};

/* The terminal's own colours, which its theme keeps readable on its background. */
static const char *const tone_codes[LM_TONE_COUNT] = {
    [LM_TONE_TYPED] = "1", [LM_TONE_TITLE] = "1",  [LM_TONE_GOOD] = "32", [LM_TONE_BAD] = "31",
    [LM_TONE_LOOT] = "33", [LM_TONE_MAGIC] = "35", [LM_TONE_HINT] = "36",
};

typedef struct {
    Lines lines;
    LmTranscript *transcript;
    guint told; /* how many of its lines are printed */
    gboolean ascii;
    gboolean in_color;
    gboolean prompts; /* the player types on the terminal that shows the transcript */
} Plain;

static int text_width(void)
{
    struct winsize size;
    if (!isatty(STDOUT_FILENO))
        return G_MAXINT;
    const gboolean is_known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 1;
    return MIN((is_known ? size.ws_col : USUAL_WIDTH) - 1, WIDEST_TEXT);
}

static void print_new_lines(Plain *plain)
{
    const int width = text_width();
    g_autoptr(GString) text = g_string_new(NULL);
    for (const GArray *lines = plain->transcript->lines; plain->told < lines->len; plain->told++) {
        const LmTranscriptLine *line = &g_array_index(lines, LmTranscriptLine, plain->told);
        if (line->tone == LM_TONE_TYPED && plain->prompts)
            continue;
        const char *code = plain->in_color ? tone_codes[line->tone] : NULL;
        g_autoptr(GPtrArray) rows =
            transcript_line_wrap(plain->transcript, plain->told, width, plain->ascii);
        for (guint i = 0; i < rows->len; i++) {
            const char *row = rows->pdata[i];
            if (code && *row != '\0')
                g_string_append_printf(text, "\033[%sm%s\033[0m\n", code, row);
            else
                g_string_append_printf(text, "%s\n", row);
        }
    }
    lines_write(&plain->lines, text->str);
}

static gboolean take_turn(Plain *plain, Match *match)
{
    if (match->script) {
        lm_transcript_advance(plain->transcript);
        return TRUE;
    }
    if (plain->prompts)
        lines_write(&plain->lines, "\n> ");
    g_autofree char *line = lines_read(&plain->lines);
    return line && match_say(match, line);
}

static gboolean fail_streams(int code, GError **error)
{
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code),
                _("cannot use standard input or output: %s"), g_strerror(code));
    return FALSE;
}

gboolean plain_run(App *app, Match *match, gboolean ascii, int *fatal_signal, GError **error)
{
    /* The queue of signals would take a closed stream's number. */
    if (fcntl(STDIN_FILENO, F_GETFD) < 0 || fcntl(STDOUT_FILENO, F_GETFD) < 0)
        return fail_streams(EBADF, error);
    if (!signals_catch(error))
        return FALSE;
    const gboolean shows = isatty(STDOUT_FILENO);
    Plain plain = {
        .transcript = match->transcript,
        .told = match->first_line,
        .ascii = ascii || (shows && !g_get_charset(NULL)),
        .in_color = lm_console_wants_color(STDOUT_FILENO),
        .prompts = shows && isatty(STDIN_FILENO) && !match->script,
    };
    gboolean goes_on = TRUE;
    print_new_lines(&plain);
    while (goes_on && lines_are_open(&plain.lines) && !lm_session_is_over(match->session)) {
        goes_on = take_turn(&plain, match);
        print_new_lines(&plain);
    }
    match_finish(match, app);
    lines_write(&plain.lines, plain.prompts && !goes_on ? "\n\n" : "\n");
    signals_release();
    g_autofree char *details = result_quest_details(match->session);
    match_summarize(match, details, app);
    *fatal_signal = plain.lines.fatal_signal;
    return plain.lines.failure == 0 || fail_streams(plain.lines.failure, error);
}
