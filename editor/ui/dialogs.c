#include "ui/dialogs.h"

#include "base/chars.h"

#include <glib/gi18n-lib.h>

#define CHOICE_KEY "ed-choice"
#define NAMING_KEY "ed-naming"

typedef struct {
    GtkFileChooserNative *chooser;
    EdChosen chosen;
    gconstpointer data;
} Choice;

/* The dialog outlives its response, and GTK would leave it pointing at a destroyed window. */
static void leave_parent(GtkWindow *dialog)
{
    gtk_window_set_transient_for(dialog, NULL);
}

AdwMessageDialog *ed_dialog_new(GtkWidget *owner, const char *heading, const char *body)
{
    GtkWidget *dialog =
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(owner)), heading, body);
    g_signal_connect(dialog, "response", G_CALLBACK(leave_parent), NULL);
    return ADW_MESSAGE_DIALOG(dialog);
}

static void present_message(AdwMessageDialog *dialog)
{
    adw_message_dialog_add_response(dialog, "close", _("_OK"));
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

void ed_dialog_show_error(GtkWidget *owner, const char *heading, const GError *error)
{
    g_autofree char *body = lm_printable(error->message);
    present_message(ed_dialog_new(owner, heading, body));
}

void ed_dialog_show_notes(GtkWidget *owner, const char *heading, const GPtrArray *notes)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < notes->len; i++)
        g_string_append_printf(text, "%s• %s", i > 0 ? "\n" : "", (const char *)notes->pdata[i]);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text->str, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, NULL);
    AdwMessageDialog *dialog = ed_dialog_new(owner, heading, NULL);
    adw_message_dialog_set_extra_child(dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child",
                                                            label, "hscrollbar-policy",
                                                            GTK_POLICY_NEVER, "min-content-height",
                                                            160, "width-request", 380, NULL));
    present_message(dialog);
}

typedef struct {
    EdNamed named;
    gconstpointer data;
} Naming;

static char *typed_name(AdwMessageDialog *dialog)
{
    GtkEditable *entry = GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog));
    return g_strstrip(lm_printable(gtk_editable_get_text(entry)));
}

static void on_name_typed(AdwMessageDialog *dialog)
{
    g_autofree char *name = typed_name(dialog);
    adw_message_dialog_set_response_enabled(dialog, "accept", *name != '\0');
}

static void on_named(GtkWidget *owner, G_GNUC_UNUSED const char *response, AdwMessageDialog *dialog)
{
    const Naming *naming = g_object_get_data(G_OBJECT(dialog), NAMING_KEY);
    g_autofree char *name = typed_name(dialog);
    if (*name != '\0' && gtk_widget_get_root(owner))
        naming->named(owner, name, naming->data);
}

void ed_dialog_ask_name(GtkWidget *owner, const char *heading, const char *suggestion,
                        EdNamed named, gconstpointer data)
{
    AdwMessageDialog *dialog = ed_dialog_new(owner, heading, NULL);
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "text", suggestion, "activates-default", TRUE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Name"),
                                   -1);
    adw_message_dialog_set_extra_child(dialog, entry);
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "accept", _("_OK"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "accept");
    const Naming naming = {named, data};
    g_object_set_data_full(G_OBJECT(dialog), NAMING_KEY, g_memdup2(&naming, sizeof naming), g_free);
    g_signal_connect_object(entry, "changed", G_CALLBACK(on_name_typed), dialog, G_CONNECT_SWAPPED);
    g_signal_connect_object(dialog, "response::accept", G_CALLBACK(on_named), owner,
                            G_CONNECT_SWAPPED);
    on_name_typed(dialog);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(entry);
}

static void free_choice(gpointer data)
{
    g_autofree Choice *choice = data;
    g_object_unref(choice->chooser);
}

static void on_response(GtkFileChooser *chooser, int response, GtkWidget *owner)
{
    const Choice *choice = g_object_get_data(G_OBJECT(owner), CHOICE_KEY);
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    g_autofree char *path = file ? g_file_get_path(file) : NULL;
    if (file && !path)
        present_message(ed_dialog_new(owner, _("Cannot Use That Location"),
                                      _("Choose a folder on this computer.")));
    choice->chosen(owner, path, choice->data);
}

void ed_dialog_choose(GtkWidget *owner, const char *title, const char *near, const char *name,
                      EdChosen chosen, gconstpointer data)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        title, GTK_WINDOW(gtk_widget_get_root(owner)),
        name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    /* GTK does not keep a native dialog alive, so the owner does. */
    const Choice choice = {chooser, chosen, data};
    g_object_set_data_full(G_OBJECT(owner), CHOICE_KEY, g_memdup2(&choice, sizeof choice),
                           free_choice);
    g_autoptr(GFile) level = g_file_new_for_path(near ? near : "new");
    g_autoptr(GFile) parent = g_file_get_parent(level);
    if (parent)
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), parent, NULL);
    if (name)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    g_signal_connect(chooser, "response", G_CALLBACK(on_response), owner);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

char *ed_describe_path(const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *home = g_strconcat(g_get_home_dir(), "/", NULL);
    g_autofree char *brief =
        g_str_has_prefix(absolute, home) ? g_strconcat("~/", absolute + strlen(home), NULL) : NULL;
    return lm_printable(brief ? brief : absolute);
}

GTask *ed_dialog_new_task(GtkWidget *owner, const char *heading, const char *body,
                          GAsyncReadyCallback done)
{
    AdwMessageDialog *dialog = ed_dialog_new(owner, heading, body);
    adw_message_dialog_set_extra_child(
        dialog, g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, "height-request", 32, NULL));
    adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_signal_connect_object(dialog, "unmap", G_CALLBACK(g_cancellable_cancel), cancellable,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
    return g_task_new(owner, cancellable, done, dialog);
}
