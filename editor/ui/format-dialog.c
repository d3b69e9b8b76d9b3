#include "ui/format-dialog.h"

#include "draw/raster.h"
#include "model/files/import.h"
#include "play/check.h"
#include "store/project.h"
#include "ui/dialogs.h"

#include <glib/gi18n-lib.h>

#define TOKEN_KEY "ed-token"

enum {
    PICTURE_SIDE = 380,
    LIST_WIDTH = 270,
    LIST_HEIGHT = 470, /* at most; it ends within a row, to show that there is more */
};

typedef struct {
    EdWindow *window;
    LmSource *source;
    LmGuess *guess;
    LmGrid grid; /* as the guess reads it */
    EdRaster *raster;
    GtkWindow *dialog;
    GtkWidget *picture;
    GtkLabel *summary;
    GtkWidget *open;
    GtkCheckButton *keep;
} Form;

static void form_free(gpointer data)
{
    Form *form = data;
    lm_source_free(form->source);
    lm_guess_free(form->guess);
    lm_grid_clear(&form->grid);
    ed_raster_free(form->raster);
    g_free(form);
}

static void draw_picture(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                         gpointer data)
{
    const Form *form = data;
    EdViewport view = {.width = width, .height = height};
    ed_viewport_fit(&view, &form->grid);
    cairo_surface_t *image = ed_raster_render(form->raster, &form->grid, NULL, &view);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(image);
}

/* A problem's message can be longer than the line. */
static void show_summary(const Form *form, const char *text)
{
    gtk_label_set_text(form->summary, text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(form->summary), text);
}

static void read_again(Form *form)
{
    g_autoptr(LmSource) trial = lm_source_copy(form->source);
    g_autoptr(GError) error = NULL;
    const gboolean is_valid = !form->guess || ed_import_describe(trial, form->guess, FALSE, &error);
    gtk_widget_set_sensitive(form->open, is_valid);
    if (!is_valid) {
        show_summary(form, _("At least one token must be a wall."));
        return;
    }
    g_auto(LmMap) map;
    lm_map_read(&map, trial);
    lm_grid_clear(&form->grid);
    lm_map_copy_with_actors(&map, &form->grid);
    gtk_widget_queue_draw(form->picture);

    g_autoptr(LmReport) report = lm_source_check(trial, &(LmCheckOptions){.limit = 1});
    const LmDiagnostic *first =
        report->errors > 0 || form->guess ? lm_report_first_problem(report) : NULL;
    const int coins = lm_report_fact(report, "coins");
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%d × %d · ", map.grid.width, map.grid.height);
    g_string_append_printf(text, g_dngettext(GETTEXT_PACKAGE, "%d coin", "%d coins", coins), coins);
    g_string_append_printf(text, " · %s", first ? first->message : _("No problems"));
    show_summary(form, text->str);
}

static void on_role_chosen(GtkDropDown *choice, G_GNUC_UNUSED GParamSpec *property, Form *form)
{
    LmGuessedToken *token = g_object_get_data(G_OBJECT(choice), TOKEN_KEY);
    token->cell = lm_maps_keys[LM_MAPS_WALL + gtk_drop_down_get_selected(choice)].cell;
    read_again(form);
}

static void on_wrap_toggled(GtkCheckButton *button, Form *form)
{
    g_free(form->guess->values[LM_MAPS_EDGES]);
    form->guess->values[LM_MAPS_EDGES] =
        g_strdup(gtk_check_button_get_active(button) ? "wrap" : NULL);
    read_again(form);
}

