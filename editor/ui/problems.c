#include "ui/problems.h"
#include "model/problems.h"
#include "store/open.h"
#include "store/pack.h"

#include <glib/gi18n-lib.h>
#include <gtk/gtk.h>

#define ED_TYPE_PROBLEM_ROW (ed_problem_row_get_type())
G_DECLARE_FINAL_TYPE(EdProblemRow, ed_problem_row, ED, PROBLEM_ROW, GtkListBoxRow)

struct _EdProblemRow {
    GtkListBoxRow parent_instance;
    const LmRule *rule;
    int index; /* of its problem */
    GtkImage *icon;
    GtkLabel *message;
    GtkLabel *help;
    GtkLabel *place;
    GtkLabel *explanation;
    GtkWidget *fix;
    GtkLabel *fix_title;
    GtkLabel *fix_note;
    GtkWidget *ignore;
    GtkButton *unfold;
};

G_DEFINE_FINAL_TYPE(EdProblemRow, ed_problem_row, GTK_TYPE_LIST_BOX_ROW)

static void on_fix(EdProblemRow *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "problems.fix", "i", self->index);
}

static void on_ignore(EdProblemRow *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "problems.ignore", "i", self->index);
}

static void on_unfold(EdProblemRow *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "problems.unfold", "i", self->index);
}

static void ed_problem_row_class_init(EdProblemRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/org/mazekit/Editor/problem-row.ui");
    gtk_widget_class_bind_template_child(widget, EdProblemRow, icon);
    gtk_widget_class_bind_template_child(widget, EdProblemRow, message);
    gtk_widget_class_bind_template_child(widget, EdProblemRow, help);
    gtk_widget_class_bind_template_child(widget, EdProblemRow, place);
    gtk_widget_class_bind_template_child(widget, EdProblemRow, explanation);
    gtk_widget_class_bind_template_child(widget, EdProblemRow, fix);
    gtk_widget_class_bind_template_child(widget, EdProblemRow, fix_title);
    gtk_widget_class_bind_template_child(widget, EdProblemRow, fix_note);
    gtk_widget_class_bind_template_child(widget, EdProblemRow, ignore);
    gtk_widget_class_bind_template_child(widget, EdProblemRow, unfold);
    gtk_widget_class_bind_template_callback(widget, on_fix);
    gtk_widget_class_bind_template_callback(widget, on_ignore);
    gtk_widget_class_bind_template_callback(widget, on_unfold);
}

static void ed_problem_row_init(EdProblemRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void set_text(GtkLabel *label, const char *text)
{
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
    if (text && !g_str_equal(text, gtk_label_get_text(label)))
        gtk_label_set_text(label, text);
}

static void show_rule(EdProblemRow *self, const LmRule *rule)
{
    const char *severity = lm_severity_name(rule->severity);
    g_autofree char *icon = g_strdup_printf("dialog-%s-symbolic", severity);
    self->rule = rule;
    gtk_image_set_from_icon_name(self->icon, icon);
    gtk_widget_set_css_classes(GTK_WIDGET(self->icon), (const char *[]){severity, NULL});
    gtk_label_set_text(self->explanation, _(lm_rules_find(rule->id)->explanation));
}

static void show_fix(EdProblemRow *self, const LmFix *fix)
{
    gtk_widget_set_visible(self->fix, fix != NULL);
    set_text(self->fix_note, fix ? fix->note : NULL);
    if (!fix)
        return;
    g_autoptr(GString) title = g_string_new(g_utf8_next_char(fix->title));
    g_string_prepend_unichar(title, g_unichar_totitle(g_utf8_get_char(fix->title)));
    set_text(self->fix_title, title->str);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->fix), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   title->str, -1);
}

static void show_siblings(EdProblemRow *self, guint count, gboolean is_unfolded)
{
    gtk_widget_set_visible(GTK_WIDGET(self->unfold), count > 0);
    if (count == 0)
        return;
    g_autofree char *more = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%u More Like This", "%u More Like This", count), count);
    const char *label = is_unfolded ? _("Show Fewer") : more;
    gtk_button_set_label(self->unfold, label);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->unfold), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   label, -1);
}

