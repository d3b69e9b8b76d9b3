#include "ui/opening.h"

#include "maze/format/map.h"
#include "model/files/import.h"
#include "model/files/recent.h"
#include "model/pack/folder.h"
#include "store/open.h"
#include "ui/dialogs.h"
#include "ui/format-dialog.h"

#include <glib/gi18n-lib.h>

#define CLAIMED_KEY "ed-claimed"
#define FOLDER_KEY "ed-folder"

static void import(GtkWidget *window, const char *path, G_GNUC_UNUSED gconstpointer unused)
{
    if (!path)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(EdDocument) document = ed_import(path, notes, &error);
    if (!document) {
        ed_dialog_show_error(window, _("Could Not Import the Map"), error);
        return;
    }
    ed_window_add(ED_WINDOW(window), document, NULL);
    if (notes->len > 0)
        ed_dialog_show_notes(window, _("Imported With Changes"), notes);
}

static void start_pack(GtkWidget *window, const char *path, G_GNUC_UNUSED gconstpointer unused)
{
    if (!path)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(EdDocument) document = ed_pack_folder_start(path, &error);
    if (!document)
        ed_dialog_show_error(window, _("Could Not Make a Pack"), error);
    else if (!ed_window_show_open(ED_WINDOW(window),
                                  lm_source_show(ed_document_get_source(document))))
        ed_window_add(ED_WINDOW(window), document, NULL);
}

void ed_opening_choose_new_pack(EdWindow *window)
{
    ed_dialog_choose(GTK_WIDGET(window), _("Name the Pack’s Folder"), NULL, _("my-pack"),
                     start_pack, NULL);
}

static void on_pack_wanted(GtkWidget *window, G_GNUC_UNUSED const char *response, GObject *dialog)
{
    start_pack(window, g_object_get_data(dialog, FOLDER_KEY), NULL);
}

static void offer_pack(EdWindow *window, const char *folder)
{
    g_autofree char *place = ed_describe_path(folder);
    AdwMessageDialog *dialog = ed_dialog_new(GTK_WIDGET(window), _("Make a Pack?"), NULL);
    adw_message_dialog_format_body(
        dialog, _("%s holds levels. A pack puts them in order, to be played as one run."), place);
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "make", _("_Make a Pack"),
                                     NULL);
    adw_message_dialog_set_response_appearance(dialog, "make", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "make");
    g_object_set_data_full(G_OBJECT(dialog), FOLDER_KEY, g_strdup(folder), g_free);
    g_signal_connect_object(dialog, "response::make", G_CALLBACK(on_pack_wanted), window,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

void ed_opening_open(EdWindow *window, const char *path)
{
    g_autoptr(GError) error = NULL;
    LmGuess *guess = NULL;
    LmSource *source = ed_import_open(path, &guess, &error);
    if (guess || (source && source->format && source->format->unconfirmed))
        ed_format_dialog_show(window, source, guess);
    else if (source)
        ed_window_open(window, source);
    else if (ed_pack_folder_can_become_pack(path))
        offer_pack(window, path);
    else
        ed_dialog_show_error(GTK_WIDGET(window), _("Could Not Open the Level"), error);
}

static void on_chosen(GtkWidget *window, const char *path, G_GNUC_UNUSED gconstpointer unused)
{
    if (path)
        ed_opening_open(ED_WINDOW(window), path);
}

void ed_opening_choose(EdWindow *window)
{
    const EdView *view = ed_window_get_view(window);
    const char *near = view ? ed_document_get_source(ed_view_get_document(view))->path : NULL;
    ed_dialog_choose(GTK_WIDGET(window), _("Open Level"), near, NULL, on_chosen, NULL);
}

void ed_opening_choose_import(EdWindow *window)
{
    ed_dialog_choose(GTK_WIDGET(window), _("Open a Map to Import"), NULL, NULL, import, NULL);
}

void ed_opening_fill_recent(GtkMenuButton *button, G_GNUC_UNUSED gpointer unused)
{
    g_auto(GStrv) paths = ed_recent_list();
    g_autoptr(GMenu) menu = g_menu_new();
    for (char *const *path = paths; *path; path++) {
        g_autofree char *place = ed_describe_path(*path);
        g_autoptr(GString) label = g_string_new(place);
        g_string_replace(label, "_", "__", 0);
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "win.open-path", "^ay", *path);
        g_menu_append_item(menu, item);
    }
    g_autoptr(GMenu) last = g_menu_new();
    g_menu_append(last, *paths ? _("_Clear Recent Levels") : _("No Recent Levels"),
                  *paths ? "win.clear-recent" : "win.none");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(last));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static gboolean on_drop(EdWindow *window, const GValue *value)
{
    gboolean is_taken = FALSE;
    for (const GSList *file = g_value_get_boxed(value); file; file = file->next) {
        g_autofree char *path = g_file_get_path(file->data);
        on_chosen(GTK_WIDGET(window), path, NULL);
        is_taken |= path != NULL;
    }
    return is_taken;
}

void ed_opening_accept_drops(EdWindow *window)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}

static void on_recovery_response(EdWindow *window, const char *response, GObject *dialog)
{
    g_autoptr(GPtrArray) claimed = g_object_steal_data(dialog, CLAIMED_KEY);
    while (claimed && claimed->len > 0) {
        EdRecovery *recovery = g_ptr_array_steal_index(claimed, 0);
        if (g_str_equal(response, "recover"))
            ed_window_add(window, ed_recovery_get_document(recovery), recovery);
        else if (g_str_equal(response, "discard"))
            ed_recovery_discard(recovery);
        else
            ed_recovery_release(recovery);
    }
}

void ed_opening_offer_recovery(EdWindow *window)
{
    g_autoptr(GPtrArray) claimed = ed_recovery_claim_all();
    if (claimed->len == 0)
        return;
    g_ptr_array_set_free_func(claimed, (GDestroyNotify)ed_recovery_release);
    g_autoptr(GString) body = g_string_new(_("The editor stopped before these changes were saved. "
                                             "Recovering them writes nothing until you save."));
    g_string_append_c(body, '\n');
    for (guint i = 0; i < claimed->len; i++) {
        g_autofree char *name = ed_document_dup_name(ed_recovery_get_document(claimed->pdata[i]));
        g_string_append_printf(body, "\n%s", name);
    }
    AdwMessageDialog *dialog =
        ed_dialog_new(GTK_WIDGET(window), _("Recover Unsaved Changes?"), body->str);
    adw_message_dialog_add_responses(dialog, "close", _("_Later"), "discard", _("_Discard"),
                                     "recover", _("_Recover"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "recover", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "recover");
    g_object_set_data_full(G_OBJECT(dialog), CLAIMED_KEY, g_steal_pointer(&claimed),
                           (GDestroyNotify)g_ptr_array_unref);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_recovery_response), window,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}
