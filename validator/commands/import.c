/* mazekit import: converts another game's map into a level folder. */
#include "api/levels.h"
#include "console.h"
#include "convert/convert.h"
#include "doc/render.h"
#include "options.h"

/* A level that is there already may spell its files' names in another case. */
static gboolean claim_folder(LmSource *source, const SharedOptions *options)
{
    lm_source_move(source, options->output);
    g_autoptr(LmSource) old = g_file_test(options->output, G_FILE_TEST_IS_DIR)
                                  ? lm_source_open(options->output, NULL)
                                  : NULL;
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
    lm_render_report(out, source, report, console_wants_color(stdout));
    g_autofree char *folder = lm_printable(source->path);
    g_string_append_printf(
        out, report->errors > 0 ? _("Wrote %s, which has errors.") : _("Wrote %s."), folder);
    puts(out->str);
    return report->errors > 0 ? STATUS_FAULT : STATUS_OK;
}

static Status import(const char *path, const SharedOptions *options)
{
    g_autoptr(GError) error = NULL;
    g_auto(LmText) text = {0};
    g_auto(LmForeignMap) map = {0};
    if (!lm_text_load(&text, path, &error) || !lm_foreign_read(&text, &map, &error)) {
        console_complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    g_autoptr(LmSource) source = lm_foreign_convert(&map);
    if (!claim_folder(source, options))
        return STATUS_TROUBLE;
    if (!lm_source_save(source, &error)) {
        console_complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    return print_result(source, map.notes);
}

static Status run_import(char *const *args)
{
    g_auto(SharedOptions) options = {0};
    const GOptionEntry entries[] = {
        OPTION_OUTPUT(&options, N_("Write the level into the folder DIR"), N_("DIR")),
        OPTION_FORCE(&options),
        G_OPTION_ENTRY_NULL,
    };
    Status status = STATUS_OK;
    g_auto(GStrv) paths = command_parse(&import_command, entries, args, &status);
    if (!paths)
        return status;
    if (!options_read(&import_command, &options))
        return STATUS_TROUBLE;
    if (g_strv_length(paths) != 1 || !options.output)
        return command_misused(&import_command, _("import takes one file, and -o with a folder"));
    return import(paths[0], &options);
}

const Command import_command = {
    .name = "import",
    .operands = N_("FILE -o DIR"),
    .summary = N_("Convert another game's map into a level"),
    .details = N_("Reads UC Berkeley's .lay layouts, and prints what it added, dropped or\n"
                  "guessed.\n"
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
