#include "ui/window-actions.h"

#include "base/console.h"
#include "draw/export.h"
#include "maze/described/description.h"
#include "model/files/recent.h"
#include "ui/dialogs.h"
#include "ui/files.h"
#include "ui/opening.h"
#include "ui/window.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const char *name; /* of the export, or of a built-in format */
    LmSource *source; /* a copy, so that editing can go on */
    char *path;
    LmExported exported;
} Export;

static void free_export(gpointer data)
{
    g_autofree Export *job = data;
    lm_source_free(job->source);
    g_free(job->path);
    lm_exported_clear(&job->exported);
}

static void write_file(GTask *task, G_GNUC_UNUSED gpointer object, gpointer data,
                       G_GNUC_UNUSED GCancellable *cancellable)
{
    Export *job = data;
    g_autoptr(LmDescription) built_in = lm_description_new_built_in(job->name);
    const LmExportOptions options = {.path = job->path,
                                     .format = built_in ? &built_in->format : NULL,
                                     .difficulty = LM_DIFFICULTY_NORMAL,
                                     .draw_png = ed_export_png};
    LmExported *exported = &job->exported;
    GError *error = NULL;
    const gboolean is_written =
        lm_export_run(lm_export_by_name(job->name), job->source, &options, exported, &error) &&
        lm_exported_write(exported, job->path, &error);
    g_ptr_array_extend_and_steal(exported->losses, g_steal_pointer(&exported->faults));
    if (is_written)
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void announce(EdView *view, const Export *job, const GError *error)
{
    g_autofree char *name = g_filename_display_basename(job->path);
    g_autofree char *done = g_strdup_printf(_("Exported “%s”"), name);
    if (error)
        ed_dialog_show_error(GTK_WIDGET(view), _("Could Not Export the Level"), error);
    else if (job->exported.losses->len > 0)
        ed_dialog_show_notes(GTK_WIDGET(view), done, job->exported.losses);
    else
        ed_view_toast(view, done);
}

/* The level's tab may be closed by now, so the message goes to whichever is in front. */
static void on_written(G_GNUC_UNUSED GObject *object, GAsyncResult *result, gpointer app)
{
    g_autoptr(GError) error = NULL;
    const gboolean is_written = g_task_propagate_boolean(G_TASK(result), &error);
    GtkWindow *window = gtk_application_get_active_window(app);
    EdView *view = ED_IS_WINDOW(window) ? ed_window_get_view(ED_WINDOW(window)) : NULL;
    if (view) {
        announce(view, g_task_get_task_data(G_TASK(result)), error);
    } else if (!is_written) {
        lm_console_complain(error->message);
    }
    g_application_release(app);
}

static void on_chosen(GtkWidget *view, const char *path, gconstpointer name)
{
    if (!path)
        return;
    const LmSource *source = ed_document_get_source(ed_view_get_document(ED_VIEW(view)));
    const Export job = {name, lm_source_copy(source), .path = g_strdup(path)};
    /* Quitting waits for the file. */
    GApplication *app = g_application_get_default();
    g_application_hold(app);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_written, app);
    g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_export);
    g_task_run_in_thread(task, write_file);
}

/* Writing a view's level in another format, on a thread.
 * Asks where to write it. `suffix` has no dot. */
static void ed_exporting_start(EdView *view, const char *name)
{
    const EdDocument *document = ed_view_get_document(view);
    const LmSource *source = ed_document_get_source(document);
    const LmExport *export = ed_export_find(source->kind, name);
    g_autoptr(LmDescription) built_in = lm_description_new_built_in(name);
    if (!export || (export->takes_format && !built_in)) {
        ed_view_toast(view, _("This kind of level cannot be exported in that format"));
        return;
    }
    g_autofree char *stem = ed_document_dup_file_name(document);
    const char *suffix = built_in ? built_in->format.suffix : export->suffixes[0];
    g_autofree char *file = g_strconcat(stem, *suffix == '.' ? "" : "-", suffix, NULL);
    ed_dialog_choose(GTK_WIDGET(view), _("Export Level"), source->path, file, on_chosen,
                     g_intern_string(name));
}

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
