#include "ui/quest/references.h"

#include "model/quest/queries.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

#define CHOICES_KEY "ed-choices"
#define ID_KEY "ed-id"

enum {
    MOST_UNSEARCHED = 8 /* choices in a checklist */
};

typedef struct {
    EdQuestDraft *draft;
    const LmField *field;
    GPtrArray *ids;    /* what can be chosen, with what is written and does not exist */
    GPtrArray *labels; /* for each id */
    GPtrArray *chosen; /* ids as written, in their order and with repeats */
    guint second_part; /* where the ids of a mixed list's second part begin */
    guint known;       /* and where those that do not exist begin */
    gboolean is_showing;
} Choices;

static void free_choices(gpointer data)
{
    Choices *choices = data;
    g_ptr_array_unref(choices->ids);
    g_ptr_array_unref(choices->labels);
    g_ptr_array_unref(choices->chosen);
    g_free(choices);
}

static gboolean is_same_id(gconstpointer first, gconstpointer second)
{
    return g_ascii_strcasecmp(first, second) == 0;
}

static void offer(Choices *choices, const char *id, const char *label)
{
    g_ptr_array_add(choices->ids, g_strdup(id));
    g_ptr_array_add(choices->labels, lm_printable(label));
}

/* An id that is not on offer joins the choices, so that it can be seen and taken out. */
static guint locate(Choices *choices, const char *id)
{
    guint index = choices->ids->len;
    if (!g_ptr_array_find_with_equal_func(choices->ids, id, is_same_id, &index)) {
        g_autofree char *label = g_strdup_printf(_("%s (unknown)"), id);
        offer(choices, id, label);
    }
    return index;
}

static gboolean suits(const LmQuest *quest, const LmField *field, int index, const char *value)
{
    if (field->type != LM_FIELD_THING || field->refers_to != LM_PART_ITEM)
        return TRUE;
    const LmGear *gear = lm_quest_gear(quest, index);
    return is_same_id(field->key, lm_gear_kind_names[gear->kind]) ||
           is_same_id(value, gear->thing.id);
}

static gboolean is_list(const LmField *field)
{
    return field->type == LM_FIELD_LIST || field->type == LM_FIELD_MIXED;
}

/* A thing that shares its name is told apart by its id. */
static void offer_part(Choices *choices, LmPart part, const char *value)
{
    const LmQuest *quest = ed_quest_draft_get_quest(choices->draft);
    const LmField *field = choices->field;
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (int index = 0; index < lm_quest_count(quest, part); index++) {
        const char *id = lm_quest_thing(quest, part, index)->id;
        const char *name = ed_quest_label(quest, (EdThing){part, index});
        const gboolean is_shadowed =
            part != field->refers_to && lm_quest_find(quest, field->refers_to, id) != LM_NOTHING;
        if (is_shadowed || !suits(quest, field, index, value))
            continue;
        g_autofree char *label = g_hash_table_add(names, (gpointer)name)
                                     ? g_strdup(name)
                                     : g_strdup_printf("%s (%s)", name, id);
        offer(choices, id, label);
    }
}

static void gather(Choices *choices, const char *value)
{
    const LmField *field = choices->field;
    g_ptr_array_set_size(choices->ids, 0);
    g_ptr_array_set_size(choices->labels, 0);
    if (field->type == LM_FIELD_GEAR) {
        offer(choices, lm_gear_kind_names[LM_GEAR_SUPPLY], _("Supply"));
        offer(choices, lm_gear_kind_names[LM_GEAR_WEAPON], _("Weapon"));
        offer(choices, lm_gear_kind_names[LM_GEAR_ARMOUR], _("Armour"));
        return;
    }
    if (field->type == LM_FIELD_THING)
        offer(choices, "", _("None"));
    offer_part(choices, field->refers_to, value);
    choices->second_part = choices->ids->len;
    if (field->type == LM_FIELD_MIXED)
        offer_part(choices, field->also_refers_to, value);
    choices->known = choices->ids->len;
}

static void on_selected(GtkDropDown *drop_down, G_GNUC_UNUSED GParamSpec *spec, Choices *choices)
{
    const guint index = gtk_drop_down_get_selected(drop_down);
    if (!choices->is_showing && index < choices->ids->len)
        ed_quest_draft_set(choices->draft, choices->field->key, choices->ids->pdata[index]);
}

static char *join(const GPtrArray *words, const char *separator)
{
    GString *text = g_string_new(NULL);
    for (guint each = 0; each < words->len; each++)
        g_string_append_printf(text, "%s%s", each ? separator : "", (char *)words->pdata[each]);
    return g_string_free(text, FALSE);
}

