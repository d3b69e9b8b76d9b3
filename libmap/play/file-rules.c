/* The rules about a level's files, which come before those of its kind. */
#include "play/check.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static LmDiagnostic *report_file(LmReport *report, const LmRule *rule, LmFileRole file)
{
    return lm_report_add(report, rule, (LmPlace){.file = file, .line = 1, .column = 1});
}

static void check_status(const LmSource *source, LmFileRole file, LmReport *report)
{
    const LmTextStatus status = source->files[file].status;
    if (status == LM_TEXT_BINARY) {
        LmDiagnostic *found = report_file(report, &lm_rule_not_text, file);
        if (!found)
            return;
        lm_diagnostic_say(found,
                          _("this file is not text, or is UTF-16 without a byte order mark"));
        lm_diagnostic_help(found, _("save it as plain text, in UTF-8"));
    } else if (status == LM_TEXT_TOO_LARGE) {
        LmDiagnostic *found = report_file(report, &lm_common_rules[LM_RULE_MAP_TOO_LARGE], file);
        if (!found)
            return;
        lm_diagnostic_say(found, _("this file is larger than 8 MiB"));
        lm_diagnostic_help(found, _("the largest map, 1024 by 1024 cells, takes about 1 MiB"));
    } else if (status == LM_TEXT_ABSENT && file == LM_FILE_MAIN) {
        LmDiagnostic *found = report_file(report, &lm_common_rules[LM_RULE_MAP_MISSING], file);
        lm_diagnostic_say(found, _("this level has no %s"), source->kind->main_file);
        lm_diagnostic_help(found, _("the folder holds a level's other files; add the map, or "
                                    "remove them"));
    }
}

static void check_encoding(const LmSource *source, LmFileRole file, LmReport *report)
{
    const LmText *text = &source->files[file];
    const char *stray = NULL;
    if (g_utf8_validate_len(text->content->str, text->content->len, &stray))
        return;
    const gsize offset = (gsize)(stray - text->content->str);
    const LmPlace place = lm_place_of_span(text, file, (LmSpan){offset, offset + 1});
    LmDiagnostic *found = lm_report_add(report, &lm_common_rules[LM_RULE_ENCODING], place);
    if (!found)
        return;
    lm_diagnostic_say(found, _("line %d is not UTF-8, so some characters cannot be shown"),
                      place.line);
    lm_diagnostic_help(found, _("save it as plain text, in UTF-8"));
}

static void check_unread_files(const LmSource *source, LmReport *report)
{
    const LmUnreadFiles *unread = &source->unread;
    for (LmFileRole file = 0; file < LM_OWN_FILE_COUNT; file++) {
        if (*unread->misnamed[file] == '\0' || source->files[file].status != LM_TEXT_ABSENT)
            continue;
        LmDiagnostic *found = report_file(report, &lm_common_rules[LM_RULE_FILE_NAME], file);
        if (!found)
            continue;
        lm_diagnostic_say(found, _("%s is not read, because of its name"), unread->misnamed[file]);
        lm_diagnostic_help(found, _("remove the last .txt, which a file manager may hide"));
    }
    if (*unread->second_level == '\0')
        return;
    LmDiagnostic *found = report_file(report, &lm_common_rules[LM_RULE_TWO_LEVELS], LM_FILE_MAIN);
    lm_diagnostic_say(found, _("this folder also holds %s, but opens as this maze"),
                      unread->second_level);
    lm_diagnostic_help(found, _("give the quest a folder of its own"));
}

/* The first line that opens or closes a conflict; empty if there is none. */
static LmSpan find_conflict(const GString *content)
{
    static const char *const markers[] = {"<<<<<<<", ">>>>>>>"};
    for (gsize each = 0; each < G_N_ELEMENTS(markers); each++) {
        for (const char *at = content->str; (at = strstr(at, markers[each])); at++) {
            const LmSpan line = {(gsize)(at - content->str), content->len};
            if ((line.start == 0 || at[-1] == '\n' || at[-1] == '\r') &&
                strchr(" \r\n", at[strlen(markers[each])]))
                return lm_line_at(content->str, content->len, line.start);
        }
    }
    return (LmSpan){0};
}

static void report_conflict(const LmSource *source, LmFileRole file, const LmRule *rule,
                            LmReport *report)
{
    const LmSpan marker = find_conflict(source->files[file].content);
    if (marker.start == marker.end)
        return;
    LmDiagnostic *found =
        lm_report_add(report, rule, lm_place_of_span(&source->files[file], file, marker));
    if (found) {
        lm_diagnostic_say(found, _("this file holds an unfinished merge"));
        lm_diagnostic_help(found, _("keep the right lines, and delete the markers"));
    }
}

/* Errors in a conflicted level are the markers' doing, so the conflict takes their place. */
static void check_conflicts(const LmSource *source, LmReport *report)
{
    const gboolean is_broken = report->errors > 0;
    const LmRule *rule =
        is_broken ? &lm_common_rules[LM_RULE_MERGE_CONFLICT] : &lm_rule_stray_conflict;
    gboolean is_conflicted = FALSE;
    for (LmFileRole file = LM_FILE_MAIN; file <= LM_FILE_CONFIG; file++)
        is_conflicted |= find_conflict(source->files[file].content).end > 0;
    if (is_conflicted && is_broken)
        lm_report_forget(report);
    for (LmFileRole file = LM_FILE_MAIN; is_conflicted && file <= LM_FILE_CONFIG; file++)
        report_conflict(source, file, rule, report);
    for (guint each = 0; is_conflicted && each < report->diagnostics->len; each++)
        lm_diagnostic_drop_fix(report->diagnostics->pdata[each]);
    report_conflict(source, LM_FILE_PROOF, &lm_rule_stray_conflict, report);
}

gboolean lm_source_is_only_misnamed(const LmSource *source)
{
    for (LmFileRole file = 0; file < LM_FILE_COUNT; file++) {
        if (source->files[file].status != LM_TEXT_ABSENT)
            return FALSE;
    }
    return *source->unread.misnamed[LM_FILE_MAIN] != '\0';
}

LmReport *lm_source_run_rules(const LmSource *source, const LmCheckOptions *options)
{
    LmReport *report = lm_report_new(options);
    check_unread_files(source, report);
    if (!lm_source_is_only_misnamed(source)) {
        for (LmFileRole file = LM_FILE_MAIN; file <= LM_FILE_CONFIG; file++) {
            check_status(source, file, report);
            check_encoding(source, file, report);
        }
        source->kind->check(source, report);
        check_conflicts(source, report);
    }
    for (const char *const *id = report->options.ignore; id && *id; id++)
        lm_report_ignore(report, *id);
    const char *ignored = source->project.policy.demands[LM_POLICY_IGNORE].text;
    g_auto(GStrv) ids = ignored ? g_strsplit(ignored, ";", -1) : NULL;
    for (char **id = ids; id && *id; id++)
        lm_report_ignore(report, *id);
    lm_report_sort(report);
    return report;
}
