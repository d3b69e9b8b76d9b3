#include "ui/maze/overlays.h"

#include "draw/overlays.h"
#include "maze/format/map.h"
#include "ui/maze/preview.h"

#include <glib/gi18n-lib.h>

/* The saved file, for finding the cells that differ from it. It starts as all zeros. */
typedef struct {
    GBytes *origin; /* the file that `saved` was read from */
    LmGrid saved;
} EdUnsaved;

/* Belongs to the canvas, which calls it for as long as it lives. */
typedef struct Overlay Overlay;

typedef struct {
    const char *title;
    void (*draw)(cairo_t *cr, const EdViewport *view, Overlay *overlay);
    char *(*describe)(Overlay *overlay); /* may give NULL */
} OverlayKind;

struct Overlay {
    const OverlayKind *kind;
    EdCanvas *canvas;
    EdInsight *insight;
    GtkLabel *count; /* weak */
    gboolean is_on;
    EdUnsaved unsaved;
};

static void ed_unsaved_clear(EdUnsaved *unsaved)
{
    g_clear_pointer(&unsaved->origin, g_bytes_unref);
    lm_grid_clear(&unsaved->saved);
}

static void read_saved(EdUnsaved *unsaved, const LmSource *source)
{
    ed_unsaved_clear(unsaved);
    unsaved->origin = g_bytes_ref(source->files[LM_FILE_MAIN].origin);
    gsize length = 0;
    const char *bytes = g_bytes_get_data(unsaved->origin, &length);
    g_auto(LmText) text;
    lm_text_init(&text, NULL, g_string_new_len(bytes, (gssize)length));
    g_auto(LmMap) map;
    lm_map_read_text(&map, lm_map_format_of(source), &text);
    lm_grid_init_copy(&unsaved->saved, &map.grid);
}

/* LmPoint, in `grid`, which is the present one of `source`. NULL if that has no saved file. */
static GArray *ed_unsaved_list_cells(EdUnsaved *unsaved, const LmSource *source, const LmGrid *grid)
{
    const GBytes *origin = source->files[LM_FILE_MAIN].origin;
    if (!origin)
        return NULL;
    if (origin != unsaved->origin)
        read_saved(unsaved, source);
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(LmPoint));
    for (LmPoint cell = {0, 0}; cell.y < grid->height; cell.y++) {
        for (cell.x = 0; cell.x < grid->width; cell.x++) {
            if (!lm_grid_contains(&unsaved->saved, cell) ||
                lm_grid_get(&unsaved->saved, cell) != lm_grid_get(grid, cell))
                g_array_append_val(cells, cell);
        }
    }
    return cells;
}

static char *describe_deaths(Overlay *overlay)
{
    const LmRating *rating = ed_insight_get_rating(overlay->insight);
    if (!rating)
        return NULL;
    guint deaths = 0;
    for (guint i = 0; i < rating->deaths->len; i++)
        deaths += g_array_index(rating->deaths, LmDeaths, i).count;
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u death", "%u deaths", deaths), deaths);
}

static char *describe_deaths_at(const LmRating *rating, LmPoint cell)
{
    for (guint i = 0; i < rating->deaths->len; i++) {
        const LmDeaths *here = &g_array_index(rating->deaths, LmDeaths, i);
        if (lm_point_steps(here->cell, cell) == 0)
            return g_strdup_printf(
                g_dngettext(GETTEXT_PACKAGE, "%u death here", "%u deaths here", here->count),
                here->count);
    }
    return NULL;
}

static void draw_deaths(cairo_t *cr, const EdViewport *view, Overlay *overlay)
{
    const LmRating *rating = ed_insight_get_rating(overlay->insight);
    if (!rating)
        return;
    ed_draw_deaths(cr, view, rating);
    LmPoint cell;
    g_autofree char *note =
        ed_canvas_get_hovered(overlay->canvas, &cell) ? describe_deaths_at(rating, cell) : NULL;
    if (note)
        ed_canvas_draw_note(overlay->canvas, cr, note,
                            ed_viewport_pixel_of(view, (EdSpot){cell.x, cell.y - 0.75}));
}

static char *describe_dead_ends(Overlay *overlay)
{
    const LmRating *rating = ed_insight_get_rating(overlay->insight);
    if (!rating)
        return NULL;
    const guint count = rating->risks.dead_ends->len;
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u dead end", "%u dead ends", count),
                           count);
}

