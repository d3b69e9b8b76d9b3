#include "model/failure-log.h"

#include "store/install.h"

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

static void put_piece(void *fd, const char *text)
{
    put(*(const int *)fd, text);
}

static void put_game(int fd)
{
    put(fd, "level ");
    put(fd, watched_path ? watched_path : "unsaved");
    put(fd, "\n");
    /* The tick that failed has its input, but has not ended. */
    LmReplay game = *watched;
    if (game.entries->len > 0)
        game.end.ticks = MAX(
            game.end.ticks, g_array_index(game.entries, LmReplayEntry, game.entries->len - 1).tick);
    lm_replay_write(&game, put_piece, &fd);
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
    char heading[128];
    g_snprintf(heading, sizeof heading,
               "\nmazekit-play %s failed with signal %d at Unix time %lld\n", MAZEKIT_VERSION,
               number, (long long)time(NULL));
    put(fd, heading);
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

void failure_log_watch(const char *address, const LmReplay *replay)
{
    watched_path = address;
    watched = replay;
}

void failure_log_forget(const LmReplay *replay)
{
    if (watched == replay)
        watched = NULL;
}
