#include "ui/maze/settings-form.h"

#include <glib/gi18n-lib.h>

#define SETTING_KEY "ed-setting"
#define RULE_KEY "ed-rule"

typedef struct Setting Setting;

struct Setting {
    EdDocument *document;
    LmKey key;
    void (*show)(Setting *setting, const LmConfig *config);
    GtkWidget *row;
    GtkWidget *control;
    GPtrArray *checks; /* IGNORE's */
    EdScale scale;     /* for a speed or a time */
    gboolean is_busy;  /* showing or storing; the one must not set off the other */
};

static void free_setting(gpointer data)
{
    Setting *setting = data;
    g_clear_pointer(&setting->checks, g_ptr_array_unref);
    g_object_unref(setting->document);
    g_free(setting);
}

static void end_step(const Setting *setting)
{
    if (!setting->is_busy)
        ed_document_end_step(setting->document);
}

static void end_step_on_leaving(Setting *setting, GtkWidget *widget)
{
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(end_step), setting);
    gtk_widget_add_controller(widget, focus);
}

static void store_number(Setting *setting, int value)
{
    if (setting->is_busy)
        return;
    setting->is_busy = TRUE;
    ed_settings_set_number(setting->document, setting->key, value);
    setting->is_busy = FALSE;
}

static void on_number_typed(Setting *setting, GtkEditable *spin)
{
    const LmKeyInfo *info = &lm_config_keys[setting->key];
    gint64 value;
    if (g_ascii_string_to_signed(gtk_editable_get_text(spin), 10, ed_settings_least(setting->key),
                                 info->max, &value, NULL))
        store_number(setting, (int)value);
}

static void on_number_changed(Setting *setting, GtkSpinButton *spin)
{
    store_number(setting, gtk_spin_button_get_value_as_int(spin));
    end_step(setting);
}

static void show_number(Setting *setting, const LmConfig *config)
{
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(setting->control),
                              ed_settings_get_number(config, setting->key));
}

/* The wheel is for scrolling the form, and would change whatever passed under the pointer. */
static void ignore_wheel(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                       GTK_PHASE_NONE);
    }
}

static void add_control(Setting *setting, GtkWidget *control)
{
    setting->control = control;
    setting->row = adw_action_row_new();
    gtk_widget_set_focusable(setting->row, FALSE);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(setting->row), control);
}

static void name_control(GtkWidget *control, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
}

static GtkWidget *add_spin(Setting *setting, int min, int max, int step)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(min, max, step);
    gtk_editable_set_width_chars(GTK_EDITABLE(spin), 4);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(spin), 4);
    ignore_wheel(spin);
    name_control(spin, ed_settings_title(setting->key));
    add_control(setting, spin);
    end_step_on_leaving(setting, spin);
    return spin;
}

static void build_number(Setting *setting)
{
    const LmKeyInfo *info = &lm_config_keys[setting->key];
    GtkWidget *spin = add_spin(setting, ed_settings_least(setting->key), info->max,
                               setting->key == LM_KEY_FRAME_MS ? 10 : 1);
    g_signal_connect_swapped(spin, "changed", G_CALLBACK(on_number_typed), setting);
    g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(on_number_changed), setting);
    setting->show = show_number;
}

/* The button of a speed or a time holds the stored number, and shows the amount. A pace in ticks is
 * negated, so that each step up is the next faster one. */
static int sign_of(const Setting *setting)
{
    return lm_config_keys[setting->key].type == LM_VALUE_PACE ? -1 : 1;
}

static int held_number(const Setting *setting)
{
    return sign_of(setting) * gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(setting->control));
}

static int typed_number(const Setting *setting)
{
    return ed_scale_parse(setting->scale, gtk_editable_get_text(GTK_EDITABLE(setting->control)),
                          held_number(setting));
}

static int read_amount(const Setting *setting, double *value)
{
    *value = sign_of(setting) * typed_number(setting);
    return TRUE;
}

