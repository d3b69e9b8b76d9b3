#include "api/policy.h"

#include "play/check.h"
#include "solve/solve.h"
#include "store/find.h"

#include <glib/gi18n-lib.h>

void lm_policy_judge_rating(const LmSource *source, const LmRating *rating, LmReport *report)
{
    if (rating->grade == LM_GRADE_UNKNOWN ||
        lm_demand_allows(lm_policy_demand(source, LM_POLICY_HARDNESS), rating->hardness_low,
                         rating->hardness_high))
        return;
    lm_diagnostic_say(
        lm_policy_report(report, source, LM_POLICY_HARDNESS, (LmPlace){LM_FILE_MAIN, 1, 1, 1}),
        _("the project does not allow a hardness of %.1f (95%% interval: %.1f to %.1f)"),
        rating->hardness, rating->hardness_low, rating->hardness_high);
    lm_report_sort(report);
}

void lm_policy_check_hardness(const LmSource *source, guint threads, LmReport *report)
{
    if (!lm_policy_demand(source, LM_POLICY_HARDNESS)->origin || !source->kind->compile ||
        !lm_report_allows_play(report) || report->unplayable ||
        source->files[LM_FILE_MAIN].status != LM_TEXT_PRESENT)
        return;
    g_autoptr(LmLevel) level = source->kind->compile(source, LM_DIFFICULTY_NORMAL);
    g_autoptr(LmRating) rating = lm_rate(
        level, &(LmRateOptions){.seed = LM_PROVE_SEED, .threads = threads, .skips_causes = TRUE});
    lm_policy_judge_rating(source, rating, report);
}

typedef struct {
    LmAddress own;
    guint64 walls;
    LmProgress progress;
    char *twin;
} TwinSearch;

static void compare_walls(LmFound *found, void *data)
{
    TwinSearch *search = data;
    const gboolean goes_on =
        !search->twin && found->options.policy.demands[LM_POLICY_UNIQUE].low &&
        (!search->progress.report || search->progress.report(0, search->progress.data));
    g_autoptr(LmSource) other = goes_on ? lm_found_open(found) : NULL;
    g_autoptr(LmReport) report =
        other ? lm_source_check(other, &(LmCheckOptions){.limit = 1, .policy = TRUE}) : NULL;
    if (report && report->walls == search->walls &&
        !lm_addresses_equal(lm_source_address(other), search->own))
        search->twin = g_strdup(lm_source_show(other));
    lm_found_clear(found);
}

char *lm_policy_find_twin(const LmSource *source, guint64 walls, LmProgress progress)
{
    const char *map = source->files[LM_FILE_MAIN].path;
    g_autofree char *folder = map && walls != 0 ? g_path_get_dirname(map) : NULL;
    g_autofree char *prefix = NULL;
    g_autoptr(LmProject) project = folder ? lm_project_find(folder, &prefix, NULL) : NULL;
    if (!project)
        return NULL;
    TwinSearch search = {lm_source_address(source), walls, progress, NULL};
    lm_levels_search(project->source->path, FALSE, compare_walls, &search);
    return search.twin;
}
