#include "ui/watch.h"

#include "model/files/recent.h"
#include "store/file.h"

#include <glib/gi18n-lib.h>

#define WATCH_KEY "ed-watch"

enum {
    SETTLE_MS = 200 /* a program may write in several steps */
};

typedef struct {
    EdView *view;
    EdDocument *document;
    EdRecovery *recovery;
    GPtrArray *monitors; /* NULL until they follow the document's present place */
    guint timer;
    EdDiskState shown;
} Watch;

static void look_soon(Watch *watch);

static void free_monitor(gpointer monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static void follow_file(Watch *watch, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GFileMonitor *monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (!monitor)
        return;
    g_signal_connect_swapped(monitor, "changed", G_CALLBACK(look_soon), watch);
    g_ptr_array_add(watch->monitors, monitor);
}

static void follow_files(Watch *watch)
{
    const LmSource *source = ed_document_get_source(watch->document);
    watch->monitors = g_ptr_array_new_with_free_func(free_monitor);
    for (LmFileRole role = LM_FILE_MAIN; role < LM_FILE_COUNT; role++) {
        if (role == LM_FILE_PROOF || !source->files[role].path)
            continue;
        /* A monitor on a link sees only the link change. */
        g_autofree char *target = lm_path_resolve(source->files[role].path);
        follow_file(watch, source->files[role].path);
        if (g_file_test(source->files[role].path, G_FILE_TEST_IS_SYMLINK))
            follow_file(watch, target);
    }
}

static void look(gpointer data)
{
    Watch *watch = data;
    watch->timer = 0;
    if (!watch->monitors)
        follow_files(watch);
    ed_document_check_disk(watch->document);
}

static void look_soon(Watch *watch)
{
    g_clear_handle_id(&watch->timer, g_source_remove);
    watch->timer = g_timeout_add_once(SETTLE_MS, look, watch);
}

static void on_response(EdView *view, int response)
{
    EdDocument *document = ed_view_get_document(view);
    gtk_widget_grab_focus(GTK_WIDGET(view));
    if (response != GTK_RESPONSE_ACCEPT)
        ed_document_ignore_disk(document);
    else if (ed_document_is_locked(document))
        ed_view_toast(view, _("End the play-test first"));
    else if (!ed_document_reload(document))
        ed_document_check_disk(document);
}

static GtkWidget *notice_new(EdView *view, EdDiskState state)
{
    GtkInfoBar *bar = GTK_INFO_BAR(
        gtk_info_bar_new_with_buttons(_("_Keep This Version"), GTK_RESPONSE_REJECT, NULL));
    if (state == ED_DISK_CHANGED)
        gtk_info_bar_add_button(bar, _("_Reload"), GTK_RESPONSE_ACCEPT);
    gtk_info_bar_set_message_type(bar, GTK_MESSAGE_WARNING);
    GtkWidget *label =
        gtk_label_new(state == ED_DISK_CHANGED ? _("Another program changed this level’s files.")
                                               : _("This level’s files were moved or deleted."));
    gtk_widget_set_margin_start(label, 6);
    gtk_info_bar_add_child(bar, label);
    g_signal_connect_swapped(bar, "response", G_CALLBACK(on_response), view);
    return GTK_WIDGET(bar);
}

static void show_notice(Watch *watch)
{
    const EdDiskState state = ed_document_get_disk_state(watch->document);
    if (state != watch->shown)
        ed_view_set_notice(watch->view,
                           state == ED_DISK_SAME ? NULL : notice_new(watch->view, state));
    watch->shown = state;
}

static void note_place(Watch *watch)
{
    const char *path = ed_document_get_source(watch->document)->path;
    gboolean keeps_history = TRUE;
    g_object_get(gtk_settings_get_default(), "gtk-recent-files-enabled", &keeps_history, NULL);
    if (path && keeps_history)
        ed_recent_add(path);
    g_clear_pointer(&watch->monitors, g_ptr_array_unref);
    show_notice(watch);
    look_soon(watch);
}

static void free_watch(gpointer data)
{
    g_autofree Watch *watch = data;
    g_clear_handle_id(&watch->timer, g_source_remove);
    g_clear_pointer(&watch->monitors, g_ptr_array_unref);
    g_signal_handlers_disconnect_by_data(watch->document, watch);
    ed_recovery_discard(watch->recovery);
}

void ed_watch_start(EdView *view, EdRecovery *recovery)
{
    Watch *watch = g_new0(Watch, 1);
    watch->view = view;
    watch->document = ed_view_get_document(view);
    watch->recovery = recovery ? recovery : ed_recovery_new(watch->document);
    g_signal_connect_swapped(watch->document, "saved", G_CALLBACK(note_place), watch);
    g_signal_connect_swapped(watch->document, "state-changed", G_CALLBACK(show_notice), watch);
    g_object_set_data_full(G_OBJECT(view), WATCH_KEY, watch, free_watch);
    note_place(watch);
}

void ed_watch_stop(EdView *view)
{
    g_object_set_data(G_OBJECT(view), WATCH_KEY, NULL);
}
