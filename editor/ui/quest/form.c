#include "ui/quest/form.h"

#include "base/error.h"
#include "model/quest/queries.h"
#include "ui/quest/field-row.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>
#include <gtk/gtk.h>

struct _EdQuestForm {
    AdwBin parent_instance;
    EdQuestDraft *draft;
    EdThing shown;
    GPtrArray *rows;       /* EdFieldRow, borrowed */
    GPtrArray *room_kinds; /* those that the shown spell has rows for */
    GStrv locales;         /* as the drop-down lists them after the original */
    char *locale;
    gboolean is_showing;
    GtkLabel *title;
    GtkLabel *id;
    GtkMenuButton *rename;
    GtkWidget *delete;
    GtkDropDown *language;
    GtkBox *problems;
    GtkBox *fields;
    GtkMenuButton *add_kind;
    GtkScrolledWindow *scroller;
};

/* Returns false, with an error to show, if the word will not do. */
typedef gboolean (*EdWordTaker)(gpointer owner, const char *word, GError **error);

#define QUESTION_KEY "ed-question"

typedef struct {
    GtkMenuButton *button;
    GtkEditable *entry;
    GtkLabel *refusal;
    char *suggestion;
    EdWordTaker take;
    gpointer owner;
} Question;

static void free_question(gpointer data)
{
    Question *question = data;
    g_free(question->suggestion);
    g_free(question);
}

static void pose(const Question *question)
{
    gtk_editable_set_text(question->entry, question->suggestion ? question->suggestion : "");
    gtk_widget_hide(GTK_WIDGET(question->refusal));
}

static void answer(const Question *question)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *word = g_strstrip(g_strdup(gtk_editable_get_text(question->entry)));
    if (question->take(question->owner, word, &error)) {
        gtk_menu_button_popdown(question->button);
        return;
    }
    gtk_label_set_text(question->refusal, error->message);
    gtk_widget_show(GTK_WIDGET(question->refusal));
}

/* Asks in a popover at `button`, which stays until `take` accepts the word. */
static void ed_ask_word(GtkMenuButton *button, const char *question, EdWordTaker take,
                        gpointer owner)
{
    Question *asked = g_new(Question, 1);
    *asked = (Question){.button = button,
                        .entry = g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, NULL),
                        .refusal = GTK_LABEL(ed_paragraph_new("", "error")),
                        .take = take,
                        .owner = owner};
    g_object_set_data_full(G_OBJECT(button), QUESTION_KEY, asked, free_question);
    GtkWidget *accept = gtk_button_new_with_label(_("OK"));
    gtk_widget_add_css_class(accept, "suggested-action");
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_box_append(line, GTK_WIDGET(asked->entry));
    gtk_box_append(line, accept);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
    gtk_box_append(box, ed_paragraph_new(question, NULL));
    gtk_box_append(box, GTK_WIDGET(line));
    gtk_box_append(box, GTK_WIDGET(asked->refusal));
    ed_widget_set_label(asked->entry, question);
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", box, NULL);
    g_signal_connect_swapped(popover, "map", G_CALLBACK(pose), asked);
    g_signal_connect_swapped(asked->entry, "activate", G_CALLBACK(answer), asked);
    g_signal_connect_swapped(accept, "clicked", G_CALLBACK(answer), asked);
    gtk_menu_button_set_popover(button, popover);
}

/* What the popover's entry starts with. */
static void ed_ask_word_suggest(GtkMenuButton *button, const char *word)
{
    Question *question = g_object_get_data(G_OBJECT(button), QUESTION_KEY);
    g_free(question->suggestion);
    question->suggestion = g_strdup(word);
}

G_DEFINE_FINAL_TYPE(EdQuestForm, ed_quest_form, ADW_TYPE_BIN)

static void add_row(EdQuestForm *self, const LmField *field, const char *room_kind)
{
    EdFieldRow *row = ed_field_row_new(self->draft, field, room_kind);
    g_ptr_array_add(self->rows, row);
    gtk_box_append(self->fields, GTK_WIDGET(row));
}

