#include "ui/view-insight.h"

#include "ui/dialogs.h"

#include <glib/gi18n-lib.h>

#define PARTS_KEY "ed-view-insight"

enum {
    PAUSE_MS = 500
};

typedef struct {
    EdInsight *insight;
    EdPanelFactory create_extra;
    gpointer data;
    gboolean has_just_saved; /* and the solver has not had its say yet */
} Parts;

struct _EdInsightPanel {
    AdwBin parent_instance;
    GtkImage *icon;
    GtkLabel *verdict;
    GtkLabel *account;
    GtkButton *keep;
    GtkWidget *win_buttons;
    GtkWidget *unknown_buttons;
    GtkWidget *attempt;
    AdwBin *extra;
};

G_DEFINE_FINAL_TYPE(EdInsightPanel, ed_insight_panel, ADW_TYPE_BIN)

static char *describe_win(const LmSolution *solution)
{
    const LmEffort effort = solution->effort;
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    g_dngettext(GETTEXT_PACKAGE, "The solver won in %u step.",
                                "The solver won in %u steps.", effort.steps),
                    effort.steps);
    if (effort.lives_lost > 0) {
        g_string_append_c(text, ' ');
        g_string_append_printf(text,
                               g_dngettext(GETTEXT_PACKAGE, "It lost %d life.", "It lost %d lives.",
                                           effort.lives_lost),
                               effort.lives_lost);
    }
    return g_string_free(text, FALSE);
}

static char *describe_unknown(const EdInsight *insight)
{
    const int percent = ed_insight_get_search_percent(insight);
    if (percent >= 0)
        return g_strdup_printf(_("The solver is searching longer: %d%%."), percent);
    const char *outcome = ed_insight_has_searched_longer(insight)
                              ? _("A longer search found no win either.")
                              : _("The solver found no win and could not rule one out.");
    if (!ed_insight_get_attempt(insight))
        return g_strjoin(" ", outcome, _("Win a play-test on normal to prove the level."), NULL);
    const guint left = ed_insight_get_solution(insight)->coins_left;
    g_autofree char *best = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "At best it left %u coin.", "At best it left %u coins.", left),
        left);
    return g_strjoin(" ", outcome, best, NULL);
}

static char *describe_verdict(const EdInsight *insight)
{
    const LmSolution *solution = ed_insight_get_solution(insight);
    const char *proof =
        ed_insight_has_proof(insight) ? _("The level has a proof that wins.") : NULL;
    if (solution && solution->replay) {
        g_autofree char *win = describe_win(solution);
        return g_strjoin(" ", win, proof, NULL);
    }
    if (proof)
        return g_strdup(proof);
    if (solution && solution->reason)
        return g_strdup_printf(_("No moves win on normal: %s."), solution->reason);
    if (solution)
        return describe_unknown(insight);
    if (ed_insight_get_stage(insight) == ED_INSIGHT_INVALID)
        return g_strdup(_("Fix the errors under Problems, and the solver will try the level."));
    return g_strdup(_("The solver looks for a win on normal whenever you pause."));
}

static void show_insight(EdInsightPanel *self, const EdInsight *insight)
{
    const EdVerdictLook look = ed_verdict_look(insight);
    g_autofree char *account = describe_verdict(insight);
    gtk_image_set_from_icon_name(self->icon, look.icon);
    gtk_widget_set_css_classes(GTK_WIDGET(self->icon), (const char *[]){look.style, NULL});
    g_autofree char *verdict =
        g_strjoin(" · ", look.title, ed_insight_get_game(insight),
                  ed_insight_is_guessed(insight) ? _("rests on a guess") : NULL, NULL);
    gtk_label_set_text(self->verdict, verdict);
    gtk_label_set_text(self->account, account);
    gtk_button_set_label(self->keep,
                         ed_insight_has_proof(insight) ? _("Replace Proof") : _("Keep as Proof"));
    const gboolean is_unknown =
        ed_insight_get_solution(insight) && ed_insight_get_verdict(insight) == LM_VERDICT_UNKNOWN;
    gtk_widget_set_visible(self->win_buttons, !is_unknown);
    gtk_widget_set_visible(self->unknown_buttons, is_unknown);
    gtk_widget_set_visible(self->attempt, ed_insight_get_attempt(insight) != NULL);
}

static void ed_insight_panel_class_init(EdInsightPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/org/mazekit/Editor/insight-panel.ui");
    gtk_widget_class_bind_template_child(widget, EdInsightPanel, icon);
    gtk_widget_class_bind_template_child(widget, EdInsightPanel, verdict);
    gtk_widget_class_bind_template_child(widget, EdInsightPanel, account);
    gtk_widget_class_bind_template_child(widget, EdInsightPanel, keep);
    gtk_widget_class_bind_template_child(widget, EdInsightPanel, win_buttons);
    gtk_widget_class_bind_template_child(widget, EdInsightPanel, unknown_buttons);
    gtk_widget_class_bind_template_child(widget, EdInsightPanel, attempt);
    gtk_widget_class_bind_template_child(widget, EdInsightPanel, extra);
}

static void ed_insight_panel_init(EdInsightPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_viewport_set_scroll_to_focus(
        GTK_VIEWPORT(gtk_widget_get_ancestor(GTK_WIDGET(self->extra), GTK_TYPE_VIEWPORT)), TRUE);
}

/* `extra`, unless NULL, holds what only one kind of level has. */
static GtkWidget *ed_insight_panel_new(EdInsight *insight, GtkWidget *extra)
{
    EdInsightPanel *self = g_object_new(ED_TYPE_INSIGHT_PANEL, NULL);
    adw_bin_set_child(self->extra, extra);
    g_signal_connect_object(insight, "changed", G_CALLBACK(show_insight), self, G_CONNECT_SWAPPED);
    show_insight(self, insight);
    return ed_insight_figures_under(GTK_WIDGET(self), insight);
}

