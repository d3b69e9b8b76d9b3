#include "ui/maze/advice-list.h"

#include "model/figures.h"
#include "model/maze/advisor.h"
#include "ui/maze/preview.h"

#include <glib/gi18n-lib.h>

#define INDEX_KEY "ed-index"

struct _EdAdviceList {
    AdwBin parent_instance;
    EdCanvas *canvas;
    EdDocument *document; /* the canvas's */
    EdInsight *insight;
    EdAdvisor *advisor;
    GtkWidget *causes_part;
    GtkWidget *causes;
    GtkDropDown *target;
    GtkWidget *suggestions;
    GtkLabel *state;
    const LmRating *listed; /* whose causes have rows; only compared */
    guint suggestion_count;
    GtkWidget *hovered; /* a row, or NULL */
    GtkWidget *focused;
};

G_DEFINE_FINAL_TYPE(EdAdviceList, ed_advice_list, ADW_TYPE_BIN)

static guint index_of(GtkWidget *row)
{
    return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(row), INDEX_KEY));
}

/* Rows lag behind the models while those announce a change. */
static void preview(EdAdviceList *self, GtkWidget *row)
{
    const LmRating *rating = ed_insight_get_rating(self->insight);
    const GtkWidget *list = row && rating ? gtk_widget_get_parent(row) : NULL;
    if (list && list == self->causes && index_of(row) < rating->causes->len) {
        ed_preview_cause(self->canvas, &g_array_index(rating->causes, LmCause, index_of(row)));
    } else if (list == self->suggestions && index_of(row) < ed_advisor_count(self->advisor)) {
        g_autofree char *caption = ed_advisor_describe(self->advisor, index_of(row));
        ed_preview_advice(self->canvas, ed_advisor_get(self->advisor, index_of(row)), caption);
    } else {
        ed_preview_end(self->canvas);
    }
}

static void on_pointer(EdAdviceList *self, G_GNUC_UNUSED GParamSpec *property,
                       GtkEventController *motion)
{
    GtkWidget *row = gtk_event_controller_get_widget(motion);
    if (gtk_event_controller_motion_contains_pointer(GTK_EVENT_CONTROLLER_MOTION(motion)))
        self->hovered = row;
    else if (self->hovered == row)
        self->hovered = NULL;
    preview(self, self->hovered ? self->hovered : self->focused);
}

static void on_focus(EdAdviceList *self, G_GNUC_UNUSED GParamSpec *property, GtkWidget *row)
{
    if (gtk_widget_has_focus(row))
        self->focused = row;
    else if (self->focused == row)
        self->focused = NULL;
    preview(self, self->focused ? self->focused : self->hovered);
}

static void empty(EdAdviceList *self, GtkWidget *list)
{
    if (gtk_widget_get_focus_child(list))
        gtk_widget_grab_focus(GTK_WIDGET(self->target));
    for (GtkWidget *row; (row = gtk_widget_get_first_child(list));)
        gtk_box_remove(GTK_BOX(list), row);
    self->hovered = self->focused = NULL;
    ed_preview_end(self->canvas);
}

static GtkWidget *new_label(const char *text, const char *style)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "css-classes",
                        (const char *[]){style, NULL}, NULL);
}

/* A button with a figure, a text and `end`. */
static GtkWidget *add_row(EdAdviceList *self, GtkWidget *list, guint index, const char *figure,
                          const char *text, GtkWidget *end)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *words = new_label(text, "words");
    g_object_set(words, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "hexpand", TRUE,
                 "max-width-chars", 1, NULL);
    gtk_box_append(GTK_BOX(line), new_label(figure, "figure"));
    gtk_box_append(GTK_BOX(line), words);
    gtk_box_append(GTK_BOX(line), end);
    GtkWidget *row = g_object_new(GTK_TYPE_BUTTON, "child", line, "has-frame", FALSE,
                                  "focus-on-click", FALSE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, figure, -1);
    g_object_set_data(G_OBJECT(row), INDEX_KEY, GUINT_TO_POINTER(index));
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_object(motion, "notify::contains-pointer", G_CALLBACK(on_pointer), self,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(row, motion);
    g_signal_connect_object(row, "notify::has-focus", G_CALLBACK(on_focus), self,
                            G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(list), row);
    return row;
}

static void watch_death(GtkWidget *row)
{
    gtk_widget_activate_action(row, "level.watch-death", "u", index_of(row));
}

/* After an edit the old ones stay, so that what is below them does not jump. */
static void show_causes(EdAdviceList *self)
{
    const LmRating *fresh = ed_insight_get_rating(self->insight);
    const LmRating *rating = fresh ? fresh : ed_insight_get_earlier_rating(self->insight);
    gtk_widget_set_sensitive(self->causes, fresh != NULL);
    gtk_widget_set_visible(self->causes_part, rating && rating->causes->len > 0);
    if (!fresh)
        ed_preview_end(self->canvas);
    if (rating == self->listed)
        return;
    self->listed = rating;
    empty(self, self->causes);
    for (guint each = 0; rating && each < rating->causes->len; each++) {
        const LmCause *cause = &g_array_index(rating->causes, LmCause, each);
        g_autofree char *share = g_strdup_printf(_("%.0f%%"), 100 * cause->share);
        GtkWidget *row = add_row(self, self->causes, each, share, cause->message,
                                 gtk_image_new_from_icon_name("media-playback-start-symbolic"));
        gtk_widget_set_tooltip_text(row, _("Watch such a death"));
        g_signal_connect(row, "clicked", G_CALLBACK(watch_death), NULL);
    }
}

