#include "play/check.h"

#include "base/error.h"
#include "play/repair.h"

#include <glib/gi18n-lib.h>

LmReport *lm_source_check(const LmSource *source, const LmCheckOptions *options)
{
    LmReport *report = lm_source_run_rules(source, options);
    if (report->options.fixes)
        lm_report_vet_fixes(report, source);
    if (report->options.policy && report->errors == 0 && source->kind->check_policy &&
        source->files[LM_FILE_MAIN].status == LM_TEXT_PRESENT)
        source->kind->check_policy(source, report);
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
    if (report->unplayable) {
        g_set_error_literal(error, LM_ERROR, LM_ERROR_INVALID, report->unplayable);
        return NULL;
    }
    return source->kind->compile(source, difficulty);
}

LmLevel *lm_level_compile_game(const LmSource *source, LmGameId game, LmDifficulty difficulty,
                               GError **error)
{
    LmSource overruled = *source;
    overruled.game = lm_game_names[game];
    return lm_level_compile(&overruled, difficulty, error);
}
