#include "ui/maze/play-mode.h"

#include "model/figures.h"

#include <glib/gi18n-lib.h>
#include <math.h>

struct _EdPlayBar {
    AdwBin parent_instance;
    GtkLabel *message;
    GtkLabel *standing;
    GtkWidget *difficulties;
    GtkWidget *fast;
    GtkWidget *keep;
    GtkWidget *hint;
    GtkRange *timeline;
    GtkLabel *clock;
};

G_DEFINE_FINAL_TYPE(EdPlayBar, ed_play_bar, ADW_TYPE_BIN)

static const char *describe_ghosts(const EdPlaytest *playtest)
{
    const LmPosition *game = playtest->driver->position;
    if (playtest->driver->maze->ghost_count == 0)
        return _("Playing");
    if (game->fright_left > 0)
        return _("Ghosts flee");
    if (playtest->level->game == LM_GAME_BERKELEY) /* whose ghosts have no timetable */
        return _("Playing");
    return game->scattering ? _("Ghosts scatter") : _("Ghosts chase");
}

static char *describe_phase(const EdPlaytest *playtest, const char *showing)
{
    const gboolean is_watching = playtest->driver->is_watched;
    const LmResult result = playtest->driver->position->state.result;
    switch (ed_playtest_get_phase(playtest)) {
    case ED_PLAYTEST_READY:
        return g_strdup(playtest->driver->maze->game->can_stop
                            ? _("Arrows or WASD start; X stands still")
                            : _("Start with an arrow key or WASD"));
    case ED_PLAYTEST_RUNNING:
        return g_strdup(is_watching ? showing : describe_ghosts(playtest));
    case ED_PLAYTEST_PAUSED:
        return g_strdup_printf(_("Paused at tick %u"), result.ticks);
    case ED_PLAYTEST_REWOUND:
        return g_strdup(_("Steer to play on from here"));
    default:
        if (result.outcome == LM_OUTCOME_PLAYING)
            return g_strdup(playtest->driver->position->events & LM_EVENT_CAUGHT
                                ? _("Caught")
                                : _("Steer to play on from here"));
        if (result.outcome != LM_OUTCOME_WON)
            return g_strdup(_("Game over"));
        return g_strdup(is_watching ? _("Won") : _("You won"));
    }
}

static char *describe_standing(const LmPosition *game)
{
    g_autofree char *score = g_strdup_printf("%" G_GINT64_FORMAT, game->state.result.score);
    return g_strdup_printf(_("Score %s · Lives %d · Coins %u"), score, game->lives,
                           game->coins_left);
}

/* This runs in every frame, and setting a label lays the window out again. */
static void update_label(GtkLabel *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(label), text))
        gtk_label_set_text(label, text);
}

static void show_timeline(EdPlayBar *self, const EdPlaytest *playtest)
{
    const guint32 length = playtest ? playtest->driver->length : 0;
    gtk_widget_set_visible(self->hint,
                           playtest && ed_playtest_get_phase(playtest) == ED_PLAYTEST_READY);
    gtk_widget_set_visible(GTK_WIDGET(self->timeline), length > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->clock), length > 0);
    if (length == 0)
        return;
    const guint32 now = playtest->driver->position->state.result.ticks;
    const double tick_seconds =
        (double)playtest->driver->maze->pace.tick_microseconds / G_USEC_PER_SEC;
    gtk_adjustment_configure(gtk_range_get_adjustment(self->timeline), now, 0, length, 1,
                             1 / tick_seconds, 0);
    g_autofree char *passed = ed_figures_format_time(now * tick_seconds);
    g_autofree char *whole = ed_figures_format_time(length * tick_seconds);
    g_autofree char *clock = g_strdup_printf("%s / %s", passed, whole);
    update_label(self->clock, clock);
}

static gboolean on_dragged(GtkWidget *bar, G_GNUC_UNUSED GtkScrollType scroll, double tick)
{
    gtk_widget_activate_action(bar, "level.play-seek", "x", (gint64)llround(tick));
    return GDK_EVENT_STOP;
}

void ed_play_bar_show(EdPlayBar *self, const EdPlaytest *playtest, const char *showing)
{
    const gboolean is_watching = showing != NULL;
    show_timeline(self, playtest);
    g_autofree char *message = playtest ? describe_phase(playtest, showing) : NULL;
    g_autofree char *standing = playtest ? describe_standing(playtest->driver->position) : NULL;
    update_label(self->message, message ? message : _("Preparing…"));
    update_label(self->standing, standing ? standing : "");
    gtk_widget_set_visible(self->difficulties, !is_watching);
    gtk_widget_set_visible(self->fast, is_watching);
    gtk_widget_set_visible(self->keep, playtest && !is_watching && ed_playtest_get_proof(playtest));
}

static void ed_play_bar_class_init(EdPlayBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/org/mazekit/Editor/play-bar.ui");
    gtk_widget_class_bind_template_child(widget, EdPlayBar, message);
    gtk_widget_class_bind_template_child(widget, EdPlayBar, standing);
    gtk_widget_class_bind_template_child(widget, EdPlayBar, difficulties);
    gtk_widget_class_bind_template_child(widget, EdPlayBar, fast);
    gtk_widget_class_bind_template_child(widget, EdPlayBar, keep);
    gtk_widget_class_bind_template_child(widget, EdPlayBar, hint);
    gtk_widget_class_bind_template_child(widget, EdPlayBar, timeline);
    gtk_widget_class_bind_template_child(widget, EdPlayBar, clock);
    gtk_widget_class_bind_template_callback(widget, on_dragged);
}

static void ed_play_bar_init(EdPlayBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
