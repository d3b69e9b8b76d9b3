#include "ui/generating.h"

#include "ui/dialogs.h"

#include <glib/gi18n-lib.h>

static gboolean carry_on(G_GNUC_UNUSED double share, void *cancellable)
{
    return !g_cancellable_is_cancelled(cancellable);
}

static void generate(GTask *task, G_GNUC_UNUSED gpointer dialog, gpointer data,
                     GCancellable *cancellable)
{
    LmGenerateOptions *options = data;
    options->progress = (LmProgress){carry_on, cancellable};
    GError *error = NULL;
    LmGenerated *generated = lm_generate(options, &error);
    if (generated)
        g_task_return_pointer(task, generated, (GDestroyNotify)lm_generated_free);
    else
        g_task_return_error(task, error);
}

/* Closing the dialog or its window cancels the task, so the window is there if it was not. */
static void on_generated(G_GNUC_UNUSED GObject *object, GAsyncResult *result, gpointer dialog)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LmGenerated) generated = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    GtkWindow *window = gtk_window_get_transient_for(dialog);
    gtk_window_close(dialog);
    if (!generated) {
        ed_dialog_show_error(GTK_WIDGET(window), _("Could Not Generate a Maze"), error);
        return;
    }
    g_autoptr(EdDocument) document =
        ed_document_new_unsaved(g_steal_pointer(&generated->source), NULL);
    ed_document_keep_proof(document, generated->proof, NULL);
    EdView *view = ed_window_add(ED_WINDOW(window), document, NULL);
    const LmGenerateOptions *options = g_task_get_task_data(G_TASK(result));
    if (options->grade != LM_GRADE_UNKNOWN && options->grade != generated->rating->grade)
        ed_view_toast(view, _("No maze had that rating, so this is the nearest"));
}

void ed_generating_start(EdWindow *window, const LmGenerateOptions *options)
{
    AdwMessageDialog *dialog =
        ed_dialog_new(GTK_WIDGET(window), _("Generating a Maze"),
                      _("Each candidate is played, to prove that it can be won."));
    adw_message_dialog_set_extra_child(
        dialog, g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, "height-request", 32, NULL));
    adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_signal_connect_object(dialog, "unmap", G_CALLBACK(g_cancellable_cancel), cancellable,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, on_generated, dialog);
    g_task_set_task_data(task, g_memdup2(options, sizeof *options), g_free);
    g_task_run_in_thread(task, generate);
}
