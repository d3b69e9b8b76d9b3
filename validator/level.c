#include "level.h"

#include "base/console.h"
#include "command.h"
#include "doc/render.h"
#include "play/check.h"
#include "store/open.h"
#include "store/pack-text.h"

#include <glib/gi18n-lib.h>

gboolean print_diagnostics(const LmSource *source)
{
    g_autoptr(LmReport) report = lm_source_check(source, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    lm_render_report(text, source, report, lm_console_wants_color(fileno(stderr)));
    fputs(report->errors > 0 ? text->str : "", stderr);
    return report->errors > 0;
}

LmLevel *level_compile(const LmSource *source, const char *path, LmDifficulty difficulty,
                       Status *status)
{
    g_autoptr(GError) error = NULL;
    LmLevel *level = lm_level_compile(source, difficulty, &error);
    if (!level) {
        if (print_diagnostics(source))
            console_complain(_("%s has errors, so it cannot be played"), path);
        else
            console_complain("%s: %s", path, error->message);
        *status = STATUS_FAULT;
    }
    return level;
}

LmSource *level_open(const char *path, GError **error)
{
    LmSource *source = lm_source_open(path, error);
    g_autofree char *note =
        source && source->passed_over > 0 ? lm_source_note_first_maze(source) : NULL;
    if (note)
        console_complain(_("note: %s"), note);
    return source;
}

gboolean level_take_config(LmSource *source, const char *path, const char *config_path)
{
    g_autoptr(GError) error = NULL;
    if (config_path && !lm_source_load_config(source, config_path, &error)) {
        console_complain("%s", error->message);
        return FALSE;
    }
    if (config_path && !source->kind->config_file) {
        console_complain(_("%s keeps its settings in %s, and takes no --config"), path,
                         source->kind->main_file);
        return FALSE;
    }
    return TRUE;
}

LmLevel *level_load(const char *path, const char *config_path, LmDifficulty difficulty,
                    Status *status)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LmSource) source = level_open(path, &error);
    if (!source)
        console_complain("%s", error->message);
    if (source && level_take_config(source, path, config_path))
        return level_compile(source, path, difficulty, status);
    *status = STATUS_TROUBLE;
    return NULL;
}

gboolean pack_is_sound(const LmSource *pack)
{
    g_auto(LmPackText) text;
    lm_pack_text_read(&text, &pack->files[LM_FILE_MAIN], NULL);
    if (text.has_errors && print_diagnostics(pack))
        console_complain(_("%s has errors, so it cannot be played"),
                         pack->files[LM_FILE_MAIN].path);
    return !text.has_errors;
}
