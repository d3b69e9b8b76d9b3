#include "ui/view.h"

#include "ui/problems.h"

#include <glib/gi18n-lib.h>

#define RECIPE_KEY "ed-panel-recipe"

enum {
    TOAST_MS = 4000,
    OFFER_MS = 15000,
};

typedef struct {
    EdPanelFactory create;
    gpointer data;
} PanelRecipe;

struct _EdView {
    AdwBin parent_instance;
    EdOpener open;
    EdDocument *document;
    GtkWidget *page;
    EdProblemShower show_in_page;
    GSimpleActionGroup *actions;
    GtkWidget *badge;
    EdProblems *problems;
    AdwToast *toast; /* NULL unless one is showing */
    guint toast_timer;
    AdwBin *notice;
    AdwToastOverlay *toasts;
    AdwFlap *sidebar;
    GtkWidget *switcher;
    GtkStack *panels;
};

G_DEFINE_FINAL_TYPE(EdView, ed_view, ADW_TYPE_BIN)

static void build_visible_panel(EdView *self)
{
    GtkWidget *slot = gtk_stack_get_visible_child(self->panels);
    if (!slot || !self->document)
        return;
    g_autofree PanelRecipe *recipe = g_object_steal_data(G_OBJECT(slot), RECIPE_KEY);
    if (recipe)
        adw_bin_set_child(ADW_BIN(slot), recipe->create(recipe->data));
}

static void show_problem(EdView *self, const LmDiagnostic *problem)
{
    if (problem->place.file == LM_FILE_CONFIG &&
        gtk_stack_get_child_by_name(self->panels, "settings"))
        ed_view_show_panel(self, "settings");
    self->show_in_page(self->page, problem);
}

static GtkWidget *create_problems(gpointer view)
{
    EdView *self = view;
    GtkWidget *problems = ed_problems_new(self->document);
    g_signal_connect_object(problems, "problem-chosen", G_CALLBACK(show_problem), self,
                            G_CONNECT_SWAPPED);
    self->problems = ED_PROBLEMS(problems);
    return problems;
}

static gboolean ed_view_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(ED_VIEW(widget)->page);
}

static void ed_view_dispose(GObject *object)
{
    EdView *self = ED_VIEW(object);
    g_autoptr(EdDocument) document = g_steal_pointer(&self->document);
    g_clear_handle_id(&self->toast_timer, g_source_remove);
    g_clear_object(&self->toast);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "level", NULL);
    g_clear_object(&self->actions);
    g_clear_object(&self->badge);
    G_OBJECT_CLASS(ed_view_parent_class)->dispose(object);
}

static void ed_view_class_init(EdViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = ed_view_dispose;
    widget->grab_focus = ed_view_grab_focus;
    gtk_widget_class_set_template_from_resource(widget, "/org/mazekit/Editor/view.ui");
    gtk_widget_class_bind_template_child(widget, EdView, notice);
    gtk_widget_class_bind_template_child(widget, EdView, toasts);
    gtk_widget_class_bind_template_child(widget, EdView, sidebar);
    gtk_widget_class_bind_template_child(widget, EdView, switcher);
    gtk_widget_class_bind_template_child(widget, EdView, panels);
    gtk_widget_class_bind_template_callback(widget, build_visible_panel);
}

static void ed_view_init(EdView *self)
{
    self->actions = g_simple_action_group_new();
    gtk_widget_insert_action_group(GTK_WIDGET(self), "level", G_ACTION_GROUP(self->actions));
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GPropertyAction) toggle =
        g_property_action_new("show-sidebar", self->sidebar, "reveal-flap");
    g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(toggle));
}

EdView *ed_view_new(EdDocument *document, GtkWidget *page, EdProblemShower show_in_page)
{
    EdView *self = g_object_new(ED_TYPE_VIEW, NULL);
    self->document = g_object_ref(document);
    self->page = page;
    self->show_in_page = show_in_page;
    adw_toast_overlay_set_child(self->toasts, page);
    ed_view_add_panel(self, "problems", _("Problems"), create_problems, self);
    return self;
}

EdDocument *ed_view_get_document(const EdView *self)
{
    return self->document;
}

void ed_view_add_panel(EdView *self, const char *name, const char *title, EdPanelFactory create,
                       gpointer data)
{
    const PanelRecipe recipe = {create, data};
    GtkWidget *slot = adw_bin_new();
    g_object_set_data_full(G_OBJECT(slot), RECIPE_KEY, g_memdup2(&recipe, sizeof recipe), g_free);
    gtk_stack_add_titled(self->panels, slot, name, title);
}

void ed_view_show_panel(EdView *self, const char *name)
{
    gtk_stack_set_visible_child_name(self->panels, name);
    adw_flap_set_reveal_flap(self->sidebar, TRUE);
}

void ed_view_set_badge(EdView *self, GtkWidget *badge)
{
    g_clear_object(&self->badge);
    self->badge = g_object_ref_sink(badge);
}

GtkWidget *ed_view_get_badge(const EdView *self)
{
    return self->badge;
}

static void dismiss_toast(gpointer view)
{
    EdView *self = view;
    self->toast_timer = 0;
    adw_toast_dismiss(self->toast);
}

static void forget_toast(EdView *self)
{
    g_clear_handle_id(&self->toast_timer, g_source_remove);
    g_clear_object(&self->toast);
}

/* libadwaita 1.2 crashes if a toast is dismissed while it slides in. So a new message takes over
 * the toast that is showing, and the time limit, which a toast cannot restart, is kept here. */
void ed_view_offer(EdView *self, const char *message, const char *button, const char *action)
{
    g_autofree char *markup = g_markup_escape_text(message, -1);
    const gboolean is_new = !self->toast;
    if (is_new) {
        self->toast = g_object_new(ADW_TYPE_TOAST, "timeout", 0, NULL);
        g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(forget_toast), self,
                                G_CONNECT_SWAPPED);
    }
    g_object_set(self->toast, "title", markup, "button-label", button, "action-name", action, NULL);
    g_clear_handle_id(&self->toast_timer, g_source_remove);
    self->toast_timer = g_timeout_add_once(button ? OFFER_MS : TOAST_MS, dismiss_toast, self);
    if (is_new)
        adw_toast_overlay_add_toast(self->toasts, g_object_ref(self->toast));
}

void ed_view_toast(EdView *self, const char *message)
{
    ed_view_offer(self, message, NULL, NULL);
}

void ed_view_show_verdicts(EdView *self, EdInsight *insight)
{
    ed_problems_set_insight(self->problems, insight);
}

GActionMap *ed_view_get_actions(const EdView *self)
{
    return G_ACTION_MAP(self->actions);
}

void ed_view_set_notice(EdView *self, GtkWidget *notice)
{
    adw_bin_set_child(self->notice, notice);
}

void ed_view_set_opener(EdView *self, EdOpener open)
{
    self->open = open;
}

EdView *ed_view_open_beside(EdView *self, LmSource *source)
{
    return self->open(self, source);
}
