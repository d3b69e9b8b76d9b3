#include "view/maze/board.h"

#include <glib/gi18n-lib.h>

enum {
    FIELD_GAP = 3,
    METER_WIDTH = 20
};

typedef struct {
    gint64 score;
    guint eaten;
    guint coins;
    int lives;
    gint64 best;
} Figures;

static char *format_figures(Figures figures, int pace)
{
    GString *line = g_string_new(NULL);
    g_string_printf(line, _("Score %lld   Coins %u/%u   Lives %d"), (long long)figures.score,
                    figures.eaten, figures.coins, figures.lives);
    if (figures.best != LM_NO_SCORE) {
        g_string_append_printf(line, "%*s", FIELD_GAP, "");
        g_string_append_printf(line, _("Best %lld"), (long long)MAX(figures.best, figures.score));
    }
    if (pace != LM_NORMAL_PACE) {
        g_string_append_printf(line, "%*s", FIELD_GAP, "");
        g_string_append_printf(line, _("Pace %d%%"), pace);
    }
    return g_string_free(line, FALSE);
}

static char *format_bare_figures(Figures figures, const Glyphs *glyphs)
{
    GString *line = g_string_new(NULL);
    g_string_printf(line, "%" G_GINT64_FORMAT "  %u/%u  ", figures.score, figures.eaten,
                    figures.coins);
    g_string_append_unichar(line, glyphs->life);
    g_string_append_printf(line, "%d", figures.lives);
    return g_string_free(line, FALSE);
}

/* Arrows toward the parts of the maze that are out of view. */
static void draw_scroll_marks(Surface *surface, const Layout *layout, const LmGrid *grid, int x)
{
    for (LmDirection edge = LM_UP; edge < LM_NO_DIRECTION; edge++) {
        if (layout_hides(layout, grid, edge))
            surface_put(surface, x++, layout->status_row, surface->glyphs->arrows[edge],
                        STYLE_FAINT);
    }
}

static void draw_figures(Surface *surface, const Layout *layout, const GameViewModel *model)
{
    const guint coins = model->maze->coin_count;
    const Figures figures = {lm_driver_observe(model->driver).score,
                             coins - model->game->coins_left, coins, model->game->lives,
                             model->best};
    g_autofree char *line = format_figures(figures, model->driver->pace);
    if (model->session->script) {
        g_autofree char *figures_only = line;
        line = g_strdup_printf(_("%s   Tick %u/%u"), figures_only, model->game->state.result.ticks,
                               model->session->script->end.ticks);
    }
    if (surface_measure(surface, line) > surface->width) {
        g_free(line);
        line = format_bare_figures(figures, surface->glyphs);
    }
    const int x = MAX(surface->width - surface_measure(surface, line), 0) / 2;
    const int end = surface_write(surface, x, layout->status_row, line, STYLE_STRONG);
    draw_scroll_marks(surface, layout, &model->maze->grid, end + FIELD_GAP);
}

static Style choose_message_style(const GameViewModel *model)
{
    if (model->driver->is_paused || model->driver->phase == LM_PHASE_READY)
        return STYLE_NOTICE;
    return model->driver->phase == LM_PHASE_CAUGHT ? STYLE_BAD : STYLE_GOOD;
}

static const char *choose_hint(const GameViewModel *model)
{
    if (model->session->script)
        return _("p: pause   left/right: step   +/-: speed   q: quit");
    if (model->driver->is_paused)
        return _("p: resume   q: quit");
    if (model->driver->phase != LM_PHASE_READY && model->driver->phase != LM_PHASE_PLAYING)
        return NULL;
    return model->maze->game->can_stop
               ? _("arrows or wasd: move   x: stop   p: pause   +/-: pace   q: quit")
               : _("arrows or wasd: move   p: pause   +/-: pace   q: quit");
}

static void draw_hint(Surface *surface, int y, const char *hint)
{
    const char *brief = _("p: pause   q: quit");
    const gboolean fits = surface_measure(surface, hint) <= surface->width;
    surface_write_centered(surface, y, fits ? hint : brief, STYLE_FAINT);
}

static void draw_message(Surface *surface, int y, const char *message, const GameViewModel *model)
{
    g_autofree char *padded = g_strdup_printf(" %s ", message);
    const char *hint = choose_hint(model);
    const int alone = surface_measure(surface, padded);
    const int with_hint = hint ? alone + FIELD_GAP + surface_measure(surface, hint) : G_MAXINT;
    const gboolean hint_fits = with_hint <= surface->width;
    const int x = MAX(surface->width - (hint_fits ? with_hint : alone), 0) / 2;
    const int end = surface_write(surface, x, y, padded, choose_message_style(model));
    if (hint_fits)
        surface_write(surface, end + FIELD_GAP, y, hint, STYLE_FAINT);
}

static void draw_fright_meter(Surface *surface, int y, int left)
{
    const int x = (surface->width - METER_WIDTH) / 2;
    surface_fill(surface, (Rect){x, y, METER_WIDTH, 1}, surface->glyphs->meter_empty, STYLE_FAINT);
    surface_fill(surface, (Rect){x, y, left, 1}, surface->glyphs->meter_full, STYLE_POWER);
}

static void draw_last_row(Surface *surface, int y, const GameViewModel *model)
{
    if (model->driver->phase == LM_PHASE_OVER)
        return;
    g_autofree char *message = game_view_model_message(model);
    const double exact = lm_driver_observe(model->driver).fright_left * METER_WIDTH;
    const int fright = (int)exact + (exact > (int)exact);
    const char *hint = choose_hint(model);
    if (message)
        draw_message(surface, y, message, model);
    else if (fright > 0)
        draw_fright_meter(surface, y, fright);
    else if (hint)
        draw_hint(surface, y, hint);
}

void status_draw(Surface *surface, const Layout *layout, const GameViewModel *model)
{
    if (layout->title_row >= 0)
        surface_write_centered(surface, layout->title_row, model->title, STYLE_PLAYER);
    draw_figures(surface, layout, model);
    draw_last_row(surface, layout->status_row + 1, model);
}
