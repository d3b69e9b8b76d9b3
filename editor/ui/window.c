#include "ui/window.h"

#include "ui/files.h"
#include "ui/new-dialog.h"
#include "ui/view.h"

#include <glib/gi18n-lib.h>

struct _EdWindow {
    AdwApplicationWindow parent_instance;
    EdDocument *document;
    AdwWindowTitle *heading;
    AdwBin *content;
    AdwBin *badge;
};

G_DEFINE_FINAL_TYPE(EdWindow, ed_window, ADW_TYPE_APPLICATION_WINDOW)

static char *describe_place(const LmSource *source)
{
    if (!source->path)
        return g_strdup(_("Not saved yet"));
    g_autofree char *path = g_canonicalize_filename(source->path, NULL);
    g_autofree char *home = g_strconcat(g_get_home_dir(), "/", NULL);
    g_autofree char *brief =
        g_str_has_prefix(path, home) ? g_strconcat("~/", path + strlen(home), NULL) : NULL;
    return lm_printable(brief ? brief : path);
}

static void enable_action(EdWindow *self, const char *name, gboolean enabled)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self), name);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

static void show_state(EdWindow *self)
{
    g_autofree char *name = ed_document_dup_name(self->document);
    g_autofree char *heading =
        g_strconcat(ed_document_is_modified(self->document) ? "• " : "", name, NULL);
    /* Translators: the window's title; %s is the level's name. */
    g_autofree char *title = g_strdup_printf(_("%s – Mazekit"), heading);
    g_autofree char *place = describe_place(ed_document_get_source(self->document));
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->heading, heading);
    adw_window_title_set_subtitle(self->heading, place);
    enable_action(self, "undo", ed_document_can_undo(self->document));
    enable_action(self, "redo", ed_document_can_redo(self->document));
}

static void release_document(EdWindow *self)
{
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_clear_object(&self->document);
}

static void set_document(EdWindow *self, EdDocument *document)
{
    release_document(self);
    self->document = g_object_ref(document);
    EdView *view = ed_view_new(document);
    adw_bin_set_child(self->badge, ed_view_get_badge(view));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "level",
                                   G_ACTION_GROUP(ed_view_get_actions(view)));
    adw_bin_set_child(self->content, GTK_WIDGET(view));
    gtk_widget_grab_focus(GTK_WIDGET(view));
    g_signal_connect_swapped(document, "edited", G_CALLBACK(show_state), self);
    g_signal_connect_swapped(document, "saved", G_CALLBACK(show_state), self);
    g_signal_connect_swapped(document, "state-changed", G_CALLBACK(show_state), self);
    show_state(self);
}

static void undo(EdWindow *self)
{
    ed_document_undo(self->document);
}

static void redo(EdWindow *self)
{
    ed_document_redo(self->document);
}

/* Pages reach this as the action "win.notify". */
static void notify_user(EdWindow *self, GVariant *message)
{
    ed_view_toast(ED_VIEW(adw_bin_get_child(self->content)), g_variant_get_string(message, NULL));
}

static void add_action(EdWindow *self, const char *name, const GVariantType *type, GCallback run)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, type);
    g_signal_connect_swapped(action, "activate", run, self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

static gboolean ed_window_close_request(GtkWindow *window)
{
    EdWindow *self = ED_WINDOW(window);
    if (!ed_document_is_modified(self->document))
        return GTK_WINDOW_CLASS(ed_window_parent_class)->close_request(window);
    ed_files_confirm_close(self);
    return GDK_EVENT_STOP;
}

static void ed_window_dispose(GObject *object)
{
    release_document(ED_WINDOW(object));
    G_OBJECT_CLASS(ed_window_parent_class)->dispose(object);
}

static void ed_window_class_init(EdWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = ed_window_dispose;
    GTK_WINDOW_CLASS(class)->close_request = ed_window_close_request;
    gtk_widget_class_set_template_from_resource(widget, "/org/mazekit/Editor/window.ui");
    gtk_widget_class_bind_template_child(widget, EdWindow, heading);
    gtk_widget_class_bind_template_child(widget, EdWindow, content);
    gtk_widget_class_bind_template_child(widget, EdWindow, badge);
}

static void ed_window_init(EdWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_action(self, "new", NULL, G_CALLBACK(ed_new_dialog_show));
    add_action(self, "open", NULL, G_CALLBACK(ed_files_open));
    add_action(self, "save", NULL, G_CALLBACK(ed_files_save));
    add_action(self, "save-as", NULL, G_CALLBACK(ed_files_save_as));
    add_action(self, "undo", NULL, G_CALLBACK(undo));
    add_action(self, "redo", NULL, G_CALLBACK(redo));
    add_action(self, "notify", G_VARIANT_TYPE_STRING, G_CALLBACK(notify_user));
}

EdWindow *ed_window_new(GtkApplication *app, EdDocument *document)
{
    EdWindow *self = g_object_new(ED_TYPE_WINDOW, "application", app, NULL);
    set_document(self, document);
    return self;
}

EdDocument *ed_window_get_document(const EdWindow *self)
{
    return self->document;
}

void ed_window_open(EdWindow *self, LmSource *source)
{
    g_autoptr(EdDocument) document = ed_document_new(source);
    if (ed_document_get_source(self->document)->path || ed_document_can_undo(self->document) ||
        ed_document_can_redo(self->document)) {
        GtkApplication *app = gtk_window_get_application(GTK_WINDOW(self));
        gtk_window_present(GTK_WINDOW(ed_window_new(app, document)));
    } else {
        set_document(self, document);
    }
}
