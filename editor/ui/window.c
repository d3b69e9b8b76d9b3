#include "ui/window.h"

#include "draw/export.h"
#include "store/address.h"
#include "store/pack.h"
#include "ui/dialogs.h"
#include "ui/files.h"
#include "ui/kinds.h"
#include "ui/watch.h"

#include <glib/gi18n-lib.h>

struct _EdWindow {
    AdwApplicationWindow parent_instance;
    gboolean is_closing; /* going through its modified tabs */
    guint empty_check;
    AdwWindowTitle *heading;
    AdwTabView *tabs;
    AdwBin *badge;
    GtkButton *play;
    GtkMenuButton *recent;
};

G_DEFINE_FINAL_TYPE(EdWindow, ed_window, ADW_TYPE_APPLICATION_WINDOW)

static EdView *view_of(AdwTabPage *tab)
{
    return ED_VIEW(adw_tab_page_get_child(tab));
}

static EdDocument *document_of(AdwTabPage *tab)
{
    return ed_view_get_document(view_of(tab));
}

EdView *ed_window_get_view(const EdWindow *self)
{
    AdwTabPage *tab = self->tabs ? adw_tab_view_get_selected_page(self->tabs) : NULL;
    return tab ? view_of(tab) : NULL;
}

static void enable_action(EdWindow *self, const char *name, gboolean enabled)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self), name);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

static void show_state(EdWindow *self)
{
    if (!ed_window_get_view(self))
        return;
    for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++) {
        AdwTabPage *tab = adw_tab_view_get_nth_page(self->tabs, i);
        g_autofree char *name = ed_document_dup_name(document_of(tab));
        g_autofree char *heading =
            g_strconcat(ed_document_is_modified(document_of(tab)) ? "• " : "", name, NULL);
        adw_tab_page_set_title(tab, heading);
    }
    AdwTabPage *tab = adw_tab_view_get_selected_page(self->tabs);
    const EdDocument *document = document_of(tab);
    const char *path = lm_source_show(ed_document_get_source(document));
    /* TRANSLATORS: the window's title; %s is the level's name. */
    g_autofree char *title = g_strdup_printf(_("%s – Mazekit"), adw_tab_page_get_title(tab));
    g_autofree char *place = path ? ed_describe_path(path) : g_strdup(_("Not saved yet"));
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->heading, adw_tab_page_get_title(tab));
    adw_window_title_set_subtitle(self->heading, place);
    const char *icon = ed_document_is_locked(document) ? "media-playback-stop-symbolic"
                                                       : "media-playback-start-symbolic";
    if (g_strcmp0(icon, gtk_button_get_icon_name(self->play)) != 0)
        gtk_button_set_icon_name(self->play, icon);
    enable_action(self, "export",
                  ed_export_find(ed_document_get_source(document)->kind, "svg") != NULL);
    enable_action(self, "export-page",
                  ed_export_find(ed_document_get_source(document)->kind, "html") != NULL);
    enable_action(self, "save-as", ed_document_get_source(document)->kind != &lm_pack_kind);
    enable_action(self, "undo", ed_document_can_undo(document));
    enable_action(self, "redo", ed_document_can_redo(document));
}

static void on_tab_selected(EdWindow *self)
{
    EdView *view = ed_window_get_view(self);
    adw_bin_set_child(self->badge, view ? ed_view_get_badge(view) : NULL);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "level",
                                   view ? G_ACTION_GROUP(ed_view_get_actions(view)) : NULL);
    show_state(self);
    if (view)
        gtk_widget_grab_focus(GTK_WIDGET(view));
}

static void on_tab_attached(EdWindow *self, AdwTabPage *tab)
{
    static const char *const signals[] = {"edited", "saved", "state-changed"};
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_object(document_of(tab), signals[i], G_CALLBACK(show_state), self,
                                G_CONNECT_SWAPPED);
}

static void close_if_done(gpointer window)
{
    EdWindow *self = window;
    self->empty_check = 0;
    if (self->is_closing || (adw_tab_view_get_n_pages(self->tabs) == 0 &&
                             !adw_tab_view_get_is_transferring_page(self->tabs)))
        gtk_window_close(window);
}

