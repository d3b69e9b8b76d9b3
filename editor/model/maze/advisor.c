#include "model/maze/advisor.h"

#include "model/background.h"
#include "model/maze/settings.h"

#include <glib/gi18n-lib.h>

/* Shared with the thread, which leaves `tuning` and `error` alone once it has told of them. */
typedef struct {
    EdAdvisor *advisor;
    LmSource *source;
    GBytes *rating;
    LmVerdict verdict;
    LmGrade target;
    LmTuneArea area;
    GAsyncQueue *found; /* LmAdvice, which `tuning` owns */
    LmTuning *tuning;
    GError *error;
} Job;

struct _EdAdvisor {
    GObject parent_instance;
    EdDocument *document;
    EdInsight *insight;
    gboolean active;
    LmGrade target;
    LmTuneArea area;
    GTask *task;
    const Job *job;    /* the task's */
    GPtrArray *advice; /* the job's */
    gboolean is_done;
    gint64 edit_time;
};

G_DEFINE_FINAL_TYPE(EdAdvisor, ed_advisor, G_TYPE_OBJECT)

static guint changed_signal;

static void free_job(gpointer data)
{
    Job *job = data;
    lm_source_free(job->source);
    g_bytes_unref(job->rating);
    g_async_queue_unref(job->found);
    lm_tuning_free(job->tuning);
    g_clear_error(&job->error);
    g_free(job);
}

static void tell_advice(G_GNUC_UNUSED GTask *task, gpointer data)
{
    Job *job = data;
    EdAdvisor *self = job->advisor;
    if (self->advice->len == 0 && self->edit_time != 0)
        g_log("mazekit-advice", G_LOG_LEVEL_DEBUG, "first suggestion us=%" G_GINT64_FORMAT,
              g_get_monotonic_time() - self->edit_time);
    g_ptr_array_add(self->advice, g_async_queue_pop(job->found));
    g_signal_emit(self, changed_signal, 0);
}

static void tell_end(G_GNUC_UNUSED GTask *task, gpointer job)
{
    EdAdvisor *self = ((Job *)job)->advisor;
    self->is_done = TRUE;
    g_signal_emit(self, changed_signal, 0);
}

static void on_found(const LmAdvice *advice, void *task)
{
    g_async_queue_push(((Job *)g_task_get_task_data(task))->found, (gpointer)advice);
    ed_background_tell(task, tell_advice);
}

static void work(GTask *task, gpointer data)
{
    Job *job = data;
    const LmTuneOptions options = {.seed = LM_PROVE_SEED,
                                   .grade = job->target,
                                   .area = job->area,
                                   .rating = g_bytes_get_data(job->rating, NULL),
                                   .verdict = &job->verdict,
                                   .progress = {ed_background_goes_on, task},
                                   .found = on_found};
    job->tuning = lm_tune(job->source, &options, &job->error);
    ed_background_tell(task, tell_end);
}

static void start_job(EdAdvisor *self)
{
    Job *job = g_new(Job, 1);
    *job = (Job){.advisor = self,
                 .source = lm_source_copy(ed_document_get_source(self->document)),
                 .rating = ed_insight_share_rating(self->insight),
                 .verdict = ed_insight_get_verdict(self->insight),
                 .target = self->target,
                 .area = self->area,
                 .found = g_async_queue_new()};
    self->job = job;
    self->task = ed_background_start(work, job, free_job);
}

static void drop_job(EdAdvisor *self)
{
    g_ptr_array_set_size(self->advice, 0);
    self->is_done = FALSE;
    self->job = NULL;
    g_clear_pointer(&self->task, ed_background_stop);
}

static void update(EdAdvisor *self)
{
    const gboolean is_ready = ed_insight_get_stage(self->insight) == ED_INSIGHT_DONE;
    if (!is_ready || (!self->active && !self->is_done) ||
        (self->job && (self->job->target != self->target ||
                       memcmp(&self->job->area, &self->area, sizeof self->area) != 0 ||
                       self->job->verdict != ed_insight_get_verdict(self->insight)))) {
        drop_job(self);
    }
    if (is_ready && self->active && !self->job)
        start_job(self);
    g_signal_emit(self, changed_signal, 0);
}

static void note_edit(EdAdvisor *self)
{
    self->edit_time = g_get_monotonic_time();
}

static void ed_advisor_finalize(GObject *object)
{
    EdAdvisor *self = ED_ADVISOR(object);
    drop_job(self);
    g_ptr_array_unref(self->advice);
    g_object_unref(self->insight);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ed_advisor_parent_class)->finalize(object);
}

