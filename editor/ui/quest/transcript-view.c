#include "ui/quest/transcript-view.h"

#include "draw/colors.h"
#include "quest/text/interpreter.h"
#include "ui/widgets.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

/* The told lines of a transcript, scrolled to the newest. They are labels, because a GtkTextView
 * lays out new text while it paints, and GTK then warns about the scrollbar that this moves. */

#define ED_TYPE_TRANSCRIPT_LOG (ed_transcript_log_get_type())
G_DECLARE_FINAL_TYPE(EdTranscriptLog, ed_transcript_log, ED, TRANSCRIPT_LOG, AdwBin)

enum {
    MOST_LINES = 1000 /* a resize wraps them all again */
};

struct _EdTranscriptLog {
    AdwBin parent_instance;
    GtkScrolledWindow *scroller;
    GtkBox *lines;
    guint count;
    double length; /* in pixels, when it was last followed */
    guint scroll;  /* an idle source */
};

G_DEFINE_FINAL_TYPE(EdTranscriptLog, ed_transcript_log, ADW_TYPE_BIN)

static void scroll_to_end(gpointer data)
{
    EdTranscriptLog *self = data;
    GtkAdjustment *position = gtk_scrolled_window_get_vadjustment(self->scroller);
    self->scroll = 0;
    gtk_adjustment_set_value(position, gtk_adjustment_get_upper(position));
}

/* The length changes during a layout, which would lose a scroll made there. */
static void follow_end(EdTranscriptLog *self)
{
    if (self->scroll == 0)
        self->scroll = g_idle_add_once(scroll_to_end, self);
}

/* Scrolling back to read causes a layout too. */
static void on_laid_out(EdTranscriptLog *self, GtkAdjustment *position)
{
    if (gtk_adjustment_get_upper(position) != self->length)
        follow_end(self);
    self->length = gtk_adjustment_get_upper(position);
}

static void ed_transcript_log_add(EdTranscriptLog *self, const LmTranscriptLine *line)
{
    static const char *const styles[LM_TONE_COUNT] = {
        [LM_TONE_TYPED] = "typed",    [LM_TONE_TITLE] = "place",  [LM_TONE_GOOD] = "success",
        [LM_TONE_BAD] = "error",      [LM_TONE_LOOT] = "warning", [LM_TONE_MAGIC] = "magic",
        [LM_TONE_HINT] = "dim-label", [LM_TONE_TABLE] = "table",
    };
    g_autofree char *text = g_strconcat(line->tone == LM_TONE_TYPED ? "› " : "", line->text, NULL);
    GtkWidget *label = ed_paragraph_new(text, styles[line->tone]);
    g_object_set(label, "wrap", line->tone != LM_TONE_TABLE, "max-width-chars", -1, "selectable",
                 TRUE, NULL);
    gtk_box_append(self->lines, label);
    if (self->count == MOST_LINES)
        gtk_box_remove(self->lines, gtk_widget_get_first_child(GTK_WIDGET(self->lines)));
    else
        self->count++;
    follow_end(self);
}

static void ed_transcript_log_clear(EdTranscriptLog *self)
{
    ed_box_clear(self->lines);
    self->count = 0;
}

static gboolean ed_transcript_log_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(ED_TRANSCRIPT_LOG(widget)->scroller));
}

static void ed_transcript_log_dispose(GObject *object)
{
    G_OBJECT_CLASS(ed_transcript_log_parent_class)->dispose(object);
    g_clear_handle_id(&ED_TRANSCRIPT_LOG(object)->scroll, g_source_remove);
}

static void ed_transcript_log_class_init(EdTranscriptLogClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ed_transcript_log_dispose;
    GTK_WIDGET_CLASS(class)->grab_focus = ed_transcript_log_grab_focus;
}