static void free_parts(gpointer data)
{
    Parts *parts = data;
    g_object_unref(parts->insight);
    g_free(parts);
}

static EdInsight *insight_of(EdView *view)
{
    const Parts *parts = g_object_get_data(G_OBJECT(view), PARTS_KEY);
    return parts->insight;
}

static GtkWidget *create_panel(gpointer data)
{
    const Parts *parts = data;
    return ed_insight_panel_new(parts->insight,
                                parts->create_extra ? parts->create_extra(parts->data) : NULL);
}

static void announce_proof(EdView *view, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *shown = lm_printable(name);
    g_autofree char *message = g_strdup_printf(_("Saved as %s"), shown);
    ed_view_toast(view, message);
}

gboolean ed_view_keep_proof(EdView *view, const LmReplay *win)
{
    g_autoptr(GError) error = NULL;
    const gboolean is_kept = ed_insight_keep_proof(insight_of(view), win, &error);
    const char *path =
        ed_document_get_source(ed_view_get_document(view))->files[LM_FILE_PROOF].path;
    /* A toast would cut off the reason for a failed write, which follows a path. */
    if (!is_kept && path)
        ed_dialog_show_error(GTK_WIDGET(view), _("Could Not Save the Level"), error);
    else if (!is_kept)
        ed_view_toast(view, error->message);
    else if (ed_document_get_pending_proof(ed_view_get_document(view)))
        ed_view_toast(view, _("The proof will be saved with the level"));
    else
        announce_proof(view, path);
    return is_kept;
}

static void keep_win(EdView *view)
{
    ed_view_keep_proof(view, ed_insight_get_win(insight_of(view)));
}

static void offer_fresh_proof(EdView *view)
{
    Parts *parts = g_object_get_data(G_OBJECT(view), PARTS_KEY);
    const LmReport *findings = ed_insight_get_findings(parts->insight);
    if (!parts->has_just_saved || !findings)
        return;
    parts->has_just_saved = FALSE;
    if (lm_report_count(findings, &lm_common_rules[LM_RULE_PROOF_STALE]) > 0 &&
        ed_insight_get_win(parts->insight))
        ed_view_offer(view, _("The stored proof no longer wins"), _("Renew Proof"),
                      "level.keep-win");
}

static void on_saved(EdView *view)
{
    ((Parts *)g_object_get_data(G_OBJECT(view), PARTS_KEY))->has_just_saved = TRUE;
    offer_fresh_proof(view);
}

static void show_panel(EdView *view)
{
    ed_view_show_panel(view, "insight");
}

static void enable_with_win(GSimpleAction *action, const EdInsight *insight)
{
    g_simple_action_set_enabled(action, ed_insight_get_win(insight) != NULL);
}

static void enable_with_attempt(GSimpleAction *action, const EdInsight *insight)
{
    g_simple_action_set_enabled(action, ed_insight_get_attempt(insight) != NULL);
}

static void enable_while_unknown(GSimpleAction *action, const EdInsight *insight)
{
    g_simple_action_set_enabled(action, ed_insight_can_search_longer(insight));
}

static void search_longer(EdView *view)
{
    ed_insight_search_longer(insight_of(view));
}

static void add_action(EdView *view, const char *name, GCallback run, GCallback enable)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, NULL);
    if (run)
        g_signal_connect_object(action, "activate", run, view, G_CONNECT_SWAPPED);
    if (enable) {
        g_simple_action_set_enabled(action, FALSE);
        g_signal_connect_object(insight_of(view), "changed", enable, action, G_CONNECT_SWAPPED);
    }
    g_action_map_add_action(ed_view_get_actions(view), G_ACTION(action));
}

/* A level in a hidden tab waits its turn. */
static void follow_visibility(EdInsight *insight, GtkWidget *view)
{
    ed_insight_set_active(insight, gtk_widget_get_mapped(view));
}

EdInsight *ed_view_add_insight(EdView *view, EdPanelFactory create_extra, gpointer data)
{
    EdInsight *insight = ed_insight_new(ed_view_get_document(view), PAUSE_MS);
    Parts *parts = g_new(Parts, 1);
    *parts = (Parts){insight, create_extra, data, FALSE};
    g_object_set_data_full(G_OBJECT(view), PARTS_KEY, parts, free_parts);
    add_action(view, "show-insight", G_CALLBACK(show_panel), NULL);
    add_action(view, "keep-win", G_CALLBACK(keep_win), G_CALLBACK(enable_with_win));
    add_action(view, "watch-win", NULL, G_CALLBACK(enable_with_win));
    add_action(view, "watch-attempt", NULL, G_CALLBACK(enable_with_attempt));
    add_action(view, "search-longer", G_CALLBACK(search_longer), G_CALLBACK(enable_while_unknown));
    ed_view_add_panel(view, "insight", _("Insight"), create_panel, parts);
    ed_view_set_badge(view, ed_insight_badge_new(insight));
    const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;
    g_signal_connect_object(view, "map", G_CALLBACK(follow_visibility), insight, flags);
    g_signal_connect_object(view, "unmap", G_CALLBACK(follow_visibility), insight, flags);
    g_signal_connect_object(ed_view_get_document(view), "saved", G_CALLBACK(on_saved), view, flags);
    g_signal_connect_object(insight, "changed", G_CALLBACK(offer_fresh_proof), view, flags);
    ed_view_show_verdicts(view, insight);
    return insight;
}
