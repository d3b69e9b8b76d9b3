/* mazekit-edit: reads the command line, and opens its levels before any window exists. */
#include "base/console.h"
#include "draw/export.h"
#include "maze/export/export.h"
#include "model/document.h"
#include "model/import.h"
#include "model/location.h"
#include "model/maze/blank.h"
#include "model/pack/folder.h"
#include "store/install.h"
#include "store/open.h"
#include "store/write.h"
#include "ui/application.h"

#include <glib/gi18n-lib.h>

enum {
    EXIT_TROUBLE = 2
};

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
        if (guess || !source)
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
