#include "ui/kinds.h"

#include "ui/pack/parts.h"

#include <glib/gi18n-lib.h>

#define ED_TYPE_PACK_PAGE (ed_pack_page_get_type())
G_DECLARE_FINAL_TYPE(EdPackPage, ed_pack_page, ED, PACK_PAGE, AdwBin)

struct _EdPackPage {
    AdwBin parent_instance;
    EdPackCards *cards;
    GtkStack *stack;
    GtkWidget *grid;
    GtkWidget *first_step; /* the button of an empty pack */
};

G_DEFINE_FINAL_TYPE(EdPackPage, ed_pack_page, ADW_TYPE_BIN)

static EdPackDraft *draft_of(const EdPackPage *self)
{
    return ed_pack_cards_get_draft(self->cards);
}

static gboolean ed_pack_page_grab_focus(GtkWidget *widget)
{
    const EdPackPage *self = ED_PACK_PAGE(widget);
    return gtk_widget_grab_focus(ed_pack_draft_count(draft_of(self)) > 0 ? self->grid
                                                                         : self->first_step);
}

static void ed_pack_page_finalize(GObject *object)
{
    g_object_unref(ED_PACK_PAGE(object)->cards);
    G_OBJECT_CLASS(ed_pack_page_parent_class)->finalize(object);
}

static void ed_pack_page_class_init(EdPackPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ed_pack_page_finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = ed_pack_page_grab_focus;
}

static void ed_pack_page_init(G_GNUC_UNUSED EdPackPage *self)
{
}

static void show_cards_or_none(EdPackPage *self)
{
    gtk_stack_set_visible_child_name(self->stack,
                                     ed_pack_draft_count(draft_of(self)) > 0 ? "cards" : "empty");
}

/* A pack in a hidden tab waits its turn. */
static void follow_visibility(EdPackPage *self)
{
    ed_pack_cards_set_active(self->cards, gtk_widget_get_mapped(GTK_WIDGET(self)));
}

static void show_problem(GtkWidget *page, const LmDiagnostic *problem)
{
    EdPackDraft *draft = draft_of(ED_PACK_PAGE(page));
    ed_pack_draft_select(draft, ed_pack_draft_find_place(draft, problem->place));
}

static GtkWidget *create_form(gpointer page)
{
    return ed_pack_form_new(draft_of(page));
}

static void add_pages(EdPackPage *self)
{
    GtkBox *levels = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    self->grid = ed_card_grid_new(self->cards);
    gtk_box_append(levels, self->grid);
    gtk_box_append(levels, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(levels, ed_pack_curve_new(self->cards));
    gtk_stack_add_named(self->stack, GTK_WIDGET(levels), "cards");
    self->first_step = g_object_new(GTK_TYPE_BUTTON, "label", _("Add a New Maze"), "action-name",
                                    "pack.new-maze", "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(self->first_step, "pill");
    gtk_widget_add_css_class(self->first_step, "suggested-action");
    gtk_stack_add_named(self->stack,
                        g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "view-grid-symbolic",
                                     "title", _("No Levels Yet"), "description",
                                     _("Add Level also copies in the levels that you have."),
                                     "child", self->first_step, NULL),
                        "empty");
}

EdView *ed_pack_view_new(EdDocument *document)
{
    EdPackPage *self = g_object_new(ED_TYPE_PACK_PAGE, NULL);
    g_autoptr(EdPackDraft) draft = ed_pack_draft_new(document);
    self->cards = ed_pack_cards_new(draft);
    ed_pack_actions_attach(GTK_WIDGET(self), self->cards);
    self->stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE,
                               "vhomogeneous", FALSE, NULL);
    add_pages(self);
    GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(column, ed_pack_toolbar_new(self->cards));
    gtk_box_append(column, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(column, GTK_WIDGET(self->stack));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(column));
    g_signal_connect_object(draft, "listed", G_CALLBACK(show_cards_or_none), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(follow_visibility), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(follow_visibility), NULL);
    show_cards_or_none(self);

    EdView *view = ed_view_new(document, GTK_WIDGET(self), show_problem);
    ed_pack_play_attach(view, self->cards);
    ed_view_add_panel(view, "pack", _("Pack"), create_form, self);
    if (ed_document_get_report(document)->diagnostics->len == 0 || ed_pack_draft_count(draft) == 0)
        ed_view_show_panel(view, "pack");
    return view;
}
