#include "play/inspect.h"

#include <glib/gi18n-lib.h>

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

LmReport *lm_source_inspect(const LmSource *source, const LmCheckOptions *options)
{
    LmReport *report = lm_report_new(options);
    check_file(source, LM_FILE_MAIN, report);
    check_file(source, LM_FILE_CONFIG, report);
    source->kind->check(source, report);
    for (const char *const *id = report->options.ignore; id && *id; id++)
        lm_report_ignore(report, *id);
    lm_report_sort(report);
    return report;
}
