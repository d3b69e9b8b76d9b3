#include "ui/pack/parts.h"

#include "maze/generate/generate.h"
#include "model/maze/blank.h"
#include "model/pack/folder.h"
#include "model/quest/blank.h"
#include "play/replay-text.h"
#include "ui/dialogs.h"

#include <glib/gi18n-lib.h>

#define CARDS_KEY "ed-cards"
#define ACTIONS_KEY "ed-actions"

#define DEFINE_ACTION(name)                                                              \
    static void name(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *value, \
                     gpointer page)

static EdPackCards *cards_of(gpointer page)
{
    return g_object_get_data(page, CARDS_KEY);
}

static EdPackDraft *draft_of(gpointer page)
{
    return ed_pack_cards_get_draft(cards_of(page));
}

static int selected(gpointer page)
{
    return ed_pack_draft_get_selected(draft_of(page));
}

static const EdCard *selected_card(gpointer page)
{
    return selected(page) >= 0 ? ed_pack_cards_get(cards_of(page), selected(page)) : NULL;
}

/* `error` is NULL if the level was added. */
static void conclude_adding(GtkWidget *page, const GError *error)
{
    if (error)
        ed_dialog_show_error(page, _("Could Not Add the Level"), error);
    else
        gtk_widget_grab_focus(page);
}

static void add_blank(GtkWidget *page, const char *name, gconstpointer is_quest)
{
    g_autoptr(LmSource) level =
        is_quest ? ed_quest_blank_source(ED_QUEST_BLANK_SIDE, ED_QUEST_BLANK_SIDE)
                 : ed_blank_source(ED_BLANK_WIDTH, ED_BLANK_HEIGHT);
    g_autoptr(GError) error = NULL;
    ed_pack_folder_add_new(draft_of(page), level, name, &error);
    conclude_adding(page, error);
}

DEFINE_ACTION(new_level)
{
    const gboolean is_quest = g_str_equal(g_action_get_name(G_ACTION(action)), "new-quest");
    g_autofree char *name = g_strdup_printf(_("Level %d"), ed_pack_draft_count(draft_of(page)) + 1);
    ed_dialog_ask_name(page, is_quest ? _("Name the New Quest") : _("Name the New Maze"), name,
                       add_blank, GINT_TO_POINTER(is_quest));
}

static void add_generated(GtkWidget *page, const char *name, G_GNUC_UNUSED gconstpointer unused)
{
    LmGenerateOptions options = LM_GENERATE_DEFAULTS;
    options.seed = g_random_int();
    g_autoptr(GError) error = NULL;
    g_autoptr(LmGenerated) generated = lm_generate(&options, &error);
    if (generated) {
        g_autofree char *proof = lm_replay_format(generated->proof);
        LmText *text = &generated->source->files[LM_FILE_PROOF];
        lm_text_clear(text);
        lm_text_init(text, NULL, g_string_new(proof));
        ed_pack_folder_add_new(draft_of(page), generated->source, name, &error);
    }
    conclude_adding(page, error);
}

DEFINE_ACTION(generate)
{
    g_autofree char *name = g_strdup_printf(_("Level %d"), ed_pack_draft_count(draft_of(page)) + 1);
    ed_dialog_ask_name(page, _("Name the New Maze"), name, add_generated, NULL);
}

DEFINE_ACTION(tune)
{
    ed_pack_tune_ask(page, draft_of(page));
}

static void add_path(GtkWidget *page, const char *path, G_GNUC_UNUSED gconstpointer unused)
{
    if (!path)
        return;
    g_autoptr(GError) error = NULL;
    ed_pack_folder_add_existing(draft_of(page), path, &error);
    conclude_adding(page, error);
}

DEFINE_ACTION(copy_in)
{
    ed_dialog_choose(page, _("Open a Level to Add"), ed_pack_draft_get_source(draft_of(page))->path,
                     NULL, add_path, NULL);
}

DEFINE_ACTION(list)
{
    g_autofree char *path = g_build_filename(ed_pack_draft_get_source(draft_of(page))->path,
                                             g_variant_get_bytestring(value), NULL);
    add_path(page, path, NULL);
}

DEFINE_ACTION(open_level)
{
    gtk_widget_activate_action(page, "win.open-path", "^ay",
                               lm_source_show(selected_card(page)->source));
}

