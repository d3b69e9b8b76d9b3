#include "ui/window-actions.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

enum {
    COLUMNS = 3,
    LONGEST_GROUP = 12,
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
      {"c", N_("Fill corridors with coins"), N_("Inside the selection, if any")},
      {"d", N_("Erase only coins"), N_("Inside the selection, if any")},
      {"s", N_("Place a stamp"), NULL}}},
    {N_("Drawing by Keyboard"),
     {{"Left Right", N_("Move the cursor"), N_("Any arrow; five cells with Ctrl")},
      {"<Shift>Right", N_("Drag with the tool"), N_("Any arrow")},
      {"Return", N_("Use the tool"), N_("Again to end a shape")},
      {"numbersign minus", N_("Wall, gate"), NULL},
      {"period o", N_("Coin, power-up"), NULL},
      {"semicolon at", N_("Cherry, player"), NULL},
      {"1...4", N_("Corner markers"), NULL},
      {"5...8", N_("Ghosts"), NULL},
      {"<Shift>a", N_("Teleport pair"), N_("Any letter")},
      {"space", N_("Floor"), NULL}}},
    {N_("Editing"),
     {{"<Control>z", N_("Undo"), NULL},
      {"<Control>y", N_("Redo"), NULL},
      {"<Control>x", N_("Cut"), NULL},
      {"<Control>c", N_("Copy as map text"), NULL},
      {"<Control>v", N_("Paste map text"), NULL},
      {"Delete", N_("Erase"), NULL},
      {"<Control>a", N_("Select all"), NULL},
      {"Escape", N_("Deselect"), NULL},
      {"x y", N_("Flip the selection"), N_("Horizontally, vertically")},
      {"<Control>d", N_("Keep as a stamp"), NULL}}},
    {N_("Rows and Columns"),
     {{"j", N_("Insert a row"), N_("Above the cursor")},
      {"k", N_("Insert a column"), N_("Left of the cursor")},
      {"<Control>j", N_("Delete the row"), NULL},
      {"<Control>k", N_("Delete the column"), NULL},
      {"<Control>r", N_("Resize the maze"), NULL}}},
    {N_("Play-Test"),
     {{"F5", N_("Start or stop"), NULL},
      {"<Shift>F5", N_("Play from here"), N_("The cell at the pointer")},
      {"Left Right", N_("Steer"), N_("Any arrow, or W, A, S, D")},
      {"x", N_("Stand still"), N_("In Berkeley’s game")},
      {"space", N_("Pause"), NULL},
      {"period", N_("Step"), NULL},
      {"Page_Up", N_("Go back in time"), N_("Ahead with Page Down")},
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
    {N_("Quests"),
     {{"Return", N_("Open or add a room"), NULL},
      {"<Shift>Right", N_("Move the room"), N_("Any arrow")},
      {"<Control>Right", N_("Build or remove a wall"), N_("Any arrow")},
      {"Delete", N_("Delete the room"), NULL},
      {"Tab", N_("Complete a command"), NULL}}},
    {N_("Packs"),
     {{"Return", N_("Open the level"), NULL},
      {"<Shift>Left", N_("Play it earlier"), NULL},
      {"<Shift>Right", N_("Play it later"), NULL},
      {"Insert", N_("Add a new maze"), NULL},
      {"<Shift>Insert", N_("Add a generated maze"), NULL},
      {"F2", N_("Rename"), NULL},
      {"<Control>d", N_("Duplicate"), NULL},
      {"Delete", N_("Take off the list"), NULL}}},
};

static GtkWidget *label_new(const char *text, const char *const *classes)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "css-classes", classes, NULL);
}

static GtkWidget *group_new(const Group *group)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
    gtk_grid_attach(grid, label_new(_(group->title), (const char *[]){"heading", NULL}), 0, 0, 2,
                    1);
    for (int i = 0; i < LONGEST_GROUP && group->shortcuts[i].keys; i++) {
        const Shortcut *shortcut = &group->shortcuts[i];
        GtkBox *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "valign", GTK_ALIGN_CENTER, NULL);
        gtk_box_append(words, label_new(_(shortcut->title), (const char *[]){NULL}));
        if (shortcut->subtitle)
            gtk_box_append(words, label_new(_(shortcut->subtitle),
                                            (const char *[]){"caption", "dim-label", NULL}));
        GtkWidget *keys = gtk_shortcut_label_new(shortcut->keys);
        gtk_widget_set_valign(keys, GTK_ALIGN_CENTER);
        gtk_grid_attach(grid, keys, 0, i + 1, 1, 1);
        gtk_grid_attach(grid, GTK_WIDGET(words), 1, i + 1, 1, 1);
    }
    return GTK_WIDGET(grid);
}

/* Not a GtkShortcutsWindow: in GTK 4.8 that warns about its own page buttons. */
static void show_shortcuts(GtkWindow *parent)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 24, "column-spacing", 24, "halign",
                                 GTK_ALIGN_CENTER, "margin-start", 24, "margin-end", 24,
                                 "margin-top", 18, "margin-bottom", 18, NULL);
    for (int i = 0; i < (int)G_N_ELEMENTS(groups); i++)
        gtk_grid_attach(grid, group_new(&groups[i]), i % COLUMNS, i / COLUMNS, 1, 1);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", grid,
                                       "propagate-natural-width", TRUE, "focusable", TRUE, NULL);
    GtkWindow *window =
        g_object_new(GTK_TYPE_WINDOW, "title", _("Keyboard Shortcuts"), "titlebar",
                     adw_header_bar_new(), "child", scroller, "default-height", 640,
                     "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
    gtk_window_present(window);
}

void ed_shortcuts_install(GtkApplicationWindow *window)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new("show-help-overlay", NULL);
    g_signal_connect_swapped(action, "activate", G_CALLBACK(show_shortcuts), window);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
}
