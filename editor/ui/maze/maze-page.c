#include "ui/maze/maze-page.h"

#include "model/maze/marks.h"
#include "ui/maze/page-parts.h"

#include <glib/gi18n-lib.h>

struct _EdMazePage {
    AdwBin parent_instance;
    EdCanvas *canvas;
    GtkStack *stack;
    GtkScrolledWindow *palette_slot;
    AdwBin *toolbar_slot;
    AdwBin *canvas_slot;
    GtkWidget *conflict;
    GtkBox *bars;
    GtkLabel *facts;
    GtkLabel *position;
};

#define LOG_DOMAIN "mazekit-frames"
#define LOG_KEY "ed-frame-log"

typedef struct {
    gint64 input_time; /* of the oldest input that is not on the screen; or 0 */
    gboolean has_edited;
    gboolean has_checked; /* since the last edit */
} FrameLog;

static gboolean on_event(FrameLog *log, GdkEvent *event)
{
    const GdkEventType type = gdk_event_get_event_type(event);
    const gboolean drags = type == GDK_MOTION_NOTIFY && (gdk_event_get_modifier_state(event) &
                                                         (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK));
    if (log->input_time == 0 && (drags || type == GDK_SCROLL))
        log->input_time = g_get_monotonic_time();
    return GDK_EVENT_PROPAGATE;
}

static void on_edited(GObject *canvas)
{
    FrameLog *log = g_object_get_data(canvas, LOG_KEY);
    log->has_edited = TRUE;
    log->has_checked = FALSE;
}

static void on_checked(GObject *canvas)
{
    FrameLog *log = g_object_get_data(canvas, LOG_KEY);
    log->has_checked = TRUE;
}

static void on_painted(EdCanvas *canvas)
{
    FrameLog *log = g_object_get_data(G_OBJECT(canvas), LOG_KEY);
    if (log->input_time != 0)
        g_log(LOG_DOMAIN, G_LOG_LEVEL_DEBUG, "frame us=%" G_GINT64_FORMAT " edited=%d checked=%d",
              g_get_monotonic_time() - log->input_time, log->has_edited, log->has_checked);
    *log = (FrameLog){0};
}

static void on_realize(GtkWidget *canvas)
{
    g_signal_connect_object(gtk_widget_get_frame_clock(canvas), "after-paint",
                            G_CALLBACK(on_painted), canvas, G_CONNECT_SWAPPED);
}

/* With G_MESSAGES_DEBUG=mazekit-frames, logs how long each drag or scroll took to reach the
 * screen, and whether that frame showed an up-to-date check. */
static void ed_frame_log_attach(EdCanvas *canvas)
{
    if (g_log_writer_default_would_drop(G_LOG_LEVEL_DEBUG, LOG_DOMAIN))
        return;
    FrameLog *log = g_new0(FrameLog, 1);
    g_object_set_data_full(G_OBJECT(canvas), LOG_KEY, log, g_free);
    g_signal_connect(canvas, "realize", G_CALLBACK(on_realize), NULL);
    EdDocument *document = ed_draft_get_document(ed_canvas_get_draft(canvas));
    g_signal_connect_object(document, "edited", G_CALLBACK(on_edited), canvas, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "checked", G_CALLBACK(on_checked), canvas, G_CONNECT_SWAPPED);
    GtkEventController *events = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(events, "event", G_CALLBACK(on_event), log);
    gtk_widget_add_controller(GTK_WIDGET(canvas), events);
}

G_DEFINE_FINAL_TYPE(EdMazePage, ed_maze_page, ADW_TYPE_BIN)

static const LmMap *map_of(const EdMazePage *self)
{
    return ed_draft_get_map(ed_canvas_get_draft(self->canvas));
}

void ed_maze_page_show_problem(GtkWidget *page, const LmDiagnostic *problem)
{
    EdMazePage *self = ED_MAZE_PAGE(page);
    LmPoint cell;
    if (ed_marks_locate(map_of(self), problem, &cell))
        ed_canvas_spotlight(self->canvas, cell);
}

/* In cells from 1, as causes and suggestions count them. */
static void show_position(EdMazePage *self)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const EdArea selection = ed_tools_get_selection(ed_canvas_get_tools(self->canvas));
    LmPoint cell;
    if (ed_canvas_get_hovered(self->canvas, &cell) && !ed_canvas_is_playing(self->canvas)) {
        if (selection.width > 0)
            g_string_printf(text, _("%d × %d selected"), selection.width, selection.height);
        else
            g_string_append(text, _(lm_cell_type(lm_grid_get(&map_of(self)->grid, cell))->name));
        g_string_append(text, " · ");
        g_string_append_printf(text, _("Row %d, column %d"), cell.y + 1, cell.x + 1);
    }
    if (strcmp(text->str, gtk_label_get_text(self->position)) == 0)
        return;
    gtk_label_set_text(self->position, text->str);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->canvas),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text->str, -1);
}

