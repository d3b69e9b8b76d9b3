#include "model/insight.h"

#include "maze/format/map.h"
#include "model/analysis.h"

enum {
    LONGER_SEARCH_FACTOR = 4
};

struct _EdInsight {
    GObject parent_instance;
    EdDocument *document;
    const char *game;
    guint pause_ms;
    gboolean active;
    guint timer;
    GTask *analysis;
    EdInsightStage stage;
    LmSolution *solution;
    LmReplay *proof;
    LmReport *findings;
    LmReport *breaches;
    GBytes *rating; /* each holds an LmRating */
    GBytes *earlier_rating;
    gboolean has_searched_longer;
    int search_percent;
};

G_DEFINE_FINAL_TYPE(EdInsight, ed_insight, G_TYPE_OBJECT)

static guint changed_signal;
static guint findings_signal;

/* Takes `report`, which may be NULL. */
static void set_report(EdInsight *self, LmReport **held, LmReport *report)
{
    g_autoptr(LmReport) old = *held;
    *held = report;
    if ((old && old->diagnostics->len > 0) || (report && report->diagnostics->len > 0))
        g_signal_emit(self, findings_signal, 0);
}

static void enter_stage(EdInsight *self, EdInsightStage stage)
{
    self->stage = stage;
    g_signal_emit(self, changed_signal, 0);
}

static void on_solved(LmSolution *solution, LmReplay *proof, LmReport *findings, gpointer data)
{
    EdInsight *self = data;
    lm_solution_free(self->solution);
    self->solution = solution;
    if (self->proof) { /* kept in the meantime */
        lm_replay_free(proof);
        lm_report_free(findings);
    } else {
        self->proof = proof;
        set_report(self, &self->findings, findings);
    }
    const EdInsightStage next = self->rating ? ED_INSIGHT_DONE : ED_INSIGHT_RATING;
    enter_stage(self, solution ? next : ED_INSIGHT_INVALID);
}

static void on_rated(LmRating *rating, LmReport *breaches, gpointer data)
{
    EdInsight *self = data;
    set_report(self, &self->breaches, breaches);
    self->rating =
        g_bytes_new_with_free_func(rating, sizeof *rating, (GDestroyNotify)lm_rating_free, rating);
    enter_stage(self, ED_INSIGHT_DONE);
}

static void on_searched(int percent, gpointer data)
{
    EdInsight *self = data;
    self->search_percent = percent;
    g_signal_emit(self, changed_signal, 0);
}

static void analyse(EdInsight *self, guint64 budget)
{
    static const EdAnalysisListener listener = {on_solved, on_rated, on_searched};
    const EdAnalysisOptions options = {ed_document_get_pending_proof(self->document), budget,
                                       .skips_rating = self->rating != NULL};
    g_clear_pointer(&self->analysis, ed_background_stop);
    self->has_searched_longer = budget > 0;
    self->search_percent = 0;
    self->analysis =
        ed_analysis_start(ed_document_get_source(self->document), &options, &listener, self);
    enter_stage(self, ED_INSIGHT_SOLVING);
}

static void start_analysis(gpointer data)
{
    EdInsight *self = data;
    self->timer = 0;
    analyse(self, 0);
}

static void restart_pause(EdInsight *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->active && self->stage == ED_INSIGHT_WAITING)
        self->timer = g_timeout_add_once(self->pause_ms, start_analysis, self);
}

static void forget(EdInsight *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->analysis, ed_background_stop);
    g_clear_pointer(&self->solution, lm_solution_free);
    g_clear_pointer(&self->proof, lm_replay_free);
    if (self->rating) {
        g_bytes_unref(self->earlier_rating);
        self->earlier_rating = g_steal_pointer(&self->rating);
    }
}

static void on_edited(EdInsight *self)
{
    const char *game = ed_analysis_game(ed_document_get_source(self->document));
    const gboolean is_same_game = g_strcmp0(game, self->game) == 0;
    const gboolean was_blank = self->stage == ED_INSIGHT_WAITING && !self->proof && is_same_game;
    forget(self);
    self->game = game;
    if (!is_same_game)
        g_clear_pointer(&self->earlier_rating, g_bytes_unref);
    set_report(self, &self->findings, NULL);
    set_report(self, &self->breaches, NULL);
    if (!was_blank)
        enter_stage(self, ED_INSIGHT_WAITING);
    restart_pause(self);
}

