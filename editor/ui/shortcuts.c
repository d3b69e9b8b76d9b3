#include "ui/shortcuts.h"

#include <glib/gi18n-lib.h>

enum {
    LONGEST_GROUP = 12
};

typedef struct {
    const char *keys;
    const char *title;
    const char *subtitle;
} Shortcut;

typedef struct {
    const char *title;
    Shortcut shortcuts[LONGEST_GROUP];
} Group;

static const Group groups[] = {
    {N_("Tools"),
     {{"b", N_("Brush"), N_("Shift+click draws a line")},
      {"e", N_("Eraser"), N_("Or the right button")},
      {"l", N_("Line"), NULL},
      {"p", N_("Rectangle"), N_("Hollow with Shift")},
      {"f", N_("Fill"), NULL},
      {"r", N_("Select and move"), NULL},
      {"i", N_("Pick"), N_("Or Alt+click")},
      {"h", N_("Mirror left and right"), NULL},
      {"v", N_("Mirror top and bottom"), NULL},
      {"c", N_("Fill corridors with coins"), NULL}}},
    {N_("Drawing by Keyboard"),
     {{"Left Right", N_("Move the cursor"), N_("Any arrow; five cells with Ctrl")},
      {"<Shift>Right", N_("Drag with the tool"), N_("Any arrow")},
      {"Return", N_("Use the tool"), N_("Again to end a shape")},
      {"numbersign minus", N_("Wall, gate"), NULL},
      {"period o", N_("Coin, power-up"), NULL},
      {"semicolon at", N_("Cherry, player"), NULL},
      {"1...4", N_("Corner markers"), NULL},
      {"5...8", N_("Ghosts"), NULL},
      {"<Shift>a...z", N_("Teleport pair"), NULL},
      {"space", N_("Floor"), NULL}}},
    {N_("Editing"),
     {{"<Control>z", N_("Undo"), NULL},
      {"<Control><Shift>z", N_("Redo"), NULL},
      {"<Control>x", N_("Cut"), NULL},
      {"<Control>c", N_("Copy as map text"), NULL},
      {"<Control>v", N_("Paste map text"), NULL},
      {"Delete", N_("Erase"), NULL},
      {"<Control>a", N_("Select all"), NULL},
      {"Escape", N_("Deselect, or drop a shape"), NULL},
      {"x y", N_("Flip the selection"), N_("Horizontally, vertically")},
      {"<Control>r", N_("Resize the maze"), NULL}}},
    {N_("Play-Test"),
     {{"F5", N_("Start or stop"), NULL},
      {"Left Right", N_("Steer"), N_("Any arrow, or W, A, S, D")},
      {"space", N_("Pause"), NULL},
      {"period", N_("Step"), NULL},
      {"t", N_("Show the ghosts’ targets"), NULL},
      {"r", N_("Restart"), NULL},
      {"Escape", N_("Back to editing"), NULL}}},
    {N_("Files and Tabs"),
     {{"<Control>n", N_("New level"), NULL},
      {"<Control>o", N_("Open"), NULL},
      {"<Control>s", N_("Save"), NULL},
      {"<Control><Shift>s", N_("Save as"), NULL},
      {"<Control>w", N_("Close the tab"), NULL},
      {"<Control>Page_Down", N_("Next tab"), NULL},
      {"<Control>Page_Up", N_("Previous tab"), NULL},
      {"<Control>q", N_("Quit"), NULL}}},
    {N_("View"),
     {{"<Control>plus", N_("Zoom in"), N_("Or Ctrl+wheel")},
      {"<Control>minus", N_("Zoom out"), NULL},
      {"<Control>0", N_("Fit to the window"), NULL},
      {"F9", N_("Show or hide the sidebar"), NULL},
      {"<Control>question", N_("Keyboard shortcuts"), NULL}}},
};

static void append_property(GString *xml, const char *name, const char *value)
{
    g_autofree char *element =
        g_markup_printf_escaped("<property name='%s'>%s</property>", name, value);
    g_string_append(xml, element);
}

static void append_group(GString *xml, const Group *group)
{
    g_string_append(xml, "<child><object class='GtkShortcutsGroup'>");
    append_property(xml, "title", _(group->title));
    for (int i = 0; i < LONGEST_GROUP && group->shortcuts[i].keys; i++) {
        const Shortcut *shortcut = &group->shortcuts[i];
        g_string_append(xml, "<child><object class='GtkShortcutsShortcut'>");
        append_property(xml, "accelerator", shortcut->keys);
        append_property(xml, "title", _(shortcut->title));
        if (shortcut->subtitle)
            append_property(xml, "subtitle", _(shortcut->subtitle));
        g_string_append(xml, "</object></child>");
    }
    g_string_append(xml, "</object></child>");
}

/* GTK 4.8 can fill this window only through a builder. */
static void show_shortcuts(GtkWindow *parent)
{
    g_autoptr(GString) xml =
        g_string_new("<interface><object class='GtkShortcutsWindow' id='window'>"
                     "<child><object class='GtkShortcutsSection'>");
    append_property(xml, "section-name", "editor");
    append_property(xml, "max-height", "11");
    for (gsize i = 0; i < G_N_ELEMENTS(groups); i++)
        append_group(xml, &groups[i]);
    g_string_append(xml, "</object></child></object></interface>");
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(xml->str, -1);
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    g_object_set(window, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE,
                 "title", _("Keyboard Shortcuts"), NULL);
    gtk_window_present(window);
}

void ed_shortcuts_install(GtkApplicationWindow *window)
{
    if (g_action_map_lookup_action(G_ACTION_MAP(window), "show-help-overlay"))
        return;
    g_autoptr(GSimpleAction) action = g_simple_action_new("show-help-overlay", NULL);
    g_signal_connect_swapped(action, "activate", G_CALLBACK(show_shortcuts), window);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
    gtk_application_set_accels_for_action(gtk_window_get_application(GTK_WINDOW(window)),
                                          "win.show-help-overlay",
                                          (const char *[]){"<Control>question", NULL});
}
