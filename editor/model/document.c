#include "model/document.h"

#include "maze/config.h"
#include "model/history.h"
#include "model/location.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

enum {
    /* A level up to this size is checked between two frames; a larger one in a thread. */
    INSTANT_CHECK_BYTES = 32 << 10,
    BACKGROUND_CHECK_DELAY_MS = 120,
};

struct _EdDocument {
    GObject parent_instance;
    LmSource *source;
    EdHistory *history;
    LmReport *report;
    LmReplay *pending_proof;
    guint64 revision;
    gboolean is_locked;
    guint check_timer;
    GCancellable *running_check; /* cancelled once its revision is out of date */
};

G_DEFINE_FINAL_TYPE(EdDocument, ed_document, G_TYPE_OBJECT)

enum {
    EDITED,
    SAVED,
    CHECKED,
    STATE_CHANGED,
    SIGNAL_COUNT,
};

static guint signals[SIGNAL_COUNT];

static void take_report(EdDocument *self, LmReport *report)
{
    g_autoptr(LmReport) old = self->report;
    self->report = report;
    g_signal_emit(self, signals[CHECKED], 0);
}

static void check_now(gpointer data)
{
    EdDocument *self = data;
    self->check_timer = 0;
    take_report(self, lm_source_check(self->source, NULL));
}

static void check_copy(GTask *task, G_GNUC_UNUSED gpointer object, gpointer source,
                       G_GNUC_UNUSED GCancellable *cancellable)
{
    g_task_return_pointer(task, lm_source_check(source, NULL), (GDestroyNotify)lm_report_free);
}

/* A cancelled task yields no report, and `document` may be gone by then. */
static void on_copy_checked(G_GNUC_UNUSED GObject *object, GAsyncResult *result, gpointer document)
{
    LmReport *report = g_task_propagate_pointer(G_TASK(result), NULL);
    if (report)
        take_report(document, report);
}

static void check_in_background(gpointer data)
{
    EdDocument *self = data;
    self->check_timer = 0;
    self->running_check = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->running_check, on_copy_checked, self);
    g_task_set_task_data(task, lm_source_copy(self->source), (GDestroyNotify)lm_source_free);
    g_task_run_in_thread(task, check_copy);
}

static void cancel_check(EdDocument *self)
{
    g_clear_handle_id(&self->check_timer, g_source_remove);
    g_cancellable_cancel(self->running_check);
    g_clear_object(&self->running_check);
}

static void announce_edit(EdDocument *self)
{
    self->revision++;
    cancel_check(self);
    if (self->source->files[LM_FILE_MAIN].content->len <= INSTANT_CHECK_BYTES)
        self->check_timer = g_timeout_add_once(0, check_now, self);
    else
        self->check_timer =
            g_timeout_add_once(BACKGROUND_CHECK_DELAY_MS, check_in_background, self);
    g_signal_emit(self, signals[EDITED], 0);
}

static void ed_document_finalize(GObject *object)
{
    EdDocument *self = ED_DOCUMENT(object);
    cancel_check(self);
    lm_report_free(self->report);
    g_clear_pointer(&self->pending_proof, lm_replay_free);
    ed_history_free(self->history);
    lm_source_free(self->source);
    G_OBJECT_CLASS(ed_document_parent_class)->finalize(object);
}

static void ed_document_class_init(EdDocumentClass *class)
{
    static const char *const names[SIGNAL_COUNT] = {"edited", "saved", "checked", "state-changed"};
    G_OBJECT_CLASS(class)->finalize = ed_document_finalize;
    for (int i = 0; i < SIGNAL_COUNT; i++)
        signals[i] = g_signal_new(names[i], ED_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void ed_document_init(EdDocument *self)
{
    self->history = ed_history_new();
}

EdDocument *ed_document_new(LmSource *source)
{
    EdDocument *self = g_object_new(ED_TYPE_DOCUMENT, NULL);
    self->source = source;
    self->report = lm_source_check(source, NULL);
    return self;
}

const LmSource *ed_document_get_source(const EdDocument *self)
{
    return self->source;
}

const LmReport *ed_document_get_report(const EdDocument *self)
{
    return self->report;
}

char *ed_document_dup_name(const EdDocument *self)
{
    g_auto(LmConfig) config = {0};
    lm_config_read(&config, &self->source->files[LM_FILE_CONFIG], NULL);
    return config.name ? lm_printable(config.name) : lm_source_base_name(self->source);
}

gboolean ed_document_is_modified(const EdDocument *self)
{
    return ed_history_is_modified(self->history);
}

guint64 ed_document_get_revision(const EdDocument *self)
{
    return self->revision;
}

void ed_document_set_locked(EdDocument *self, gboolean locked)
{
    ed_history_end_step(self->history);
    self->is_locked = locked;
    g_signal_emit(self, signals[STATE_CHANGED], 0);
}

gboolean ed_document_is_locked(const EdDocument *self)
{
    return self->is_locked;
}

gboolean ed_document_keep_proof(EdDocument *self, const LmReplay *proof, GError **error)
{
    const char *path = self->source->files[LM_FILE_PROOF].path;
    if (self->source->path && !path) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                            _("A map that stands alone has no proof. Save it as a folder first."));
        return FALSE;
    }
    const gboolean is_on_disk =
        path && !ed_history_is_modified(self->history) &&
        g_file_test(self->source->files[LM_FILE_MAIN].path, G_FILE_TEST_EXISTS);
    if (is_on_disk && !lm_replay_save(proof, path, error))
        return FALSE;
    LmReplay *pending = is_on_disk ? NULL : lm_replay_copy(proof);
    g_clear_pointer(&self->pending_proof, lm_replay_free);
    self->pending_proof = pending;
    g_signal_emit(self, signals[STATE_CHANGED], 0);
    return TRUE;
}

const LmReplay *ed_document_get_pending_proof(const EdDocument *self)
{
    return self->pending_proof;
}

void ed_document_apply(EdDocument *self, const LmPatch *patch)
{
    if (self->is_locked || patch->edits->len == 0)
        return;
    ed_history_apply(self->history, patch, self->source);
    announce_edit(self);
}

void ed_document_end_step(EdDocument *self)
{
    ed_history_end_step(self->history);
}

gboolean ed_document_can_undo(const EdDocument *self)
{
    return !self->is_locked && ed_history_can_undo(self->history);
}

gboolean ed_document_can_redo(const EdDocument *self)
{
    return !self->is_locked && ed_history_can_redo(self->history);
}

void ed_document_undo(EdDocument *self)
{
    if (!self->is_locked && ed_history_undo(self->history, self->source))
        announce_edit(self);
}

void ed_document_redo(EdDocument *self)
{
    if (!self->is_locked && ed_history_redo(self->history, self->source))
        announce_edit(self);
}

gboolean ed_document_save(EdDocument *self, const char *path, GError **error)
{
    g_return_val_if_fail(path || self->source->path, FALSE);
    g_autoptr(LmSource) saved = lm_source_copy(self->source);
    if ((path && !ed_location_assign(saved, path, error)) || !lm_source_save(saved, error))
        return FALSE;
    lm_source_free(self->source);
    self->source = g_steal_pointer(&saved);
    ed_history_mark_saved(self->history);
    g_signal_emit(self, signals[SAVED], 0);
    return TRUE;
}
