#include "play/kind.h"

#include "base/error.h"
#include "play/repair.h"

#include <glib/gi18n-lib.h>

static const char *const difficulty_names[LM_DIFFICULTY_COUNT] = {"easy", "normal", "hard"};

const char *lm_kind_file_name(const LmKind *kind, LmFileRole file)
{
    const char *const names[LM_FILE_COUNT] = {kind->main_file, kind->config_file, "Proof.replay"};
    return names[file];
}

void lm_source_move(LmSource *source, const char *folder)
{
    char *path = g_strdup(folder);
    g_free(source->path);
    source->path = path;
    for (LmFileRole file = 0; file < LM_FILE_COUNT; file++) {
        const char *name = lm_kind_file_name(source->kind, file);
        g_free(source->files[file].path);
        source->files[file].path = name ? g_build_filename(path, name, NULL) : NULL;
    }
}

static void check_file(const LmSource *source, LmFileRole file, LmReport *report)
{
    const LmPlace start = {.file = file, .line = 1, .column = 1};
    const LmTextStatus status = source->files[file].status;
    if (status == LM_TEXT_BINARY) {
        LmDiagnostic *found = lm_report_add(report, &lm_common_rules[LM_RULE_ENCODING], start);
        if (!found)
            return;
        lm_diagnostic_say(found, _("this file is not text"));
        lm_diagnostic_help(found, _("save it as plain text, in UTF-8"));
    } else if (status == LM_TEXT_TOO_LARGE) {
        LmDiagnostic *found = lm_report_add(report, &lm_common_rules[LM_RULE_MAP_TOO_LARGE], start);
        if (!found)
            return;
        lm_diagnostic_say(found, _("this file is larger than 8 MiB"));
        lm_diagnostic_help(found, _("the largest map, 1024 by 1024 cells, takes about 1 MiB"));
    } else if (status == LM_TEXT_ABSENT && file == LM_FILE_MAIN) {
        LmDiagnostic *found = lm_report_add(report, &lm_common_rules[LM_RULE_MAP_MISSING], start);
        lm_diagnostic_say(found, _("this level has no %s"), source->kind->main_file);
        lm_diagnostic_help(found, _("the folder holds a level's other files; add the map, or "
                                    "remove them"));
    }
}

LmReport *lm_source_check(const LmSource *source, const LmCheckOptions *options)
{
    LmReport *report = lm_report_new(options);
    check_file(source, LM_FILE_MAIN, report);
    check_file(source, LM_FILE_CONFIG, report);
    source->kind->check(source, report);
    for (const char *const *id = report->options.ignore; id && *id; id++)
        lm_report_ignore(report, *id);
    lm_report_sort(report);
    if (report->options.fixes)
        lm_report_vet_fixes(report, source);
    return report;
}

LmLevel *lm_level_compile(const LmSource *source, LmDifficulty difficulty, GError **error)
{
    g_autoptr(LmReport) report = lm_source_check(source, &(LmCheckOptions){.limit = 1});
    if (report->errors > 0) {
        const LmDiagnostic *first = lm_report_first_problem(report);
        g_set_error(error, LM_ERROR, LM_ERROR_INVALID,
                    _("the level has errors; the first: %s [%s]"), first->message, first->rule->id);
        return NULL;
    }
    return source->kind->compile(source, difficulty);
}

void lm_level_free(LmLevel *level)
{
    if (!level)
        return;
    g_free(level->name);
    g_free(level->author);
    level->kind->free_level(level);
}

const char *lm_difficulty_name(LmDifficulty difficulty)
{
    return difficulty_names[difficulty];
}

gboolean lm_difficulty_parse(const char *name, LmDifficulty *difficulty, GError **error)
{
    for (LmDifficulty each = 0; each < LM_DIFFICULTY_COUNT; each++) {
        if (g_ascii_strcasecmp(name, difficulty_names[each]) == 0) {
            *difficulty = each;
            return TRUE;
        }
    }
    g_autofree char *shown = lm_printable(name);
    g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                _("'%s' is not a difficulty; use easy, normal or hard"), shown);
    return FALSE;
}

const char *lm_outcome_name(LmOutcome outcome)
{
    static const char *const names[] = {"quit", "won", "lost"};
    return names[outcome];
}

gboolean lm_seed_parse(const char *text, guint64 *seed, GError **error)
{
    if (g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, seed, NULL))
        return TRUE;
    g_autofree char *shown = lm_printable(text);
    g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                _("'%s' is not a seed; use a whole number from 0 to 18446744073709551615"), shown);
    return FALSE;
}