/* One problem in the list: what is wrong, what to do, and where. */
static void ed_problem_row_show(EdProblemRow *self, const EdDocument *document,
                                const LmDiagnostic *problem, const EdListedProblem *listed)
{
    g_auto(EdWording) wording = ed_wording_of(ed_document_get_source(document), problem);
    g_autofree char *place = g_strjoin(" · ", problem->rule->id, wording.place, NULL);
    self->index = (int)listed->index;
    if (self->rule != problem->rule)
        show_rule(self, problem->rule);
    set_text(self->message, wording.message);
    set_text(self->help, listed->is_first ? wording.help : NULL);
    set_text(self->place, place);
    show_fix(self, problem->fix);
    gtk_widget_set_visible(self->ignore,
                           listed->is_first && ed_problems_can_ignore(document, problem->rule));
}

enum {
    /* Laying out the rows' wrapped text takes several frames, so it waits for a pause. */
    ROWS_DELAY_MS = 200
};

struct _EdProblems {
    AdwBin parent_instance;
    EdDocument *document; /* weak: GTK can keep a panel alive after its view has gone */
    EdInsight *insight;   /* weak, or NULL */
    GPtrArray *shown;     /* LmDiagnostic, borrowed: the check's, and then the solver's */
    GHashTable *unfolded; /* the rules whose warnings all have rows */
    guint rows_timer;     /* set while the rows are of an older report */
    GtkLabel *summary;
    GtkStack *stack;
    GtkListBox *list;
    GtkLabel *overflow;
    AdwStatusPage *all_clear;
};

G_DEFINE_FINAL_TYPE(EdProblems, ed_problems, ADW_TYPE_BIN)

static guint chosen_signal;

static void show_report(EdProblems *self, EdDocument *document);

static void on_row_activated(EdProblems *self, GtkListBoxRow *row)
{
    if (self->rows_timer)
        return;
    g_signal_emit(self, chosen_signal, 0, self->shown->pdata[ED_PROBLEM_ROW(row)->index]);
}

static void notify(EdProblems *self, const char *message)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.notify", "s", message);
}

static void ask_for_patience(EdProblems *self)
{
    notify(self, ed_document_is_locked(self->document) ? _("End the play-test first")
                                                       : _("The level is still being checked"));
}

static void fix(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *index)
{
    EdProblems *self = ED_PROBLEMS(widget);
    if (self->rows_timer ||
        !ed_document_apply_fix(self->document, (guint)g_variant_get_int32(index)))
        ask_for_patience(self);
}

/* By the rows, since the problems that they show may be gone. */
static const LmRule *rule_at(const EdProblems *self, GVariant *index)
{
    GtkListBoxRow *row;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++) {
        if (ED_PROBLEM_ROW(row)->index == g_variant_get_int32(index))
            return ED_PROBLEM_ROW(row)->rule;
    }
    g_return_val_if_reached(NULL);
}

static void ignore(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *index)
{
    EdProblems *self = ED_PROBLEMS(widget);
    const LmRule *rule = rule_at(self, index);
    if (ed_document_is_locked(self->document) || !ed_problems_can_ignore(self->document, rule)) {
        ask_for_patience(self);
        return;
    }
    ed_problems_ignore(self->document, rule);
    notify(self, _("This level now ignores such warnings"));
}

static void unfold(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *index)
{
    EdProblems *self = ED_PROBLEMS(widget);
    const LmRule *rule = rule_at(self, index);
    if (!g_hash_table_remove(self->unfolded, rule))
        g_hash_table_add(self->unfolded, (gpointer)rule);
    show_report(self, self->document);
}

static void ed_problems_dispose(GObject *object)
{
    g_clear_handle_id(&ED_PROBLEMS(object)->rows_timer, g_source_remove);
    g_clear_weak_pointer(&ED_PROBLEMS(object)->document);
    g_clear_weak_pointer(&ED_PROBLEMS(object)->insight);
    g_clear_pointer(&ED_PROBLEMS(object)->shown, g_ptr_array_unref);
    g_clear_pointer(&ED_PROBLEMS(object)->unfolded, g_hash_table_unref);
    G_OBJECT_CLASS(ed_problems_parent_class)->dispose(object);
}

