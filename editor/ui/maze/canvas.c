#include "ui/maze/canvas.h"

#include "draw/raster.h"
#include "draw/sprites.h"
#include "model/marks.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum {
    SMALLEST_RING = 10,
    SPOTLIGHT_CELL_SIZE = 16,
};

static const double zoom_step = 1.25;
static const LmPoint nowhere = {-1, -1};

typedef struct {
    EdCanvasLayer draw;
    gpointer data;
} Layer;

struct _EdCanvas {
    GtkWidget parent_instance;
    EdDraft *draft;
    EdRaster *raster;
    GByteArray *marks;
    GdkTexture *picture; /* of the maze in the viewport; NULL when out of date */
    EdViewport view;
    gboolean fitted;
    char brush;
    gboolean has_pointer;
    graphene_point_t pointer;
    LmPoint hovered;
    LmPoint spotlight;
    GArray *layers;
    gboolean playing;
};

G_DEFINE_FINAL_TYPE(EdCanvas, ed_canvas, GTK_TYPE_WIDGET)

static guint hovered_signal;

static const LmGrid *grid_of(const EdCanvas *self)
{
    return &ed_draft_get_map(self->draft)->grid;
}

static const LmReport *report_of(const EdCanvas *self)
{
    return ed_document_get_report(ed_draft_get_document(self->draft));
}

static GdkTexture *render_picture(EdCanvas *self)
{
    const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    const EdViewport view = {self->view.width * scale, self->view.height * scale,
                             self->view.cell_size * scale, self->view.x * scale,
                             self->view.y * scale};
    const gboolean marks_fit = (int)self->marks->len == lm_grid_size(grid_of(self));
    cairo_surface_t *image =
        ed_raster_render(self->raster, grid_of(self), marks_fit ? self->marks->data : NULL, &view);
    const gsize stride = cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(image), stride * view.height,
                                   (GDestroyNotify)cairo_surface_destroy, image);
    return gdk_memory_texture_new(view.width, view.height, GDK_MEMORY_DEFAULT, pixels, stride);
}

/* A cell's square, grown so that it can be seen at any zoom. */
static graphene_rect_t cell_bounds(const EdCanvas *self, LmPoint cell, double smallest)
{
    const double size = self->view.cell_size;
    const double side = MAX(size, smallest);
    return GRAPHENE_RECT_INIT((float)(self->view.x + (cell.x + 0.5) * size - side / 2),
                              (float)(self->view.y + (cell.y + 0.5) * size - side / 2), (float)side,
                              (float)side);
}

static void append_ring(GtkSnapshot *snapshot, graphene_rect_t bounds, float width, EdColor color)
{
    const GdkRGBA ink = {(float)(color >> 16 & 0xff) / 255, (float)(color >> 8 & 0xff) / 255,
                         (float)(color & 0xff) / 255, 1};
    GskRoundedRect outline;
    gsk_rounded_rect_init_from_rect(&outline, &bounds, bounds.size.width / 6);
    gtk_snapshot_append_border(snapshot, &outline, (float[]){width, width, width, width},
                               (GdkRGBA[]){ink, ink, ink, ink});
}

static void append_problems(const EdCanvas *self, GtkSnapshot *snapshot)
{
    const GPtrArray *problems = report_of(self)->diagnostics;
    for (guint i = 0; i < problems->len; i++) {
        const LmDiagnostic *problem = problems->pdata[i];
        const gboolean is_error = problem->rule->severity == LM_SEVERITY_ERROR;
        LmPoint cell;
        if (ed_marks_locate(ed_draft_get_map(self->draft), problem, &cell))
            append_ring(snapshot, cell_bounds(self, cell, SMALLEST_RING), 2,
                        is_error ? ED_COLOR_ERROR : ED_COLOR_WARNING);
    }
    if (lm_grid_contains(grid_of(self), self->spotlight)) {
        graphene_rect_t bounds = cell_bounds(self, self->spotlight, SMALLEST_RING);
        append_ring(snapshot, *graphene_rect_inset(&bounds, -5, -5), 3, ED_COLOR_WHITE);
    }
}

static void append_preview(const EdCanvas *self, GtkSnapshot *snapshot, LmPoint cell)
{
    const graphene_rect_t bounds = cell_bounds(self, cell, ED_VIEWPORT_DETAIL_SIZE);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    cairo_translate(cr, bounds.origin.x, bounds.origin.y);
    cairo_scale(cr, bounds.size.width, bounds.size.height);
    cairo_translate(cr, 0.5, 0.5);
    cairo_push_group(cr);
    ed_draw_cell(cr, self->brush, ed_joins_at(grid_of(self), cell));
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.5);
    cairo_destroy(cr);
    append_ring(snapshot, bounds, 1, ED_COLOR_WHITE);
}

static void ed_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    EdCanvas *self = ED_CANVAS(widget);
    if (self->view.width <= 0 || self->view.height <= 0)
        return;
    if (!self->picture)
        self->picture = render_picture(self);
    gtk_snapshot_append_texture(
        snapshot, self->picture,
        &GRAPHENE_RECT_INIT(0, 0, (float)self->view.width, (float)self->view.height));
    for (guint i = 0; i < self->layers->len; i++) {
        const Layer *layer = &g_array_index(self->layers, Layer, i);
        cairo_t *cr = gtk_snapshot_append_cairo(
            snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)self->view.width, (float)self->view.height));
        layer->draw(cr, &self->view, layer->data);
        cairo_destroy(cr);
    }
    if (self->playing)
        return;
    append_problems(self, snapshot);
    if (lm_grid_contains(grid_of(self), self->hovered))
        append_preview(self, snapshot, self->hovered);
}

