#include "ui/maze/settings-form.h"

#include "model/maze/presets.h"
#include "play/replay-text.h"

#include <glib/gi18n-lib.h>

typedef enum {
    GROUP_LEVEL,
    GROUP_RULES,
    GROUP_PACE,
    GROUP_TIME,
    GROUP_LISTS,
    GROUP_COUNT,
} Group;

static const char *const group_titles[GROUP_COUNT] = {
    [GROUP_RULES] = N_("Rules"),
    [GROUP_PACE] = N_("Cells a second"),
    [GROUP_TIME] = N_("Seconds"),
};

struct _EdSettingsForm {
    AdwBin parent_instance;
    EdDocument *document;
    GtkWidget *obstacle;
    GtkWidget *form;
    GtkWidget *groups[GROUP_COUNT];
    GtkWidget *rows[LM_KEY_COUNT];
};

G_DEFINE_FINAL_TYPE(EdSettingsForm, ed_settings_form, ADW_TYPE_BIN)

static Group group_of(LmKey key)
{
    if (ed_settings_unit(key) != ED_UNIT_NONE)
        return ed_settings_unit(key) == ED_UNIT_SECONDS ? GROUP_TIME : GROUP_PACE;
    switch (lm_config_keys[key].type) {
    case LM_VALUE_TEXT:
        return GROUP_LEVEL;
    case LM_VALUE_RULE:
    case LM_VALUE_SCORE:
        return GROUP_LISTS;
    default:
        return GROUP_RULES;
    }
}

static void show_settings(EdSettingsForm *self)
{
    g_auto(LmConfig) config;
    ed_settings_read(self->document, &config);
    const LmGameId game = (LmGameId)config.values[LM_KEY_GAME];
    const char *obstacle = ed_settings_obstacle(self->document);
    g_autofree char *rules =
        g_strdup_printf(_("It is played by the game %s."), lm_game_names[game]);
    g_autofree char *notice = g_strjoin(" ", obstacle, rules, NULL);
    gtk_label_set_text(GTK_LABEL(self->obstacle), notice);
    gtk_widget_set_visible(self->obstacle, obstacle != NULL);
    gtk_widget_set_sensitive(self->form, !obstacle && !ed_document_is_locked(self->document));
    gboolean has_rows[GROUP_COUNT] = {FALSE};
    for (LmKey key = 0; key < LM_KEY_COUNT; key++) {
        ed_setting_row_show(self->rows[key], &config);
        gtk_widget_set_visible(self->rows[key], lm_game_uses_key(game, key));
        has_rows[group_of(key)] |= lm_game_uses_key(game, key);
    }
    for (Group group = 0; group < GROUP_COUNT; group++)
        gtk_widget_set_visible(self->groups[group], has_rows[group]);
}

static void ed_settings_form_finalize(GObject *object)
{
    g_object_unref(ED_SETTINGS_FORM(object)->document);
    G_OBJECT_CLASS(ed_settings_form_parent_class)->finalize(object);
}

static void ed_settings_form_class_init(EdSettingsFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ed_settings_form_finalize;
}

static void ed_settings_form_init(EdSettingsForm *self)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    gtk_widget_add_css_class(column, "settings");
    self->obstacle = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, NULL);
    gtk_widget_add_css_class(self->obstacle, "warning");
    self->form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    gtk_box_append(GTK_BOX(column), self->obstacle);
    gtk_box_append(GTK_BOX(column), self->form);
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                  GTK_POLICY_NEVER, "child", column, NULL));
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_widget_get_parent(column)), TRUE);
}

GMenuModel *ed_presets_menu_new(void)
{
    GMenu *menu = g_menu_new();
    for (EdPreset preset = 0; preset < ED_PRESET_COUNT; preset++) {
        g_autofree char *action = g_strdup_printf("level.preset(%d)", preset);
        g_menu_append(menu, ed_preset_title(preset), action);
    }
    return G_MENU_MODEL(menu);
}

GtkWidget *ed_settings_form_new(EdDocument *document)
{
    static const char *const signals[] = {"edited", "saved", "state-changed"};
    EdSettingsForm *self = g_object_new(ED_TYPE_SETTINGS_FORM, NULL);
    self->document = g_object_ref(document);
    for (Group group = 0; group < GROUP_COUNT; group++) {
        self->groups[group] = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title",
                                           group_titles[group] ? _(group_titles[group]) : "", NULL);
        gtk_box_append(GTK_BOX(self->form), self->groups[group]);
    }
    g_autoptr(GMenuModel) presets = ed_presets_menu_new();
    adw_preferences_group_set_header_suffix(ADW_PREFERENCES_GROUP(self->groups[GROUP_PACE]),
                                            g_object_new(GTK_TYPE_MENU_BUTTON, "label",
                                                         _("Presets"), "menu-model", presets,
                                                         "has-frame", FALSE, NULL));
    for (LmKey key = 0; key < LM_KEY_COUNT; key++) {
        self->rows[key] = ed_setting_row_new(document, key);
        adw_preferences_group_add(ADW_PREFERENCES_GROUP(self->groups[group_of(key)]),
                                  self->rows[key]);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_object(document, signals[i], G_CALLBACK(show_settings), self,
                                G_CONNECT_SWAPPED);
    show_settings(self);
    return GTK_WIDGET(self);
}
