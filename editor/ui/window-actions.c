#include "ui/window-actions.h"

#include "model/recent.h"
#include "ui/files.h"
#include "ui/opening.h"

static void run_on_view(GSimpleAction *action, GVariant *value, gpointer window)
{
    EdView *view = ed_window_get_view(window);
    const char *name = g_action_get_name(G_ACTION(action));
    if (!view)
        return;
    if (g_str_equal(name, "undo"))
        ed_document_undo(ed_view_get_document(view));
    else if (g_str_equal(name, "redo"))
        ed_document_redo(ed_view_get_document(view));
    else if (g_str_equal(name, "save"))
        ed_files_save(view);
    else if (g_str_equal(name, "save-as"))
        ed_files_save_as(view);
    else if (g_str_equal(name, "export-page"))
        ed_exporting_start(view, "html");
    else if (g_str_equal(name, "export"))
        ed_exporting_start(view, g_variant_get_string(value, NULL));
    else if (g_str_equal(name, "notify"))
        ed_view_toast(view, g_variant_get_string(value, NULL));
    else
        ed_window_close_tab(window);
}

static void open_path(EdWindow *window, GVariant *path)
{
    ed_opening_open(window, g_variant_get_bytestring(path));
}

static void add_action(EdWindow *window, const char *name, const GVariantType *type, GCallback run)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, type);
    g_signal_connect_swapped(action, "activate", run, window);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
}

void ed_window_actions_attach(EdWindow *window)
{
    static const GActionEntry view_actions[] = {
        {.name = "undo", .activate = run_on_view},
        {.name = "redo", .activate = run_on_view},
        {.name = "save", .activate = run_on_view},
        {.name = "save-as", .activate = run_on_view},
        {.name = "export-page", .activate = run_on_view},
        {.name = "export", .activate = run_on_view, .parameter_type = "s"},
        {.name = "notify", .activate = run_on_view, .parameter_type = "s"},
        {.name = "close-tab", .activate = run_on_view},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), view_actions, G_N_ELEMENTS(view_actions),
                                    window);
    add_action(window, "new", NULL, G_CALLBACK(ed_new_dialog_show));
    add_action(window, "open", NULL, G_CALLBACK(ed_opening_choose));
    add_action(window, "import", NULL, G_CALLBACK(ed_opening_choose_import));
    add_action(window, "open-path", G_VARIANT_TYPE_BYTESTRING, G_CALLBACK(open_path));
    add_action(window, "new-pack", NULL, G_CALLBACK(ed_opening_choose_new_pack));
    add_action(window, "clear-recent", NULL, G_CALLBACK(ed_recent_clear));
    gtk_menu_button_set_create_popup_func(ed_window_get_recent_button(window),
                                          ed_opening_fill_recent, NULL, NULL);
    ed_shortcuts_install(GTK_APPLICATION_WINDOW(window));
    ed_opening_accept_drops(window);
}
