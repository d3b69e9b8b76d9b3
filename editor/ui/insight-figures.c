#include "ui/view-insight.h"

#include "model/figures.h"

#include <glib/gi18n-lib.h>

static void attach(GtkGrid *grid, int column, int row, const char *text, const char *style)
{
    const gboolean is_title = column == 0;
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", is_title ? 0.0 : 1.0,
                                    "hexpand", is_title, "wrap", is_title, "css-classes",
                                    (const char *[]){"numeric", style, NULL}, NULL);
    gtk_grid_attach(grid, label, column, row, 1, 1);
}

static char *explain(const LmRating *rating)
{
    if (!rating)
        return g_strdup(_("The bots play whenever you pause."));
    if (rating->ungraded)
        return g_strdup_printf(_("No grade: %s."), rating->ungraded);
    return g_strdup_printf(_("Hardness runs from 0 to 100; allowing for luck, this is %.0f to "
                             "%.0f. Bots play on normal; people may fare otherwise."),
                           rating->hardness_low, rating->hardness_high);
}

static void show_figures(GtkWidget *grid, const EdInsight *insight)
{
    const LmRating *rating = ed_insight_get_rating(insight);
    const LmRating *earlier = ed_insight_get_earlier_rating(insight);
    g_autoptr(GArray) figures =
        rating ? ed_figures_list(rating, earlier) : ed_figures_list(earlier, NULL);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(grid));)
        gtk_grid_remove(GTK_GRID(grid), child);
    for (int row = 0; row < (int)figures->len; row++) {
        const EdFigure *figure = &g_array_index(figures, EdFigure, row);
        attach(GTK_GRID(grid), 0, row, figure->title, NULL);
        attach(GTK_GRID(grid), 1, row, figure->value ? figure->value : "–",
               rating && figure->value ? "fresh" : "outdated");
        attach(GTK_GRID(grid), 2, row, figure->change ? figure->change : "", "change");
    }
    g_autofree char *explanation = explain(rating);
    gtk_widget_set_tooltip_text(grid, explanation);
}

GtkWidget *ed_insight_figures_under(GtkWidget *panel, EdInsight *insight)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 2, NULL);
    gtk_widget_add_css_class(grid, "figures");
    g_signal_connect_object(insight, "changed", G_CALLBACK(show_figures), grid, G_CONNECT_SWAPPED);
    show_figures(grid, insight);

    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_set_vexpand(panel, TRUE);
    gtk_box_append(GTK_BOX(column), panel);
    gtk_box_append(GTK_BOX(column), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(column), grid);
    return column;
}