static void ed_transcript_log_init(EdTranscriptLog *self)
{
    self->lines =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "can-focus", FALSE,
                     "css-classes", (const char *[]){"quest-transcript", NULL}, NULL);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->lines, "hexpand", TRUE,
                                  "vexpand", TRUE, NULL);
    ed_widget_set_label(self->scroller, _("Story"));
    g_signal_connect_object(gtk_scrolled_window_get_vadjustment(self->scroller), "changed",
                            G_CALLBACK(on_laid_out), self, G_CONNECT_SWAPPED);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->scroller));
}

enum {
    SIDE_WIDTH = 200,
    MAP_CELLS = 9, /* a larger grid is shown in part, around the knight */
};

typedef enum {
    GAUGE_HEALTH,
    GAUGE_MANA,
    GAUGE_FOE,
    GAUGE_COUNT,
} Gauge;

struct _EdTranscriptView {
    GtkBox parent_instance;
    const LmTranscript *transcript;
    guint told; /* lines in the log */
    GPtrArray *history;
    guint recalled; /* the history's length while a new line is typed */
    EdTranscriptLog *log;
    GtkEditable *prompt;
    GtkLabel *completions;
    GtkDrawingArea *map;
    GtkLabel *place;
    GtkLabel *gold;
    GtkLabel *gauge_labels[GAUGE_COUNT];
    GtkProgressBar *gauges[GAUGE_COUNT];
};

G_DEFINE_FINAL_TYPE(EdTranscriptView, ed_transcript_view, GTK_TYPE_BOX)

static guint said_signal;

static void draw_map(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                     gpointer data)
{
    static const EdEmblem emblems[LM_CHART_COUNT] = {
        [LM_CHART_SEEN] = ED_EMBLEM_COUNT,      [LM_CHART_LOCKED] = ED_EMBLEM_LOCK,
        [LM_CHART_MONSTER] = ED_EMBLEM_MONSTER, [LM_CHART_VISITED] = ED_EMBLEM_COUNT,
        [LM_CHART_START] = ED_EMBLEM_START,     [LM_CHART_INN] = ED_EMBLEM_INN,
        [LM_CHART_MARKET] = ED_EMBLEM_MARKET,   [LM_CHART_LOOT] = ED_EMBLEM_LOOT,
        [LM_CHART_HERE] = ED_EMBLEM_COUNT,
    };
    const LmTranscript *transcript = ED_TRANSCRIPT_VIEW(data)->transcript;
    if (!transcript)
        return;
    const LmPreface *grid = lm_quest_preface(transcript->quest);
    const LmPoint here = lm_quest_room(transcript->quest, transcript->game->room)->cell;
    const int columns = MIN(grid->width, MAP_CELLS);
    const int rows = MIN(grid->height, MAP_CELLS);
    const LmPoint first = {CLAMP(here.x - columns / 2, 0, grid->width - columns),
                           CLAMP(here.y - rows / 2, 0, grid->height - rows)};
    const double cell = (double)MIN(width, height) / MAX(MAX(columns, rows), 4);
    for (int index = 0; index < columns * rows; index++) {
        const LmPoint at = {index % columns, index / columns};
        const LmChartMark mark =
            lm_transcript_chart(transcript, (LmPoint){first.x + at.x, first.y + at.y});
        const double x = width / 2.0 + (at.x + 0.5 - columns / 2.0) * cell;
        const double y = height / 2.0 + (at.y + 0.5 - rows / 2.0) * cell;
        if (mark == LM_CHART_UNKNOWN || mark == LM_CHART_SEEN) {
            ed_rooms_trace_tile(cr, x, y, cell * 0.86);
            ed_color_use(cr, 0x888888, mark == LM_CHART_SEEN ? 0.4 : 0.07);
            cairo_fill(cr);
            continue;
        }
        ed_rooms_draw_tile(cr, x, y, cell * 0.86, emblems[mark], ed_theme_is_dark());
        if (emblems[mark] != ED_EMBLEM_COUNT)
            ed_rooms_draw_emblem(cr, emblems[mark], x, y, cell * 0.58);
        if (mark == LM_CHART_HERE) {
            ed_color_use(cr, 0x3584e4, 1);
            ed_rooms_trace_tile(cr, x, y, cell * 0.86);
            cairo_set_line_width(cr, 2);
            cairo_stroke(cr);
            cairo_arc(cr, x, y, cell * 0.17, 0, 2 * G_PI);
            cairo_fill(cr);
        }
    }
}

