/* mazekit-edit: reads the command line, and opens its levels before any window exists. */
#include "base/console.h"
#include "draw/export.h"
#include "maze/export/export.h"
#include "model/document.h"
#include "model/files/import.h"
#include "model/files/location.h"
#include "model/maze/blank.h"
#include "model/pack/folder.h"
#include "store/install.h"
#include "store/open.h"
#include "store/write.h"
#include "ui/opening.h"
#include "ui/window-actions.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

enum {
    EXIT_TROUBLE = 2
};

#define ENDED_KEY "ed-ended"

enum {
    PATIENCE_MS = 500
};

static void note_end(GObject *drag)
{
    g_object_set_data(drag, ENDED_KEY, drag);
}

static void end_if_stuck(gpointer data)
{
    g_autoptr(GObject) drag = data;
    if (!g_object_get_data(drag, ENDED_KEY))
        g_signal_emit_by_name(drag, "cancel", GDK_DRAG_CANCEL_NO_TARGET);
}

static gboolean on_dropped(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
                           const GValue *values, G_GNUC_UNUSED gpointer unused)
{
    GdkDrag *drag = g_value_get_object(values);
    if (gdk_content_formats_contain_gtype(gdk_drag_get_formats(drag), ADW_TYPE_TAB_PAGE)) {
        g_signal_connect(drag, "dnd-finished", G_CALLBACK(note_end), NULL);
        g_signal_connect(drag, "cancel", G_CALLBACK(note_end), NULL);
        g_timeout_add_once(PATIENCE_MS, end_if_stuck, g_object_ref(drag));
    }
    return TRUE;
}

/* Gives such a tab a window of its own. Call it once. */
static void ed_tab_drag_guard(void)
{
    const GTypeClass *class = g_type_class_ref(GDK_TYPE_DRAG);
    g_signal_add_emission_hook(g_signal_lookup("drop-performed", G_TYPE_FROM_CLASS(class)), 0,
                               on_dropped, NULL, NULL);
}

#define APPLICATION_ID "org.mazekit.Editor"

static const struct {
    const char *action;
    const char *keys[4];
} shortcuts[] = {
    {"win.new", {"<Control>n"}},
    {"win.open", {"<Control>o"}},
    {"win.save", {"<Control>s"}},
    {"win.save-as", {"<Control><Shift>s"}},
    {"win.undo", {"<Control>z"}},
    {"win.redo", {"<Control><Shift>z", "<Control>y"}},
    {"level.show-sidebar", {"F9"}},
    {"win.close-tab", {"<Control>w"}},
    {"level.play-test", {"F5"}},
    {"app.quit", {"<Control>q"}},
    {"win.show-help-overlay", {"<Control>question"}},
};

/* Closing each window lets it ask about its changes. */
static void quit(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *value, gpointer app)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(app));
    for (const GList *each = windows; each; each = each->next)
        gtk_window_close(each->data);
}

static void about(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *value, gpointer app)
{
    adw_show_about_window(gtk_application_get_active_window(app), "application-name",
                          g_get_application_name(), "application-icon", APPLICATION_ID, "version",
                          MAZEKIT_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
                          _("Draw, check and play-test levels."), NULL);
}

/* Also for a window that a torn-off tab makes. */
static void on_window_added(G_GNUC_UNUSED GtkApplication *app, GtkWindow *window)
{
    if (ED_IS_WINDOW(window))
        ed_window_actions_attach(ED_WINDOW(window));
}

typedef struct {
    GPtrArray *documents;
    const GPtrArray *doubtful;
} Start;

static void on_activate(GtkApplication *app, const Start *start)
{
    GPtrArray *documents = start->documents;
    ed_tab_drag_guard();
    gtk_window_set_default_icon_name(APPLICATION_ID);
    for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        gtk_application_set_accels_for_action(app, shortcuts[i].action, shortcuts[i].keys);
    EdWindow *window = ed_window_new(app);
    for (guint i = 0; i < documents->len; i++)
        ed_window_add(window, documents->pdata[i], NULL);
    g_ptr_array_set_size(documents, 0);
    gtk_window_present(GTK_WINDOW(window));
    for (guint i = 0; i < start->doubtful->len; i++)
        ed_opening_open(window, start->doubtful->pdata[i]);
    ed_opening_offer_recovery(window);
}

/* Shows a tab for each EdDocument, empties that array, and returns the exit status. `doubtful`
 * holds the paths that the user is asked about: undescribed maps, and folders of levels. */