static void show_facts(EdMazePage *self)
{
    const EdDraft *draft = ed_canvas_get_draft(self->canvas);
    const EdDocument *document = ed_draft_get_document(draft);
    const LmReport *report = ed_document_get_report(document);
    const int coins = lm_report_fact(report, "coins");
    const int ghosts = lm_report_fact(report, "ghosts");
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%d × %d · ", lm_report_fact(report, "width"),
                    lm_report_fact(report, "height"));
    g_string_append_printf(text, g_dngettext(GETTEXT_PACKAGE, "%d coin", "%d coins", coins), coins);
    g_string_append(text, " · ");
    g_string_append_printf(text, g_dngettext(GETTEXT_PACKAGE, "%d ghost", "%d ghosts", ghosts),
                           ghosts);
    gtk_label_set_text(self->facts, ed_document_has_report(document) ? text->str : "");

    const char *without_maze = ed_draft_is_empty(draft) ? "empty" : "unreadable";
    gtk_stack_set_visible_child_name(self->stack,
                                     ed_conflict_view_is_needed(self->conflict) ? "conflict"
                                     : lm_grid_size(&map_of(self)->grid) > 0    ? "maze"
                                                                                : without_maze);
}

static void on_add_blank_maze(EdMazePage *self)
{
    EdDraft *draft = ed_canvas_get_draft(self->canvas);
    if (ed_draft_is_empty(draft))
        ed_draft_add_blank_maze(draft);
}

static gboolean ed_maze_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(ED_MAZE_PAGE(widget)->canvas));
}

static void ed_maze_page_class_init(EdMazePageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->grab_focus = ed_maze_page_grab_focus;
    gtk_widget_class_set_template_from_resource(widget, "/org/mazekit/Editor/maze-page.ui");
    gtk_widget_class_bind_template_child(widget, EdMazePage, stack);
    gtk_widget_class_bind_template_child(widget, EdMazePage, palette_slot);
    gtk_widget_class_bind_template_child(widget, EdMazePage, toolbar_slot);
    gtk_widget_class_bind_template_child(widget, EdMazePage, canvas_slot);
    gtk_widget_class_bind_template_child(widget, EdMazePage, bars);
    gtk_widget_class_bind_template_child(widget, EdMazePage, facts);
    gtk_widget_class_bind_template_child(widget, EdMazePage, position);
    gtk_widget_class_bind_template_callback(widget, on_add_blank_maze);
}

static void ed_maze_page_init(EdMazePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *ed_maze_page_new(EdDocument *document)
{
    EdMazePage *self = g_object_new(ED_TYPE_MAZE_PAGE, NULL);
    self->canvas = ed_canvas_new(document);
    self->conflict = ed_conflict_view_new(document);
    gtk_stack_add_named(self->stack, self->conflict, "conflict");
    gtk_stack_set_hhomogeneous(self->stack, FALSE);
    ed_maze_actions_attach(self->canvas, GTK_WIDGET(self));
    ed_canvas_input_attach(self->canvas);
    ed_canvas_keys_attach(self->canvas, GTK_WIDGET(self));
    ed_frame_log_attach(self->canvas);
    gtk_scrolled_window_set_child(self->palette_slot, ed_palette_new(self->canvas));
    adw_bin_set_child(self->toolbar_slot, ed_toolbar_new());
    g_signal_connect_object(ed_canvas_get_tools(self->canvas), "changed", G_CALLBACK(show_position),
                            self, G_CONNECT_SWAPPED);
    adw_bin_set_child(self->canvas_slot, GTK_WIDGET(self->canvas));
    g_signal_connect_object(self->canvas, "hovered", G_CALLBACK(show_position), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "checked", G_CALLBACK(show_facts), self, G_CONNECT_SWAPPED);
    show_facts(self);
    return GTK_WIDGET(self);
}

EdCanvas *ed_maze_page_get_canvas(const EdMazePage *self)
{
    return self->canvas;
}

void ed_maze_page_add_bar(EdMazePage *self, GtkWidget *bar)
{
    gtk_box_append(self->bars, bar);
}