static void apply(EdAdviceList *self, GtkWidget *row)
{
    ed_advisor_apply(self->advisor, index_of(row));
}

static void add_suggestion(EdAdviceList *self, guint index)
{
    const LmRating *after = ed_advisor_get(self->advisor, index)->rating;
    g_autofree char *text = ed_advisor_describe(self->advisor, index);
    g_autofree char *change = ed_figures_format_change(
        ed_insight_get_rating(self->insight)->hardness, after->hardness, 0);
    GtkWidget *row = add_row(self, self->suggestions, index, change ? change : "±0", text,
                             new_label(lm_grade_label(after->grade), "dim-label"));
    g_autofree char *hint =
        g_strdup_printf(_("Click to apply; the hardness becomes %.0f"), after->hardness);
    gtk_widget_set_tooltip_text(row, hint);
    g_signal_connect_object(row, "clicked", G_CALLBACK(apply), self, G_CONNECT_SWAPPED);
}

static void show_suggestions(EdAdviceList *self)
{
    const guint count = ed_advisor_count(self->advisor);
    if (count < self->suggestion_count) {
        self->suggestion_count = 0;
        empty(self, self->suggestions);
    }
    while (self->suggestion_count < count)
        add_suggestion(self, self->suggestion_count++);
    g_autofree char *state = ed_advisor_describe_state(self->advisor);
    gtk_label_set_text(self->state, state ? state : "");
    gtk_widget_set_visible(GTK_WIDGET(self->state), state != NULL);
    gtk_widget_set_visible(self->suggestions, count > 0);
}

static void follow_lock(EdAdviceList *self)
{
    const gboolean is_free = !ed_document_is_locked(self->document);
    gtk_widget_set_sensitive(self->suggestions, is_free);
    gtk_widget_set_sensitive(GTK_WIDGET(self->target), is_free);
    if (!is_free)
        ed_preview_end(self->canvas);
}

/* The drop-down's items are in the order of LmGrade. */
static void on_target_chosen(EdAdviceList *self)
{
    ed_advisor_set_target(self->advisor, (LmGrade)gtk_drop_down_get_selected(self->target));
}

static void follow_selection(EdAdviceList *self)
{
    const EdTools *tools = ed_canvas_get_tools(self->canvas);
    const EdArea area = ed_tools_get_selection(tools);
    if (!ed_tools_is_dragging(tools))
        ed_advisor_set_area(self->advisor, area.width > 0
                                               ? (LmTuneArea){area.corner, area.width, area.height}
                                               : (LmTuneArea){0});
}

static void follow_visibility(EdAdviceList *self)
{
    ed_advisor_set_active(self->advisor, gtk_widget_get_mapped(GTK_WIDGET(self)));
    ed_preview_end(self->canvas);
}

static void ed_advice_list_finalize(GObject *object)
{
    EdAdviceList *self = ED_ADVICE_LIST(object);
    g_object_unref(self->advisor);
    g_object_unref(self->insight);
    g_object_unref(self->canvas);
    G_OBJECT_CLASS(ed_advice_list_parent_class)->finalize(object);
}

static void ed_advice_list_class_init(EdAdviceListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = ed_advice_list_finalize;
    gtk_widget_class_set_template_from_resource(widget, "/org/mazekit/Editor/advice-list.ui");
    gtk_widget_class_bind_template_child(widget, EdAdviceList, causes_part);
    gtk_widget_class_bind_template_child(widget, EdAdviceList, causes);
    gtk_widget_class_bind_template_child(widget, EdAdviceList, target);
    gtk_widget_class_bind_template_child(widget, EdAdviceList, suggestions);
    gtk_widget_class_bind_template_child(widget, EdAdviceList, state);
    gtk_widget_class_bind_template_callback(widget, on_target_chosen);
}

static void ed_advice_list_init(EdAdviceList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *ed_advice_list_new(EdCanvas *canvas, EdInsight *insight)
{
    EdAdviceList *self = g_object_new(ED_TYPE_ADVICE_LIST, NULL);
    self->canvas = g_object_ref(canvas);
    self->document = ed_draft_get_document(ed_canvas_get_draft(canvas));
    self->insight = g_object_ref(insight);
    self->advisor = ed_advisor_new(self->document, insight);
    const GConnectFlags flags = G_CONNECT_SWAPPED;
    g_signal_connect_object(insight, "changed", G_CALLBACK(show_causes), self, flags);
    g_signal_connect_object(self->advisor, "changed", G_CALLBACK(show_suggestions), self, flags);
    g_signal_connect_object(self->document, "state-changed", G_CALLBACK(follow_lock), self, flags);
    g_signal_connect_after(self, "map", G_CALLBACK(follow_visibility), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(follow_visibility), NULL);
    g_signal_connect_object(ed_canvas_get_tools(canvas), "changed", G_CALLBACK(follow_selection),
                            self, flags);
    follow_selection(self);
    show_causes(self);
    show_suggestions(self);
    follow_lock(self);
    return GTK_WIDGET(self);
}
