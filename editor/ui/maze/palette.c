#include "ui/maze/palette.h"

#include "draw/sprites.h"

#include <glib/gi18n-lib.h>

enum {
    COLUMNS = 2,
    GROUP_SIZE = 4,
    SWATCH_SIZE = 30,
};

typedef struct {
    char cell;
    const char *name;
    const char *hint;
} Brush;

typedef struct {
    const char *title;
    Brush brushes[GROUP_SIZE];
} Group;

static const Group groups[] = {
    {N_("Maze"),
     {{'#', N_("Wall"), N_("Nobody passes")},
      {' ', N_("Floor"), N_("Erases; so does the right button")},
      {'-', N_("Gate"), N_("Only ghosts pass")},
      {'A', N_("Teleport"), N_("Click the border to make a pair")}}},
    {N_("Player and Items"),
     {{'@', N_("Player"), N_("Click to move the start")},
      {'.', N_("Coin"), N_("Eating every coin wins the level")},
      {'o', N_("Power-up"), N_("Frightens the ghosts")},
      {';', N_("Cherry"), N_("Extra points")}}},
    {N_("Ghosts"),
     {{'5', N_("Blinky"), N_("Where a red ghost starts")},
      {'6', N_("Clyde"), N_("Where an orange ghost starts")},
      {'7', N_("Speedy"), N_("Where a pink ghost starts")},
      {'8', N_("Inky"), N_("Where a blue ghost starts")}}},
    {N_("Corner Markers"),
     {{'1', N_("Top left"), N_("A ghost’s home corner, with a coin on it")},
      {'2', N_("Top right"), N_("A ghost’s home corner, with a coin on it")},
      {'3', N_("Bottom left"), N_("A ghost’s home corner, with a coin on it")},
      {'4', N_("Bottom right"), N_("A ghost’s home corner, with a coin on it")}}},
};

static void draw_swatch(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                        gpointer cell)
{
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, height * 0.8, height * 0.8);
    ed_draw_cell(cr, (char)GPOINTER_TO_INT(cell), ed_joins_bit(-1, 0) | ed_joins_bit(1, 0));
}

static GtkWidget *button_new(const Brush *brush)
{
    GtkWidget *swatch =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height",
                     SWATCH_SIZE, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(swatch, "swatch");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch,
                                   GINT_TO_POINTER(brush->cell), NULL);
    GtkWidget *label = gtk_label_new(_(brush->name));
    gtk_widget_add_css_class(label, "caption");
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(box), swatch);
    gtk_box_append(GTK_BOX(box), label);

    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE,
                                     "focus-on-click", FALSE, "tooltip-text", _(brush->hint), NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "y", (guchar)brush->cell);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "maze.brush");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(brush->name), -1);
    return button;
}

GtkWidget *ed_palette_new(void)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 2,
                                 "row-spacing", 2, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(grid), "palette");
    int row = 0;
    for (const Group *group = groups; group < groups + G_N_ELEMENTS(groups); group++) {
        GtkWidget *title = gtk_label_new(_(group->title));
        gtk_label_set_xalign(GTK_LABEL(title), 0);
        gtk_widget_set_css_classes(title, (const char *[]){"caption-heading", "dim-label", NULL});
        gtk_grid_attach(grid, title, 0, row++, COLUMNS, 1);
        for (int i = 0; i < GROUP_SIZE; i++)
            gtk_grid_attach(grid, button_new(&group->brushes[i]), i % COLUMNS, row + i / COLUMNS, 1,
                            1);
        row += GROUP_SIZE / COLUMNS;
    }
    return GTK_WIDGET(grid);
}

const char *ed_palette_name(char cell)
{
    if (lm_cell_is_wall(cell))
        cell = LM_CELL_WALL;
    else if (lm_cell_is_teleport(cell))
        cell = LM_CELL_FIRST_TELEPORT;
    for (const Group *group = groups; group < groups + G_N_ELEMENTS(groups); group++) {
        for (int i = 0; i < GROUP_SIZE; i++) {
            if (group->brushes[i].cell == cell)
                return _(group->brushes[i].name);
        }
    }
    return cell == LM_CELL_MISSING ? _("Missing cell") : _("Unknown character");
}
