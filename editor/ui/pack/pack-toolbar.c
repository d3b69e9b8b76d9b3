#include "ui/pack/parts.h"

#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

static const struct {
    const char *icon;
    const char *name;
    const char *action;
} buttons[] = {
    {"document-edit-symbolic", N_("Open Level"), "pack.open"},
    {"edit-copy-symbolic", N_("Duplicate"), "pack.duplicate"},
    {"list-remove-symbolic", N_("Take Off the List"), "pack.take-off"},
    {"go-previous-symbolic", N_("Play Earlier"), "pack.earlier"},
    {"go-next-symbolic", N_("Play Later"), "pack.later"},
};

GMenuModel *ed_pack_level_menu_new(void)
{
    GMenu *menu = g_menu_new();
    ed_menu_append(menu, _("_Open Level"), "pack.open", "Return");
    ed_menu_append(menu, _("_Rename…"), "pack.rename", "F2");
    ed_menu_append(menu, _("_Duplicate"), "pack.duplicate", "<Control>d");
    ed_menu_append(menu, _("Play _Earlier"), "pack.earlier", "<Shift>Left");
    ed_menu_append(menu, _("Play _Later"), "pack.later", "<Shift>Right");
    ed_menu_append(menu, _("_Take Off the List"), "pack.take-off", "Delete");
    return G_MENU_MODEL(menu);
}

/* Each time, since the folder may have changed. */
static void fill_add_menu(GtkMenuButton *button, gpointer cards)
{
    g_autoptr(GMenu) menu = g_menu_new();
    ed_menu_append(menu, _("New _Maze…"), "pack.new-maze", "Insert");
    ed_menu_append(menu, _("New _Quest…"), "pack.new-quest", NULL);
    ed_menu_append(menu, _("_Generated Maze…"), "pack.generate", "<Shift>Insert");
    ed_menu_append(menu, _("_Copy In a Level…"), "pack.copy-in", NULL);
    g_autoptr(GPtrArray) unlisted =
        lm_pack_find_unlisted(ed_pack_draft_get_source(ed_pack_cards_get_draft(cards)));
    g_autoptr(GMenu) section = g_menu_new();
    for (guint i = 0; i < unlisted->len; i++) {
        g_autofree char *shown = lm_printable(unlisted->pdata[i]);
        g_autoptr(GString) label = g_string_new(shown);
        g_string_replace(label, "_", "__", 0);
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "pack.list", "^ay", unlisted->pdata[i]);
        g_menu_append_item(section, item);
    }
    if (unlisted->len > 0)
        g_menu_append_section(menu, _("In the Pack’s Folder"), G_MENU_MODEL(section));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

/* What concerns the whole pack goes below the section of the selected level. */
static void fill_pack_menu(GtkMenuButton *button, G_GNUC_UNUSED gpointer unused)
{
    if (gtk_menu_button_get_menu_model(button))
        return;
    g_autoptr(GMenuModel) level = ed_pack_level_menu_new();
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append_section(menu, NULL, level);
    ed_menu_append(menu, _("Playable _Web Page…"), "win.export-page", NULL);
    ed_menu_append(menu, _("_Keyboard Shortcuts"), "win.show-help-overlay", "<Control>question");
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void show_progress(GtkLabel *label, const EdPackCards *cards)
{
    const int count = ed_pack_draft_count(ed_pack_cards_get_draft(cards));
    int waiting = 0;
    for (int index = 0; index < count; index++) {
        const EdCardStage stage = ed_pack_cards_get(cards, index)->stage;
        waiting += stage != ED_CARD_MISSING && stage != ED_CARD_BROKEN && stage != ED_CARD_RATED;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, g_dngettext(GETTEXT_PACKAGE, "%d level", "%d levels", count), count);
    if (waiting > 0)
        g_string_append_printf(g_string_append(text, " · "), _("%d to rate"), waiting);
    if (!g_str_equal(text->str, gtk_label_get_text(label)))
        gtk_label_set_text(label, text->str);
}

GtkWidget *ed_pack_toolbar_new(EdPackCards *cards)
{
    GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2));
    gtk_widget_add_css_class(GTK_WIDGET(bar), "tools");
    GtkMenuButton *add = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("_Add Level"),
                                      "use-underline", TRUE, "has-frame", FALSE, NULL);
    gtk_menu_button_set_create_popup_func(add, fill_add_menu, cards, NULL);
    ed_widget_set_label(gtk_widget_get_first_child(GTK_WIDGET(add)), _("Add Level"));
    gtk_box_append(bar, GTK_WIDGET(add));
    gtk_box_append(bar, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++) {
        GtkWidget *button = ed_icon_button_new(buttons[i].icon, _(buttons[i].name));
        g_object_set(button, "action-name", buttons[i].action, "focus-on-click", FALSE, NULL);
        gtk_box_append(bar, button);
    }
    gtk_box_append(bar, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(bar, g_object_new(GTK_TYPE_BUTTON, "label", _("Tune…"), "has-frame", FALSE,
                                     "action-name", "pack.tune", NULL));
    GtkLabel *progress = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 1.0, "margin-end",
                                      6, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                      (const char *[]){"caption", "numeric", NULL}, NULL);
    g_signal_connect_object(cards, "changed", G_CALLBACK(show_progress), progress,
                            G_CONNECT_SWAPPED);
    show_progress(progress, cards);
    gtk_box_append(bar, GTK_WIDGET(progress));
    GtkMenuButton *more = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                       "has-frame", FALSE, "tooltip-text", _("Pack Menu"), NULL);
    gtk_menu_button_set_create_popup_func(more, fill_pack_menu, NULL, NULL);
    ed_widget_set_label(gtk_widget_get_first_child(GTK_WIDGET(more)), _("Pack Menu"));
    gtk_box_append(bar, GTK_WIDGET(more));
    return GTK_WIDGET(bar);
}