static void set_name(GtkWidget *page, const char *name, G_GNUC_UNUSED gconstpointer unused)
{
    g_autoptr(GError) error = NULL;
    if (selected(page) >= 0 && !ed_pack_folder_rename(draft_of(page), selected(page), name, &error))
        ed_dialog_show_error(page, _("Could Not Rename the Level"), error);
    ed_pack_cards_refresh(cards_of(page));
}

DEFINE_ACTION(rename_level)
{
    const EdCard *card = selected_card(page);
    if (lm_source_is_lone(card->source))
        set_name(page, card->name, NULL); /* which says why not */
    else
        ed_dialog_ask_name(page, _("Rename the Level"), card->name, set_name, NULL);
}

DEFINE_ACTION(duplicate)
{
    g_autoptr(GError) error = NULL;
    ed_pack_folder_duplicate(draft_of(page), selected(page), &error);
    conclude_adding(page, error);
}

DEFINE_ACTION(take_off)
{
    const gboolean has_files = selected_card(page)->source != NULL;
    ed_pack_draft_remove(draft_of(page), selected(page));
    gtk_widget_grab_focus(page);
    if (has_files)
        gtk_widget_activate_action(page, "win.notify", "s",
                                   _("Taken off the list. Its files stay in the pack’s folder."));
}

DEFINE_ACTION(move_earlier)
{
    ed_pack_draft_move(draft_of(page), selected(page), selected(page) - 1);
}

DEFINE_ACTION(move_later)
{
    ed_pack_draft_move(draft_of(page), selected(page), selected(page) + 1);
}

static const GActionEntry entries[] = {
    {.name = "new-maze", .activate = new_level},
    {.name = "new-quest", .activate = new_level},
    {.name = "generate", .activate = generate},
    {.name = "tune", .activate = tune},
    {.name = "copy-in", .activate = copy_in},
    {.name = "list", .parameter_type = "ay", .activate = list},
    {.name = "open", .activate = open_level},
    {.name = "rename", .activate = rename_level},
    {.name = "duplicate", .activate = duplicate},
    {.name = "take-off", .activate = take_off},
    {.name = "earlier", .activate = move_earlier},
    {.name = "later", .activate = move_later},
};

static void enable(gpointer page, const char *name, gboolean is_enabled)
{
    GAction *action = g_action_map_lookup_action(g_object_get_data(page, ACTIONS_KEY), name);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), is_enabled);
}

static void follow_selection(GtkWidget *page)
{
    const EdCard *card = selected_card(page);
    enable(page, "open", card && card->source);
    enable(page, "rename", card && card->source);
    enable(page, "duplicate", card && card->source);
    enable(page, "take-off", card != NULL);
    enable(page, "tune", card != NULL);
    enable(page, "earlier", selected(page) > 0);
    enable(page, "later", selected(page) < ed_pack_draft_count(draft_of(page)) - 1);
}

/* Before the grid, which has its own use for Shift and the arrows. */
static void add_keys(GtkWidget *page)
{
    static const char *const keys[][2] = {
        {"Insert", "pack.new-maze"},    {"<Shift>Insert", "pack.generate"},
        {"F2", "pack.rename"},          {"<Control>d", "pack.duplicate"},
        {"Delete", "pack.take-off"},    {"<Shift>Left", "pack.earlier"},
        {"<Shift>Right", "pack.later"},
    };
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(controller),
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[i][0]),
                             gtk_named_action_new(keys[i][1])));
    gtk_widget_add_controller(page, controller);
}

void ed_pack_actions_attach(GtkWidget *page, EdPackCards *cards)
{
    GActionMap *actions = G_ACTION_MAP(g_simple_action_group_new());
    g_object_set_data_full(G_OBJECT(page), ACTIONS_KEY, actions, g_object_unref);
    g_object_set_data(G_OBJECT(page), CARDS_KEY, cards);
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), page);
    gtk_widget_insert_action_group(page, "pack", G_ACTION_GROUP(actions));
    add_keys(page);
    g_signal_connect_object(cards, "changed", G_CALLBACK(follow_selection), page,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(draft_of(page), "selected", G_CALLBACK(follow_selection), page,
                            G_CONNECT_SWAPPED);
    follow_selection(page);
}