static int count_of(const Choices *choices, const char *id)
{
    int count = 0;
    for (guint each = 0; each < choices->chosen->len; each++)
        count += is_same_id(id, choices->chosen->pdata[each]);
    return count;
}

static void on_count(GtkAdjustment *count, Choices *choices)
{
    const char *id = g_object_get_data(G_OBJECT(count), ID_KEY);
    const int wanted = (int)gtk_adjustment_get_value(count);
    for (guint each = choices->chosen->len; each-- > 0 && count_of(choices, id) > wanted;) {
        if (is_same_id(id, choices->chosen->pdata[each]))
            g_ptr_array_remove_index(choices->chosen, each);
    }
    while (count_of(choices, id) < wanted)
        g_ptr_array_add(choices->chosen, g_strdup(id));
    g_autofree char *value = join(choices->chosen, ";");
    ed_quest_draft_set(choices->draft, choices->field->key, value);
}

static void on_check(GtkCheckButton *check, GtkAdjustment *count)
{
    const double now = gtk_adjustment_get_value(count);
    gtk_adjustment_set_value(count, gtk_check_button_get_active(check) ? MAX(now, 1) : 0);
}

static void follow_count(GtkAdjustment *count, GtkCheckButton *check)
{
    gtk_check_button_set_active(check, gtk_adjustment_get_value(count) > 0);
}

static GtkWidget *check_line_new(Choices *choices, guint index)
{
    const char *id = choices->ids->pdata[index];
    GtkAdjustment *count =
        gtk_adjustment_new(count_of(choices, id), 0, LM_QUEST_MOST_LISTED, 1, 1, 0);
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", choices->labels->pdata[index],
                                    "active", count_of(choices, id) > 0, "hexpand", TRUE, NULL);
    GtkWidget *spin = gtk_spin_button_new(count, 1, 0);
    g_object_set_data_full(G_OBJECT(count), ID_KEY, g_strdup(id), g_free);
    g_signal_connect(count, "value-changed", G_CALLBACK(on_count), choices);
    g_signal_connect_object(count, "value-changed", G_CALLBACK(follow_count), check, 0);
    g_signal_connect_object(check, "toggled", G_CALLBACK(on_check), count, 0);
    /* Only in a list of belongings does a repeat mean something. */
    gtk_widget_set_visible(spin, g_str_equal(choices->field->key, "Items"));
    ed_widget_set_label(spin, choices->labels->pdata[index]);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    gtk_box_append(GTK_BOX(line), check);
    gtk_box_append(GTK_BOX(line), spin);
    if (choices->field->type == LM_FIELD_MIXED && index < choices->known) {
        const LmPart part = index < choices->second_part ? choices->field->refers_to
                                                         : choices->field->also_refers_to;
        GtkWidget *type = gtk_label_new(_(lm_quest_parts[part].title));
        gtk_widget_add_css_class(type, "dim-label");
        gtk_box_append(GTK_BOX(line), type);
    }
    return line;
}

static GtkCheckButton *check_of(GtkWidget *line)
{
    return GTK_CHECK_BUTTON(gtk_widget_get_first_child(line));
}

static void on_search(GtkEditable *search, GtkWidget *lines)
{
    for (GtkWidget *line = gtk_widget_get_first_child(lines); line;
         line = gtk_widget_get_next_sibling(line))
        gtk_widget_set_visible(line, g_str_match_string(gtk_editable_get_text(search),
                                                        gtk_check_button_get_label(check_of(line)),
                                                        TRUE));
}

/* Enter ticks the line of that very name, else the first that was found. */
static void on_search_done(GtkEditable *search, GtkWidget *lines)
{
    GtkCheckButton *best = NULL;
    for (GtkWidget *line = gtk_widget_get_first_child(lines); line;
         line = gtk_widget_get_next_sibling(line)) {
        if (gtk_widget_get_visible(line) &&
            (!best ||
             is_same_id(gtk_editable_get_text(search), gtk_check_button_get_label(check_of(line)))))
            best = check_of(line);
    }
    if (best)
        gtk_check_button_set_active(best, !gtk_check_button_get_active(best));
    gtk_editable_select_region(search, 0, -1);
}

static GtkWidget *search_new(GtkBox *lines)
{
    GtkWidget *search =
        g_object_new(GTK_TYPE_ENTRY, "primary-icon-name", "edit-find-symbolic", NULL);
    ed_widget_set_label(search, _("Search"));
    g_signal_connect_object(search, "changed", G_CALLBACK(on_search), lines, 0);
    g_signal_connect_object(search, "activate", G_CALLBACK(on_search_done), lines, 0);
    return search;
}

