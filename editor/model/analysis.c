#include "model/analysis.h"

#include "api/policy.h"
#include "api/prove.h"
#include "maze/format/config.h"
#include "play/check.h"
#include "play/replay-text.h"

enum {
    VAST_STATE_BYTES = 32 << 10 /* a maze of about 130,000 open cells */
};

/* The thread sets each result before it tells of it, and leaves it alone from then on. */
typedef struct {
    LmSource *source;
    EdAnalysisOptions options;
    const EdAnalysisListener *listener;
    gpointer data;
    gint percent; /* atomic */
    LmReplay *proof;
    LmSolution *solution;
    LmReport *findings;
    LmRating *rating;
    LmReport *breaches;
} Analysis;

static void free_analysis(gpointer data)
{
    Analysis *analysis = data;
    lm_source_free(analysis->source);
    lm_replay_free(analysis->proof);
    lm_solution_free(analysis->solution);
    lm_report_free(analysis->findings);
    lm_rating_free(analysis->rating);
    lm_report_free(analysis->breaches);
    g_free(analysis);
}

static void tell_solution(G_GNUC_UNUSED GTask *task, gpointer data)
{
    Analysis *analysis = data;
    analysis->listener->solved(g_steal_pointer(&analysis->solution),
                               g_steal_pointer(&analysis->proof),
                               g_steal_pointer(&analysis->findings), analysis->data);
}

static void tell_rating(G_GNUC_UNUSED GTask *task, gpointer data)
{
    Analysis *analysis = data;
    analysis->listener->rated(g_steal_pointer(&analysis->rating),
                              g_steal_pointer(&analysis->breaches), analysis->data);
}

static void tell_percent(G_GNUC_UNUSED GTask *task, gpointer data)
{
    Analysis *analysis = data;
    analysis->listener->searched(g_atomic_int_get(&analysis->percent), analysis->data);
}

static gboolean report_search(double share, void *task)
{
    Analysis *analysis = g_task_get_task_data(task);
    const int percent = (int)(100 * share);
    if (analysis->options.budget > 0 &&
        g_atomic_int_exchange(&analysis->percent, percent) != percent)
        ed_background_tell(task, tell_percent);
    return ed_background_goes_on(share, task);
}

static LmReport *find_breaches(const LmSource *source, const LmRating *rating, LmProgress progress)
{
    LmReport *report = lm_source_check(source, &(LmCheckOptions){.policy = TRUE});
    lm_report_forget(report);
    lm_policy_judge_rating(source, rating, report);
    g_autofree char *twin = lm_policy_find_twin(source, report->walls, progress);
    if (twin)
        lm_policy_report_twin(report, source, twin);
    return report;
}

static void work(GTask *task, gpointer data)
{
    Analysis *analysis = data;
    g_autoptr(LmSource) source = g_steal_pointer(&analysis->source);
    g_autoptr(LmLevel) level = lm_level_compile(source, LM_DIFFICULTY_NORMAL, NULL);
    if (!level || !ed_background_goes_on(0, task)) {
        g_clear_pointer(&analysis->proof, lm_replay_free);
        ed_background_tell(task, tell_solution);
        return;
    }
    /* Each thread has its own tables of distances, which on a vast maze outweigh the window. */
    const guint threads = level->state_size >= VAST_STATE_BYTES ? 1 : 0;
    /* The check says which warnings the level ignores. Its own findings are listed already. */
    analysis->findings = lm_source_check(source, NULL);
    lm_report_forget(analysis->findings);
    const LmSolveOptions search = {
        LM_PROVE_SEED, analysis->options.budget, TRUE, threads, {report_search, task}};
    analysis->solution =
        lm_prove_level(source, level, &search, &analysis->proof, analysis->findings);
    if (analysis->solution)
        lm_prove_report_verdict(analysis->solution, analysis->findings);
    else /* The panel also shows the solver's own win. */
        analysis->solution = lm_solve(level, &search);
    ed_background_tell(task, tell_solution);
    if (analysis->options.skips_rating || !ed_background_goes_on(0, task))
        return;

    if (analysis->options.carry.lives > 0)
        lm_level_carry(level, analysis->options.carry);
    const LmRateOptions games = {LM_PROVE_SEED, .threads = threads,
                                 .progress = {ed_background_goes_on, task}};
    analysis->rating = lm_rate(level, &games);
    if (ed_background_goes_on(0, task))
        analysis->breaches = find_breaches(source, analysis->rating, games.progress);
    ed_background_tell(task, tell_rating);
}

const char *ed_analysis_game(const LmSource *source)
{
    return source->kind->config_file ? lm_game_names[lm_source_game(source)] : NULL;
}

GTask *ed_analysis_start(const LmSource *source, const EdAnalysisOptions *options,
                         const EdAnalysisListener *listener, gpointer data)
{
    const Analysis analysis = {lm_source_copy(source), *options, listener, data,
                               .proof = options->proof ? lm_replay_copy(options->proof) : NULL};
    return ed_background_start(work, g_memdup2(&analysis, sizeof analysis), free_analysis);
}
