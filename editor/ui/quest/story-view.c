#include "ui/quest/story-view.h"

#include "draw/colors.h"
#include "ui/quest/widgets.h"

#include <glib/gi18n-lib.h>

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

struct _EdStoryView {
    GtkBox parent_instance;
    const LmStory *story;
    guint told; /* lines in the log */
    GPtrArray *history;
    guint recalled; /* the history's length while a new line is typed */
    GtkTextView *log;
    GtkTextMark *end;
    GtkTextTag *tones[LM_TONE_COUNT];
    GtkEditable *prompt;
    GtkLabel *completions;
    GtkDrawingArea *map;
    GtkLabel *place;
    GtkLabel *gold;
    GtkLabel *gauge_labels[GAUGE_COUNT];
    GtkProgressBar *gauges[GAUGE_COUNT];
};

G_DEFINE_FINAL_TYPE(EdStoryView, ed_story_view, GTK_TYPE_BOX)

static guint said_signal;

static void color_tones(EdStoryView *self)
{
    static const char *const colors[LM_TONE_COUNT][2] = {
        [LM_TONE_TYPED] = {"#1c71d8", "#78aeed"}, [LM_TONE_GOOD] = {"#1b7a4b", "#8ff0a4"},
        [LM_TONE_BAD] = {"#c01c28", "#ff7b63"},   [LM_TONE_LOOT] = {"#8f6200", "#f8e45c"},
        [LM_TONE_MAGIC] = {"#813d9c", "#dc8add"}, [LM_TONE_HINT] = {"#6b6a70", "#a9a8ad"},
    };
    for (LmTone tone = 0; tone < LM_TONE_COUNT; tone++)
        g_object_set(self->tones[tone], "foreground", colors[tone][ed_theme_is_dark()], NULL);
}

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
    const LmStory *story = ED_STORY_VIEW(data)->story;
    if (!story)
        return;
    const LmPreface *grid = lm_quest_preface(story->quest);
    const LmPoint here = lm_quest_room(story->quest, story->game->room)->cell;
    const int columns = MIN(grid->width, MAP_CELLS);
    const int rows = MIN(grid->height, MAP_CELLS);
    const LmPoint first = {CLAMP(here.x - columns / 2, 0, grid->width - columns),
                           CLAMP(here.y - rows / 2, 0, grid->height - rows)};
    const double cell = (double)MIN(width, height) / MAX(MAX(columns, rows), 4);
    for (int index = 0; index < columns * rows; index++) {
        const LmPoint at = {index % columns, index / columns};
        const LmChartMark mark = lm_story_chart(story, (LmPoint){first.x + at.x, first.y + at.y});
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

static void show_gauge(EdStoryView *self, Gauge gauge, const char *name, int amount, int most)
{
    g_autofree char *text = g_strdup_printf(_("%s: %d of %d"), name, amount, most);
    gtk_label_set_text(self->gauge_labels[gauge], text);
    gtk_progress_bar_set_fraction(self->gauges[gauge], (double)amount / MAX(most, 1));
    gtk_widget_set_visible(GTK_WIDGET(self->gauges[gauge]), most > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->gauge_labels[gauge]), most > 0);
}

static void show_standing(EdStoryView *self)
{
    const LmAdventure *game = self->story->game;
    const LmMonster *foe =
        game->foe == LM_NOTHING ? NULL : lm_quest_monster(self->story->quest, game->foe);
    g_autofree char *gold = g_strdup_printf(_("Gold: %d"), game->gold);
    gtk_label_set_text(self->place, lm_quest_room(self->story->quest, game->room)->thing.name);
    gtk_label_set_text(self->gold, gold);
    show_gauge(self, GAUGE_HEALTH, _("Health"), game->health, game->most_health);
    show_gauge(self, GAUGE_MANA, _("Mana"), game->mana, game->most_mana);
    show_gauge(self, GAUGE_FOE, foe ? foe->thing.name : "", game->foe_health,
               foe ? foe->health : 0);
    gtk_widget_queue_draw(GTK_WIDGET(self->map));
}

void ed_story_view_update(EdStoryView *self)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->log);
    for (; self->told < self->story->lines->len; self->told++) {
        const LmStoryLine *line = &g_array_index(self->story->lines, LmStoryLine, self->told);
        g_autofree char *text =
            g_strconcat(line->tone == LM_TONE_TYPED ? "› " : "", line->text, "\n", NULL);
        GtkTextIter end;
        gtk_text_buffer_get_end_iter(buffer, &end);
        gtk_text_buffer_insert_with_tags(buffer, &end, text, -1, self->tones[line->tone], NULL);
    }
    gtk_text_view_scroll_mark_onscreen(self->log, self->end);
    show_standing(self);
}

