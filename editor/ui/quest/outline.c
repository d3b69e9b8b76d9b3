#include "ui/quest/outline.h"

#include "model/quest/queries.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

#define PART_KEY "ed-part"

struct _EdOutline {
    AdwBin parent_instance;
    EdQuestDraft *draft;
    GtkScrolledWindow *scroller;
    GtkListBox *lists[LM_PART_COUNT];
    GtkExpander *groups[LM_PART_COUNT]; /* NULL for a part without ids */
    EdThing shown;
};

G_DEFINE_FINAL_TYPE(EdOutline, ed_outline, ADW_TYPE_BIN)

static const struct {
    const char *title;
    const char *add;
} groups[LM_PART_COUNT] = {
    [LM_PART_ROOM] = {N_("Rooms"), N_("Add Room")},
    [LM_PART_MONSTER] = {N_("Monsters"), N_("Add Monster")},
    [LM_PART_ITEM] = {N_("Items"), N_("Add Item")},
    [LM_PART_SPELL] = {N_("Spells"), N_("Add Spell")},
    [LM_PART_PROP] = {N_("Things"), N_("Add Thing")},
    [LM_PART_TIP] = {N_("Tips"), N_("Add Tip")},
};

static LmPart part_of(gpointer widget)
{
    return GPOINTER_TO_INT(g_object_get_data(widget, PART_KEY));
}

static void on_row(EdOutline *self, GtkListBoxRow *row, GtkListBox *list)
{
    ed_quest_draft_select(self->draft, (EdThing){part_of(list), gtk_list_box_row_get_index(row)});
    gtk_widget_activate_action(GTK_WIDGET(self), "level.show-details", NULL);
}

static void on_add(EdOutline *self, GtkButton *button)
{
    if (ed_quest_draft_add(self->draft, part_of(button)))
        gtk_widget_activate_action(GTK_WIDGET(self), "level.name-thing", NULL);
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "win.notify", "s",
                                   part_of(button) == LM_PART_ROOM
                                       ? _("The grid is full; make it wider under Quest")
                                       : _("A quest cannot hold more of these"));
}

static GtkListBoxRow *ensure_row(GtkListBox *list, int index)
{
    if (!gtk_list_box_get_row_at_index(list, index)) {
        GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
        gtk_box_append(GTK_BOX(line),
                       g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "max-width-chars", 8, NULL));
        gtk_box_append(GTK_BOX(line), gtk_image_new());
        gtk_list_box_append(list, line);
    }
    return gtk_list_box_get_row_at_index(list, index);
}

static void show_part(EdOutline *self, LmPart part)
{
    const LmQuest *quest = ed_quest_draft_get_quest(self->draft);
    const int count = lm_quest_count(quest, part);
    g_autoptr(GByteArray) marks = ed_quest_collect_marks(
        quest, ed_document_get_report(ed_quest_draft_get_document(self->draft)), part);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->lists[part], count));)
        gtk_list_box_remove(self->lists[part], ed_release_focus(GTK_WIDGET(row)));
    for (int index = 0; index < count; index++) {
        GtkWidget *line = gtk_list_box_row_get_child(ensure_row(self->lists[part], index));
        GtkLabel *label = GTK_LABEL(gtk_widget_get_first_child(line));
        GtkWidget *icon = gtk_widget_get_last_child(line);
        const char *text = ed_quest_label(quest, (EdThing){part, index});
        const gboolean is_hidden = part == LM_PART_ROOM && !ed_quest_shows_room(quest, index);
        const EdMark mark = is_hidden ? ED_MARK_ERROR : marks->data[index];
        if (!g_str_equal(text, gtk_label_get_text(label)))
            gtk_label_set_text(label, text);
        gtk_widget_set_visible(icon, mark != ED_MARK_NONE);
        if (mark == ED_MARK_NONE)
            continue;
        const gboolean is_error = mark == ED_MARK_ERROR;
        gtk_image_set_from_icon_name(GTK_IMAGE(icon), is_error ? "dialog-error-symbolic"
                                                               : "dialog-warning-symbolic");
        gtk_widget_set_css_classes(icon, (const char *[]){is_error ? "error" : "warning", NULL});
        gtk_widget_set_tooltip_text(icon, is_hidden ? _("The grid cannot show this room") : NULL);
        if (is_hidden)
            gtk_expander_set_expanded(self->groups[part], TRUE);
    }
}

