#include "model/failure-log.h"

#include "base/install.h"
#include "model/crash-signals.h"

#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* The handler can reach nothing but globals, and must not allocate. */
static struct sigaction earlier[NSIG];
static char *log_path;
static char *logged_notice;
static char *unlogged_notice;
static char last_complaint[1024];
static const char *watched_path;
static const LmReplay *watched;
static volatile sig_atomic_t is_cut_short;

static void put(int fd, const char *text)
{
    const size_t length = strlen(text);
    if (write(fd, text, length) != (ssize_t)length)
        is_cut_short = TRUE;
}

static void put_number(int fd, const char *before, guint64 number)
{
    char digits[24] = "";
    char *first = digits + sizeof digits - 1;
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    put(fd, before);
    put(fd, first);
}

static void put_game(int fd)
{
    put(fd, "level ");
    put(fd, watched_path ? watched_path : "unsaved");
    put(fd, "\nmazekit-replay 1\nkind ");
    put(fd, watched->kind);
    put_number(fd, "\nseed ", watched->seed);
    put(fd, "\ndifficulty ");
    put(fd, lm_difficulty_name(watched->difficulty));
    guint32 ticks = watched->end.ticks;
    for (guint i = 0; i < watched->entries->len; i++) {
        const LmReplayEntry *entry = &g_array_index(watched->entries, LmReplayEntry, i);
        put_number(fd, "\n", entry->tick);
        put(fd, " ");
        put(fd, entry->input);
        ticks = MAX(ticks, entry->tick);
    }
    put_number(fd, "\nend ", ticks);
    put(fd, " ");
    put(fd, lm_outcome_name(watched->end.outcome));
    put_number(fd, " ", (guint64)watched->end.score);
    put(fd, "\n");
}

static int open_log(void)
{
    for (char *slash = strchr(log_path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(log_path, 0700);
        *slash = '/';
    }
    return open(log_path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0600);
}

/* Adds a whole entry or nothing. */
static gboolean log_crash(int number)
{
    const int fd = open_log();
    if (fd < 0)
        return FALSE;
    const off_t old_size = lseek(fd, 0, SEEK_END);
    put_number(fd, "\nmazekit-play " MAZEKIT_VERSION " failed with signal ", (guint64)number);
    put_number(fd, " at Unix time ", (guint64)time(NULL));
    put(fd, "\n");
    put(fd, last_complaint);
    if (watched)
        put_game(fd);
    if (is_cut_short && ftruncate(fd, old_size) == 0 && old_size == 0)
        unlink(log_path);
    return close(fd) == 0 && !is_cut_short;
}

static void on_crash(int number)
{
    sigaction(number, &earlier[number], NULL);
    put(STDERR_FILENO, log_crash(number) ? logged_notice : unlogged_notice);
    raise(number);
}

static void note_complaint(const char *domain, GLogLevelFlags level, const char *message,
                           gpointer data)
{
    if (level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL))
        g_snprintf(last_complaint, sizeof last_complaint, "%s\n", message);
    g_log_default_handler(domain, level, message, data);
}

void failure_log_start(void)
{
    log_path = lm_install_state_path("failures.log");
    g_autofree char *shown = lm_printable(log_path);
    g_autofree char *logged =
        g_strdup_printf(_("the game failed unexpectedly; the details are in %s"), shown);
    g_autofree char *unlogged =
        g_strdup_printf(_("the game failed unexpectedly, and %s cannot be written"), shown);
    logged_notice = g_strdup_printf("\nmazekit-play: %s\n", logged);
    unlogged_notice = g_strdup_printf("\nmazekit-play: %s\n", unlogged);
    g_log_set_default_handler(note_complaint, NULL);
    const struct sigaction action = {.sa_handler = on_crash};
    for (gsize i = 0; i < G_N_ELEMENTS(crash_signals); i++)
        sigaction(crash_signals[i], &action, &earlier[crash_signals[i]]);
}

void failure_log_watch(const char *level_path, const LmReplay *replay)
{
    watched_path = level_path;
    watched = replay;
}

void failure_log_forget(const LmReplay *replay)
{
    if (watched == replay)
        watched = NULL;
}