static void on_tabs_changed(EdWindow *self)
{
    if (self->empty_check == 0)
        self->empty_check = g_idle_add_once(close_if_done, self);
}

static void on_tab_detached(EdWindow *self, AdwTabPage *tab)
{
    g_signal_handlers_disconnect_by_data(document_of(tab), self);
    on_tabs_changed(self);
}

static void finish_close(EdView *view, gboolean may_close)
{
    EdWindow *self = ED_WINDOW(gtk_widget_get_root(GTK_WIDGET(view)));
    if (may_close)
        ed_watch_stop(view);
    else
        self->is_closing = FALSE;
    adw_tab_view_close_page_finish(self->tabs, adw_tab_view_get_page(self->tabs, GTK_WIDGET(view)),
                                   may_close);
}

static gboolean on_close_tab(EdWindow *self, AdwTabPage *tab)
{
    if (ed_document_is_modified(document_of(tab))) {
        adw_tab_view_set_selected_page(self->tabs, tab);
        static const EdSequel closing = {finish_close};
        ed_files_confirm_close(view_of(tab), &closing);
    } else {
        finish_close(view_of(tab), TRUE);
    }
    return GDK_EVENT_STOP;
}

static AdwTabView *on_tab_torn_off(EdWindow *self)
{
    EdWindow *other = ed_window_new(gtk_window_get_application(GTK_WINDOW(self)));
    gtk_window_present(GTK_WINDOW(other));
    return other->tabs;
}

static gboolean ed_window_close_request(GtkWindow *window)
{
    EdWindow *self = ED_WINDOW(window);
    for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++) {
        AdwTabPage *tab = adw_tab_view_get_nth_page(self->tabs, i);
        if (ed_document_is_modified(document_of(tab))) {
            self->is_closing = TRUE;
            adw_tab_view_close_page(self->tabs, tab);
            return GDK_EVENT_STOP;
        }
    }
    return GTK_WINDOW_CLASS(ed_window_parent_class)->close_request(window);
}

static void ed_window_dispose(GObject *object)
{
    EdWindow *self = ED_WINDOW(object);
    AdwTabView *tabs = g_steal_pointer(&self->tabs);
    if (tabs)
        g_signal_handlers_disconnect_by_data(tabs, self);
    for (int i = 0; tabs && i < adw_tab_view_get_n_pages(tabs); i++)
        ed_watch_stop(view_of(adw_tab_view_get_nth_page(tabs, i)));
    g_clear_handle_id(&self->empty_check, g_source_remove);
    G_OBJECT_CLASS(ed_window_parent_class)->dispose(object);
}

static void ed_window_class_init(EdWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = ed_window_dispose;
    GTK_WINDOW_CLASS(class)->close_request = ed_window_close_request;
    gtk_widget_class_set_template_from_resource(widget, "/org/mazekit/Editor/window.ui");
    gtk_widget_class_bind_template_child(widget, EdWindow, heading);
    gtk_widget_class_bind_template_child(widget, EdWindow, tabs);
    gtk_widget_class_bind_template_child(widget, EdWindow, badge);
    gtk_widget_class_bind_template_child(widget, EdWindow, play);
    gtk_widget_class_bind_template_child(widget, EdWindow, recent);
    gtk_widget_class_bind_template_callback(widget, on_tab_selected);
    gtk_widget_class_bind_template_callback(widget, on_tab_attached);
    gtk_widget_class_bind_template_callback(widget, on_tab_detached);
    gtk_widget_class_bind_template_callback(widget, on_tabs_changed);
    gtk_widget_class_bind_template_callback(widget, on_close_tab);
    gtk_widget_class_bind_template_callback(widget, on_tab_torn_off);
}