/* Things lock a room by a key of their own, but its row of locks has to tell of them too. */
static char *name_unlockers(const Choices *choices)
{
    const EdThing selected = ed_quest_draft_get_selected(choices->draft);
    return selected.part == LM_PART_ROOM && g_str_equal(choices->field->key, "Needs")
               ? ed_quest_name_unlockers(ed_quest_draft_get_quest(choices->draft), selected.index)
               : NULL;
}

static GtkWidget *unlockers_note_new(const char *names)
{
    /* TRANSLATORS: %s is the names of things, and “Unlocks” the title of their field. */
    g_autofree char *text = g_strdup_printf(_("Locked through “Unlocks” of: %s"), names);
    GtkWidget *note = ed_paragraph_new(text, "dim-label");
    gtk_label_set_max_width_chars(GTK_LABEL(note), 30);
    return note;
}

static void build_checklist(GtkMenuButton *button, gpointer data)
{
    Choices *choices = data;
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 3));
    for (guint index = 0; index < choices->ids->len; index++)
        gtk_box_append(box, check_line_new(choices, index));
    if (choices->ids->len == 0)
        gtk_box_append(box, gtk_label_new(_("The quest has none to choose from yet.")));
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "max-content-height", 320, NULL);
    GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    if (choices->ids->len > MOST_UNSEARCHED)
        gtk_box_append(content, search_new(box));
    gtk_box_append(content, scroller);
    g_autofree char *unlockers = name_unlockers(choices);
    if (unlockers)
        gtk_box_append(content, unlockers_note_new(unlockers));
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", content, NULL));
}

GtkWidget *ed_references_new(EdQuestDraft *draft, const LmField *field)
{
    Choices *choices = g_new(Choices, 1);
    *choices = (Choices){.draft = draft,
                         .field = field,
                         .ids = g_ptr_array_new_with_free_func(g_free),
                         .labels = g_ptr_array_new_with_free_func(g_free),
                         .chosen = g_ptr_array_new_with_free_func(g_free)};
    GtkWidget *control;
    if (is_list(field)) {
        GtkWidget *summary = ed_paragraph_new("", NULL);
        gtk_widget_set_hexpand(summary, TRUE);
        control =
            g_object_new(GTK_TYPE_MENU_BUTTON, "child", summary, "always-show-arrow", TRUE, NULL);
        gtk_widget_set_halign(gtk_widget_get_parent(summary), GTK_ALIGN_FILL);
        gtk_widget_set_hexpand(gtk_widget_get_parent(summary), TRUE);
        ed_widget_set_label(control, _(field->title));
        gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(control), build_checklist, choices,
                                              NULL);
    } else {
        control = GTK_WIDGET(ed_drop_down_new(_(field->title)));
        g_signal_connect(control, "notify::selected", G_CALLBACK(on_selected), choices);
    }
    g_object_set_data_full(G_OBJECT(control), CHOICES_KEY, choices, free_choices);
    return control;
}

static void show_list(GtkMenuButton *button, Choices *choices, const char *value)
{
    g_auto(GStrv) ids = g_strsplit_set(value, ";,", -1);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_ptr_array_set_size(choices->chosen, 0);
    for (char **id = ids; *id; id++) {
        if (*g_strstrip(*id) == '\0')
            continue;
        const guint index = locate(choices, *id);
        g_ptr_array_add(choices->chosen, g_strdup(*id));
        g_ptr_array_add(names, choices->labels->pdata[index]);
    }
    g_autofree char *unlockers = name_unlockers(choices);
    if (unlockers)
        g_ptr_array_add(names, unlockers);
    g_autofree char *summary = join(names, ", ");
    gtk_label_set_text(GTK_LABEL(gtk_menu_button_get_child(button)),
                       *summary ? summary : _("None"));
}

void ed_references_show(GtkWidget *control, const char *value)
{
    Choices *choices = g_object_get_data(G_OBJECT(control), CHOICES_KEY);
    gather(choices, value);
    if (is_list(choices->field)) {
        show_list(GTK_MENU_BUTTON(control), choices, value);
        return;
    }
    const guint selected = *value ? locate(choices, value) : 0;
    g_ptr_array_add(choices->labels, NULL);
    choices->is_showing = TRUE;
    ed_drop_down_fill(GTK_DROP_DOWN(control), (const char *const *)choices->labels->pdata,
                      selected);
    choices->is_showing = FALSE;
}
