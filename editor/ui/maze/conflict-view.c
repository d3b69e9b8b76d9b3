/* Both versions of a maze with conflict markers, side by side. A click takes a cell from one. */
#include "draw/raster.h"
#include "model/maze/conflict.h"
#include "ui/maze/page-parts.h"

#include <glib/gi18n-lib.h>

#define VIEW_KEY "ed-conflict-view"

typedef struct {
    EdDocument *document;
    EdConflict *conflict; /* or NULL */
    EdRaster *raster;
    GtkLabel *state;
    GtkWidget *pictures[ED_SIDE_COUNT];
    GtkWidget *buttons[ED_SIDE_COUNT];
} View;

static void free_view(gpointer data)
{
    View *view = data;
    ed_conflict_free(view->conflict);
    ed_raster_free(view->raster);
    g_object_unref(view->document);
    g_free(view);
}

static EdViewport viewport_of(const View *view, GtkWidget *picture)
{
    EdViewport viewport = {.width = gtk_widget_get_width(picture),
                           .height = gtk_widget_get_height(picture)};
    ed_viewport_fit(&viewport, &view->conflict->maps->grid);
    return viewport;
}

/* An open cell has an orange frame, and a chosen one a green frame on its side. */
static void draw_side(GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                      G_GNUC_UNUSED int height, gpointer data)
{
    const View *view = data;
    if (!view->conflict)
        return;
    const int side = GTK_WIDGET(area) == view->pictures[1];
    const LmGrid *grid = &view->conflict->maps[side].grid;
    const EdViewport viewport = viewport_of(view, GTK_WIDGET(area));
    cairo_surface_t *image = ed_raster_render(view->raster, grid, NULL, &viewport);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(image);
    for (int index = 0; index < lm_grid_size(grid); index++) {
        const LmPoint cell = lm_grid_point(grid, index);
        const int choice = (int)view->conflict->choices[index];
        if (choice == !side || (choice == 0 && !ed_conflict_is_disputed(view->conflict, cell)))
            continue;
        cairo_set_source_rgb(cr, choice < 0 ? 1 : 0.2, choice < 0 ? 0.6 : 0.9, 0.2);
        cairo_rectangle(cr, viewport.x + cell.x * viewport.cell_size,
                        viewport.y + cell.y * viewport.cell_size, viewport.cell_size,
                        viewport.cell_size);
        cairo_stroke(cr);
    }
}

/* The last choice ends the conflict, as one step that can be undone. */
static void show_choices(View *view)
{
    const int count = view->conflict ? view->conflict->open_count : 0;
    g_autofree char *text = g_strdup_printf(
        ngettext("Two versions disagree about %d cell. Click it in the version to keep.",
                 "Two versions disagree about %d cells. Click each in the version to keep.",
                 (gulong)count),
        count);
    gtk_label_set_text(view->state, text);
    for (int side = 0; side < ED_SIDE_COUNT; side++)
        gtk_widget_queue_draw(view->pictures[side]);
    g_autoptr(LmPatch) patch =
        view->conflict ? ed_conflict_resolve(view->conflict, ed_document_get_source(view->document))
                       : NULL;
    if (patch) {
        ed_document_apply(view->document, patch);
        ed_document_end_step(view->document);
    } else if (view->conflict && count == 0) {
        gtk_label_set_text(view->state,
                           _("The map’s format cannot hold that mixture. Choose differently."));
    }
}

static void on_pressed(GtkGesture *click, G_GNUC_UNUSED int presses, double x, double y, View *view)
{
    GtkWidget *picture = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(click));
    if (!view->conflict)
        return;
    const EdViewport viewport = viewport_of(view, picture);
    ed_conflict_choose(view->conflict, ed_viewport_cell_at(&viewport, x, y),
                       picture == view->pictures[1]);
    show_choices(view);
}

static void on_rest_wanted(const GtkWidget *button, View *view)
{
    for (int index = 0; view->conflict && index < lm_grid_size(&view->conflict->maps->grid);
         index++) {
        if (view->conflict->choices[index] < 0)
            ed_conflict_choose(view->conflict, lm_grid_point(&view->conflict->maps->grid, index),
                               button == view->buttons[1]);
    }
    show_choices(view);
}

static void read_conflict(GObject *widget)
{
    View *view = g_object_get_data(widget, VIEW_KEY);
    g_clear_pointer(&view->conflict, ed_conflict_free);
    view->conflict = ed_conflict_new(ed_document_get_source(view->document));
    if (view->conflict)
        show_choices(view);
}

GtkWidget *ed_conflict_view_new(EdDocument *document)
{
    View *view = g_new0(View, 1);
    *view = (View){g_object_ref(document), .raster = ed_raster_new(FALSE),
                   .state = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, NULL)};
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 8,
                                 "margin-top", 12, "margin-bottom", 12, NULL);
    g_object_set_data_full(G_OBJECT(grid), VIEW_KEY, view, free_view);
    gtk_grid_attach(grid, GTK_WIDGET(view->state), 0, 0, ED_SIDE_COUNT, 1);
    for (int side = 0; side < ED_SIDE_COUNT; side++) {
        GtkWidget *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE,
                                          "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(picture), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       side ? _("Their version") : _("Our version"), -1);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_side, view, NULL);
        GtkGesture *click = gtk_gesture_click_new();
        g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), view);
        gtk_widget_add_controller(picture, GTK_EVENT_CONTROLLER(click));
        view->pictures[side] = picture;
        view->buttons[side] =
            g_object_new(GTK_TYPE_BUTTON, "label",
                         side ? _("Take the Rest From Theirs") : _("Take the Rest From Ours"),
                         "halign", GTK_ALIGN_CENTER, NULL);
        g_signal_connect(view->buttons[side], "clicked", G_CALLBACK(on_rest_wanted), view);
        gtk_grid_attach(grid, picture, side, 1, 1, 1);
        gtk_grid_attach(grid, view->buttons[side], side, 2, 1, 1);
    }
    g_signal_connect_object(document, "edited", G_CALLBACK(read_conflict), grid, G_CONNECT_SWAPPED);
    read_conflict(G_OBJECT(grid));
    return GTK_WIDGET(grid);
}

gboolean ed_conflict_view_is_needed(GtkWidget *widget)
{
    return ((const View *)g_object_get_data(G_OBJECT(widget), VIEW_KEY))->conflict != NULL;
}