/* A dialog that a menu opened leaves the focus on the closed menu, where no key works. */
static void recall_focus(EdWindow *self)
{
    GtkWidget *view = GTK_WIDGET(ed_window_get_view(self));
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (!view || !gtk_window_is_active(GTK_WINDOW(self)))
        return;
    GtkWidget *popover = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) : NULL;
    if (popover && gtk_widget_get_mapped(popover))
        return;
    GtkWidget *owner = popover ? gtk_widget_get_parent(popover) : focus;
    if (!owner || !gtk_widget_get_mapped(owner) || !gtk_widget_is_ancestor(owner, view))
        gtk_widget_grab_focus(view);
    else if (popover)
        gtk_widget_grab_focus(owner);
}

static void ed_window_init(EdWindow *self)
{
    g_signal_connect(self, "notify::is-active", G_CALLBACK(recall_focus), NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
}

EdWindow *ed_window_new(GtkApplication *app)
{
    return g_object_new(ED_TYPE_WINDOW, "application", app, NULL);
}

GtkMenuButton *ed_window_get_recent_button(const EdWindow *self)
{
    return self->recent;
}

void ed_window_close_tab(EdWindow *self)
{
    adw_tab_view_close_page(self->tabs, adw_tab_view_get_selected_page(self->tabs));
}

static AdwTabPage *find_tab(const EdWindow *self, const char *path)
{
    /* All the mazes of a file share one tab, so that there is one text to save. */
    g_autoptr(GFile) wanted = path ? g_file_new_for_path(lm_address_parse(path).path) : NULL;
    for (int i = 0; wanted && i < adw_tab_view_get_n_pages(self->tabs); i++) {
        AdwTabPage *tab = adw_tab_view_get_nth_page(self->tabs, i);
        const char *held = ed_document_get_source(document_of(tab))->path;
        g_autoptr(GFile) file = held ? g_file_new_for_path(held) : NULL;
        if (file && g_file_equal(file, wanted))
            return tab;
    }
    return NULL;
}

static EdView *open_beside(EdView *view, LmSource *source)
{
    return ed_window_open(ED_WINDOW(gtk_widget_get_root(GTK_WIDGET(view))), source);
}

EdView *ed_window_add(EdWindow *self, EdDocument *document, EdRecovery *recovery)
{
    AdwTabPage *twin = find_tab(self, lm_source_show(ed_document_get_source(document)));
    AdwTabPage *old = twin ? twin : adw_tab_view_get_selected_page(self->tabs);
    const EdDocument *held = old ? document_of(old) : NULL;
    const gboolean replaces = held && (twin || !ed_document_get_source(held)->path) &&
                              ed_document_get_revision(held) == 0 && !ed_document_is_modified(held);
    EdView *view = ed_kinds_new_view(document);
    ed_watch_start(view, recovery);
    /* A tab with a parent stands beside it, and closing the tab leads back there. */
    const gboolean is_from_pack = held && ed_document_get_source(held)->kind == &lm_pack_kind;
    adw_tab_view_set_selected_page(
        self->tabs, adw_tab_view_add_page(self->tabs, GTK_WIDGET(view), is_from_pack ? old : NULL));
    if (replaces)
        adw_tab_view_close_page(self->tabs, old);
    gtk_widget_grab_focus(GTK_WIDGET(view));
    ed_view_set_opener(view, open_beside);
    return view;
}

EdView *ed_window_show_open(EdWindow *self, const char *path)
{
    GtkApplication *app = gtk_window_get_application(GTK_WINDOW(self));
    for (const GList *each = gtk_application_get_windows(app); each; each = each->next) {
        EdWindow *window = ED_IS_WINDOW(each->data) ? each->data : NULL;
        AdwTabPage *tab = window ? find_tab(window, path) : NULL;
        if (!tab)
            continue;
        adw_tab_view_set_selected_page(window->tabs, tab);
        ed_document_choose_maze(document_of(tab), lm_address_parse(path).maze);
        if (window != self)
            gtk_window_present(GTK_WINDOW(window));
        return view_of(tab);
    }
    return NULL;
}

EdView *ed_window_open(EdWindow *self, LmSource *source)
{
    EdView *view = ed_window_show_open(self, lm_source_show(source));
    if (view) {
        lm_source_free(source);
        return view;
    }
    g_autoptr(EdDocument) document = ed_document_new(source);
    return ed_window_add(self, document, NULL);
}