static gboolean write_amount(const Setting *setting, GtkEditable *spin)
{
    g_autofree char *amount = ed_scale_format(setting->scale, held_number(setting));
    if (!g_str_equal(amount, gtk_editable_get_text(spin)))
        gtk_editable_set_text(spin, amount);
    gtk_accessible_update_property(GTK_ACCESSIBLE(spin), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, amount,
                                   -1);
    return TRUE;
}

static void on_amount_typed(Setting *setting)
{
    store_number(setting, typed_number(setting));
}

static void on_amount_changed(Setting *setting)
{
    store_number(setting, held_number(setting));
    end_step(setting);
}

static void show_amount(Setting *setting, const LmConfig *config)
{
    setting->scale = ed_settings_scale(config, setting->key);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(setting->control),
                              sign_of(setting) * config->values[setting->key]);
}

static void build_amount(Setting *setting)
{
    const LmKeyInfo *info = &lm_config_keys[setting->key];
    const int first = sign_of(setting) * info->min;
    const int last = sign_of(setting) * info->max;
    GtkWidget *spin = add_spin(setting, MIN(first, last), MAX(first, last), 1);
    gtk_spin_button_set_numeric(GTK_SPIN_BUTTON(spin), FALSE);
    setting->scale = (EdScale){setting->key, 1};
    g_signal_connect_swapped(spin, "input", G_CALLBACK(read_amount), setting);
    g_signal_connect_swapped(spin, "output", G_CALLBACK(write_amount), setting);
    g_signal_connect_swapped(spin, "changed", G_CALLBACK(on_amount_typed), setting);
    g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(on_amount_changed), setting);
    setting->show = show_amount;
}

static void on_mode_chosen(Setting *setting)
{
    store_number(setting, (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(setting->control)));
    end_step(setting);
}

static void show_mode(Setting *setting, const LmConfig *config)
{
    gtk_drop_down_set_selected(GTK_DROP_DOWN(setting->control),
                               (guint)config->values[setting->key]);
}

static void build_mode(Setting *setting)
{
    add_control(setting, gtk_drop_down_new_from_strings(lm_config_keys[setting->key].words));
    name_control(setting->control, _(lm_config_keys[setting->key].title));
    g_signal_connect_swapped(setting->control, "notify::selected", G_CALLBACK(on_mode_chosen),
                             setting);
    setting->show = show_mode;
}

static void on_text_typed(Setting *setting, GtkEditable *entry)
{
    if (setting->is_busy)
        return;
    setting->is_busy = TRUE;
    ed_settings_set_text(setting->document, setting->key, gtk_editable_get_text(entry));
    setting->is_busy = FALSE;
}

static void show_text(Setting *setting, const LmConfig *config)
{
    const char *stored = setting->key == LM_KEY_NAME ? config->name : config->author;
    g_autofree char *text = lm_printable(stored ? stored : "");
    g_autofree char *typed = g_strdup(gtk_editable_get_text(GTK_EDITABLE(setting->control)));
    if (!g_str_equal(text, g_strstrip(typed)))
        gtk_editable_set_text(GTK_EDITABLE(setting->control), text);
}

static void build_text(Setting *setting)
{
    GtkWidget *entry = gtk_entry_new();
    gtk_editable_set_width_chars(GTK_EDITABLE(entry), 17);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(entry), 17);
    name_control(entry, _(lm_config_keys[setting->key].title));
    add_control(setting, entry);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_text_typed), setting);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(end_step), setting);
    end_step_on_leaving(setting, entry);
    setting->show = show_text;
}

static void on_warning_toggled(Setting *setting, GtkCheckButton *check)
{
    if (setting->is_busy)
        return;
    ed_settings_set_ignored(setting->document, g_object_get_data(G_OBJECT(check), RULE_KEY),
                            gtk_check_button_get_active(check));
    end_step(setting);
}

static void show_warnings(Setting *setting, const LmConfig *config)
{
    const guint count = config->ignore ? config->ignore->len : 0;
    g_autofree char *summary =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u warning", "%u warnings", count), count);
    adw_expander_row_set_subtitle(ADW_EXPANDER_ROW(setting->row), count > 0 ? summary : _("None"));
    for (guint i = 0; i < setting->checks->len; i++) {
        GtkCheckButton *check = setting->checks->pdata[i];
        gtk_check_button_set_active(
            check, ed_settings_ignores(config, g_object_get_data(G_OBJECT(check), RULE_KEY)));
    }
}