static void ed_advisor_class_init(EdAdvisorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ed_advisor_finalize;
    changed_signal = g_signal_new("changed", ED_TYPE_ADVISOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void ed_advisor_init(EdAdvisor *self)
{
    self->advice = g_ptr_array_new();
}

EdAdvisor *ed_advisor_new(EdDocument *document, EdInsight *insight)
{
    EdAdvisor *self = g_object_new(ED_TYPE_ADVISOR, NULL);
    self->document = g_object_ref(document);
    self->insight = g_object_ref(insight);
    g_signal_connect_object(insight, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "edited", G_CALLBACK(note_edit), self, G_CONNECT_SWAPPED);
    return self;
}

void ed_advisor_set_active(EdAdvisor *self, gboolean active)
{
    self->active = active;
    update(self);
}

void ed_advisor_set_target(EdAdvisor *self, LmGrade target)
{
    self->target = target;
    update(self);
}

void ed_advisor_set_area(EdAdvisor *self, LmTuneArea area)
{
    if (memcmp(&area, &self->area, sizeof area) == 0)
        return;
    self->area = area;
    update(self);
}

guint ed_advisor_count(const EdAdvisor *self)
{
    return self->advice->len;
}

const LmAdvice *ed_advisor_get(const EdAdvisor *self, guint index)
{
    return self->advice->pdata[index];
}

gboolean ed_advisor_is_done(const EdAdvisor *self)
{
    return self->is_done;
}

static const char *describe_outcome(const LmTuning *tuning)
{
    const gboolean has_advice = tuning->advice->len > 0;
    if (tuning->goal == LM_TUNING_SUGGEST)
        return has_advice ? NULL : _("No single change has a clear effect. Ask for a grade.");
    if (tuning->goal == LM_TUNING_RESCUE)
        return has_advice ? _("After this the solver wins.")
                          : _("No small change was found that lets the solver win.");
    if (tuning->reached)
        return has_advice ? NULL : _("The level has this grade.");
    return has_advice ? _("That grade was not reached; this comes nearest.")
                      : _("No change was found that comes nearer to that grade.");
}

char *ed_advisor_describe_state(const EdAdvisor *self)
{
    if (ed_insight_get_stage(self->insight) == ED_INSIGHT_INVALID)
        return g_strdup(_("They need a level without errors."));
    if (!self->job)
        return g_strdup(_("They follow the verdict and the rating."));
    if (!self->is_done)
        return g_strdup_printf(self->advice->len > 0 ? _("Trying more changes in the game %s…")
                                                     : _("Trying changes in the game %s…"),
                               ed_insight_get_game(self->insight));
    if (self->job->error)
        return g_strdup_printf(_("There are none: %s."), self->job->error->message);
    const char *outcome = describe_outcome(self->job->tuning);
    GString *text = g_string_new(outcome);
    if (!outcome)
        g_string_printf(text, _("Tried in the game %s."), ed_insight_get_game(self->insight));
    if (self->area.width > 0)
        g_string_append_printf(text, " %s",
                               self->advice->len > 0 ? _("Only the selected cells change.")
                                                     : lm_tuning_explain_miss(self->job->tuning));
    for (guint held = LM_KEEP_WALLS; held <= LM_KEEP_COINS; held <<= 1) {
        if (self->job->tuning->held_back & held)
            g_string_append_printf(text, " %s", lm_held_back_explain(held));
    }
    return g_string_free(text, FALSE);
}

char *ed_advisor_describe(const EdAdvisor *self, guint index)
{
    const LmAdvice *advice = ed_advisor_get(self, index);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    /* The last steps are the settings, in the file's own units. */
    for (guint each = 0; each + advice->settings->len < advice->steps->len; each++)
        g_ptr_array_add(lines, g_strdup(advice->steps->pdata[each]));
    g_auto(LmConfig) config;
    ed_settings_read(self->document, &config);
    for (guint each = 0; each < advice->settings->len; each++) {
        const LmSettingChange *change = &g_array_index(advice->settings, LmSettingChange, each);
        g_ptr_array_add(lines, ed_settings_describe_change(&config, change->key, change->after));
    }
    return g_strjoinv("\n", (char **)lines->pdata);
}

gboolean ed_advisor_apply(EdAdvisor *self, guint index)
{
    if (index >= self->advice->len || ed_document_is_locked(self->document))
        return FALSE;
    /* The edit drops the job, and the patch with it. */
    GTask *task = g_object_ref(self->task);
    ed_document_end_step(self->document);
    ed_document_apply(self->document, ed_advisor_get(self, index)->patch);
    ed_document_end_step(self->document);
    g_object_unref(task);
    return TRUE;
}