static void add_room_kind(EdQuestForm *self, const char *kind)
{
    const LmPartInfo *info = &lm_quest_parts[LM_PART_SPELL];
    for (guint each = 0; each < self->room_kinds->len; each++) {
        if (g_ascii_strcasecmp(kind, self->room_kinds->pdata[each]) == 0)
            return;
    }
    g_ptr_array_add(self->room_kinds, g_strdup(kind));
    for (int index = 0; index < info->field_count; index++) {
        if (info->fields[index].type == LM_FIELD_EFFECTS)
            add_row(self, &info->fields[index], kind);
    }
}

/* The format rises by itself, so it is worth a row only while it is wrong. */
static gboolean is_kept_by_editor(const EdQuestForm *self, const LmField *field)
{
    if (!g_str_equal(field->key, "Format"))
        return FALSE;
    const LmQuestEntry *entry =
        lm_quest_entry(ed_quest_draft_get_entries(self->draft), field->key, "");
    return !entry || g_ascii_string_to_signed(entry->value, 10, field->min, field->max, NULL, NULL);
}

static void build_rows(EdQuestForm *self)
{
    const LmPartInfo *info = &lm_quest_parts[self->shown.part];
    g_ptr_array_set_size(self->rows, 0);
    g_ptr_array_set_size(self->room_kinds, 0);
    ed_box_clear(self->fields);
    for (const LmField *field = info->fields; field < info->fields + info->field_count; field++) {
        if (!is_kept_by_editor(self, field))
            add_row(self, field, NULL);
    }
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void show_languages(EdQuestForm *self)
{
    const LmSource *source = ed_document_get_source(ed_quest_draft_get_document(self->draft));
    g_auto(GStrv) written = ed_quest_list_locales(&source->files[LM_FILE_MAIN]);
    g_autoptr(GStrvBuilder) locales = g_strv_builder_new();
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    g_strv_builder_addv(locales, (const char **)written);
    if (*self->locale && !g_strv_contains((const char *const *)written, self->locale))
        g_strv_builder_add(locales, self->locale);
    g_strfreev(self->locales);
    self->locales = g_strv_builder_end(locales);
    guint selected = 0;
    g_ptr_array_add(labels, g_strdup(_("Original texts")));
    for (char **locale = self->locales; *locale; locale++) {
        g_autofree char *code = lm_printable(*locale);
        selected = g_str_equal(*locale, self->locale) ? labels->len : selected;
        g_ptr_array_add(labels, g_strdup_printf(_("Translation: %s"), code));
    }
    g_ptr_array_add(labels, NULL);
    self->is_showing = TRUE;
    ed_drop_down_fill(self->language, (const char *const *)labels->pdata, selected);
    self->is_showing = FALSE;
}

static EdFieldRow *row_at_line(const EdQuestForm *self, int line)
{
    for (guint each = 0; each < self->rows->len; each++) {
        if (ed_field_row_get_line(self->rows->pdata[each]) == line)
            return self->rows->pdata[each];
    }
    return NULL;
}

/* Those that no row tells. */
static void show_problems(EdQuestForm *self)
{
    const LmQuest *quest = ed_quest_draft_get_quest(self->draft);
    const LmReport *report = ed_document_get_report(ed_quest_draft_get_document(self->draft));
    ed_box_clear(self->problems);
    gtk_widget_hide(GTK_WIDGET(self->problems));
    for (guint each = 0; each < report->diagnostics->len; each++) {
        const LmDiagnostic *problem = report->diagnostics->pdata[each];
        const EdThing thing = ed_quest_thing_at_line(quest, problem->place.line);
        if (thing.part == self->shown.part && thing.index == self->shown.index &&
            !row_at_line(self, problem->place.line))
            ed_problem_label_add(self->problems, problem);
    }
}

static void show_heading(EdQuestForm *self)
{
    const LmPartInfo *info = &lm_quest_parts[self->shown.part];
    const LmQuest *quest = ed_quest_draft_get_quest(self->draft);
    const char *id = lm_quest_thing(quest, self->shown.part, self->shown.index)->id;
    gtk_label_set_text(self->title, _(info->title));
    gtk_label_set_text(self->id, id);
    ed_ask_word_suggest(self->rename, id);
    gtk_widget_set_visible(GTK_WIDGET(self->rename), info->has_id);
    gtk_widget_set_visible(self->delete, info->has_id);
    gtk_widget_set_visible(GTK_WIDGET(self->add_kind), self->shown.part == LM_PART_SPELL);
}

static void refresh(EdQuestForm *self)
{
    const EdThing selected = ed_quest_draft_get_selected(self->draft);
    if (selected.part != self->shown.part || selected.index != self->shown.index) {
        self->shown = selected;
        build_rows(self);
    }
    const GArray *entries = ed_quest_draft_get_entries(self->draft);
    for (guint each = 0; selected.part == LM_PART_SPELL && each < entries->len; each++) {
        const char *dot = strchr(g_array_index(entries, LmQuestEntry, each).key, '.');
        if (dot)
            add_room_kind(self, dot + 1);
    }
    for (guint each = 0; each < self->rows->len; each++)
        ed_field_row_refresh(self->rows->pdata[each], self->locale);
    show_heading(self);
    show_languages(self);
    show_problems(self);
}

/* A row that was just built has no place to scroll to until it has been laid out. */
static gboolean focus_when_placed(GtkWidget *row, G_GNUC_UNUSED GdkFrameClock *clock,
                                  G_GNUC_UNUSED gpointer data)
{
    if (gtk_widget_get_height(row) == 0)
        return G_SOURCE_CONTINUE;
    ed_field_row_focus(ED_FIELD_ROW(row));
    return G_SOURCE_REMOVE;
}

static void focus_soon(EdFieldRow *row)
{
    gtk_widget_add_tick_callback(GTK_WIDGET(row), focus_when_placed, NULL, NULL);
}

static void set_locale(EdQuestForm *self, const char *locale)
{
    g_free(self->locale);
    self->locale = g_strdup(locale);
    /* Selecting again refreshes the form once the drop-down has finished. */
    ed_quest_draft_select(self->draft, ed_quest_draft_get_selected(self->draft));
}

static void on_language(EdQuestForm *self)
{
    const guint index = gtk_drop_down_get_selected(self->language);
    if (!self->is_showing && index <= g_strv_length(self->locales))
        set_locale(self, index > 0 ? self->locales[index - 1] : "");
}

static gboolean take_locale(gpointer form, const char *word, GError **error)
{
    if (!g_regex_match_simple("^[a-z]{2,3}(_[A-Z]{2})?(@[a-z]+)?$", word, 0, 0)) {
        g_set_error_literal(error, LM_ERROR, LM_ERROR_INVALID,
                            _("A language is a code such as de or pt_BR."));
        return FALSE;
    }
    set_locale(form, word);
    focus_soon(ED_QUEST_FORM(form)->rows->pdata[0]);
    return TRUE;
}

static gboolean take_room_kind(gpointer form, const char *word, GError **error)
{
    if (!lm_quest_is_id(word)) {
        g_set_error_literal(error, LM_ERROR, LM_ERROR_INVALID,
                            _("A kind is one word of letters, digits, - and _."));
        return FALSE;
    }
    EdQuestForm *self = form;
    const guint first_new = self->rows->len;
    add_room_kind(self, word);
    refresh(self);
    if (first_new < self->rows->len)
        focus_soon(self->rows->pdata[first_new]);
    return TRUE;
}

static gboolean take_id(gpointer form, const char *word, GError **error)
{
    return ed_quest_draft_rename(ED_QUEST_FORM(form)->draft, word, error);
}

static void on_delete(EdQuestForm *self)
{
    ed_release_focus(self->delete);
    ed_quest_draft_delete(self->draft);
}

static void follow_lock(EdQuestForm *self, const EdDocument *document)
{
    gtk_widget_set_sensitive(GTK_WIDGET(self),
                             !ed_document_is_locked(document) &&
                                 lm_text_is_readable(ed_document_get_source(document)->files));
}

static GtkMenuButton *question_button_new(const char *icon, const char *label)
{
    GtkMenuButton *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", icon, "tooltip-text",
                                         label, "has-frame", FALSE, NULL);
    ed_widget_set_label(button, label);
    ed_widget_set_label(gtk_widget_get_first_child(GTK_WIDGET(button)), label);
    return button;
}

