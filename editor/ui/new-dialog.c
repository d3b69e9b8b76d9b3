#include "maze/generate/generate.h"
#include "maze/legend.h"
#include "model/background.h"
#include "model/maze/blank.h"
#include "model/quest/blank.h"
#include "quest/format/quest.h"
#include "ui/dialogs.h"
#include "ui/opening.h"
#include "ui/window-actions.h"
#include "ui/window.h"

#include <glib/gi18n-lib.h>

static void generate(GTask *task, G_GNUC_UNUSED gpointer dialog, gpointer data,
                     G_GNUC_UNUSED GCancellable *cancellable)
{
    LmGenerateOptions *options = data;
    options->progress = (LmProgress){ed_background_goes_on, task};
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

/* Generating a maze in a thread, behind a dialog that can cancel it. */
static void ed_generating_start(EdWindow *window, const LmGenerateOptions *options)
{
    g_autoptr(GTask) task = ed_dialog_new_task(
        GTK_WIDGET(window), _("Generating a Maze"),
        _("Each candidate is played, to prove that it can be won."), on_generated);
    g_task_set_task_data(task, g_memdup2(options, sizeof *options), g_free);
    g_task_run_in_thread(task, generate);
}

#define BUILDER_KEY "ed-new-dialog"

enum {
    MAX_SEED = 999999
};

static gpointer part(GtkBuilder *builder, const char *id)
{
    return gtk_builder_get_object(builder, id);
}

static void prepare(GtkBuilder *builder, const char *id, int min, int max, int value)
{
    GtkSpinButton *spin = part(builder, id);
    gtk_spin_button_set_range(spin, min, max);
    gtk_spin_button_set_increments(spin, 1, 10);
    gtk_spin_button_set_value(spin, value);
    /* A spin button has no "activates-default" of its own before GTK 4.14. */
    g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "activates-default", TRUE, NULL);
}

static int read_number(GtkBuilder *builder, const char *id)
{
    gtk_spin_button_update(part(builder, id));
    return gtk_spin_button_get_value_as_int(part(builder, id));
}

static void on_choice(GtkBuilder *builder)
{
    const LmGenerateOptions usual = LM_GENERATE_DEFAULTS;
    const gboolean is_quest = gtk_toggle_button_get_active(part(builder, "quest"));
    adw_message_dialog_set_body(part(builder, "dialog"),
                                is_quest ? _("Choose the size of the text adventure’s grid.")
                                         : _("Choose the size in cells, with the outer wall."));
    if (gtk_toggle_button_get_active(part(builder, "pack"))) {
        adw_message_dialog_set_body(part(builder, "dialog"),
                                    _("A pack is a folder of levels that are played in order."));
    } else if (is_quest) {
        prepare(builder, "width", ED_QUEST_BLANK_MIN_SIDE, LM_QUEST_MAX_SIDE, ED_QUEST_BLANK_SIDE);
        prepare(builder, "height", 1, LM_QUEST_MAX_SIDE, ED_QUEST_BLANK_SIDE);
    } else if (gtk_toggle_button_get_active(part(builder, "generated"))) {
        prepare(builder, "width", LM_GENERATE_MIN_WIDTH, LM_GENERATE_MAX_SIDE, usual.width);
        prepare(builder, "height", LM_GENERATE_MIN_HEIGHT, LM_GENERATE_MAX_SIDE, usual.height);
    } else {
        prepare(builder, "width", ED_BLANK_MIN_SIDE, LM_MAZE_MAX_SIDE, ED_BLANK_WIDTH);
        prepare(builder, "height", ED_BLANK_MIN_SIDE, LM_MAZE_MAX_SIDE, ED_BLANK_HEIGHT);
    }
}

static void on_response(GtkWindow *dialog, const char *response, GtkBuilder *builder)
{
    EdWindow *window = ED_WINDOW(gtk_window_get_transient_for(dialog));
    LmGenerateOptions options = LM_GENERATE_DEFAULTS;
    options.width = read_number(builder, "width");
    options.height = read_number(builder, "height");
    options.ghosts = read_number(builder, "ghosts");
    options.teleports = read_number(builder, "teleports");
    options.seed = (guint64)read_number(builder, "seed");
    options.grade = (LmGrade)gtk_drop_down_get_selected(part(builder, "grade"));
    const gboolean generates = gtk_toggle_button_get_active(part(builder, "generated"));
    const gboolean is_quest = gtk_toggle_button_get_active(part(builder, "quest"));
    const gboolean is_pack = gtk_toggle_button_get_active(part(builder, "pack"));
    g_signal_handlers_disconnect_by_data(part(builder, "pack"), builder);
    g_signal_handlers_disconnect_by_data(part(builder, "quest"), builder);
    g_signal_handlers_disconnect_by_data(part(builder, "generated"), builder);
    g_signal_handlers_disconnect_by_data(dialog, builder);
    gtk_window_set_transient_for(dialog, NULL);
    g_object_set_data(G_OBJECT(window), BUILDER_KEY, NULL);
    if (!g_str_equal(response, "create"))
        return;
    if (is_pack)
        ed_opening_choose_new_pack(window);
    else if (generates)
        ed_generating_start(window, &options);
    else if (is_quest)
        ed_window_open(window, ed_quest_blank_source(options.width, options.height));
    else
        ed_window_open(window, ed_blank_source(options.width, options.height));
}

void ed_new_dialog_show(EdWindow *window)
{
    const LmGenerateOptions usual = LM_GENERATE_DEFAULTS;
    GtkBuilder *builder = gtk_builder_new_from_resource("/org/mazekit/Editor/new-dialog.ui");
    /* The window may be closed before the dialog is answered. */
    g_object_set_data_full(G_OBJECT(window), BUILDER_KEY, builder, g_object_unref);
    on_choice(builder);
    prepare(builder, "ghosts", 0, LM_GENERATE_MAX_GHOSTS, usual.ghosts);
    prepare(builder, "teleports", 0, LM_GENERATE_MAX_TELEPORTS, usual.teleports);
    prepare(builder, "seed", 0, MAX_SEED, g_random_int_range(1, MAX_SEED));
    g_autoptr(GtkStringList) grades = gtk_string_list_new((const char *[]){_("any"), NULL});
    for (LmGrade grade = LM_GRADE_TRIVIAL; grade <= LM_GRADE_BRUTAL; grade++)
        gtk_string_list_append(grades, lm_grade_label(grade));
    gtk_drop_down_set_model(part(builder, "grade"), G_LIST_MODEL(grades));
    g_signal_connect_swapped(part(builder, "generated"), "toggled", G_CALLBACK(on_choice), builder);
    g_signal_connect_swapped(part(builder, "quest"), "toggled", G_CALLBACK(on_choice), builder);
    g_signal_connect_swapped(part(builder, "pack"), "toggled", G_CALLBACK(on_choice), builder);
    g_signal_connect(part(builder, "dialog"), "response", G_CALLBACK(on_response), builder);
    gtk_window_set_transient_for(part(builder, "dialog"), GTK_WINDOW(window));
    gtk_window_present(part(builder, "dialog"));
    gtk_widget_grab_focus(part(builder, "width"));
}
