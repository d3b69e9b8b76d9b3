/* What stands beside the canvas: the file's mazes, the brushes, and the tokens of the chosen one.
 */
#include "draw/sprites.h"
#include "ui/maze/page-parts.h"

#include <glib/gi18n-lib.h>

#define CANVAS_KEY "ed-canvas"
#define BRUSH_KEY "ed-brush"

enum {
    COLUMNS = 2,
    GROUP_SIZE = 10, /* places, of which some are unused */
    SWATCH_SIZE = 30,
};

static const char *const groups[] = {N_("Maze"), N_("Player and Items"), N_("Ghosts"),
                                     N_("Corner Markers")};

static void draw_swatch(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                        gpointer cell)
{
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, height * 0.8, height * 0.8);
    ed_draw_cell(cr, (char)GPOINTER_TO_INT(cell), ed_joins_bit(-1, 0) | ed_joins_bit(1, 0));
}

static GtkWidget *button_new(char cell)
{
    const LmCellType *brush = lm_cell_type(cell);
    GtkWidget *swatch =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height",
                     SWATCH_SIZE, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(swatch, "swatch");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, GINT_TO_POINTER(cell),
                                   NULL);
    GtkWidget *label = gtk_label_new(_(brush->name));
    gtk_widget_add_css_class(label, "caption");
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(box), swatch);
    gtk_box_append(GTK_BOX(box), label);

    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE,
                                     "focus-on-click", FALSE, "tooltip-text", _(brush->hint), NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "y", (guchar)cell);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "maze.brush");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(brush->name), -1);
    return button;
}

/* A button for each cell that the format can hold. They set the action "maze.brush" to a legend
 * character. */
static GtkWidget *brushes_new(const LmMapFormat *format)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 2,
                                 "row-spacing", 2, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(grid), "palette");
    int slot = 0;
    int last_group = -1;
    for (int place = 0; place < (int)G_N_ELEMENTS(groups) * GROUP_SIZE; place++) {
        char cell = ' ';
        while (cell < '~' && lm_cell_type(cell)->brush != GROUP_SIZE + place)
            cell++;
        if (cell == '~' || !lm_map_format_holds(format, cell))
            continue;
        if (place / GROUP_SIZE != last_group) {
            last_group = place / GROUP_SIZE;
            slot += slot % COLUMNS;
            GtkWidget *title = gtk_label_new(_(groups[last_group]));
            gtk_label_set_xalign(GTK_LABEL(title), 0);
            gtk_widget_set_css_classes(title,
                                       (const char *[]){"caption-heading", "dim-label", NULL});
            gtk_grid_attach(grid, title, 0, slot / COLUMNS, COLUMNS, 1);
            slot += COLUMNS;
        }
        gtk_grid_attach(grid, button_new(cell), slot % COLUMNS, slot / COLUMNS, 1, 1);
        slot++;
    }
    return GTK_WIDGET(grid);
}

static EdDraft *draft_of(gpointer choice)
{
    return ed_canvas_get_draft(g_object_get_data(choice, CANVAS_KEY));
}

static void on_token_chosen(GtkDropDown *choice)
{
    const char brush = (char)GPOINTER_TO_INT(g_object_get_data(G_OBJECT(choice), BRUSH_KEY));
    const guint selected = gtk_drop_down_get_selected(choice);
    g_auto(GStrv) tokens = ed_draft_list_tokens(draft_of(choice), brush);
    if (brush)
        ed_draft_set_token(draft_of(choice), brush,
                           selected > 0 && selected <= g_strv_length(tokens) ? tokens[selected - 1]
                                                                             : NULL);
}

