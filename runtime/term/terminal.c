#include "term/terminal.h"

#include "base/chars.h"
#include "term/palette.h"
#include "term/signals.h"

#include <curses.h>
#include <glib.h>
#include <glib/gi18n-lib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>
#include <wchar.h>

struct Terminal {
    SCREEN *screen;
    const Glyphs *glyphs;
    gboolean has_color;
    Surface *next;
    Surface *shown;
    gboolean repaint;
};

/* terminfo's delays, such as "$<2>", mean something to tputs() only. */
static void append_capability(GString *out, const char *name)
{
    const char *sequence = tigetstr(name);
    if (!sequence)
        return;
    const char *delay = strstr(sequence, "$<");
    g_string_append_len(out, sequence, delay ? delay - sequence : -1);
}

static void prepare_rescue(void)
{
    static const char *const names[] = {"sgr0", "op", "cnorm", "rmkx", "rmcup"};
    g_autoptr(GString) sequence = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        append_capability(sequence, names[i]);
    signals_set_rescue(sequence->str);
}

static gboolean can_place_cursor(void)
{
    int status = 0;
    if (setupterm(NULL, STDOUT_FILENO, &status) != OK)
        return FALSE;
    const gboolean can = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return can;
}

static SCREEN *start_curses(GError **error)
{
    SCREEN *screen = can_place_cursor() ? newterm(NULL, stdout, stdin) : NULL;
    if (screen)
        return screen;
    const char *type = g_getenv("TERM");
    g_autofree char *shown = lm_printable(type ? type : "");
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NODEV,
                _("cannot draw on a terminal of type '%s'; set TERM to its real type, such as "
                  "xterm-256color"),
                shown);
    return NULL;
}

Terminal *terminal_open(gboolean ascii, GError **error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_NODEV,
                            _("the game needs a terminal for its input and output"));
        return NULL;
    }
    if (!signals_catch(error))
        return NULL;
    SCREEN *screen = start_curses(error);
    if (!screen) {
        signals_release();
        return NULL;
    }
    Terminal *terminal = g_new0(Terminal, 1);
    terminal->screen = screen;
    terminal->glyphs = ascii || !g_get_charset(NULL) ? &glyphs_ascii : &glyphs_unicode;
    prepare_rescue();
    keyboard_start();
    terminal->has_color = palette_start();
    bkgdset(' ' | COLOR_PAIR(palette_ink(&(SurfaceCell){0}, terminal->has_color).pair));
    curs_set(0);
    leaveok(stdscr, TRUE);
    idlok(stdscr, TRUE);
    terminal_reset(terminal);
    return terminal;
}

void terminal_leave(G_GNUC_UNUSED Terminal *terminal)
{
    if (isendwin())
        return;
    /* Keys that were meant for the game must not reach the shell. */
    flushinp();
    endwin();
}

void terminal_close(Terminal *terminal)
{
    if (!terminal)
        return;
    terminal_leave(terminal);
    signals_release();
    delscreen(terminal->screen);
    surface_free(terminal->next);
    surface_free(terminal->shown);
    g_free(terminal);
}

void terminal_reset(Terminal *terminal)
{
    reset_prog_mode();
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    surface_free(terminal->next);
    surface_free(terminal->shown);
    terminal->next = surface_new(COLS, LINES, terminal->glyphs);
    terminal->shown = surface_new(COLS, LINES, terminal->glyphs);
    terminal->next->has_color = terminal->shown->has_color = terminal->has_color;
    terminal->repaint = TRUE;
}

Surface *terminal_surface(Terminal *terminal)
{
    return terminal->next;
}

static void send_cell(const Terminal *terminal, int x, int y)
{
    const SurfaceCell *cell = surface_cell(terminal->next, x, y);
    if (cell->character == SURFACE_COVERED)
        return;
    const Ink ink = palette_ink(cell, terminal->has_color);
    wchar_t text[] = {(wchar_t)cell->character, (wchar_t)cell->mark, 0};
    /* GLib and the C library can know different versions of Unicode. */
    if (wcwidth(text[0]) != lm_char_width(cell->character))
        text[0] = L'?';
    if (wcwidth(text[1]) != 0)
        text[1] = 0;
    cchar_t packed;
    setcchar(&packed, text, ink.attributes, ink.pair, NULL);
    mvadd_wch(y, x, &packed);
}

static gboolean row_differs(const Terminal *terminal, int y)
{
    return memcmp(surface_cell(terminal->next, 0, y), surface_cell(terminal->shown, 0, y),
                  sizeof(SurfaceCell) * terminal->next->width) != 0;
}

static void send_row(const Terminal *terminal, int y)
{
    for (int x = 0; x < terminal->next->width; x++) {
        if (memcmp(surface_cell(terminal->next, x, y), surface_cell(terminal->shown, x, y),
                   sizeof(SurfaceCell)) != 0)
            send_cell(terminal, x, y);
    }
}

/* Returns whether it has moved, appeared or gone. */
static gboolean place_cursor(const Terminal *terminal)
{
    const LmPoint cursor = terminal->next->cursor;
    const LmPoint before = terminal->shown->cursor;
    curs_set(cursor.x >= 0);
    leaveok(stdscr, cursor.x < 0);
    if (cursor.x >= 0)
        move(cursor.y, cursor.x);
    return cursor.x != before.x || cursor.y != before.y;
}

void terminal_present(Terminal *terminal)
{
    gboolean changed = terminal->repaint;
    if (terminal->repaint)
        clear();
    terminal->repaint = FALSE;
    for (int y = 0; y < terminal->next->height; y++) {
        if (row_differs(terminal, y)) {
            send_row(terminal, y);
            changed = TRUE;
        }
    }
    if (terminal->next->rings)
        beep();
    if (place_cursor(terminal) || changed)
        refresh();
    Surface *drawn = terminal->next;
    terminal->next = terminal->shown;
    terminal->shown = drawn;
}