/* A row that was just added, or whose group was just opened, has no place until the next layout. */
static gboolean reveal_selection(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                                 G_GNUC_UNUSED gpointer unused)
{
    const EdOutline *self = ED_OUTLINE(widget);
    GtkListBox *list = self->lists[self->shown.part];
    GtkWidget *row = GTK_WIDGET(gtk_list_box_get_selected_row(list));
    if (!row || !gtk_widget_get_mapped(row))
        return G_SOURCE_REMOVE;
    if (gtk_widget_get_height(row) == 0 || gtk_widget_get_height(GTK_WIDGET(list)) == 0)
        return G_SOURCE_CONTINUE;
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->scroller);
    graphene_rect_t box;
    if (gtk_widget_compute_bounds(row, gtk_widget_get_parent(GTK_WIDGET(list)), &box))
        gtk_adjustment_clamp_page(scroll, box.origin.y, box.origin.y + 1.5 * box.size.height);
    return G_SOURCE_REMOVE;
}

static void follow_draft(EdOutline *self)
{
    const EdThing selected = ed_quest_draft_get_selected(self->draft);
    for (LmPart part = 0; part < LM_PART_COUNT; part++) {
        show_part(self, part);
        if (part != selected.part)
            gtk_list_box_select_row(self->lists[part], NULL);
    }
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->lists[selected.part], selected.index);
    gtk_list_box_select_row(self->lists[selected.part], row);
    if (selected.part == self->shown.part && selected.index == self->shown.index)
        return;
    self->shown = selected;
    if (selected.part > LM_PART_ROOM)
        gtk_expander_set_expanded(self->groups[selected.part], TRUE);
    gtk_widget_add_tick_callback(GTK_WIDGET(self), reveal_selection, NULL, NULL);
}

static GtkWidget *heading_new(EdOutline *self, LmPart part)
{
    GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *add = ed_icon_button_new("list-add-symbolic", _(groups[part].add));
    self->groups[part] = g_object_new(GTK_TYPE_EXPANDER, "label", _(groups[part].title), "hexpand",
                                      TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    /* The grid shows the rooms, and things and tips are many. */
    gtk_expander_set_expanded(self->groups[part],
                              part != LM_PART_ROOM && part != LM_PART_PROP && part != LM_PART_TIP);
    g_object_bind_property(self->groups[part], "expanded", self->lists[part], "visible",
                           G_BINDING_SYNC_CREATE);
    g_object_set_data(G_OBJECT(add), PART_KEY, GINT_TO_POINTER(part));
    g_signal_connect_swapped(add, "clicked", G_CALLBACK(on_add), self);
    gtk_box_append(GTK_BOX(heading), GTK_WIDGET(self->groups[part]));
    gtk_box_append(GTK_BOX(heading), add);
    gtk_widget_add_css_class(heading, "group");
    return heading;
}

static void ed_outline_finalize(GObject *object)
{
    g_object_unref(ED_OUTLINE(object)->draft);
    G_OBJECT_CLASS(ed_outline_parent_class)->finalize(object);
}

static void ed_outline_class_init(EdOutlineClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ed_outline_finalize;
}

static void ed_outline_init(EdOutline *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(box, "quest-outline");
    for (LmPart part = 0; part < LM_PART_COUNT; part++) {
        self->lists[part] = g_object_new(GTK_TYPE_LIST_BOX, "css-classes",
                                         (const char *[]){"navigation-sidebar", NULL}, NULL);
        g_object_set_data(G_OBJECT(self->lists[part]), PART_KEY, GINT_TO_POINTER(part));
        g_signal_connect_swapped(self->lists[part], "row-activated", G_CALLBACK(on_row), self);
        if (lm_quest_parts[part].has_id)
            gtk_box_append(GTK_BOX(box), heading_new(self, part));
        gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->lists[part]));
    }
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                                  GTK_POLICY_NEVER, "width-request", 176, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->scroller));
    gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
}

GtkWidget *ed_outline_new(EdQuestDraft *draft)
{
    EdOutline *self = g_object_new(ED_TYPE_OUTLINE, NULL);
    self->draft = g_object_ref(draft);
    g_signal_connect_object(draft, "changed", G_CALLBACK(follow_draft), self, G_CONNECT_SWAPPED);
    follow_draft(self);
    return GTK_WIDGET(self);
}
