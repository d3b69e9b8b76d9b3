/* Tuning a pack to a curve: the question, the wait, and the changes to approve. */
#include "api/curve.h"
#include "model/background.h"
#include "ui/dialogs.h"
#include "ui/pack/parts.h"

#include <glib/gi18n-lib.h>

#define DATA_KEY "ed-tuning"

typedef struct {
    LmSource *pack;
    double ends[2];
} Job;

static void free_job(gpointer data)
{
    Job *job = data;
    lm_source_free(job->pack);
    g_free(job);
}

static void tune(GTask *task, G_GNUC_UNUSED gpointer page, gpointer data,
                 G_GNUC_UNUSED GCancellable *cancellable)
{
    const Job *job = data;
    const LmTuneOptions options = {.seed = LM_PROVE_SEED,
                                   .progress = {ed_background_goes_on, task}};
    GError *error = NULL;
    GArray *steps = lm_curve_tune(job->pack, job->ends[0], job->ends[1], &options, &error);
    if (steps)
        g_task_return_pointer(task, steps, (GDestroyNotify)g_array_unref);
    else
        g_task_return_error(task, error);
}

static void on_approved(GtkWidget *page, G_GNUC_UNUSED const char *response, GObject *dialog)
{
    g_autoptr(GError) error = NULL;
    if (!lm_curve_save(g_object_get_data(dialog, DATA_KEY), &error))
        ed_dialog_show_error(page, _("Could Not Save the Level"), error);
}

static char *describe(const GArray *steps)
{
    GString *text = g_string_new(NULL);
    for (guint each = 0; each < steps->len; each++) {
        const LmCurveStep *step = &g_array_index(steps, LmCurveStep, each);
        const LmTuning *tuning = step->tuning;
        const LmAdvice *advice = tuning->advice->len > 0 ? tuning->advice->pdata[0] : NULL;
        g_autofree char *name = lm_printable(step->entry);
        g_string_append_printf(text, "%s%s: %.0f → %.0f\n%s", each > 0 ? "\n\n" : "", name,
                               tuning->hardness,
                               advice ? advice->rating->hardness : tuning->hardness,
                               !tuning->reached ? lm_tuning_explain_miss(tuning)
                               : advice         ? advice->message
                                                : _("It is there already."));
    }
    return g_string_free(text, FALSE);
}

static void on_tuned(GObject *page, GAsyncResult *result, gpointer waiting)
{
    g_autoptr(GError) error = NULL;
    GArray *steps = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    gtk_window_close(waiting);
    if (!steps) {
        ed_dialog_show_error(GTK_WIDGET(page), _("Could Not Tune the Pack"), error);
        return;
    }
    const gboolean is_reached = lm_curve_is_reached(steps);
    AdwMessageDialog *dialog =
        ed_dialog_new(GTK_WIDGET(page),
                      is_reached ? _("Save These Changes?") : _("Could Not Tune the Pack"), NULL);
    g_autofree char *text = describe(steps);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0,
                                    "yalign", 0.0, "max-width-chars", 56, NULL);
    adw_message_dialog_set_extra_child(
        dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                             GTK_POLICY_NEVER, "width-request", 440, "height-request", 320, NULL));
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "save", _("_Save"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_response_enabled(dialog, "save", is_reached);
    g_object_set_data_full(G_OBJECT(dialog), DATA_KEY, steps, (GDestroyNotify)g_array_unref);
    g_signal_connect_object(dialog, "response::save", G_CALLBACK(on_approved), page,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_asked(GtkWidget *page, G_GNUC_UNUSED const char *response, AdwMessageDialog *dialog)
{
    Job *job = g_new(Job, 1);
    job->pack =
        lm_source_copy(ed_pack_draft_get_source(g_object_get_data(G_OBJECT(dialog), DATA_KEY)));
    for (int end = 0; end < 2; end++) {
        GtkSpinButton *spin = GTK_SPIN_BUTTON(
            gtk_grid_get_child_at(GTK_GRID(adw_message_dialog_get_extra_child(dialog)), end, 1));
        gtk_spin_button_update(spin);
        job->ends[end] = gtk_spin_button_get_value(spin);
    }
    g_autoptr(GTask) task =
        ed_dialog_new_task(page, _("Tuning the Pack"),
                           _("Bots try changes to each maze. Nothing is written yet."), on_tuned);
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, tune);
}

void ed_pack_tune_ask(GtkWidget *page, EdPackDraft *draft)
{
    AdwMessageDialog *dialog = ed_dialog_new(
        page, _("Tune the Pack"),
        _("The hardness runs evenly from the first maze to the last, on a scale from 0 to 100."));
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 12, "halign",
                                 GTK_ALIGN_CENTER, NULL);
    for (int end = 0; end < 2; end++) {
        GtkWidget *spin = gtk_spin_button_new_with_range(0, 100, 1);
        GtkWidget *label = gtk_label_new_with_mnemonic(end ? _("_Last maze") : _("_First maze"));
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), end ? 55 : 10);
        g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "activates-default", TRUE,
                     NULL);
        gtk_label_set_mnemonic_widget(GTK_LABEL(label), spin);
        gtk_grid_attach(grid, label, end, 0, 1, 1);
        gtk_grid_attach(grid, spin, end, 1, 1, 1);
    }
    adw_message_dialog_set_extra_child(dialog, GTK_WIDGET(grid));
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "tune", _("_Tune"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "tune", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "tune");
    g_object_set_data_full(G_OBJECT(dialog), DATA_KEY, g_object_ref(draft), g_object_unref);
    g_signal_connect_object(dialog, "response::tune", G_CALLBACK(on_asked), page,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}
