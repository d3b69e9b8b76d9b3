/* mazekit import: converts another game's map into a level folder. */
#include "base/console.h"
#include "command.h"
#include "commands.h"
#include "doc/render.h"
#include "level.h"
#include "maze/import/convert.h"
#include "maze/import/foreign.h"
#include "options.h"
#include "play/check.h"
#include "store/open.h"

#include <string.h>

/* A level that is there already may spell its files' names in another case. */
static gboolean claim_folder(LmSource *source, const char *folder, const SharedOptions *options)
{
    lm_source_move(source, folder);
    g_autoptr(LmSource) old =
        g_file_test(folder, G_FILE_TEST_IS_DIR) ? lm_source_open(folder, NULL) : NULL;
    for (LmFileRole file = LM_FILE_MAIN; file <= LM_FILE_CONFIG; file++) {
        if (old && old->kind == source->kind) {
            g_free(source->files[file].path);
            source->files[file].path = g_strdup(old->files[file].path);
        }
        if (!options_may_write(options, source->files[file].path))
            return FALSE;
    }
    return TRUE;
}

static Status print_result(const LmSource *source, const GPtrArray *notes)
{
    g_autoptr(GString) out = g_string_new(NULL);
    for (guint i = 0; notes && i < notes->len; i++) {
        g_string_append_printf(out, _("note: %s"), (const char *)notes->pdata[i]);
        g_string_append_c(out, '\n');
    }
    g_string_append_c(out, '\n');
    g_autoptr(LmReport) report = lm_source_check(source, NULL);
    lm_render_report(out, source, report, lm_console_wants_color(fileno(stdout)));
    g_autofree char *folder = lm_printable(source->path);
    g_string_append_printf(
        out, report->errors > 0 ? _("Wrote %s, which has errors.") : _("Wrote %s."), folder);
    puts(out->str);
    return report->errors > 0 ? STATUS_FAULT : STATUS_OK;
}

static Status import(const char *path, const char *folder, const LmText *settings,
                     const SharedOptions *options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LmSource) original = level_open(path, &error);
    g_auto(LmForeignMap) map = {0};
    if (!original || !lm_foreign_read(original, &map, &error) ||
        (options->config && !lm_foreign_read_settings(settings, &map, &error))) {
        console_complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    g_autoptr(LmSource) source = lm_foreign_convert(&map);
    if (!claim_folder(source, folder, options))
        return STATUS_TROUBLE;
    if (!lm_source_save(source, &error)) {
        console_complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    return print_result(source, map.notes);
}

/* The file's name without its suffix, numbered if taken: some file systems ignore case. */
static char *choose_name(const char *path, GHashTable *taken)
{
    g_autofree char *stem = g_path_get_basename(path);
    char *dot = strrchr(stem, '.');
    if (dot && dot > stem + strspn(stem, "."))
        *dot = '\0';
    char *name = g_strdup(stem);
    for (int number = 2; !g_hash_table_add(taken, g_ascii_strdown(name, -1)); number++) {
        g_free(name);
        name = g_strdup_printf("%s-%d", stem, number);
    }
    return name;
}

static Status import_all(char *const *paths, const SharedOptions *options)
{
    g_autoptr(GError) error = NULL;
    g_auto(LmText) settings = {0};
    g_auto(LmForeignMap) trial = {0};
    if (options->config && (!lm_text_load(&settings, options->config, &error) ||
                            !lm_foreign_read_settings(&settings, &trial, &error))) {
        console_complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    if (!paths[1])
        return import(paths[0], options->output, &settings, options);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Status worst = STATUS_OK;
    for (char *const *path = paths; *path; path++) {
        g_autofree char *name = choose_name(*path, taken);
        g_autofree char *folder = g_build_filename(options->output, name, NULL);
        g_autofree char *shown = lm_printable(*path);
        printf("%s%s:\n", path == paths ? "" : "\n", shown);
        const Status status = import(*path, folder, &settings, options);
        worst = MAX(worst, status);
    }
    return worst;
}

static Status run_import(char *const *args)
{
    g_auto(SharedOptions) options = {0};
    const GOptionEntry entries[] = {
        OPTION_OUTPUT(&options, N_("Write the level into the folder DIR"), N_("DIR")),
        OPTION_WITH_VALUE("config", 0, &options.config,
                          N_("Take the settings from the .spac file FILE"), N_("FILE")),
        OPTION_FORCE(&options),
        OPTION_ISOLATED(&options),
        G_OPTION_ENTRY_NULL,
    };
    Status status = STATUS_OK;
    g_auto(GStrv) paths = command_parse(&import_command, entries, args, &status);
    if (!paths)
        return status;
    if (!options_read(&import_command, &options))
        return STATUS_TROUBLE;
    if (!paths[0] || !options.output)
        return command_misused(&import_command,
                               _("import takes one or more files, and -o with a folder"));
    return import_all(paths, &options);
}

const Command import_command = {
    .name = "import",
    .operands = N_("FILE... -o DIR"),
    .summary = N_("Convert another game's map into a level"),
    .details =
        N_("Reads every built-in format and those that mazekit.ini describes, writes a\n"
           "Map.txt, and prints what it added, dropped or guessed. Of several files, each\n"
           "gets a folder inside DIR. The other commands need no import: they work in place.\n"
           "\n"
           "Exit status:\n"
           "  0  The level is valid\n"
           "  1  It was written, but has errors\n"
           "  2  Wrong usage, a file that is not such a map, or a failed write\n"
           "\n"
           "Example:\n"
           "  mazekit import mediumClassic.lay -o medium-classic"),
    .run = run_import,
};