void ed_story_view_set_story(EdStoryView *self, const LmStory *story)
{
    self->story = story;
    self->told = 0;
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->log), "", 0);
    gtk_editable_set_text(self->prompt, "");
    if (!story)
        return;
    gtk_widget_set_visible(GTK_WIDGET(self->prompt), !story->session->script);
    ed_story_view_update(self);
}

static void put_line(EdStoryView *self, const char *line)
{
    gtk_editable_set_text(self->prompt, line);
    gtk_editable_set_position(self->prompt, -1);
}

static void on_line(EdStoryView *self)
{
    char *line = g_strdup(gtk_editable_get_text(self->prompt));
    g_ptr_array_add(self->history, line);
    self->recalled = self->history->len;
    put_line(self, "");
    g_signal_emit(self, said_signal, 0, line);
}

static void complete(EdStoryView *self, const char *typed)
{
    g_auto(GStrv) lines = lm_story_complete(self->story, typed);
    if (lines[0] && !lines[1]) {
        put_line(self, lines[0]);
    } else if (lines[0]) {
        g_autofree char *list = g_strjoinv(" · ", lines);
        gtk_label_set_text(self->completions, list);
        gtk_widget_show(GTK_WIDGET(self->completions));
    }
}

static gboolean on_key(EdStoryView *self, guint key)
{
    const char *typed = gtk_editable_get_text(self->prompt);
    if (key == GDK_KEY_Tab && *typed && self->story) {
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

static GtkWidget *log_new(EdStoryView *self)
{
    self->log = g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE,
                             "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", 18, "right-margin", 18,
                             "top-margin", 6, "pixels-below-lines", 4, NULL);
    ed_widget_set_label(self->log, _("Story"));
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->log);
    GtkTextIter end;
    gtk_text_buffer_get_end_iter(buffer, &end);
    self->end = gtk_text_buffer_create_mark(buffer, NULL, &end, FALSE);
    for (LmTone tone = 0; tone < LM_TONE_COUNT; tone++)
        self->tones[tone] = gtk_text_buffer_create_tag(buffer, NULL, NULL);
    g_object_set(self->tones[LM_TONE_TITLE], "weight", PANGO_WEIGHT_BOLD, "scale", 1.1,
                 "pixels-above-lines", 6, NULL);
    g_object_set(self->tones[LM_TONE_TYPED], "weight", PANGO_WEIGHT_BOLD, "pixels-above-lines", 10,
                 NULL);
    g_object_set(self->tones[LM_TONE_TABLE], "family", "monospace", "scale", 0.85, "wrap-mode",
                 GTK_WRAP_NONE, "pixels-below-lines", 0, NULL);
    color_tones(self);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(color_tones), self, G_CONNECT_SWAPPED);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->log, "hexpand", TRUE, "vexpand",
                        TRUE, NULL);
}

static GtkWidget *prompt_new(EdStoryView *self)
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

static GtkWidget *side_new(EdStoryView *self)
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

static gboolean ed_story_view_grab_focus(GtkWidget *widget)
{
    EdStoryView *self = ED_STORY_VIEW(widget);
    GtkWidget *prompt = GTK_WIDGET(self->prompt);
    return gtk_widget_grab_focus(gtk_widget_get_visible(prompt) ? prompt : GTK_WIDGET(self->log));
}

static void ed_story_view_finalize(GObject *object)
{
    g_ptr_array_unref(ED_STORY_VIEW(object)->history);
    G_OBJECT_CLASS(ed_story_view_parent_class)->finalize(object);
}

static void ed_story_view_class_init(EdStoryViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ed_story_view_finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = ed_story_view_grab_focus;
    said_signal = g_signal_new("said", ED_TYPE_STORY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void ed_story_view_init(EdStoryView *self)
{
    self->history = g_ptr_array_new_with_free_func(g_free);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(column, "view");
    gtk_box_append(GTK_BOX(column), log_new(self));
    gtk_box_append(GTK_BOX(column), prompt_new(self));
    gtk_box_append(GTK_BOX(self), column);
    gtk_box_append(GTK_BOX(self), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(GTK_BOX(self), side_new(self));
}
