#include "ui/view-insight.h"

#include <glib/gi18n-lib.h>

static gboolean defeats_bots(const LmRating *rating)
{
    return rating && rating->won.wins == 0 && rating->grade != LM_GRADE_UNKNOWN;
}

/* The solver wins levels that nobody else can, so its word alone earns no green. */
static EdVerdictLook look_of_win(const LmRating *rating)
{
    if (defeats_bots(rating))
        return (EdVerdictLook){_("Winnable"), "dialog-warning-symbolic", "warning"};
    return (EdVerdictLook){_("Winnable"), "emblem-ok-symbolic",
                           rating && rating->won.wins > 0 ? "success" : "neutral"};
}

EdVerdictLook ed_verdict_look_of(LmVerdict verdict, const LmRating *rating)
{
    if (verdict == LM_VERDICT_WINNABLE)
        return look_of_win(rating);
    if (verdict == LM_VERDICT_UNWINNABLE)
        return (EdVerdictLook){_("Unwinnable"), "dialog-error-symbolic", "error"};
    return (EdVerdictLook){_("Unknown"), "dialog-question-symbolic", "warning"};
}

EdVerdictLook ed_verdict_look(const EdInsight *insight)
{
    const LmVerdict verdict = ed_insight_get_verdict(insight);
    if (verdict != LM_VERDICT_UNKNOWN || ed_insight_get_solution(insight))
        return ed_verdict_look_of(verdict, ed_insight_get_rating(insight));
    if (ed_insight_get_stage(insight) == ED_INSIGHT_INVALID)
        return (EdVerdictLook){_("Not playable"), "action-unavailable-symbolic", "neutral"};
    return (EdVerdictLook){_("Solving…"), "content-loading-symbolic", "neutral"};
}

const char *ed_verdict_detail(LmVerdict verdict, const LmRating *rating)
{
    if (verdict == LM_VERDICT_WINNABLE && defeats_bots(rating))
        return _("no bot wins");
    return rating && rating->grade != LM_GRADE_UNKNOWN && verdict != LM_VERDICT_UNWINNABLE
               ? lm_grade_label(rating->grade)
               : NULL;
}

static void show_verdict(GtkButton *badge, const EdInsight *insight)
{
    const EdVerdictLook look = ed_verdict_look(insight);
    const char *detail =
        ed_verdict_detail(ed_insight_get_verdict(insight), ed_insight_get_rating(insight));
    g_autofree char *verdict = g_strjoin(" · ", look.title, detail, NULL);
    g_autofree char *text = g_strjoin(" · ", verdict, ed_insight_get_game(insight), NULL);
    GtkWidget *content = gtk_button_get_child(badge);
    gtk_image_set_from_icon_name(GTK_IMAGE(gtk_widget_get_first_child(content)), look.icon);
    /* The game goes below the verdict, so that a narrow window has room for both. */
    const char *game = ed_insight_get_game(insight);
    g_autofree char *markup =
        g_markup_printf_escaped("<span line_height='0.85'>%s%s<small>%s</small></span>", verdict,
                                game ? "\n" : "", game ? game : "");
    gtk_label_set_markup(GTK_LABEL(gtk_widget_get_last_child(content)), markup);
    gtk_widget_set_css_classes(GTK_WIDGET(badge), (const char *[]){"verdict", look.style, NULL});
    gtk_accessible_update_property(GTK_ACCESSIBLE(badge), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

GtkWidget *ed_insight_badge_new(EdInsight *insight)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(content), gtk_image_new());
    gtk_box_append(GTK_BOX(content), gtk_label_new(NULL));
    GtkWidget *badge = g_object_new(GTK_TYPE_BUTTON, "child", content, "valign", GTK_ALIGN_CENTER,
                                    "focus-on-click", FALSE, "tooltip-text", _("Show Insight"),
                                    "action-name", "level.show-insight", NULL);
    g_signal_connect_object(insight, "changed", G_CALLBACK(show_verdict), badge, G_CONNECT_SWAPPED);
    show_verdict(GTK_BUTTON(badge), insight);
    return badge;
}
