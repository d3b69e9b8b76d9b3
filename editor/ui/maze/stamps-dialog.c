#include "ui/maze/page-parts.h"

#include "draw/thumbnail.h"
#include "model/maze/stamps.h"
#include "ui/dialogs.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

enum {
    PICTURE_WIDTH = 84,
    PICTURE_HEIGHT = 48,
};

typedef struct {
    EdCanvas *canvas;
    AdwMessageDialog *dialog;
    GArray *stamps;
    LmPoint corner;
    GtkWidget *trouble;
} Form;

static void form_free(gpointer data)
{
    Form *form = data;
    g_object_unref(form->canvas);
    g_array_unref(form->stamps);
    g_free(form);
}

static const EdStamp *stamp_of(const Form *form, GtkWidget *part)
{
    GtkWidget *row = gtk_widget_get_ancestor(part, GTK_TYPE_LIST_BOX_ROW);
    return &g_array_index(form->stamps, EdStamp, gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)));
}

static void show_trouble(const Form *form, const GError *error)
{
    g_autofree char *text = lm_printable(error ? error->message : "");
    gtk_label_set_text(GTK_LABEL(form->trouble), text);
    gtk_widget_set_visible(form->trouble, error != NULL);
}

static void draw_stamp(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer form)
{
    ed_draw_small_maze(cr, &stamp_of(form, GTK_WIDGET(area))->grid, width, height);
}

/* Undo does not reach the stamps, so the row stays, and a second click brings its stamp back. */
static void on_bin_toggled(GtkToggleButton *bin, const Form *form)
{
    const EdStamp *stamp = stamp_of(form, GTK_WIDGET(bin));
    const gboolean removes = gtk_toggle_button_get_active(bin);
    g_autofree char *rows = lm_grid_format(&stamp->grid);
    g_autoptr(GError) error = NULL;
    if (removes ? ed_stamps_remove(stamp->name, &error) : ed_stamps_add(stamp->name, rows, &error))
        ed_widget_set_style(gtk_widget_get_parent(GTK_WIDGET(bin)), "dim-label", removes);
    const char *label = removes ? _("Restore Stamp") : _("Delete Stamp");
    gtk_button_set_icon_name(GTK_BUTTON(bin),
                             removes ? "edit-undo-symbolic" : "user-trash-symbolic");
    gtk_widget_set_tooltip_text(GTK_WIDGET(bin), label);
    ed_widget_set_label(bin, label);
    show_trouble(form, error);
}

static void on_row_activated(const Form *form, GtkWidget *row)
{
    ed_tools_stamp(ed_canvas_get_tools(form->canvas), stamp_of(form, row), form->corner);
    gtk_window_close(GTK_WINDOW(form->dialog));
}

static GtkWidget *row_new(Form *form, const EdStamp *stamp)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 12, NULL);
    GtkDrawingArea *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH,
                                           "content-height", PICTURE_HEIGHT, NULL);
    gtk_drawing_area_set_draw_func(picture, draw_stamp, form, NULL);
    gtk_box_append(box, GTK_WIDGET(picture));
    GtkWidget *name = ed_paragraph_new(stamp->name, NULL);
    gtk_widget_set_hexpand(name, TRUE);
    gtk_box_append(box, name);
    if (!stamp->is_built_in) {
        GtkWidget *bin =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", "user-trash-symbolic", "tooltip-text",
                         _("Delete Stamp"), "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
        ed_widget_set_label(bin, _("Delete Stamp"));
        g_signal_connect(bin, "toggled", G_CALLBACK(on_bin_toggled), form);
        gtk_box_append(box, bin);
    }
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    ed_widget_set_label(row, stamp->name);
    return row;
}

void ed_stamps_dialog_show(EdCanvas *canvas, LmPoint corner)
{
    g_autoptr(GError) error = NULL;
    Form *form = g_new(Form, 1);
    *form = (Form){
        .canvas = g_object_ref(canvas),
        .dialog = ed_dialog_new(GTK_WIDGET(canvas), _("Stamps"),
                                _("Choose one, and then drag it into place. To make your own, "
                                  "select cells and press Ctrl+D.")),
        .stamps = ed_stamps_list(&error),
        .corner = corner,
        .trouble = ed_paragraph_new("", "error"),
    };
    g_object_set_data_full(G_OBJECT(form->dialog), "ed-form", form, form_free);
    GtkListBox *list =
        g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                     (const char *[]){"boxed-list", "stamps", NULL}, NULL);
    for (guint i = 0; i < form->stamps->len; i++)
        gtk_list_box_append(list, row_new(form, &g_array_index(form->stamps, EdStamp, i)));
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_row_activated), form);
    GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
    gtk_box_append(column, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list,
                                        "hscrollbar-policy", GTK_POLICY_NEVER, "max-content-height",
                                        320, "propagate-natural-height", TRUE, NULL));
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_widget_get_parent(GTK_WIDGET(list))), TRUE);
    gtk_box_append(column, form->trouble);
    show_trouble(form, error);
    adw_message_dialog_set_extra_child(form->dialog, GTK_WIDGET(column));
    adw_message_dialog_add_response(form->dialog, "close", _("_Close"));
    gtk_window_present(GTK_WINDOW(form->dialog));
    gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(list, 0)));
}

static void keep_selection(GtkWidget *canvas, const char *name, G_GNUC_UNUSED gconstpointer unused)
{
    g_autofree char *rows = ed_tools_copy(ed_canvas_get_tools(ED_CANVAS(canvas)));
    g_autoptr(GError) error = NULL;
    if (!rows)
        return;
    if (ed_stamps_add(name, rows, &error))
        gtk_widget_activate_action(canvas, "win.notify", "s", _("Kept. Press S to place it."));
    else
        ed_dialog_show_error(canvas, _("Could Not Keep the Stamp"), error);
}

void ed_stamps_dialog_ask_name(EdCanvas *canvas)
{
    ed_dialog_ask_name(GTK_WIDGET(canvas), _("Name the Stamp"), "", keep_selection, NULL);
}
