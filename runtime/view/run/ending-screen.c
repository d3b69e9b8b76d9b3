#include "view/run/run-screen.h"

#include "view/widgets.h"

#include <glib/gi18n-lib.h>

enum {
    TABLE_WIDTH = 44
};

typedef struct {
    Screen screen;
    Run *run;
    const char *games;
    GArray *table; /* BestRun */
    gboolean is_asking;
    GString *initials;
    char *problem; /* or NULL */
} EndingScreen;

void best_runs_draw(Surface *surface, Rect area, const GArray *table, const char *games, int own)
{
    const int first = MAX(own + 1 - area.height, 0);
    const int end = area.y + area.height;
    for (int index = first; index < (int)table->len && area.y < end; index++) {
        const BestRun *run = &g_array_index(table, BestRun, index);
        if (run->place == 0 && run->games != games) {
            g_autofree char *heading = g_strdup_printf(_("Played by other rules: %s"), run->games);
            widget_line(surface, area.x, area.y++, area.width, heading, STYLE_FAINT);
            if (area.y == end)
                break;
        }
        g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(run->time / G_USEC_PER_SEC);
        g_autofree char *date = time ? g_date_time_format(time, "%F") : g_strdup("");
        g_autofree char *reached = g_strdup_printf("%d/%d", run->cleared, run->levels);
        g_autofree char *line = g_strdup_printf(
            "%2d %s%*s %7" G_GINT64_FORMAT " %6s  %s  %s", run->place + 1, run->initials,
            MAX(RUNS_INITIALS - lm_printable_width(run->initials), 0), "", run->score, reached,
            date, app_difficulty_label(run->difficulty));
        widget_line(surface, area.x, area.y++, area.width, line,
                    index == own      ? STYLE_NOTICE
                    : run->place == 0 ? STYLE_COIN
                                      : STYLE_TEXT);
    }
}

static void show_initials(EndingScreen *self)
{
    if (self->run->place < (int)self->table->len) {
        g_autofree char *shown =
            g_strdup_printf("%s%.*s", self->initials->str,
                            RUNS_INITIALS - (int)g_utf8_strlen(self->initials->str, -1),
                            self->is_asking ? "___" : "   ");
        app_set_path(&g_array_index(self->table, BestRun, self->run->place).initials, shown);
    }
}

/* Stored at each key, so that closing the terminal loses none. */
static void store_initials(EndingScreen *self)
{
    g_autoptr(GError) error = NULL;
    if (!run_set_initials(self->run, self->initials->len > 0 ? self->initials->str : "---", &error))
        app_set_path(&self->problem, error->message);
    self->is_asking &= self->run->place >= 0;
}

static gboolean take_press(Screen *screen, Press press, G_GNUC_UNUSED gint64 now)
{
    EndingScreen *self = (EndingScreen *)screen;
    GString *initials = self->initials;
    if (!self->is_asking)
        return FALSE;
    if (press == PRESS_ENTER || press == PRESS_ESCAPE)
        self->is_asking = FALSE;
    else if ((press == PRESS_BACKSPACE || press == '\b') && initials->len > 0)
        g_string_truncate(initials,
                          (gsize)(g_utf8_prev_char(initials->str + initials->len) - initials->str));
    else if (press < PRESS_UP && g_unichar_isalnum(press) && lm_char_width(press) == 1 &&
             g_utf8_strlen(initials->str, -1) < RUNS_INITIALS)
        g_string_append_unichar(initials, g_unichar_toupper(press));
    else
        return TRUE;
    show_initials(self);
    store_initials(self);
    return TRUE;
}

static void take_request(Screen *screen, Request request, G_GNUC_UNUSED gint64 now)
{
    screen->closed = request == REQUEST_ACCEPT || request == REQUEST_BACK;
    if (request == REQUEST_QUIT)
        screen_stack_close_from(screen->stack, 0);
}

static const char *headline_of(const Run *run)
{
    if (run->run->outcome == LM_OUTCOME_PLAYING)
        return _("End of the replay.");
    return run->run->outcome == LM_OUTCOME_WON ? _("The run is complete!") : _("Game over.");
}

static void draw(Screen *screen, Surface *surface)
{
    const EndingScreen *self = (const EndingScreen *)screen;
    const Run *run = self->run;
    g_autofree char *name = lm_pack_name(run->pack);
    g_autofree char *headline = g_strdup_printf(" %s ", headline_of(run));
    g_autofree char *standing = run_describe(run->run, &run->text);
    const int gap = surface->height >= 12;
    const int above = 4 + 3 * gap;
    const int top = MAX(surface->height - above - RUNS_TABLE_LENGTH - 1, 0) / 2;
    const int width = MIN(surface->width, TABLE_WIDTH);
    widget_heading(surface, top, name);
    surface_write_centered(surface, top + 1 + gap, headline,
                           run->run->outcome == LM_OUTCOME_LOST ? STYLE_BAD : STYLE_GOOD);
    surface_write_centered(surface, top + 2 + gap, standing, STYLE_STRONG);
    if (self->problem || self->table->len > 0)
        surface_write_centered(surface, top + 3 + 2 * gap,
                               self->problem     ? self->problem
                               : self->is_asking ? _("One of the ten best! Type your initials.")
                                                 : _("Best runs"),
                               self->problem ? STYLE_BAD : STYLE_PLAYER);
    best_runs_draw(
        surface,
        (Rect){(surface->width - width) / 2, top + above, width, surface->height - 1 - top - above},
        self->table, self->games, run->place);
    widget_hint(surface, self->is_asking ? _("Enter: done") : _("Enter: go on   q: quit"));
}

static void destroy(Screen *screen)
{
    EndingScreen *self = (EndingScreen *)screen;
    g_array_unref(self->table);
    g_string_free(self->initials, TRUE);
    g_free(self->problem);
    g_free(self);
}

Screen *ending_screen_new(Run *run)
{
    static const ScreenClass class = {
        .press = take_press, .request = take_request, .draw = draw, .destroy = destroy};
    EndingScreen *self = g_new(EndingScreen, 1);
    const char *games = run_name_games(run->pack, &run->text, run->run);
    *self = (EndingScreen){
        {.class = &class},  run, games, runs_table(run->pack->path, games), run->place >= 0,
        g_string_new(NULL), NULL};
    if (self->is_asking)
        show_initials(self);
    return &self->screen;
}
