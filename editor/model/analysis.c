#include "model/analysis.h"

#include "api/policy.h"
#include "api/prove.h"
#include "play/check.h"

#include <sys/resource.h>

enum {
    NICENESS = 15,
    VAST_STATE_BYTES = 32 << 10, /* a maze of about 130,000 open cells */
};

/* The thread sets each result before it announces it, and leaves it alone from then on. */
struct EdAnalysis {
    gint stopped; /* atomic */
    gint percent; /* atomic */
    guint64 budget;
    gboolean skips_rating;
    LmCarry carry;
    const EdAnalysisListener *listener;
    gpointer data;
    LmSource *source;
    LmReplay *proof;
    LmSolution *solution;
    LmReport *findings;
    LmRating *rating;
    LmReport *breaches;
};

static void clear_analysis(gpointer data)
{
    EdAnalysis *analysis = data;
    lm_source_free(analysis->source);
    lm_replay_free(analysis->proof);
    lm_solution_free(analysis->solution);
    lm_report_free(analysis->findings);
    lm_rating_free(analysis->rating);
    lm_report_free(analysis->breaches);
}

static void release_analysis(gpointer analysis)
{
    g_atomic_rc_box_release_full(analysis, clear_analysis);
}

static gboolean goes_on(G_GNUC_UNUSED double share, void *analysis)
{
    return !g_atomic_int_get(&((EdAnalysis *)analysis)->stopped);
}

static gboolean deliver_solution(gpointer data)
{
    EdAnalysis *analysis = data;
    if (goes_on(0, analysis))
        analysis->listener->solved(g_steal_pointer(&analysis->solution),
                                   g_steal_pointer(&analysis->proof),
                                   g_steal_pointer(&analysis->findings), analysis->data);
    return G_SOURCE_REMOVE;
}

static gboolean deliver_rating(gpointer data)
{
    EdAnalysis *analysis = data;
    if (goes_on(0, analysis))
        analysis->listener->rated(g_steal_pointer(&analysis->rating),
                                  g_steal_pointer(&analysis->breaches), analysis->data);
    return G_SOURCE_REMOVE;
}

static void announce(EdAnalysis *analysis, GSourceFunc deliver)
{
    g_idle_add_full(G_PRIORITY_DEFAULT, deliver, g_atomic_rc_box_acquire(analysis),
                    release_analysis);
}

static gboolean deliver_percent(gpointer data)
{
    EdAnalysis *analysis = data;
    if (goes_on(0, analysis))
        analysis->listener->searched(g_atomic_int_get(&analysis->percent), analysis->data);
    return G_SOURCE_REMOVE;
}

static gboolean report_search(double share, void *data)
{
    EdAnalysis *analysis = data;
    const int percent = (int)(100 * share);
    if (analysis->budget > 0 && g_atomic_int_exchange(&analysis->percent, percent) != percent)
        announce(analysis, deliver_percent);
    return goes_on(share, analysis);
}

/* Each thread has its own tables of distances, which on a vast maze outweigh the window. */
static guint threads_for(const LmLevel *level)
{
    return level->state_size >= VAST_STATE_BYTES ? 1 : 0;
}

static void solve(EdAnalysis *analysis, const LmLevel *level, LmProgress progress)
{
    /* The check says which warnings the level ignores. Its own findings are listed already. */
    analysis->findings = lm_source_check(analysis->source, NULL);
    lm_report_forget(analysis->findings);
    if (analysis->proof && !lm_proof_wins(analysis->proof, level, NULL))
        g_clear_pointer(&analysis->proof, lm_replay_free);
    if (!analysis->proof)
        analysis->proof = lm_prove_by_proof(analysis->source, level, analysis->findings);
    lm_prove_fair(analysis->source, level, analysis->findings);
    analysis->solution = lm_solve(level, &(LmSolveOptions){.seed = LM_PROVE_SEED,
                                                           .budget = analysis->budget,
                                                           .any_win = TRUE,
                                                           .threads = threads_for(level),
                                                           .progress = progress});
    if (!analysis->proof)
        lm_prove_by_solution(analysis->solution, analysis->findings);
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

void ed_analysis_yield_to_window(void)
{
#ifdef __linux__
    /* Elsewhere this would slow the whole process. */
    setpriority(PRIO_PROCESS, 0, NICENESS);
#endif
}

static gpointer work(gpointer data)
{
    EdAnalysis *analysis = data;
    ed_analysis_yield_to_window();
    const LmProgress progress = {goes_on, analysis};
    g_autoptr(LmLevel) level = lm_level_compile(analysis->source, LM_DIFFICULTY_NORMAL, NULL);
    if (level && goes_on(0, analysis))
        solve(analysis, level, (LmProgress){report_search, analysis});
    else
        g_clear_pointer(&analysis->proof, lm_replay_free);
    announce(analysis, deliver_solution);
    if (level && !analysis->skips_rating && goes_on(0, analysis)) {
        if (analysis->carry.lives > 0)
            lm_level_carry(level, analysis->carry);
        analysis->rating = lm_rate(level, &(LmRateOptions){.seed = LM_PROVE_SEED,
                                                           .threads = threads_for(level),
                                                           .progress = progress});
        if (goes_on(0, analysis))
            analysis->breaches = find_breaches(analysis->source, analysis->rating, progress);
        announce(analysis, deliver_rating);
    }
    g_clear_pointer(&analysis->source, lm_source_free);
    release_analysis(analysis);
    return NULL;
}

EdAnalysis *ed_analysis_start(const LmSource *source, const EdAnalysisOptions *options,
                              const EdAnalysisListener *listener, gpointer data)
{
    EdAnalysis *analysis = g_atomic_rc_box_new0(EdAnalysis);
    analysis->listener = listener;
    analysis->data = data;
    analysis->source = lm_source_copy(source);
    analysis->proof = options->proof ? lm_replay_copy(options->proof) : NULL;
    analysis->budget = options->budget;
    analysis->carry = options->carry;
    analysis->skips_rating = options->skips_rating;
    g_thread_unref(g_thread_new("study", work, g_atomic_rc_box_acquire(analysis)));
    return analysis;
}

void ed_analysis_stop(EdAnalysis *analysis)
{
    g_atomic_int_set(&analysis->stopped, TRUE);
    release_analysis(analysis);
}
