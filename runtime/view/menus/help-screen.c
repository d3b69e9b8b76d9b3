#include "view/menus/menus.h"
#include "view/widgets.h"

#include <glib/gi18n-lib.h>

enum {
    WIDEST_PAGE = 72,
    WIDEST_MARGIN = 14
};

typedef struct {
    Screen screen;
    int first;  /* the row at the top */
    int hidden; /* the rows that did not fit in the last frame */
    int shown;
} HelpScreen;

typedef struct {
    const char *sign; /* NULL for a line across the page */
    const char *ascii_sign;
    Style style;
    const char *text;
} Topic;

static const Topic topics[] = {
    {NULL, NULL, STYLE_STRONG, N_("Eat every coin, and keep away from the ghosts.")},
    {NULL, NULL, STYLE_TEXT, NULL},
    /* TRANSLATORS: the arrow keys, in at most six letters. */
    {"←↑↓→", N_("arrows"), STYLE_STRONG, N_("Steer, as do wasd and hjkl. You can turn early.")},
    {"x", "x", STYLE_STRONG, N_("Stop, in the game berkeley")},
    {"p", "p", STYLE_STRONG, N_("Pause, as do Space and Esc")},
    {"+ -", "+ -", STYLE_STRONG, N_("Change the pace")},
    {"q", "q", STYLE_STRONG, N_("Leave the game")},
    {"← → .", "<- -> .", STYLE_STRONG, N_("In a replay: a step back, a step on, one tick on")},
    {NULL, NULL, STYLE_TEXT, NULL},
    {"@", "@", STYLE_PLAYER, N_("You")},
    {"·", ".", STYLE_COIN, N_("A coin: 10 points")},
    {"●", "o", STYLE_POWER, N_("A power-up: 50 points, and the ghosts take fright")},
    {"%", "%", STYLE_CHERRY, N_("A cherry: 100 points")},
    {"→", ">", STYLE_TELEPORT, N_("A teleport to the opposite side")},
    {"┄", "-", STYLE_GATE, N_("A gate, for ghosts only")},
    {"B", "B", STYLE_BLINKY, N_("Blinky comes straight for you")},
    {"S", "S", STYLE_SPEEDY, N_("Speedy aims ahead of you")},
    {"I", "I", STYLE_INKY, N_("Inky closes in opposite Blinky")},
    {"C", "C", STYLE_CLYDE, N_("Clyde chases from afar, and shies away up close")},
    {"X", "X", STYLE_FRIGHTENED, N_("A frightened ghost: eat it before its blinking ends")},
    {"\"", "\"", STYLE_RETURNING, N_("An eaten ghost on its way home; harmless")},
    {NULL, NULL, STYLE_TEXT, NULL},
    {NULL, NULL, STYLE_STRONG,
     N_("Each maze is for one of three games, which the list of levels names.")},
    {"mazekit", "mazekit", STYLE_PLAYER,
     N_("As above. After a catch you go on from where you are.")},
    {"arcade", "arcade", STYLE_PLAYER,
     N_("The 1980 game. Eat the power-ups too, and turn early to gain ground. A catch sends "
        "everybody back.")},
    {"berkeley", "berkeley", STYLE_PLAYER,
     N_("The CS188 course's game. Each round costs a point and a catch 500. A ghost between two "
        "cells shows as x on both.")},
    {NULL, NULL, STYLE_TEXT, NULL},
    {NULL, NULL, STYLE_STRONG,
     N_("A quest is played by typing; there, 'help' lists the commands.")},
};

static void take_request(Screen *screen, Request request, G_GNUC_UNUSED gint64 now)
{
    HelpScreen *self = (HelpScreen *)screen;
    const int rows = (request == REQUEST_DOWN) - (request == REQUEST_UP);
    const int pages = (request == REQUEST_PAGE_DOWN) - (request == REQUEST_PAGE_UP);
    self->first = CLAMP(self->first + rows + pages * self->shown, 0, self->hidden);
    screen->closed = request == REQUEST_BACK || request == REQUEST_ACCEPT;
    if (request == REQUEST_QUIT)
        screen_stack_close_from(screen->stack, 0);
}

/* Draws the rows from `first` on that fit the page, and returns how many there are in all. */
static int draw_topics(Surface *surface, Rect page, int first)
{
    int row = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(topics); i++) {
        const Topic *topic = &topics[i];
        const int margin = topic->sign ? CLAMP(page.width / 7, 9, WIDEST_MARGIN) : 0;
        g_autoptr(GPtrArray) lines =
            widget_wrap(surface, topic->text ? _(topic->text) : " ", page.width - margin);
        for (guint line = 0; line < lines->len; line++, row++) {
            if (row < first || row >= first + page.height)
                continue;
            const int y = page.y + row - first;
            if (topic->sign && line == 0) {
                surface_write(surface, page.x, y,
                              surface->glyphs->is_ascii ? _(topic->ascii_sign) : topic->sign,
                              topic->style);
            }
            surface_write(surface, page.x + margin, y, lines->pdata[line],
                          topic->sign ? STYLE_TEXT : topic->style);
        }
    }
    return row;
}

static void draw(Screen *screen, Surface *surface)
{
    HelpScreen *self = (HelpScreen *)screen;
    const int width = MIN(surface->width - 2, WIDEST_PAGE);
    Rect page = {(surface->width - width) / 2, 0, width, 0};
    const int count = draw_topics(surface, page, 0);
    const int gap = surface->height >= count + 4;
    page.height = MIN(count, surface->height - 2);
    page.y = (surface->height - page.height - 2 - gap) / 2 + 1 + gap;
    self->shown = page.height;
    self->hidden = count - page.height;
    self->first = MIN(self->first, self->hidden);
    widget_heading(surface, page.y - 1 - gap, _("Help"));
    draw_topics(surface, page, self->first);
    widget_scroll_marks(surface, page, self->first, count);
    widget_hint(surface, self->hidden > 0 ? _("arrows: scroll   Esc: back") : _("Esc: back"));
}

static void destroy(Screen *screen)
{
    g_free(screen);
}

Screen *help_screen_new(void)
{
    static const ScreenClass class = {.request = take_request, .draw = draw, .destroy = destroy};
    HelpScreen *self = g_new(HelpScreen, 1);
    *self = (HelpScreen){.screen.class = &class};
    return &self->screen;
}