static GtkWidget *heading_new(EdQuestForm *self)
{
    self->title = g_object_new(GTK_TYPE_LABEL, "css-classes", (const char *[]){"title-4", NULL},
                               "height-request", 34, "margin-end", 6, NULL);
    self->id = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                            PANGO_ELLIPSIZE_END, "max-width-chars", 8, "css-classes",
                            (const char *[]){"dim-label", NULL}, NULL);
    self->rename = question_button_new("document-edit-symbolic", _("Rename"));
    ed_ask_word(self->rename, _("The new id; whatever refers to it follows"), take_id, self);
    self->delete = ed_icon_button_new("user-trash-symbolic", _("Delete"));
    g_signal_connect_swapped(self->delete, "clicked", G_CALLBACK(on_delete), self);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2));
    gtk_box_append(box, GTK_WIDGET(self->title));
    gtk_box_append(box, GTK_WIDGET(self->id));
    gtk_box_append(box, GTK_WIDGET(self->rename));
    gtk_box_append(box, self->delete);
    gtk_widget_add_css_class(GTK_WIDGET(box), "quest-form-bar");
    return GTK_WIDGET(box);
}

static GtkWidget *language_bar_new(EdQuestForm *self)
{
    GtkMenuButton *add = question_button_new("list-add-symbolic", _("Add Language"));
    ed_ask_word(add, _("The language’s code, such as de"), take_locale, self);
    gtk_menu_button_set_direction(add, GTK_ARROW_UP);
    self->language = ed_drop_down_new(_("Language"));
    gtk_widget_set_hexpand(GTK_WIDGET(self->language), TRUE);
    g_signal_connect_object(self->language, "notify::selected", G_CALLBACK(on_language), self,
                            G_CONNECT_SWAPPED);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
    gtk_box_append(box, GTK_WIDGET(self->language));
    gtk_box_append(box, GTK_WIDGET(add));
    gtk_widget_add_css_class(GTK_WIDGET(box), "quest-form-bar");
    return GTK_WIDGET(box);
}