static void show_gauge(EdTranscriptView *self, Gauge gauge, const char *name, int amount, int most)
{
    g_autofree char *text = g_strdup_printf(_("%s: %d of %d"), name, amount, most);
    gtk_label_set_text(self->gauge_labels[gauge], text);
    gtk_progress_bar_set_fraction(self->gauges[gauge], (double)amount / MAX(most, 1));
    gtk_widget_set_visible(GTK_WIDGET(self->gauges[gauge]), most > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->gauge_labels[gauge]), most > 0);
}

static void show_standing(EdTranscriptView *self)
{
    const LmAdventure *game = self->transcript->game;
    const LmMonster *foe =
        game->foe == LM_NOTHING ? NULL : lm_quest_monster(self->transcript->quest, game->foe);
    g_autofree char *gold = g_strdup_printf(_("Gold: %d"), game->gold);
    gtk_label_set_text(self->place, lm_quest_room(self->transcript->quest, game->room)->thing.name);
    gtk_label_set_text(self->gold, gold);
    show_gauge(self, GAUGE_HEALTH, _("Health"), game->health, game->most_health);
    show_gauge(self, GAUGE_MANA, _("Mana"), game->mana, game->most_mana);
    show_gauge(self, GAUGE_FOE, foe ? foe->thing.name : "", game->foe_health,
               foe ? foe->health : 0);
    gtk_widget_queue_draw(GTK_WIDGET(self->map));
}

void ed_transcript_view_update(EdTranscriptView *self)
{
    for (const GArray *lines = self->transcript->lines; self->told < lines->len; self->told++)
        ed_transcript_log_add(self->log, &g_array_index(lines, LmTranscriptLine, self->told));
    show_standing(self);
}

void ed_transcript_view_set_transcript(EdTranscriptView *self, const LmTranscript *transcript)
{
    self->transcript = transcript;
    self->told = 0;
    ed_transcript_log_clear(self->log);
    gtk_editable_set_text(self->prompt, "");
    if (!transcript)
        return;
    gtk_widget_set_visible(GTK_WIDGET(self->prompt), !transcript->session->script);
    ed_transcript_view_update(self);
}

static void put_line(EdTranscriptView *self, const char *line)
{
    gtk_editable_set_text(self->prompt, line);
    gtk_editable_set_position(self->prompt, -1);
}

static void on_line(EdTranscriptView *self)
{
    char *line = g_strdup(gtk_editable_get_text(self->prompt));
    g_ptr_array_add(self->history, line);
    self->recalled = self->history->len;
    put_line(self, "");
    g_signal_emit(self, said_signal, 0, line);
}

static void complete(EdTranscriptView *self, const char *typed)
{
    g_auto(GStrv) lines = lm_transcript_complete(self->transcript, typed);
    if (lines[0] && !lines[1]) {
        put_line(self, lines[0]);
    } else if (lines[0]) {
        g_autofree char *list = g_strjoinv(" · ", lines);
        gtk_label_set_text(self->completions, list);
        gtk_widget_show(GTK_WIDGET(self->completions));
    }
}

static gboolean on_key(EdTranscriptView *self, guint key)
{
    const char *typed = gtk_editable_get_text(self->prompt);
    if (key == GDK_KEY_Tab && *typed && self->transcript) {
        complete(self, typed);
        return TRUE;
    }
    if (key == GDK_KEY_Up && self->recalled > 0)
        put_line(self, self->history->pdata[--self->recalled]);
    else if (key == GDK_KEY_Down && self->recalled < self->history->len)
        put_line(self,
                 ++self->recalled < self->history->len ? self->history->pdata[self->recalled] : "");
    return key == GDK_KEY_Up || key == GDK_KEY_Down;
}