static int ed_application_run(GPtrArray *documents, const GPtrArray *doubtful)
{
    static const GActionEntry actions[] = {
        {.name = "quit", .activate = quit},
        {.name = "about", .activate = about},
    };
    g_set_application_name(_("Mazekit Editor"));
    /* Each start is its own process, so a shell waits for it as for any other editor. */
    g_autoptr(AdwApplication) app = adw_application_new(APPLICATION_ID, G_APPLICATION_NON_UNIQUE);
    g_action_map_add_action_entries(G_ACTION_MAP(app), actions, G_N_ELEMENTS(actions), app);
    Start start = {documents, doubtful};
    g_signal_connect_after(app, "window-added", G_CALLBACK(on_window_added), NULL);
    g_signal_connect(app, "activate", G_CALLBACK(on_activate), &start);
    const int status = g_application_run(G_APPLICATION(app), 0, NULL);
    ed_recovery_flush();
    return status;
}

static int fail(const char *message)
{
    lm_console_complain(message);
    return EXIT_TROUBLE;
}

static LmSource *open_or_start(const char *path, LmGuess **guess, GError **error)
{
    if (!ed_location_is_vacant(path))
        return ed_import_open(path, guess, error);
    g_autoptr(LmSource) source = ed_blank_source(ED_BLANK_WIDTH, ED_BLANK_HEIGHT);
    if (ed_location_is_lone_map(path)) { /* which has no settings */
        lm_text_clear(&source->files[LM_FILE_CONFIG]);
        lm_text_init(&source->files[LM_FILE_CONFIG], NULL, NULL);
    }
    return ed_location_assign(source, path, error) ? g_steal_pointer(&source) : NULL;
}

static int edit(char *const *paths)
{
    g_autoptr(GPtrArray) documents = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GPtrArray) doubtful = g_ptr_array_new();
    for (; paths && *paths; paths++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(LmGuess) guess = NULL;
        g_autoptr(LmSource) source = open_or_start(*paths, &guess, &error);
        if (!source && !ed_pack_folder_can_become_pack(*paths))
            return fail(error->message);
        if (guess || !source || (source->format && source->format->unconfirmed))
            g_ptr_array_add(doubtful, *paths);
        else
            g_ptr_array_add(documents, ed_document_new(g_steal_pointer(&source)));
    }
    if (documents->len == 0)
        g_ptr_array_add(documents,
                        ed_document_new(ed_blank_source(ED_BLANK_WIDTH, ED_BLANK_HEIGHT)));
    if (!gtk_init_check())
        return fail(_("cannot open a display; the editor needs a graphical desktop"));
    return ed_application_run(documents, doubtful);
}

/* `mazekit export` has its PNG pictures drawn here. */
static int draw(char *const *paths, const char *output)
{
    if (!paths || paths[1]) {
        g_autofree char *message = g_strdup_printf(_("%s takes one level"), "--png");
        return fail(message);
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(LmSource) source = lm_source_open(paths[0], &error);
    g_autoptr(GString) png =
        source && lm_source_is_maze(source, &error) ? ed_export_png(source, &error) : NULL;
    if (!png || !g_file_set_contents(output, png->str, (gssize)png->len, &error))
        return fail(error->message);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    lm_install_init_locale();
    lm_files_finish_interrupted();
    lm_console_init("mazekit-edit");
    gboolean version = FALSE;
    gboolean isolated = FALSE;
    g_autofree char *png = NULL;
    g_auto(GStrv) paths = NULL;
    const GOptionEntry options[] = {
        {"isolated", 0, 0, G_OPTION_ARG_NONE, &isolated, _("Ignore every mazekit.ini"), NULL},
        {"png", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &png, NULL, NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, _("Show the version"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, NULL, _("[LEVEL…]")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_add_main_entries(context, options, NULL);
    g_option_context_set_summary(context, _("Draw mazes, and see their problems as you draw."));
    g_option_context_set_description(
        context, _("Examples:\n"
                   "  mazekit-edit                 Start a new level\n"
                   "  mazekit-edit castle          Open the level in castle/, or start one there\n"
                   "  mazekit-edit levels          Open the pack in levels/, or make one of them\n"
                   "  mazekit-edit sketch.txt      Open a map that stands alone\n"
                   "  mazekit-edit classic.lay     Edit another game's map in its own file\n"));
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error))
        return fail(error->message);
    if (isolated)
        g_setenv(LM_ISOLATED_VARIABLE, "1", TRUE);
    if (!version)
        return png ? draw(paths, png) : edit(paths);
    g_print("mazekit-edit %s\n", MAZEKIT_VERSION);
    return EXIT_SUCCESS;
}
