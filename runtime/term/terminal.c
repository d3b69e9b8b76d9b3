#include "term/terminal.h"

#include "base/chars.h"
#include "base/console.h"
#include "term/signals.h"
#include "view/style.h"

#include <curses.h>
#include <glib.h>
#include <glib/gi18n-lib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>
#include <wchar.h>

/* The colours and attributes of each style, for 256 colours, 8 colours and none. */

typedef struct {
    attr_t attributes;
    short pair;
    short solid_pair; /* with its colour behind too, since a font's full block may leave seams */
} Ink;

/* The 256-colour palette's own black, which themes leave alone. */
enum {
    TRUE_BLACK = 16
};

typedef struct {
    short rich;  /* of 256 colours */
    short basic; /* of 8 */
    attr_t in_color;
    attr_t in_mono;
} Recipe;

/* All on black, for yellow cannot be read on a light background. */
static const Recipe recipes[STYLE_COUNT] = {
    [STYLE_TEXT] = {252, COLOR_WHITE, A_NORMAL, A_NORMAL},
    [STYLE_FAINT] = {245, COLOR_WHITE, A_NORMAL, A_DIM},
    [STYLE_STRONG] = {231, COLOR_WHITE, A_BOLD, A_BOLD},
    [STYLE_NOTICE] = {226, COLOR_YELLOW, A_BOLD | A_REVERSE, A_REVERSE},
    [STYLE_GOOD] = {83, COLOR_GREEN, A_BOLD | A_REVERSE, A_REVERSE},
    [STYLE_BAD] = {203, COLOR_RED, A_BOLD | A_REVERSE, A_REVERSE},
    /* The basic blue of most palettes is too dark for a thin line on black. */
    [STYLE_WALL] = {33, COLOR_CYAN, A_NORMAL, A_NORMAL},
    [STYLE_WALL_SOLID] = {26, COLOR_BLUE, A_BOLD, A_DIM},
    [STYLE_WALL_CORE] = {18, COLOR_BLUE, A_NORMAL, A_DIM},
    [STYLE_WALL_FLASH] = {231, COLOR_WHITE, A_BOLD, A_BOLD},
    [STYLE_GATE] = {218, COLOR_MAGENTA, A_NORMAL, A_NORMAL},
    [STYLE_TELEPORT] = {83, COLOR_GREEN, A_BOLD, A_BOLD},
    [STYLE_COIN] = {223, COLOR_WHITE, A_BOLD, A_NORMAL},
    [STYLE_CHERRY] = {197, COLOR_RED, A_BOLD, A_BOLD},
    [STYLE_POWER] = {231, COLOR_WHITE, A_BOLD, A_BOLD},
    [STYLE_PLAYER] = {226, COLOR_YELLOW, A_BOLD, A_BOLD},
    [STYLE_BLINKY] = {196, COLOR_RED, A_BOLD | A_REVERSE, A_REVERSE},
    [STYLE_CLYDE] = {208, COLOR_GREEN, A_BOLD | A_REVERSE, A_REVERSE},
    [STYLE_SPEEDY] = {213, COLOR_MAGENTA, A_BOLD | A_REVERSE, A_REVERSE},
    [STYLE_INKY] = {51, COLOR_CYAN, A_BOLD | A_REVERSE, A_REVERSE},
    [STYLE_FRIGHTENED] = {69, COLOR_BLUE, A_BOLD | A_REVERSE, A_BOLD},
    [STYLE_FRIGHTENED_FLASH] = {231, COLOR_WHITE, A_BOLD | A_REVERSE, A_REVERSE},
    [STYLE_RETURNING] = {231, COLOR_WHITE, A_BOLD, A_NORMAL},
    [STYLE_BLINKY_BODY] = {196, COLOR_RED, A_BOLD, A_NORMAL},
    [STYLE_CLYDE_BODY] = {208, COLOR_GREEN, A_BOLD, A_NORMAL},
    [STYLE_SPEEDY_BODY] = {213, COLOR_MAGENTA, A_BOLD, A_NORMAL},
    [STYLE_INKY_BODY] = {51, COLOR_CYAN, A_BOLD, A_NORMAL},
    [STYLE_FRIGHTENED_BODY] = {69, COLOR_BLUE, A_BOLD, A_DIM},
    [STYLE_PRIZE] = {51, COLOR_CYAN, A_BOLD, A_BOLD},
    [STYLE_GAIN] = {114, COLOR_GREEN, A_NORMAL, A_NORMAL},
    [STYLE_HARM] = {203, COLOR_RED, A_BOLD, A_BOLD},
    [STYLE_LOOT] = {221, COLOR_YELLOW, A_NORMAL, A_NORMAL},
    [STYLE_MAGIC] = {177, COLOR_MAGENTA, A_NORMAL, A_NORMAL},
    [STYLE_HINT] = {110, COLOR_CYAN, A_NORMAL, A_NORMAL},
};

static gboolean start_colors(void)
{
    if (lm_console_refuses_color() || !has_colors())
        return FALSE;
    return start_color() == OK && COLORS >= 8 && COLOR_PAIRS > STYLE_COUNT;
}

/* Call once curses has started. Honours NO_COLOR. */
static void palette_load(Ink inks[STYLE_COUNT])
{
    const gboolean in_color = start_colors();
    /* With more colours than that, a number is an RGB value and no longer an index. */
    const gboolean rich = in_color && COLORS == 256;
    for (int style = 0; style < STYLE_COUNT; style++) {
        const Recipe *recipe = &recipes[style];
        const short pair = (short)(style + 1);
        const short solid = (short)(pair + STYLE_COUNT < COLOR_PAIRS ? pair + STYLE_COUNT : pair);
        const short color = (short)(rich ? recipe->rich : recipe->basic);
        inks[style] =
            in_color ? (Ink){recipe->in_color, pair, solid} : (Ink){recipe->in_mono, 0, 0};
        if (in_color) {
            init_pair(solid, color, color);
            init_pair(pair, color, rich ? TRUE_BLACK : COLOR_BLACK);
        }
    }
}

struct Terminal {
    SCREEN *screen;
    const Glyphs *glyphs;
    Ink inks[STYLE_COUNT];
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
    palette_load(terminal->inks);
    bkgdset(' ' | COLOR_PAIR(terminal->inks[STYLE_TEXT].pair));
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
    const Ink ink = terminal->inks[cell->style];
    wchar_t text[] = {(wchar_t)cell->character, (wchar_t)cell->mark, 0};
    /* GLib and the C library can know different versions of Unicode. */
    if (wcwidth(text[0]) != lm_char_width(cell->character))
        text[0] = L'?';
    if (wcwidth(text[1]) != 0)
        text[1] = 0;
    cchar_t packed;
    const gboolean is_solid = cell->character == glyphs_unicode.halves[3];
    setcchar(&packed, text, ink.attributes, (short)(is_solid ? ink.solid_pair : ink.pair), NULL);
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