static void ed_insight_finalize(GObject *object)
{
    EdInsight *self = ED_INSIGHT(object);
    forget(self);
    g_bytes_unref(self->earlier_rating);
    lm_report_free(self->findings);
    lm_report_free(self->breaches);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ed_insight_parent_class)->finalize(object);
}

static void ed_insight_class_init(EdInsightClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ed_insight_finalize;
    changed_signal = g_signal_new("changed", ED_TYPE_INSIGHT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    findings_signal = g_signal_new("findings-changed", ED_TYPE_INSIGHT, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void ed_insight_init(EdInsight *self)
{
    self->stage = ED_INSIGHT_WAITING;
}

EdInsight *ed_insight_new(EdDocument *document, guint pause_ms)
{
    EdInsight *self = g_object_new(ED_TYPE_INSIGHT, NULL);
    self->document = g_object_ref(document);
    self->game = ed_analysis_game(ed_document_get_source(document));
    self->pause_ms = pause_ms;
    g_signal_connect_object(document, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
    return self;
}

void ed_insight_set_active(EdInsight *self, gboolean active)
{
    self->active = active;
    restart_pause(self);
}

const char *ed_insight_get_game(const EdInsight *self)
{
    return self->game;
}

gboolean ed_insight_is_guessed(const EdInsight *self)
{
    return lm_map_format_of(ed_document_get_source(self->document))->unconfirmed != NULL;
}

EdInsightStage ed_insight_get_stage(const EdInsight *self)
{
    return self->stage;
}

LmVerdict ed_insight_get_verdict(const EdInsight *self)
{
    if (self->proof)
        return LM_VERDICT_WINNABLE;
    return self->solution ? self->solution->verdict : LM_VERDICT_UNKNOWN;
}

const LmReplay *ed_insight_get_win(const EdInsight *self)
{
    return self->solution && self->solution->replay ? self->solution->replay : self->proof;
}

gboolean ed_insight_has_proof(const EdInsight *self)
{
    return self->proof != NULL;
}

const LmSolution *ed_insight_get_solution(const EdInsight *self)
{
    return self->solution;
}

const LmReport *ed_insight_get_findings(const EdInsight *self)
{
    return self->findings;
}

const LmReport *ed_insight_get_breaches(const EdInsight *self)
{
    return self->breaches;
}

const LmRating *ed_insight_get_rating(const EdInsight *self)
{
    return self->rating ? g_bytes_get_data(self->rating, NULL) : NULL;
}

GBytes *ed_insight_share_rating(const EdInsight *self)
{
    return g_bytes_ref(self->rating);
}

const LmRating *ed_insight_get_earlier_rating(const EdInsight *self)
{
    return self->earlier_rating ? g_bytes_get_data(self->earlier_rating, NULL) : NULL;
}

static gboolean has_given_up(const EdInsight *self)
{
    return self->solution && ed_insight_get_verdict(self) == LM_VERDICT_UNKNOWN;
}

const LmReplay *ed_insight_get_attempt(const EdInsight *self)
{
    return has_given_up(self) ? self->solution->attempt : NULL;
}

gboolean ed_insight_can_search_longer(const EdInsight *self)
{
    return has_given_up(self) && self->stage != ED_INSIGHT_SOLVING;
}

void ed_insight_search_longer(EdInsight *self)
{
    if (ed_insight_can_search_longer(self))
        analyse(self, MIN(self->solution->budget, G_MAXUINT64 / LONGER_SEARCH_FACTOR) *
                          LONGER_SEARCH_FACTOR);
}

gboolean ed_insight_has_searched_longer(const EdInsight *self)
{
    return self->has_searched_longer;
}

int ed_insight_get_search_percent(const EdInsight *self)
{
    return has_given_up(self) && self->stage == ED_INSIGHT_SOLVING ? self->search_percent : -1;
}

gboolean ed_insight_keep_proof(EdInsight *self, const LmReplay *win, GError **error)
{
    if (!ed_document_keep_proof(self->document, win, error))
        return FALSE;
    g_autoptr(LmReplay) old = self->proof; /* may be `win` itself */
    self->proof = lm_replay_copy(win);
    set_report(self, &self->findings, NULL);
    g_signal_emit(self, changed_signal, 0);
    return TRUE;
}
