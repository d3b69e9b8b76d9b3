#include "ui/maze/page-parts.h"

#include "draw/thumbnail.h"
#include "model/maze/blank.h"
#include "ui/dialogs.h"

#include <glib/gi18n-lib.h>

enum {
    PREVIEW_WIDTH = 220,
    PREVIEW_HEIGHT = 170,
};

typedef struct {
    EdCanvas *canvas;
    AdwMessageDialog *dialog;
    GtkEditable *sides[LM_DIRECTION_COUNT];
    GtkEditable *sizes[2]; /* the width and the height, which move the right and the bottom side */
    gboolean is_following;
    GtkWidget *preview;
} Form;

/* From the text, which is ahead of the spin button's value while somebody types. */
static int number_in(GtkEditable *side)
{
    const gint64 number = g_ascii_strtoll(gtk_editable_get_text(side), NULL, 10);
    return (int)CLAMP(number, -LM_MAZE_MAX_SIDE, LM_MAZE_MAX_SIDE);
}

static EdMargins margins_of(const Form *form)
{
    return (EdMargins){number_in(form->sides[LM_LEFT]), number_in(form->sides[LM_UP]),
                       number_in(form->sides[LM_RIGHT]), number_in(form->sides[LM_DOWN])};
}

static void draw_preview(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                         gpointer data)
{
    const Form *form = data;
    const LmGrid *grid = &ed_draft_get_map(ed_canvas_get_draft(form->canvas))->grid;
    if (lm_grid_size(grid) == 0 || !ed_resize_is_possible(grid, margins_of(form)))
        return;
    g_auto(LmGrid) resized = {0};
    ed_resize(grid, margins_of(form), &resized);
    ed_draw_small_maze(cr, &resized, width, height);
}

/* Typing a side changes the size, and typing a size changes a side. */
static void show_size(Form *form, const GtkEditable *changed)
{
    const LmGrid *grid = &ed_draft_get_map(ed_canvas_get_draft(form->canvas))->grid;
    if (form->is_following)
        return;
    form->is_following = TRUE;
    for (int axis = 0; axis < 2; axis++) {
        GtkEditable *far_side = form->sides[axis ? LM_DOWN : LM_RIGHT];
        const int rest =
            (axis ? grid->height : grid->width) + number_in(form->sides[axis ? LM_UP : LM_LEFT]);
        if (changed == form->sizes[axis])
            gtk_spin_button_set_value(GTK_SPIN_BUTTON(far_side),
                                      number_in(form->sizes[axis]) - rest);
        else
            gtk_spin_button_set_value(GTK_SPIN_BUTTON(form->sizes[axis]),
                                      rest + number_in(far_side));
    }
    form->is_following = FALSE;
    adw_message_dialog_set_response_enabled(form->dialog, "resize",
                                            ed_resize_is_possible(grid, margins_of(form)));
    gtk_widget_queue_draw(form->preview);
}

static void on_resize(const Form *form)
{
    ed_tools_resize(ed_canvas_get_tools(form->canvas), margins_of(form));
}

static GtkWidget *field_new(Form *form, GtkEditable **field, const char *name)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(-LM_MAZE_MAX_SIDE, LM_MAZE_MAX_SIDE, 1);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), 0);
    gtk_editable_set_width_chars(GTK_EDITABLE(spin), 4);
    g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "activates-default", TRUE, NULL);
    g_signal_connect_swapped(spin, "changed", G_CALLBACK(show_size), form);
    *field = GTK_EDITABLE(spin);
    GtkWidget *label = gtk_label_new_with_mnemonic(name);
    gtk_label_set_mnemonic_widget(GTK_LABEL(label), spin);
    gtk_accessible_update_property(GTK_ACCESSIBLE(spin), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   gtk_label_get_text(GTK_LABEL(label)), -1);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    g_object_set(box, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(box), label);
    gtk_box_append(GTK_BOX(box), spin);
    return box;
}

static void form_free(gpointer data)
{
    Form *form = data;
    g_object_unref(form->canvas);
    g_free(form);
}

void ed_resize_dialog_show(EdCanvas *canvas)
{
    static const char *const names[] = {N_("_Top"), N_("_Left"), N_("_Bottom"), N_("Ri_ght")};
    const LmMapFormat *format = ed_draft_get_map(ed_canvas_get_draft(canvas))->format;
    if (format->width > 0 || format->height > 0) {
        gtk_widget_activate_action(GTK_WIDGET(canvas), "win.notify", "s",
                                   _("The map’s format fixes its size"));
        return;
    }
    Form *form = g_new0(Form, 1);
    form->canvas = g_object_ref(canvas);
    form->dialog = ed_dialog_new(GTK_WIDGET(canvas), _("Resize Maze"), NULL);
    g_object_set_data_full(G_OBJECT(form->dialog), "ed-form", form, form_free);
    adw_message_dialog_format_body(
        form->dialog,
        _("Give a size, or add rows or columns on any side, or remove them with a "
          "negative number. A side can have %d to %d cells."),
        ED_BLANK_MIN_SIDE, LM_MAZE_MAX_SIDE);
    if (format->player_at.count + format->ghosts_at.count > 0) {
        g_autofree char *body =
            g_strconcat(adw_message_dialog_get_body(form->dialog), "\n\n",
                        _("Where the player or the ghosts start is set in mazekit.ini and in the "
                          "game. If those cells move, change that yourself."),
                        NULL);
        adw_message_dialog_set_body(form->dialog, body);
    }
    adw_message_dialog_add_responses(form->dialog, "cancel", _("_Cancel"), "resize", _("_Resize"),
                                     NULL);
    adw_message_dialog_set_response_appearance(form->dialog, "resize", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(form->dialog, "resize");
    g_signal_connect_swapped(form->dialog, "response::resize", G_CALLBACK(on_resize), form);

    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6, "halign",
                                 GTK_ALIGN_CENTER, NULL);
    gtk_grid_attach(grid, field_new(form, &form->sizes[0], _("_Width")), 0, -1, 1, 1);
    gtk_grid_attach(grid, field_new(form, &form->sizes[1], _("_Height")), 2, -1, 1, 1);
    form->preview = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PREVIEW_WIDTH,
                                 "content-height", PREVIEW_HEIGHT, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(form->preview), draw_preview, form, NULL);
    gtk_grid_attach(grid, form->preview, 1, 1, 1, 1);
    for (LmDirection side = LM_UP; side < LM_NO_DIRECTION; side++)
        gtk_grid_attach(grid, field_new(form, &form->sides[side], _(names[side])),
                        1 + lm_direction_dx(side), 1 + lm_direction_dy(side), 1, 1);
    adw_message_dialog_set_extra_child(form->dialog, GTK_WIDGET(grid));
    show_size(form, NULL);
    gtk_window_present(GTK_WINDOW(form->dialog));
    gtk_widget_grab_focus(GTK_WIDGET(form->sizes[0]));
}