static void draw_dead_ends(cairo_t *cr, const EdViewport *view, Overlay *overlay)
{
    const LmRating *rating = ed_insight_get_rating(overlay->insight);
    if (rating)
        ed_draw_dead_ends(cr, view, rating);
}

static GArray *list_unsaved(Overlay *overlay)
{
    EdDraft *draft = ed_canvas_get_draft(overlay->canvas);
    return ed_unsaved_list_cells(&overlay->unsaved,
                                 ed_document_get_source(ed_draft_get_document(draft)),
                                 &ed_draft_get_map(draft)->grid);
}

/* Counting takes a look at every cell, which a stroke on a large maze cannot spare unasked. */
static char *describe_unsaved(Overlay *overlay)
{
    if (!overlay->is_on)
        return NULL;
    g_autoptr(GArray) cells = list_unsaved(overlay);
    if (!cells)
        return g_strdup(_("Never saved"));
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u cell", "%u cells", cells->len),
                           cells->len);
}

static void draw_unsaved(cairo_t *cr, const EdViewport *view, Overlay *overlay)
{
    g_autoptr(GArray) cells = list_unsaved(overlay);
    if (cells)
        ed_draw_marks(cr, view, cells);
}

static const OverlayKind kinds[] = {
    {N_("Death heat map"), draw_deaths, describe_deaths},
    {N_("Dead ends"), draw_dead_ends, describe_dead_ends},
    {N_("Unsaved cells"), draw_unsaved, describe_unsaved},
};

static void draw_layer(cairo_t *cr, const EdViewport *view, gpointer data)
{
    Overlay *overlay = data;
    if (!ed_canvas_is_playing(overlay->canvas))
        overlay->kind->draw(cr, view, overlay);
}

static void show_counts(EdCanvas *canvas)
{
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        Overlay *overlay = g_object_get_data(G_OBJECT(canvas), kinds[i].title);
        g_autofree char *count = overlay->count ? kinds[i].describe(overlay) : NULL;
        if (overlay->count && !g_str_equal(gtk_label_get_text(overlay->count), count ? count : "–"))
            gtk_label_set_text(overlay->count, count ? count : "–");
        if (overlay->is_on)
            gtk_widget_queue_draw(GTK_WIDGET(canvas));
    }
}

static void on_switched(GtkToggleButton *toggle, Overlay *overlay)
{
    overlay->is_on = gtk_toggle_button_get_active(toggle);
    if (overlay->is_on)
        ed_canvas_add_layer(overlay->canvas, draw_layer, overlay);
    else
        ed_canvas_remove_layer(overlay->canvas, draw_layer, overlay);
    show_counts(overlay->canvas);
}

static void free_overlay(gpointer data)
{
    Overlay *overlay = data;
    g_clear_weak_pointer(&overlay->count);
    ed_unsaved_clear(&overlay->unsaved);
    g_object_unref(overlay->insight);
    g_free(overlay);
}

static GtkWidget *new_toggle(const OverlayKind *kind, EdCanvas *canvas, EdInsight *insight)
{
    Overlay *overlay = g_new(Overlay, 1);
    *overlay = (Overlay){kind, canvas, .insight = g_object_ref(insight)};
    g_object_set_data_full(G_OBJECT(canvas), kind->title, overlay, free_overlay);

    GtkLabel *count = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                   (const char *[]){"caption", "dim-label", NULL}, NULL);
    g_set_weak_pointer(&overlay->count, count);
    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(words),
                   g_object_new(GTK_TYPE_LABEL, "label", _(kind->title), "wrap", TRUE, "justify",
                                GTK_JUSTIFY_CENTER, "vexpand", TRUE, NULL));
    gtk_box_append(GTK_BOX(words), GTK_WIDGET(count));
    GtkWidget *toggle = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", words, "focus-on-click",
                                     FALSE, "vexpand", FALSE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(toggle), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(kind->title), -1);
    g_signal_connect(toggle, "toggled", G_CALLBACK(on_switched), overlay);
    return toggle;
}

GtkWidget *ed_overlay_switches_new(EdCanvas *canvas, EdInsight *insight)
{
    GtkWidget *list = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(list, "overlays");
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        gtk_box_append(GTK_BOX(list), new_toggle(&kinds[i], canvas, insight));
    EdDocument *document = ed_draft_get_document(ed_canvas_get_draft(canvas));
    g_signal_connect_object(insight, "changed", G_CALLBACK(show_counts), canvas, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "checked", G_CALLBACK(show_counts), canvas,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "saved", G_CALLBACK(show_counts), canvas, G_CONNECT_SWAPPED);
    show_counts(canvas);
    return list;
}
