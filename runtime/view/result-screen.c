#include "view/result-screen.h"

#include "view/kinds.h"
#include "view/widgets.h"
#include "viewmodel/menu.h"
#include "viewmodel/result.h"

#include <glib/gi18n-lib.h>

enum {
    SHOWN_FOR = 2 * G_TIME_SPAN_SECOND,
    BOX_MARGIN = 3,
    WIDEST_TEXT = 60,
    LIST_WIDTH = 24,
};

typedef struct {
    Screen screen;
    const Match *match;
    Menu menu;
    Sequel *chosen;
    gint64 closes_at;
} ResultScreen;

static const struct {
    Sequel sequel;
    const char *label;
} choices[] = {
    {SEQUEL_AGAIN, N_("Play again")},       {SEQUEL_NEXT, N_("Next level")},
    {SEQUEL_WATCH, N_("Watch the replay")}, {SEQUEL_BACK, N_("Choose a level")},
    {SEQUEL_MENU, N_("Main menu")},         {SEQUEL_QUIT, N_("Quit")},
};

/* Steering does not close it, for such a key may still be held. */
static void take_request(Screen *screen, Request request, G_GNUC_UNUSED gint64 now)
{
    ResultScreen *self = (ResultScreen *)screen;
    Menu *menu = &self->menu;
    menu->cursor = menu_move(menu->cursor, menu_count(menu), request);
    screen->closed =
        request == REQUEST_ACCEPT || request == REQUEST_BACK || request == REQUEST_QUIT;
    if (menu_count(menu) > 0 && request == REQUEST_ACCEPT)
        *self->chosen = (Sequel)menu_item(menu, menu->cursor)->id;
    else if (menu_count(menu) > 0 && request == REQUEST_QUIT)
        *self->chosen = SEQUEL_QUIT;
}

static gint64 update(Screen *screen, gint64 now)
{
    const ResultScreen *self = (const ResultScreen *)screen;
    screen->closed = now >= self->closes_at;
    return self->closes_at;
}

typedef struct {
    const char *text;
    Style style;
} Passage;

/* The most pressing come first, for a small box loses the last. */
static GArray *list_passages(const Match *match, const char *details)
{
    GArray *passages = g_array_new(FALSE, FALSE, sizeof(Passage));
    for (guint i = 0; i < match->problems->len; i++)
        g_array_append_vals(passages, &(Passage){match->problems->pdata[i], STYLE_CHERRY}, 1);
    g_array_append_vals(passages, &(Passage){details, STYLE_TEXT}, 1);
    if (match->note) {
        const Passage note = {match->note, match->is_new_best ? STYLE_PLAYER : STYLE_FAINT};
        g_array_append_val(passages, note);
    }
    return passages;
}

static Rect measure_passages(const Surface *surface, const GArray *passages, int width)
{
    Rect size = {0};
    for (guint i = 0; i < passages->len; i++) {
        const char *text = g_array_index(passages, Passage, i).text;
        g_autoptr(GPtrArray) lines = widget_wrap(surface, text, width);
        size.width = MAX(size.width, MIN(surface_measure(surface, text), width));
        size.height += (int)lines->len;
    }
    return size;
}

static void draw_passages(Surface *surface, Rect area, const GArray *passages)
{
    for (guint i = 0; i < passages->len; i++) {
        const Passage *passage = &g_array_index(passages, Passage, i);
        const int rows = widget_centered_paragraph(surface, area, passage->text, passage->style);
        area.y += rows;
        area.height -= rows;
    }
}

static void draw_choices(Surface *surface, int y, int rows, const Menu *menu)
{
    const int width = MIN(LIST_WIDTH, surface->width - 4);
    const Rect list = {(surface->width - width) / 2, y, width, rows};
    const int first = menu_first_shown(menu->cursor, menu_count(menu), rows);
    for (int i = 0; i < rows; i++) {
        widget_row(surface, (Rect){list.x, y + i, width, 1}, menu_item(menu, first + i)->label,
                   NULL, first + i == menu->cursor);
    }
    widget_scroll_marks(surface, list, first, menu_count(menu));
}

static void draw(Screen *screen, Surface *surface)
{
    const ResultScreen *self = (const ResultScreen *)screen;
    const LmSession *session = self->match->session;
    g_autofree char *headline = g_strdup_printf(" %s ", result_headline(session));
    g_autofree char *details = kind_view_of(session->level)->describe_result(session);
    g_autoptr(GArray) passages = list_passages(self->match, details);
    Rect text = measure_passages(surface, passages, MIN(WIDEST_TEXT, surface->width - 2));

    const int count = menu_count(&self->menu);
    const int room = surface->height - 3; /* without the frame and the headline */
    const int gap = room >= text.height + count + 2;
    text.height = MIN(text.height, room - MIN(count, 2));
    const int rows = MIN(count, room - text.height);
    const int height = 3 + gap + text.height + (count > 0 ? gap + rows : 0);
    const int width = MIN(MAX(text.width, LIST_WIDTH) + 2 * BOX_MARGIN, surface->width);
    const Rect box = {(surface->width - width) / 2, MAX(surface->height - height - 1, 0) / 2, width,
                      height};
    text.x = (surface->width - text.width) / 2;
    text.y = box.y + 2 + gap;

    widget_box(surface, box);
    surface_write_centered(surface, box.y + 1, headline,
                           session->state->result.outcome == LM_OUTCOME_LOST ? STYLE_BAD
                                                                             : STYLE_GOOD);
    draw_passages(surface, text, passages);
    draw_choices(surface, text.y + text.height + gap, rows, &self->menu);
}

static void destroy(Screen *screen)
{
    menu_clear(&((ResultScreen *)screen)->menu);
    g_free(screen);
}

Screen *result_screen_new(const Match *match, Sequel offers, Sequel *chosen, gint64 now)
{
    static const ScreenClass class = {
        .is_overlay = TRUE,
        .request = take_request,
        .update = update,
        .draw = draw,
        .destroy = destroy,
    };
    ResultScreen *self = g_new(ResultScreen, 1);
    *self = (ResultScreen){
        .screen.class = &class,
        .match = match,
        .chosen = chosen,
        .closes_at = offers ? CLOCK_NEVER : now + SHOWN_FOR,
    };
    menu_init(&self->menu);
    const gboolean won = match->session->state->result.outcome == LM_OUTCOME_WON;
    for (gsize i = 0; i < G_N_ELEMENTS(choices); i++) {
        if (!(offers & choices[i].sequel))
            continue;
        if (won && choices[i].sequel == SEQUEL_NEXT)
            self->menu.cursor = menu_count(&self->menu);
        menu_add(&self->menu, (int)choices[i].sequel, _(choices[i].label), NULL, NULL);
    }
    return &self->screen;
}