static void build_warnings(Setting *setting)
{
    g_autoptr(GPtrArray) warnings = ed_settings_list_warnings(setting->document);
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(list, "warning-checks");
    setting->checks = g_ptr_array_new();
    for (guint i = 0; i < warnings->len; i++) {
        const LmRule *rule = warnings->pdata[i];
        GtkWidget *check = gtk_check_button_new_with_label(rule->id);
        gtk_widget_set_tooltip_text(check, _(rule->summary));
        g_object_set_data(G_OBJECT(check), RULE_KEY, warnings->pdata[i]);
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_warning_toggled), setting);
        g_ptr_array_add(setting->checks, check);
        gtk_box_append(GTK_BOX(list), check);
    }
    setting->row = adw_expander_row_new();
    adw_expander_row_add_row(ADW_EXPANDER_ROW(setting->row),
                             g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", list, "activatable",
                                          FALSE, "focusable", FALSE, NULL));
    setting->show = show_warnings;
}

static void on_clear_scores(Setting *setting)
{
    ed_settings_clear_scores(setting->document);
    end_step(setting);
}

static void show_scores(Setting *setting, G_GNUC_UNUSED const LmConfig *config)
{
    g_autoptr(GArray) scores = ed_settings_list_scores(setting->document);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < scores->len; i++) {
        const EdHighScore *score = &g_array_index(scores, EdHighScore, i);
        g_string_append_printf(text, "%s%" G_GINT64_FORMAT " · %s · %s", i > 0 ? "\n" : "",
                               score->score, lm_difficulty_names[score->difficulty], score->level);
    }
    g_autofree char *markup = g_markup_escape_text(scores->len ? text->str : _("None yet"), -1);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(setting->row), markup);
    gtk_widget_set_sensitive(setting->control, scores->len > 0);
}

static void build_scores(Setting *setting)
{
    add_control(setting, gtk_button_new_with_label(_("Clear")));
    g_signal_connect_swapped(setting->control, "clicked", G_CALLBACK(on_clear_scores), setting);
    setting->show = show_scores;
}

GtkWidget *ed_setting_row_new(EdDocument *document, LmKey key)
{
    static void (*const builders[])(Setting *) = {
        [LM_VALUE_NUMBER] = build_number, [LM_VALUE_MODE] = build_mode,
        [LM_VALUE_TEXT] = build_text,     [LM_VALUE_RULE] = build_warnings,
        [LM_VALUE_SCORE] = build_scores,
    };
    const LmKeyInfo *info = &lm_config_keys[key];
    Setting *setting = g_new(Setting, 1);
    *setting = (Setting){.document = g_object_ref(document), .key = key};
    if (ed_settings_unit(key) != ED_UNIT_NONE)
        build_amount(setting);
    else
        builders[info->type](setting);
    g_autofree char *title = g_markup_escape_text(ed_settings_title(key), -1);
    const char *help = info->type == LM_VALUE_PACE
                           ? _("Cells a second; Config.txt holds the ticks between two steps")
                           : _(info->help);
    g_autofree char *tooltip = g_strdup_printf("%s\n%s", info->name, help);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(setting->row), title);
    gtk_widget_set_tooltip_text(setting->row, tooltip);
    g_object_set_data_full(G_OBJECT(setting->row), SETTING_KEY, setting, free_setting);
    return setting->row;
}

void ed_setting_row_show(GtkWidget *row, const LmConfig *config)
{
    Setting *setting = g_object_get_data(G_OBJECT(row), SETTING_KEY);
    if (setting->key < LM_KEY_NAME) {
        g_autofree char *meaning = ed_settings_describe(config, setting->key);
        adw_action_row_set_subtitle(ADW_ACTION_ROW(row), meaning);
    }
    if (setting->is_busy)
        return;
    setting->is_busy = TRUE;
    setting->show(setting, config);
    setting->is_busy = FALSE;
}