static void ed_quest_form_finalize(GObject *object)
{
    EdQuestForm *self = ED_QUEST_FORM(object);
    g_ptr_array_unref(self->rows);
    g_ptr_array_unref(self->room_kinds);
    g_strfreev(self->locales);
    g_free(self->locale);
    g_object_unref(self->draft);
    G_OBJECT_CLASS(ed_quest_form_parent_class)->finalize(object);
}

static void ed_quest_form_class_init(EdQuestFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ed_quest_form_finalize;
}

static void ed_quest_form_init(EdQuestForm *self)
{
    self->shown.index = LM_NOTHING;
    self->rows = g_ptr_array_new();
    self->room_kinds = g_ptr_array_new_with_free_func(g_free);
    self->locale = g_strdup("");
    self->problems = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    self->fields = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
    self->add_kind = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Add a Kind of Room"), NULL);
    ed_ask_word(self->add_kind, _("The kind of room where the spell works differently"),
                take_room_kind, self);

    GtkWidget *body = gtk_box_new(GTK_ORIENTATION_VERTICAL, 10);
    gtk_widget_add_css_class(body, "quest-form");
    gtk_box_append(GTK_BOX(body), GTK_WIDGET(self->problems));
    gtk_box_append(GTK_BOX(body), GTK_WIDGET(self->fields));
    gtk_box_append(GTK_BOX(body), GTK_WIDGET(self->add_kind));
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", body, "scroll-to-focus", TRUE, NULL);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "vexpand", TRUE,
                                  "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(box, heading_new(self));
    gtk_box_append(box, GTK_WIDGET(self->scroller));
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(box, language_bar_new(self));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
}

EdQuestForm *ed_quest_form_new(EdQuestDraft *draft)
{
    EdQuestForm *self = g_object_new(ED_TYPE_QUEST_FORM, NULL);
    EdDocument *document = ed_quest_draft_get_document(draft);
    self->draft = g_object_ref(draft);
    g_signal_connect_object(draft, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "state-changed", G_CALLBACK(follow_lock), self,
                            G_CONNECT_SWAPPED);
    follow_lock(self, document);
    refresh(self);
    return self;
}

void ed_quest_form_focus_line(EdQuestForm *self, int line)
{
    refresh(self);
    EdFieldRow *row = row_at_line(self, line);
    if (row)
        focus_soon(row);
}

void ed_quest_form_focus_name(EdQuestForm *self)
{
    refresh(self);
    ed_field_row_focus(self->rows->pdata[0]);
}
