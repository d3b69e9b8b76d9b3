#include "ui/files.h"

#include "api/levels.h"

#include <glib/gi18n-lib.h>

#define CHOOSER_KEY "ed-chooser"
#define QUESTION_KEY "ed-close-question"

static const LmSource *source_of(const EdWindow *window)
{
    return ed_document_get_source(ed_window_get_document(window));
}

static void show_error(EdWindow *window, const char *heading, const GError *error)
{
    g_autofree char *body = lm_printable(error->message);
    GtkWidget *dialog = adw_message_dialog_new(GTK_WINDOW(window), heading, body);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_OK"));
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

static void start_beside_level(GtkFileChooser *chooser, const LmSource *source)
{
    g_autoptr(GFile) level = g_file_new_for_path(source->path ? source->path : "new");
    g_autoptr(GFile) parent = g_file_get_parent(level);
    if (parent)
        gtk_file_chooser_set_current_folder(chooser, parent, NULL);
}

/* GTK does not keep a native dialog alive, so the window does. */
static GtkFileChooser *chooser_new(EdWindow *window, const char *title, GtkFileChooserAction action,
                                   GCallback on_response)
{
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, GTK_WINDOW(window), action, NULL, NULL);
    g_object_set_data_full(G_OBJECT(window), CHOOSER_KEY, chooser, g_object_unref);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    start_beside_level(GTK_FILE_CHOOSER(chooser), source_of(window));
    g_signal_connect(chooser, "response", on_response, window);
    return GTK_FILE_CHOOSER(chooser);
}

/* NULL if the user cancelled, or chose a place that has no path. */
static char *chosen_path(GtkFileChooser *chooser, int response, EdWindow *window)
{
    if (response != GTK_RESPONSE_ACCEPT)
        return NULL;
    g_autoptr(GFile) file = gtk_file_chooser_get_file(chooser);
    char *path = file ? g_file_get_path(file) : NULL;
    if (!path) {
        g_autoptr(GError) error = g_error_new_literal(G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                                                      _("Choose a folder on this computer."));
        show_error(window, _("Cannot Use That Location"), error);
    }
    return path;
}

static void on_open_response(GtkFileChooser *chooser, int response, EdWindow *window)
{
    g_autofree char *path = chosen_path(chooser, response, window);
    if (!path)
        return;
    g_autoptr(GError) error = NULL;
    LmSource *source = lm_source_open(path, &error);
    if (source)
        ed_window_open(window, source);
    else
        show_error(window, _("Could Not Open the Level"), error);
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *pattern)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    gtk_file_filter_add_pattern(filter, pattern);
    gtk_file_chooser_add_filter(chooser, filter);
}

void ed_files_open(EdWindow *window)
{
    GtkFileChooser *chooser = chooser_new(window, _("Open Level"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                          G_CALLBACK(on_open_response));
    add_filter(chooser, _("Levels"), "*.[tT][xX][tT]");
    add_filter(chooser, _("All Files"), "*");
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static gboolean write_level(EdWindow *window, const char *path)
{
    g_autoptr(GError) error = NULL;
    if (ed_document_save(ed_window_get_document(window), path, &error))
        return TRUE;
    show_error(window, _("Could Not Save the Level"), error);
    return FALSE;
}

static void on_save_response(GtkFileChooser *chooser, int response, EdWindow *window)
{
    g_autofree char *path = chosen_path(chooser, response, window);
    if (path)
        write_level(window, path);
}

static void on_last_save_response(GtkFileChooser *chooser, int response, EdWindow *window)
{
    g_autofree char *path = chosen_path(chooser, response, window);
    if (path && write_level(window, path))
        gtk_window_destroy(GTK_WINDOW(window));
}

static void ask_where_to_save(EdWindow *window, GCallback on_response)
{
    GtkFileChooser *chooser =
        chooser_new(window, _("Save Level"), GTK_FILE_CHOOSER_ACTION_SAVE, on_response);
    g_autofree char *name = lm_source_base_name(source_of(window));
    gtk_file_chooser_set_current_name(chooser, name);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void ed_files_save_as(EdWindow *window)
{
    ask_where_to_save(window, G_CALLBACK(on_save_response));
}

void ed_files_save(EdWindow *window)
{
    if (source_of(window)->path)
        write_level(window, NULL);
    else
        ed_files_save_as(window);
}

static void on_close_response(EdWindow *window, const char *response, GtkWindow *dialog)
{
    /* The dialog outlives this call, and GTK would leave it pointing at a destroyed window. */
    gtk_window_set_transient_for(dialog, NULL);
    g_object_set_data(G_OBJECT(window), QUESTION_KEY, NULL);
    const gboolean save = g_str_equal(response, "save");
    if (save && !source_of(window)->path)
        ask_where_to_save(window, G_CALLBACK(on_last_save_response));
    else if (save ? write_level(window, NULL) : g_str_equal(response, "discard"))
        gtk_window_destroy(GTK_WINDOW(window));
}

void ed_files_confirm_close(EdWindow *window)
{
    if (g_object_get_data(G_OBJECT(window), QUESTION_KEY))
        return;
    g_autofree char *name = ed_document_dup_name(ed_window_get_document(window));
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(window), _("Save Changes?"), NULL));
    adw_message_dialog_format_body(dialog, _("“%s” has changes that will be lost unless saved."),
                                   name);
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "discard", _("_Discard"),
                                     "save", _("_Save"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_close_response), window,
                            G_CONNECT_SWAPPED);
    g_object_set_data(G_OBJECT(window), QUESTION_KEY, dialog);
    gtk_window_present(GTK_WINDOW(dialog));
}
