#include "view/result-screen.h"

#include "viewmodel/result.h"

enum {
    SHOWN_FOR = 2 * G_TIME_SPAN_SECOND,
    BOX_HEIGHT = 5,
    BOX_MARGIN = 3
};

typedef struct {
    Screen screen;
    const LmSession *session;
    gint64 closes_at;
} ResultScreen;

/* Steering does not close it, for such a key may still be held. */
static void take_request(Screen *screen, Request request, G_GNUC_UNUSED gint64 now)
{
    screen->closed = request == REQUEST_ACCEPT || request == REQUEST_BACK ||
                     request == REQUEST_PAUSE || request == REQUEST_QUIT;
}

static gint64 update(Screen *screen, gint64 now)
{
    const ResultScreen *self = (const ResultScreen *)screen;
    screen->closed = now >= self->closes_at;
    return self->closes_at;
}

static void draw_box(Surface *surface, Rect box)
{
    const Glyphs *glyphs = surface->glyphs;
    surface_fill(surface, box, glyphs->frame_across, STYLE_STRONG);
    surface_fill(surface, (Rect){box.x, box.y + 1, box.width, box.height - 2},
                 glyphs->frame_upright, STYLE_STRONG);
    surface_fill(surface, (Rect){box.x + 1, box.y + 1, box.width - 2, box.height - 2}, ' ',
                 STYLE_TEXT);
    for (int corner = 0; corner < 4; corner++) {
        surface_put(surface, box.x + corner % 2 * (box.width - 1),
                    box.y + corner / 2 * (box.height - 1), glyphs->frame_corners[corner],
                    STYLE_STRONG);
    }
}

static void draw(Screen *screen, Surface *surface)
{
    const LmSession *session = ((const ResultScreen *)screen)->session;
    const gboolean won = session->state->result.outcome == LM_OUTCOME_WON;
    g_autofree char *headline = g_strdup_printf(" %s ", result_headline(session));
    g_autofree char *details = result_details(session);
    const int headline_width = surface_measure(surface, headline);
    const int details_width = surface_measure(surface, details);
    const int width = MAX(headline_width, details_width) + 2 * BOX_MARGIN;
    const Rect box = {(surface->width - width) / 2, (surface->height - BOX_HEIGHT - 1) / 2, width,
                      BOX_HEIGHT};
    draw_box(surface, box);
    surface_write_centered(surface, box.y + 1, headline, won ? STYLE_GOOD : STYLE_BAD);
    surface_write_centered(surface, box.y + 3, details, STYLE_TEXT);
}

static void destroy(Screen *screen)
{
    g_free(screen);
}

Screen *result_screen_new(const LmSession *session, gint64 now)
{
    static const ScreenClass class = {
        .is_overlay = TRUE,
        .request = take_request,
        .update = update,
        .draw = draw,
        .destroy = destroy,
    };
    ResultScreen *self = g_new(ResultScreen, 1);
    *self =
        (ResultScreen){.screen.class = &class, .session = session, .closes_at = now + SHOWN_FOR};
    return &self->screen;
}