static void show_tokens(GtkDropDown *choice, const EdTools *tools)
{
    const char brush = ed_tools_get_brush(tools);
    if (brush == GPOINTER_TO_INT(g_object_get_data(G_OBJECT(choice), BRUSH_KEY)))
        return;
    /* Filling the list changes the selection, which is then no choice of the user's. */
    g_object_set_data(G_OBJECT(choice), BRUSH_KEY, NULL);
    g_auto(GStrv) tokens = ed_draft_list_tokens(draft_of(choice), brush);
    g_autoptr(GtkStringList) list =
        gtk_string_list_new((const char *[]){_("Token that fits"), NULL});
    guint selected = 0;
    for (guint each = 0; tokens[each]; each++) {
        gtk_string_list_take(list,
                             lm_printable(g_str_equal(tokens[each], " ") ? "space" : tokens[each]));
        selected = g_strcmp0(tokens[each], ed_draft_get_token(draft_of(choice), brush)) == 0
                       ? each + 1
                       : selected;
    }
    gtk_drop_down_set_model(choice, G_LIST_MODEL(list));
    gtk_drop_down_set_selected(choice, selected);
    gtk_widget_set_visible(GTK_WIDGET(choice), g_strv_length(tokens) > 1);
    g_object_set_data(G_OBJECT(choice), BRUSH_KEY, GINT_TO_POINTER(brush));
}

static void show_mazes(GtkDropDown *choice)
{
    const EdDocument *document = ed_draft_get_document(draft_of(choice));
    const int maze = ed_document_get_source(document)->maze;
    const guint count =
        maze > 0 ? (guint)MAX(ed_draft_get_map(draft_of(choice))->maze_count, maze) : 0;
    GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(choice));
    /* An insensitive list takes no change of its selection for a choice. */
    gtk_widget_set_sensitive(GTK_WIDGET(choice), FALSE);
    const guint shown = g_list_model_get_n_items(G_LIST_MODEL(list));
    gtk_string_list_splice(list, MIN(count, shown), shown - MIN(count, shown), NULL);
    for (guint each = shown; each < count; each++)
        gtk_string_list_take(list, g_strdup_printf(_("Maze %u"), each + 1));
    gtk_drop_down_set_selected(choice, (guint)maze - 1);
    gtk_widget_set_visible(GTK_WIDGET(choice), count > 1);
    gtk_widget_set_sensitive(GTK_WIDGET(choice), !ed_document_is_locked(document) &&
                                                     !ed_document_get_pending_proof(document));
}

static void on_maze_chosen(GtkDropDown *choice)
{
    if (gtk_widget_get_sensitive(GTK_WIDGET(choice)))
        ed_document_choose_maze(ed_draft_get_document(draft_of(choice)),
                                (int)gtk_drop_down_get_selected(choice) + 1);
}

static GtkDropDown *add_choice(GtkWidget *box, EdCanvas *canvas, const char *name)
{
    GtkWidget *choice = gtk_drop_down_new_from_strings((const char *[]){NULL});
    g_object_set(choice, "tooltip-text", name, "focus-on-click", FALSE, "margin-start", 6,
                 "margin-end", 6, "margin-top", 6, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(choice), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_object_set_data(G_OBJECT(choice), CANVAS_KEY, canvas);
    gtk_box_append(GTK_BOX(box), choice);
    return GTK_DROP_DOWN(choice);
}

GtkWidget *ed_palette_new(EdCanvas *canvas)
{
    const EdDraft *draft = ed_canvas_get_draft(canvas);
    const LmMapFormat *format = ed_draft_get_map(draft)->format;
    if (!format->rewrite)
        return brushes_new(format);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkDropDown *mazes = add_choice(box, canvas, _("The maze of this file to edit"));
    gtk_box_append(GTK_BOX(box), brushes_new(format));
    GtkDropDown *tokens = add_choice(box, canvas, _("The token that the brush writes"));
    show_mazes(mazes);
    show_tokens(tokens, ed_canvas_get_tools(canvas));
    g_signal_connect(mazes, "notify::selected", G_CALLBACK(on_maze_chosen), NULL);
    g_signal_connect(tokens, "notify::selected", G_CALLBACK(on_token_chosen), NULL);
    static const char *const signals[] = {"edited", "saved", "state-changed"};
    for (gsize each = 0; each < G_N_ELEMENTS(signals); each++)
        g_signal_connect_object(ed_draft_get_document(draft), signals[each], G_CALLBACK(show_mazes),
                                mazes, G_CONNECT_SWAPPED);
    g_signal_connect_object(ed_canvas_get_tools(canvas), "changed", G_CALLBACK(show_tokens), tokens,
                            G_CONNECT_SWAPPED);
    return box;
}
