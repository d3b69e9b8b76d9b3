#include "ui/kinds.h"

#include "model/quest/queries.h"
#include "ui/quest/board.h"
#include "ui/quest/form.h"
#include "ui/quest/outline.h"
#include "ui/quest/quest-play.h"
#include "ui/view-insight.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

#define ED_TYPE_QUEST_PAGE (ed_quest_page_get_type())
G_DECLARE_FINAL_TYPE(EdQuestPage, ed_quest_page, ED, QUEST_PAGE, GtkBox)

struct _EdQuestPage {
    GtkBox parent_instance;
    EdQuestDraft *draft;
    EdView *view;
    GtkStack *editing;
    GtkWidget *board;
    GtkWidget *play;
    EdQuestForm *form; /* NULL until its panel is first shown */
};

G_DEFINE_FINAL_TYPE(EdQuestPage, ed_quest_page, GTK_TYPE_BOX)

static GtkWidget *create_form(gpointer page)
{
    EdQuestPage *self = page;
    self->form = ed_quest_form_new(self->draft);
    return GTK_WIDGET(self->form);
}

static void show_details(EdQuestPage *self)
{
    ed_view_show_panel(self->view, "details");
}

static void name_thing(EdQuestPage *self)
{
    show_details(self);
    ed_quest_form_focus_name(self->form);
}

static void add_action(EdQuestPage *self, const char *name, void (*run)(EdQuestPage *))
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, NULL);
    g_signal_connect_object(action, "activate", G_CALLBACK(run), self, G_CONNECT_SWAPPED);
    g_action_map_add_action(ed_view_get_actions(self->view), G_ACTION(action));
}

static void show_problem(GtkWidget *page, const LmDiagnostic *problem)
{
    EdQuestPage *self = ED_QUEST_PAGE(page);
    const int line = problem->place.line;
    if (problem->place.file != LM_FILE_MAIN)
        return;
    ed_quest_draft_select(self->draft,
                          ed_quest_thing_at_line(ed_quest_draft_get_quest(self->draft), line));
    show_details(self);
    ed_quest_form_focus_line(self->form, line);
}

static void attach(EdQuestPage *self, EdView *view)
{
    self->view = view;
    add_action(self, "show-details", show_details);
    add_action(self, "name-thing", name_thing);
    ed_view_add_panel(view, "details", _("Details"), create_form, self);
    self->play = ed_quest_play_new(view, ed_view_add_insight(view, NULL, NULL));
    gtk_box_append(GTK_BOX(self), self->play);
    g_object_bind_property(self->play, "visible", self->editing, "visible",
                           G_BINDING_INVERT_BOOLEAN);
}

static void follow_draft(EdQuestPage *self)
{
    const LmSource *source = ed_document_get_source(ed_quest_draft_get_document(self->draft));
    gtk_stack_set_visible_child_name(
        self->editing, lm_text_is_readable(&source->files[LM_FILE_MAIN]) ? "quest" : "unreadable");
}

static gboolean ed_quest_page_grab_focus(GtkWidget *widget)
{
    EdQuestPage *self = ED_QUEST_PAGE(widget);
    return gtk_widget_grab_focus(gtk_widget_get_visible(self->play) ? self->play : self->board);
}

static void ed_quest_page_finalize(GObject *object)
{
    g_object_unref(ED_QUEST_PAGE(object)->draft);
    G_OBJECT_CLASS(ed_quest_page_parent_class)->finalize(object);
}

static void ed_quest_page_class_init(EdQuestPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ed_quest_page_finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = ed_quest_page_grab_focus;
}

static void ed_quest_page_init(EdQuestPage *self)
{
    self->editing = GTK_STACK(gtk_stack_new());
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->editing));
}

EdView *ed_quest_view_new(EdDocument *document)
{
    EdQuestPage *self = g_object_new(ED_TYPE_QUEST_PAGE, NULL);
    self->draft = ed_quest_draft_new(document);
    self->board = ed_board_new(self->draft);
    GtkBox *middle = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(middle, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->board, "hexpand",
                                        TRUE, "vexpand", TRUE, NULL));
    gtk_box_append(middle, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(middle, ed_emblem_legend_new());
    GtkBox *quest = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_box_append(quest, ed_outline_new(self->draft));
    gtk_box_append(quest, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(quest, GTK_WIDGET(middle));
    gtk_stack_add_named(self->editing, GTK_WIDGET(quest), "quest");
    gtk_stack_add_named(self->editing,
                        g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "dialog-warning-symbolic",
                                     "title", _("Cannot Show This Quest"), "description",
                                     _("Its file is too large or is not text."), NULL),
                        "unreadable");
    g_signal_connect_object(self->draft, "changed", G_CALLBACK(follow_draft), self,
                            G_CONNECT_SWAPPED);
    attach(self, ed_view_new(document, GTK_WIDGET(self), show_problem));
    return self->view;
}