static void redraw(EdCanvas *self)
{
    g_clear_object(&self->picture);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void follow_pointer(EdCanvas *self)
{
    const LmPoint cell = self->has_pointer
                             ? ed_viewport_cell_at(&self->view, self->pointer.x, self->pointer.y)
                             : nowhere;
    if (lm_point_steps(cell, self->hovered) == 0)
        return;
    self->hovered = cell;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, hovered_signal, 0);
}

void ed_canvas_refresh(EdCanvas *self)
{
    if (self->fitted)
        ed_viewport_fit(&self->view, grid_of(self));
    else
        ed_viewport_pan(&self->view, grid_of(self), 0, 0);
    redraw(self);
}

static void ed_canvas_size_allocate(GtkWidget *widget, int width, int height,
                                    G_GNUC_UNUSED int baseline)
{
    EdCanvas *self = ED_CANVAS(widget);
    self->view.width = width;
    self->view.height = height;
    ed_canvas_refresh(self);
}

static void on_edited(EdCanvas *self)
{
    self->spotlight = nowhere;
    ed_canvas_refresh(self);
}

static void on_checked(EdCanvas *self)
{
    g_clear_pointer(&self->marks, g_byte_array_unref);
    self->marks = ed_marks_collect(ed_draft_get_map(self->draft), report_of(self));
    redraw(self);
}

static void ed_canvas_finalize(GObject *object)
{
    EdCanvas *self = ED_CANVAS(object);
    g_clear_object(&self->picture);
    g_byte_array_unref(self->marks);
    g_array_unref(self->layers);
    ed_raster_free(self->raster);
    ed_draft_free(self->draft);
    G_OBJECT_CLASS(ed_canvas_parent_class)->finalize(object);
}

static void ed_canvas_class_init(EdCanvasClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = ed_canvas_finalize;
    widget->snapshot = ed_canvas_snapshot;
    widget->size_allocate = ed_canvas_size_allocate;
    gtk_widget_class_set_css_name(widget, "canvas");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
    hovered_signal = g_signal_new("hovered", ED_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void ed_canvas_init(EdCanvas *self)
{
    self->raster = ed_raster_new(TRUE);
    self->layers = g_array_new(FALSE, FALSE, sizeof(Layer));
    self->view.cell_size = 1;
    self->fitted = TRUE;
    self->brush = LM_CELL_WALL;
    self->hovered = self->spotlight = nowhere;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Maze canvas"), -1);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(redraw), NULL);
}

EdCanvas *ed_canvas_new(EdDocument *document)
{
    EdCanvas *self =
        g_object_new(ED_TYPE_CANVAS, "focusable", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    self->draft = ed_draft_new(document);
    g_signal_connect_object(document, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "checked", G_CALLBACK(on_checked), self, G_CONNECT_SWAPPED);
    on_checked(self);
    return self;
}

EdDraft *ed_canvas_get_draft(const EdCanvas *self)
{
    return self->draft;
}

const EdViewport *ed_canvas_get_viewport(const EdCanvas *self)
{
    return &self->view;
}

char ed_canvas_get_brush(const EdCanvas *self)
{
    return self->brush;
}

void ed_canvas_set_brush(EdCanvas *self, char brush)
{
    self->brush = brush;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ed_canvas_set_pointer(EdCanvas *self, const graphene_point_t *pointer)
{
    self->has_pointer = pointer != NULL;
    if (pointer)
        self->pointer = *pointer;
    follow_pointer(self);
}

gboolean ed_canvas_get_hovered(const EdCanvas *self, LmPoint *cell)
{
    *cell = self->hovered;
    return lm_grid_contains(grid_of(self), *cell);
}

void ed_canvas_pan(EdCanvas *self, int dx, int dy)
{
    ed_viewport_pan(&self->view, grid_of(self), dx, dy);
    follow_pointer(self);
    redraw(self);
}

void ed_canvas_zoom(EdCanvas *self, int steps)
{
    self->fitted = FALSE;
    ed_viewport_zoom(&self->view, grid_of(self), pow(zoom_step, steps),
                     self->has_pointer ? self->pointer.x : self->view.width / 2.0,
                     self->has_pointer ? self->pointer.y : self->view.height / 2.0);
    follow_pointer(self);
    redraw(self);
}

void ed_canvas_fit(EdCanvas *self)
{
    self->fitted = TRUE;
    ed_canvas_refresh(self);
    follow_pointer(self);
}

void ed_canvas_spotlight(EdCanvas *self, LmPoint cell)
{
    if (self->view.cell_size < SMALLEST_RING) {
        self->view.cell_size = SPOTLIGHT_CELL_SIZE;
        self->fitted = FALSE;
    }
    self->spotlight = cell;
    ed_viewport_center(&self->view, grid_of(self), cell);
    follow_pointer(self);
    redraw(self);
}

void ed_canvas_add_layer(EdCanvas *self, EdCanvasLayer draw, gpointer data)
{
    const Layer layer = {draw, data};
    g_array_append_val(self->layers, layer);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ed_canvas_remove_layer(EdCanvas *self, EdCanvasLayer draw, gpointer data)
{
    for (guint i = self->layers->len; i-- > 0;) {
        const Layer *layer = &g_array_index(self->layers, Layer, i);
        if (layer->draw == draw && layer->data == data)
            g_array_remove_index(self->layers, i);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ed_canvas_set_playing(EdCanvas *self, gboolean playing)
{
    self->playing = playing;
    redraw(self);
}

gboolean ed_canvas_is_playing(const EdCanvas *self)
{
    return self->playing;
}

void ed_canvas_keep_in_view(EdCanvas *self, LmPoint cell)
{
    ed_viewport_center(&self->view, grid_of(self), cell);
    redraw(self);
}