static GtkWidget *prompt_new(EdTranscriptView *self)
{
    self->completions = GTK_LABEL(ed_paragraph_new("", "dim-label"));
    gtk_widget_hide(GTK_WIDGET(self->completions));
    self->prompt = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("What do you do?"),
                                "primary-icon-name", "go-next-symbolic", NULL);
    ed_widget_set_label(self->prompt, _("Command"));
    g_signal_connect_swapped(self->prompt, "activate", G_CALLBACK(on_line), self);
    g_signal_connect_object(self->prompt, "changed", G_CALLBACK(gtk_widget_hide), self->completions,
                            G_CONNECT_SWAPPED);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self->prompt), keys);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_widget_add_css_class(box, "quest-prompt");
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->completions));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->prompt));
    return box;
}

static GtkWidget *side_new(EdTranscriptView *self)
{
    static const char *const styles[GAUGE_COUNT] = {"health", "mana", "foe"};
    GtkBox *side = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                "css-classes", (const char *[]){"quest-standing", NULL}, NULL);
    self->map = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SIDE_WIDTH, "content-height",
                             SIDE_WIDTH, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    gtk_drawing_area_set_draw_func(self->map, draw_map, self, NULL);
    ed_widget_set_label(self->map, _("Map"));
    ed_widget_follow_theme(self->map);
    self->place = GTK_LABEL(ed_paragraph_new("", "heading"));
    self->gold = GTK_LABEL(ed_paragraph_new("", NULL));
    gtk_box_append(side, GTK_WIDGET(self->map));
    gtk_box_append(side, GTK_WIDGET(self->place));
    gtk_box_append(side, GTK_WIDGET(self->gold));
    for (Gauge gauge = 0; gauge < GAUGE_COUNT; gauge++) {
        self->gauge_labels[gauge] = GTK_LABEL(ed_paragraph_new("", NULL));
        self->gauges[gauge] = GTK_PROGRESS_BAR(gtk_progress_bar_new());
        gtk_widget_add_css_class(GTK_WIDGET(self->gauges[gauge]), styles[gauge]);
        gtk_box_append(side, GTK_WIDGET(self->gauge_labels[gauge]));
        gtk_box_append(side, GTK_WIDGET(self->gauges[gauge]));
    }
    return GTK_WIDGET(side);
}

static gboolean ed_transcript_view_grab_focus(GtkWidget *widget)
{
    EdTranscriptView *self = ED_TRANSCRIPT_VIEW(widget);
    GtkWidget *prompt = GTK_WIDGET(self->prompt);
    return gtk_widget_grab_focus(gtk_widget_get_visible(prompt) ? prompt : GTK_WIDGET(self->log));
}

static void ed_transcript_view_finalize(GObject *object)
{
    g_ptr_array_unref(ED_TRANSCRIPT_VIEW(object)->history);
    G_OBJECT_CLASS(ed_transcript_view_parent_class)->finalize(object);
}

static void ed_transcript_view_class_init(EdTranscriptViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ed_transcript_view_finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = ed_transcript_view_grab_focus;
    said_signal = g_signal_new("said", ED_TYPE_TRANSCRIPT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void ed_transcript_view_init(EdTranscriptView *self)
{
    self->history = g_ptr_array_new_with_free_func(g_free);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(column, "view");
    self->log = g_object_new(ED_TYPE_TRANSCRIPT_LOG, NULL);
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(self->log));
    gtk_box_append(GTK_BOX(column), prompt_new(self));
    gtk_box_append(GTK_BOX(self), column);
    gtk_box_append(GTK_BOX(self), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(GTK_BOX(self), side_new(self));
}