static void ed_problems_class_init(EdProblemsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = ed_problems_dispose;
    chosen_signal = g_signal_new("problem-chosen", ED_TYPE_PROBLEMS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_install_action(widget, "problems.fix", "i", fix);
    gtk_widget_class_install_action(widget, "problems.ignore", "i", ignore);
    gtk_widget_class_install_action(widget, "problems.unfold", "i", unfold);
    gtk_widget_class_set_template_from_resource(widget, "/org/mazekit/Editor/problems.ui");
    gtk_widget_class_bind_template_child(widget, EdProblems, summary);
    gtk_widget_class_bind_template_child(widget, EdProblems, stack);
    gtk_widget_class_bind_template_child(widget, EdProblems, list);
    gtk_widget_class_bind_template_child(widget, EdProblems, overflow);
    gtk_widget_class_bind_template_child(widget, EdProblems, all_clear);
    gtk_widget_class_bind_template_callback(widget, on_row_activated);
}

static void ed_problems_init(EdProblems *self)
{
    self->shown = g_ptr_array_new();
    self->unfolded = g_hash_table_new(NULL, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void show_counts(EdProblems *self, int errors, int warnings)
{
    g_autoptr(GString) summary = g_string_new(NULL);
    if (errors > 0)
        g_string_printf(summary, g_dngettext(GETTEXT_PACKAGE, "%d error", "%d errors", errors),
                        errors);
    if (errors > 0 && warnings > 0)
        g_string_append(summary, " · ");
    if (warnings > 0)
        g_string_append_printf(
            summary, g_dngettext(GETTEXT_PACKAGE, "%d warning", "%d warnings", warnings), warnings);
    gtk_label_set_text(self->summary, summary->str);

    const int cut = errors + warnings - (int)self->shown->len;
    g_autofree char *more = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%d more is not shown", "%d more are not shown", cut), cut);
    gtk_label_set_text(self->overflow, more);
    gtk_widget_set_visible(GTK_WIDGET(self->overflow), cut > 0);
}

/* Rows are reused: most strokes change no problem, and then nothing is laid out again. */
static void show_report(EdProblems *self, EdDocument *document)
{
    const LmReport *const reports[] = {
        ed_document_get_report(document),
        self->insight ? ed_insight_get_findings(self->insight) : NULL,
        self->insight ? ed_insight_get_breaches(self->insight) : NULL};
    int errors = 0;
    int warnings = 0;
    g_ptr_array_set_size(self->shown, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(reports); i++) {
        if (!reports[i])
            continue;
        g_ptr_array_extend(self->shown, reports[i]->diagnostics, NULL, NULL);
        errors += reports[i]->errors;
        warnings += reports[i]->warnings;
    }
    g_autoptr(GArray) grouped = ed_problems_group(self->shown);
    int count = 0;
    for (guint i = 0; i < grouped->len; i++) {
        const EdListedProblem *listed = &g_array_index(grouped, EdListedProblem, i);
        const LmDiagnostic *problem = self->shown->pdata[listed->index];
        const gboolean is_unfolded = g_hash_table_contains(self->unfolded, problem->rule);
        if (!listed->is_first && !is_unfolded)
            continue;
        if (!gtk_list_box_get_row_at_index(self->list, count))
            gtk_list_box_append(self->list, g_object_new(ED_TYPE_PROBLEM_ROW, NULL));
        EdProblemRow *row = ED_PROBLEM_ROW(gtk_list_box_get_row_at_index(self->list, count++));
        ed_problem_row_show(row, document, problem, listed);
        show_siblings(row, listed->siblings, is_unfolded);
    }
    for (GtkListBoxRow *spare; (spare = gtk_list_box_get_row_at_index(self->list, count));)
        gtk_list_box_remove(self->list, GTK_WIDGET(spare));
    show_counts(self, errors, warnings);
    const char *without_rows = ed_document_has_report(document) ? "none" : "checking";
    gtk_stack_set_visible_child_name(self->stack, count > 0 ? "list" : without_rows);
}

static void show_latest_report(gpointer data)
{
    EdProblems *self = data;
    self->rows_timer = 0;
    if (self->document)
        show_report(self, self->document);
}

static void on_checked(EdProblems *self)
{
    g_clear_handle_id(&self->rows_timer, g_source_remove);
    self->rows_timer = g_timeout_add_once(ROWS_DELAY_MS, show_latest_report, self);
}

GtkWidget *ed_problems_new(EdDocument *document)
{
    EdProblems *self = g_object_new(ED_TYPE_PROBLEMS, NULL);
    g_set_weak_pointer(&self->document, document);
    g_signal_connect_object(document, "checked", G_CALLBACK(on_checked), self, G_CONNECT_SWAPPED);
    if (ed_document_get_source(document)->kind == &lm_pack_kind)
        adw_status_page_set_description(self->all_clear,
                                        _("The problems of a level are on its card."));
    show_report(self, document);
    return GTK_WIDGET(self);
}

void ed_problems_set_insight(EdProblems *self, EdInsight *insight)
{
    g_set_weak_pointer(&self->insight, insight);
    g_signal_connect_object(insight, "findings-changed", G_CALLBACK(on_checked), self,
                            G_CONNECT_SWAPPED);
}
