#include "ui/new-dialog.h"

#include "maze/legend.h"
#include "model/blank.h"

static void prepare_side(GtkBuilder *builder, const char *id, int value)
{
    GtkSpinButton *side = GTK_SPIN_BUTTON(gtk_builder_get_object(builder, id));
    gtk_spin_button_set_range(side, ED_BLANK_MIN_SIDE, LM_MAZE_MAX_SIDE);
    gtk_spin_button_set_increments(side, 1, 10);
    gtk_spin_button_set_value(side, value);
    /* A spin button has no "activates-default" of its own before GTK 4.14. */
    g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(side)), "activates-default", TRUE, NULL);
    g_object_set_data(gtk_builder_get_object(builder, "dialog"), id, side);
}

static int read_side(GObject *dialog, const char *id)
{
    GtkSpinButton *side = g_object_get_data(dialog, id);
    gtk_spin_button_update(side);
    return gtk_spin_button_get_value_as_int(side);
}

static void on_create(GObject *dialog, G_GNUC_UNUSED const char *response, EdWindow *window)
{
    ed_window_open(window,
                   ed_blank_source(read_side(dialog, "width"), read_side(dialog, "height")));
}

void ed_new_dialog_show(EdWindow *window)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/mazekit/Editor/new-dialog.ui");
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
    prepare_side(builder, "width", ED_BLANK_WIDTH);
    prepare_side(builder, "height", ED_BLANK_HEIGHT);
    g_signal_connect_object(dialog, "response::create", G_CALLBACK(on_create), window, 0);
    gtk_window_set_transient_for(dialog, GTK_WINDOW(window));
    gtk_window_present(dialog);
    gtk_widget_grab_focus(GTK_WIDGET(gtk_builder_get_object(builder, "width")));
}