static void add_token_row(Form *form, GtkGrid *list, int row)
{
    LmGuessedToken *token = &form->guess->tokens[row];
    const char *roles[LM_MAPS_OTHER - LM_MAPS_WALL + 1] = {0};
    guint selected = 0;
    for (guint each = 0; each + 1 < G_N_ELEMENTS(roles); each++) {
        const char cell = lm_maps_keys[LM_MAPS_WALL + each].cell;
        roles[each] = _(lm_cell_type(cell)->name);
        selected = cell == token->cell ? each : selected;
    }
    g_autofree char *shown = lm_printable(token->text);
    g_autofree char *count = g_strdup_printf("%d×", token->count);
    g_autofree char *name = g_strdup_printf(_("Role of %s"), shown);
    GtkWidget *choice = gtk_drop_down_new_from_strings(roles);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), selected);
    gtk_accessible_update_property(GTK_ACCESSIBLE(choice), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_object_set_data(G_OBJECT(choice), TOKEN_KEY, token);
    g_signal_connect(choice, "notify::selected", G_CALLBACK(on_role_chosen), form);
    gtk_grid_attach(list,
                    g_object_new(GTK_TYPE_LABEL, "label", shown, "xalign", 0.0, "hexpand", TRUE,
                                 "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                 (const char *[]){"monospace", "heading", NULL}, NULL),
                    0, row, 1, 1);
    gtk_grid_attach(list,
                    g_object_new(GTK_TYPE_LABEL, "label", count, "xalign", 1.0, "css-classes",
                                 (const char *[]){"dim-label", "numeric", NULL}, NULL),
                    1, row, 1, 1);
    gtk_widget_set_tooltip_text(choice, token->grounds.reason);
    gtk_grid_attach(list, choice, 2, row, 1, 1);
}

/* A part that only mazekit.ini can change, for the user to hold against the picture. */
static void add_key_row(GtkGrid *list, int row, const char *key, const char *value,
                        const char *reason)
{
    g_autofree char *line = g_strdup_printf("%s=%s", key, value ? value : "");
    g_autofree char *shown = lm_printable(line);
    gtk_grid_attach(list,
                    g_object_new(GTK_TYPE_LABEL, "label", shown, "xalign", 0.0, "ellipsize",
                                 PANGO_ELLIPSIZE_END, "max-width-chars", 30, "tooltip-text",
                                 reason ? reason : shown, "css-classes",
                                 (const char *[]){"monospace", NULL}, NULL),
                    0, row, 3, 1);
}

static void fill_list(Form *form, GtkGrid *list)
{
    const LmDescription *description = lm_description_of(form->source->format);
    const LmGuess *guess = form->guess;
    int row = 0;
    for (; guess && row < guess->token_count; row++)
        add_token_row(form, list, row);
    for (LmMapsKey key = 0; key < LM_MAPS_UNCONFIRMED; key++) {
        const char *name = lm_maps_keys[key].name;
        if (guess ? key >= LM_MAPS_PLAYER_AT && guess->values[key]
                  : g_strv_contains((const char *const *)description->format.unconfirmed, name))
            add_key_row(list, row++, name, (guess ? guess->values : description->values)[key],
                        guess ? guess->grounds[key].reason : NULL);
    }
}

static void on_open(Form *form)
{
    g_autoptr(GError) error = NULL;
    EdWindow *window = form->window;
    /* The map opens even if its section cannot be written. */
    const gboolean is_kept = gtk_check_button_get_active(form->keep);
    if (form->guess)
        ed_import_describe(form->source, form->guess, is_kept, &error);
    else if (is_kept)
        ed_import_confirm(form->source, &error);
    LmSource *source = g_steal_pointer(&form->source);
    gtk_window_destroy(form->dialog);
    ed_window_open(window, source);
    if (error)
        ed_dialog_show_error(GTK_WIDGET(window), _("Could Not Write mazekit.ini"), error);
}

static GtkWidget *make_header(Form *form)
{
    AdwHeaderBar *header = g_object_new(ADW_TYPE_HEADER_BAR, "show-end-title-buttons", FALSE,
                                        "show-start-title-buttons", FALSE, NULL);
    GtkWidget *cancel = gtk_button_new_with_mnemonic(_("_Cancel"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(cancel), "window.close");
    adw_header_bar_pack_start(header, cancel);
    form->open = gtk_button_new_with_mnemonic(_("_Open"));
    gtk_widget_add_css_class(form->open, "suggested-action");
    g_signal_connect_swapped(form->open, "clicked", G_CALLBACK(on_open), form);
    adw_header_bar_pack_end(header, form->open);
    return GTK_WIDGET(header);
}

static GtkWidget *make_keep_button(Form *form)
{
    g_autofree char *folder = ed_import_project_folder(form->source->files[LM_FILE_MAIN].path);
    g_autofree char *path = g_build_filename(folder, LM_PROJECT_FILE, NULL);
    g_autofree char *shown = ed_describe_path(path);
    form->keep = g_object_new(GTK_TYPE_CHECK_BUTTON, "label",
                              form->guess ? _("_Remember this format in mazekit.ini")
                                          : _("This is _right, so allow saving"),
                              "use-underline", TRUE, "active", TRUE, "tooltip-text", shown, NULL);
    return GTK_WIDGET(form->keep);
}

static GtkWidget *make_body(Form *form)
{
    g_autofree char *name = g_filename_display_basename(form->source->files[LM_FILE_MAIN].path);
    g_autofree char *shown = lm_printable(name);
    g_autofree char *intro = g_strdup_printf(
        form->guess
            ? _("“%s” looks like another game’s maze. Correct any token that was guessed wrong.")
            : _("These parts of the description of “%s” are guesses. If the picture is wrong, "
                "correct them in mazekit.ini."),
        shown);
    GtkGrid *list =
        g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 10, "margin-end", 12, NULL);
    fill_list(form, list);
    form->picture =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIDE, "content-height",
                     PICTURE_SIDE, "hexpand", TRUE, "vexpand", TRUE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(form->picture), draw_picture, form, NULL);
    form->summary = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars",
                                 30, "max-width-chars", 30, NULL);
    GtkWidget *wrap = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("_Edges wrap around"),
                                   "use-underline", TRUE, "visible", form->guess != NULL, "active",
                                   form->guess && form->guess->values[LM_MAPS_EDGES], NULL);
    g_signal_connect(wrap, "toggled", G_CALLBACK(on_wrap_toggled), form);

    GtkGrid *body =
        g_object_new(GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 12, "margin-start", 18,
                     "margin-end", 18, "margin-top", 12, "margin-bottom", 14, NULL);
    gtk_grid_attach(body,
                    g_object_new(GTK_TYPE_LABEL, "label", intro, "wrap", TRUE, "wrap-mode",
                                 PANGO_WRAP_WORD_CHAR, "max-width-chars", 70, "xalign", 0.0, NULL),
                    0, 0, 2, 1);
    gtk_grid_attach(body,
                    g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "width-request", LIST_WIDTH, "hexpand", FALSE,
                                 "overlay-scrolling", FALSE, "propagate-natural-height", TRUE,
                                 "max-content-height", LIST_HEIGHT, NULL),
                    0, 1, 1, 1);
    gtk_grid_attach(body, form->picture, 1, 1, 1, 1);
    gtk_grid_attach(body, wrap, 0, 2, 1, 1);
    gtk_grid_attach(body, GTK_WIDGET(form->summary), 1, 2, 1, 1);
    gtk_grid_attach(body, make_keep_button(form), 0, 3, 2, 1);
    return GTK_WIDGET(body);
}

void ed_format_dialog_show(EdWindow *window, LmSource *source, LmGuess *guess)
{
    /* The user sees the whole guess here, so opening it confirms it. */
    if (guess)
        lm_guess_confirm(guess);
    Form *form = g_new(Form, 1);
    *form = (Form){window, source, guess, .raster = ed_raster_new(FALSE)};
    GtkBox *content = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    gtk_box_append(content, make_header(form));
    gtk_box_append(content, make_body(form));
    form->dialog = g_object_new(ADW_TYPE_WINDOW, "title", _("Describe the Map’s Format"),
                                "transient-for", window, "modal", TRUE, "destroy-with-parent", TRUE,
                                "content", content, "default-widget", form->open, NULL);
    g_object_set_data_full(G_OBJECT(form->dialog), "ed-form", form, form_free);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(form->dialog), keys);
    read_again(form);
    gtk_window_present(form->dialog);
    gtk_widget_grab_focus(form->open);
}
