#include "ui/pack/parts.h"

#include "draw/thumbnail.h"
#include "ui/view-insight.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

enum {
    PICTURE_WIDTH = 156,
    PICTURE_HEIGHT = 112,
};

struct _EdLevelCard {
    GtkFlowBoxChild parent_instance;
    GtkWidget *picture;
    GtkLabel *name;
    GtkLabel *verdict;
    GtkLabel *game;
    GtkLabel *remark;
    cairo_surface_t *image; /* or NULL */
    guint drawn_version;
    guint version; /* these three are what the labels show */
    EdCardStage stage;
    gboolean is_easier;
};

G_DEFINE_FINAL_TYPE(EdLevelCard, ed_level_card, GTK_TYPE_FLOW_BOX_CHILD)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer card)
{
    const EdLevelCard *self = card;
    if (self->image) {
        cairo_set_source_surface(cr, self->image, (width - PICTURE_WIDTH) / 2.0, 0);
        cairo_paint(cr);
    } else if (self->stage == ED_CARD_MISSING) {
        g_autoptr(PangoLayout) mark = gtk_widget_create_pango_layout(GTK_WIDGET(area), NULL);
        pango_layout_set_markup(mark, "<span size='300%'>?</span>", -1);
        PangoRectangle box;
        pango_layout_get_pixel_extents(mark, NULL, &box);
        GdkRGBA color;
        gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &color);
        gdk_cairo_set_source_rgba(cr, &color);
        cairo_move_to(cr, (width - box.width) / 2.0, (height - box.height) / 2.0);
        pango_cairo_show_layout(cr, mark);
    }
}

/* Not before the level is checked, so that a long pack's pictures come one by one. */
static void renew_picture(EdLevelCard *self, const EdCard *card)
{
    if (self->drawn_version == card->version)
        return;
    g_clear_pointer(&self->image, cairo_surface_destroy);
    gtk_widget_queue_draw(self->picture);
    self->drawn_version = card->stage > ED_CARD_OPENED ? card->version : 0;
    if (self->drawn_version == 0)
        return;
    const int scale = gtk_widget_get_scale_factor(self->picture);
    self->image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, PICTURE_WIDTH * scale,
                                             PICTURE_HEIGHT * scale);
    cairo_surface_set_device_scale(self->image, scale, scale);
    cairo_t *cr = cairo_create(self->image);
    ed_draw_thumbnail(cr, card->source, PICTURE_WIDTH, PICTURE_HEIGHT);
    cairo_destroy(cr);
}

static EdVerdictLook look_of(const EdCard *card)
{
    if (card->stage == ED_CARD_MISSING)
        return (EdVerdictLook){.title = _("Missing"), .style = "error"};
    if (card->stage == ED_CARD_BROKEN)
        return (EdVerdictLook){.title = _("Not playable"), .style = "error"};
    if (card->stage < ED_CARD_SOLVED)
        return (EdVerdictLook){.title = _("Waiting…"), .style = "dim-label"};
    return ed_verdict_look_of(card->verdict, card->rating);
}

static void set_caption(GtkLabel *label, const char *text, const char *style)
{
    if (g_str_equal(text, gtk_label_get_text(label)) &&
        gtk_widget_has_css_class(GTK_WIDGET(label), style))
        return;
    gtk_label_set_text(label, text);
    gtk_widget_set_css_classes(GTK_WIDGET(label), (const char *[]){"caption", style, NULL});
}

void ed_level_card_show(EdLevelCard *self, const EdPackCards *cards, int index)
{
    const EdCard *card = ed_pack_cards_get(cards, index);
    const gboolean is_easier = ed_pack_cards_is_easier(cards, index);
    if (self->version == card->version && self->stage == card->stage &&
        self->is_easier == is_easier)
        return;
    g_autofree char *name = g_strdup_printf("%d. %s", index + 1, card->name);
    if (self->version != card->version)
        gtk_label_set_text(self->name, name);
    self->version = card->version;
    self->stage = card->stage;
    self->is_easier = is_easier;
    renew_picture(self, card);

    const EdVerdictLook look = look_of(card);
    g_autofree char *verdict =
        g_strjoin(" · ", look.title, ed_verdict_detail(card->verdict, card->rating), NULL);
    set_caption(self->verdict, verdict, look.style);
    set_caption(self->game, card->game ? card->game : "", "dim-label");
    const char *entry = ed_pack_draft_entry(ed_pack_cards_get_draft(cards), index);
    g_autofree char *place = lm_printable(entry);
    const char *remark = is_easier ? _("Easier than the one before") : card->trouble;
    set_caption(self->remark, remark && card->source ? remark : place,
                is_easier ? "warning" : "dim-label");
    g_autofree char *judged = g_strjoin(" · ", verdict, card->game, NULL);
    g_autofree char *whole = g_strjoin("\n", name, judged, remark, NULL);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), whole);
    ed_widget_set_label(self, whole);
}

static void ed_level_card_finalize(GObject *object)
{
    g_clear_pointer(&ED_LEVEL_CARD(object)->image, cairo_surface_destroy);
    G_OBJECT_CLASS(ed_level_card_parent_class)->finalize(object);
}

static void ed_level_card_class_init(EdLevelCardClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ed_level_card_finalize;
}

static GtkLabel *append_label(GtkBox *column)
{
    GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, NULL);
    gtk_box_append(column, GTK_WIDGET(label));
    return label;
}

static void ed_level_card_init(EdLevelCard *self)
{
    GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    self->picture =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH, "content-height",
                     PICTURE_HEIGHT, "margin-bottom", 2, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(self->picture, "swatch");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->picture), draw, self, NULL);
    gtk_box_append(column, self->picture);
    self->name = append_label(column);
    gtk_widget_add_css_class(GTK_WIDGET(self->name), "heading");
    self->verdict = append_label(column);
    self->game = append_label(column);
    self->remark = append_label(column);
    gtk_flow_box_child_set_child(GTK_FLOW_BOX_CHILD(self), GTK_WIDGET(column));
}
