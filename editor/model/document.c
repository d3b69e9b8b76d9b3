/* A document in memory: its edits, history, lock and check. */
#include "model/document.h"

#include "api/prove.h"
#include "model/checker.h"
#include "model/files/disk.h"
#include "model/files/location.h"
#include "model/history.h"
#include "play/check.h"
#include "store/level.h"
#include "store/project.h"

#include <glib/gi18n-lib.h>

struct _EdDocument {
    GObject parent_instance;
    LmSource *source;
    char *name; /* until it has a path; or NULL */
    EdHistory *history;
    EdChecker *checker;
    LmReplay *pending_proof;
    guint64 revision;
    gboolean is_locked;
    LmText base_config; /* as last loaded or saved */
    char *fingerprint;  /* of the files as last seen; NULL if there were none */
    EdDiskState disk_state;
};

G_DEFINE_FINAL_TYPE(EdDocument, ed_document, G_TYPE_OBJECT)

enum {
    EDITED,
    SAVED,
    CHECKED,
    STATE_CHANGED,
    PROOF_KEPT,
    SIGNAL_COUNT,
};

static guint signals[SIGNAL_COUNT];

static void announce_report(gpointer document)
{
    g_signal_emit(document, signals[CHECKED], 0);
}

static void announce_edit(EdDocument *self)
{
    self->revision++;
    ed_checker_restart(self->checker);
    g_signal_emit(self, signals[EDITED], 0);
}

static void ed_document_finalize(GObject *object)
{
    EdDocument *self = ED_DOCUMENT(object);
    ed_checker_free(self->checker);
    lm_replay_free(self->pending_proof);
    ed_history_free(self->history);
    lm_source_free(self->source);
    lm_text_clear(&self->base_config);
    g_free(self->fingerprint);
    g_free(self->name);
    G_OBJECT_CLASS(ed_document_parent_class)->finalize(object);
}

static void ed_document_class_init(EdDocumentClass *class)
{
    static const char *const names[SIGNAL_COUNT] = {"edited", "saved", "checked", "state-changed",
                                                    "proof-kept"};
    G_OBJECT_CLASS(class)->finalize = ed_document_finalize;
    for (int i = 0; i < SIGNAL_COUNT; i++)
        signals[i] = g_signal_new(names[i], ED_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void ed_document_init(EdDocument *self)
{
    self->history = ed_history_new();
}

/* Takes `source`, and knows nothing of its files yet. */
static EdDocument *construct(LmSource *source)
{
    EdDocument *self = g_object_new(ED_TYPE_DOCUMENT, NULL);
    self->source = source;
    self->checker = ed_checker_new(source, announce_report, self);
    return self;
}

const LmSource *ed_document_get_source(const EdDocument *self)
{
    return self->source;
}

const LmReport *ed_document_get_report(const EdDocument *self)
{
    return ed_checker_get_report(self->checker);
}

gboolean ed_document_has_report(const EdDocument *self)
{
    return ed_checker_has_report(self->checker);
}

void ed_document_hurry_check(EdDocument *self)
{
    ed_checker_hurry(self->checker);
}

void ed_document_check_again(EdDocument *self)
{
    ed_checker_restart(self->checker);
}

/* The report must be of the present text. */
static gboolean can_fix(const EdDocument *self)
{
    return !self->is_locked && ed_checker_is_current(self->checker);
}

gboolean ed_document_apply_fix(EdDocument *self, guint index)
{
    const GPtrArray *problems = ed_document_get_report(self)->diagnostics;
    const LmDiagnostic *problem = index < problems->len ? problems->pdata[index] : NULL;
    if (!can_fix(self) || !problem || !problem->fix)
        return FALSE;
    ed_document_end_step(self);
    ed_document_apply(self, problem->fix->patch);
    ed_document_end_step(self);
    return TRUE;
}

char *ed_document_dup_file_name(const EdDocument *self)
{
    return self->name && !self->source->path ? g_strdup(self->name)
                                             : lm_source_base_name(self->source);
}

char *ed_document_dup_name(const EdDocument *self)
{
    char *name = self->source->kind->read_name(self->source);
    return name ? name : ed_document_dup_file_name(self);
}

gboolean ed_document_is_modified(const EdDocument *self)
{
    return ed_history_is_modified(self->history) || self->pending_proof ||
           self->disk_state == ED_DISK_GONE;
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

/* A document and its files: opening, recovering, saving, its proof, and changes by other programs.
 */

static void set_base_config(EdDocument *self)
{
    lm_text_clear(&self->base_config);
    lm_text_init_copy(&self->base_config, &self->source->files[LM_FILE_CONFIG]);
}

/* `stored` is NULL if there are no files. */
static void note_disk(EdDocument *self, const LmSource *stored)
{
    g_free(self->fingerprint);
    self->fingerprint = ed_disk_fingerprint(stored);
    self->disk_state = ED_DISK_SAME;
}

/* Takes `proof`, which may be NULL. */
static void set_pending_proof(EdDocument *self, LmReplay *proof)
{
    g_clear_pointer(&self->pending_proof, lm_replay_free);
    self->pending_proof = proof;
}

/* The address of a document's source never changes. */
static void swap_source(EdDocument *self, LmSource *other)
{
    const LmSource old = *self->source;
    *self->source = *other;
    *other = old;
}

static void replace_text(EdDocument *self, const LmSource *wanted)
{
    g_autoptr(LmPatch) patch = lm_patch_new();
    for (LmFileRole file = LM_FILE_MAIN; file < LM_FILE_COUNT; file++) {
        const LmText *old = &self->source->files[file];
        const LmText *text = &wanted->files[file];
        if (file == LM_FILE_PROOF ||
            (old->status == text->status && g_string_equal(old->content, text->content)))
            continue;
        lm_patch_add(patch, file, (LmSpan){0, old->content->len}, text->content->str);
        if (text->status == LM_TEXT_ABSENT)
            patch->removes |= 1U << file;
    }
    ed_history_end_step(self->history);
    if (patch->edits->len > 0)
        ed_history_apply(self->history, patch, self->source);
    ed_history_end_step(self->history);
}

EdDocument *ed_document_new(LmSource *source)
{
    EdDocument *self = construct(source);
    lm_text_init_copy(&self->base_config, &source->files[LM_FILE_CONFIG]);
    const char *path = source->files[LM_FILE_MAIN].path;
    note_disk(self, path && g_file_test(path, G_FILE_TEST_EXISTS) ? source : NULL);
    return self;
}

EdDocument *ed_document_new_unsaved(LmSource *source, const char *name)
{
    EdDocument *self = ed_document_new(source);
    self->name = name ? lm_printable(name) : NULL;
    ed_history_mark_unsaved(self->history);
    return self;
}

EdDocument *ed_document_new_from_snapshot(const EdSnapshot *snapshot)
{
    g_autoptr(LmSource) stored = ed_disk_read(snapshot->source);
    g_autoptr(LmSource) wanted = lm_source_copy(snapshot->source);
    EdDocument *self;
    if (stored && ed_disk_is_text(stored)) {
        ed_disk_merge_scores(wanted, &snapshot->base_config, &stored->files[LM_FILE_CONFIG]);
        self = ed_document_new(g_steal_pointer(&stored));
        replace_text(self, wanted);
        announce_edit(self);
    } else {
        self = ed_document_new_unsaved(g_steal_pointer(&wanted), snapshot->name);
    }
    g_free(self->fingerprint);
    self->fingerprint = g_strdup(snapshot->fingerprint);
    set_pending_proof(self, snapshot->proof ? lm_replay_copy(snapshot->proof) : NULL);
    return self;
}

EdSnapshot *ed_document_take_snapshot(const EdDocument *self)
{
    EdSnapshot *snapshot = g_new0(EdSnapshot, 1);
    snapshot->source = lm_source_copy(self->source);
    lm_text_init_copy(&snapshot->base_config, &self->base_config);
    snapshot->fingerprint = g_strdup(self->fingerprint);
    snapshot->name = g_strdup(self->name);
    snapshot->proof = self->pending_proof ? lm_replay_copy(self->pending_proof) : NULL;
    return snapshot;
}

gboolean ed_document_keep_proof(EdDocument *self, const LmReplay *proof, GError **error)
{
    const char *path = self->source->files[LM_FILE_PROOF].path;
    if (self->source->path && !path) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                            _("A map that stands alone has no proof. Save it as a folder first."));
        return FALSE;
    }
    const gboolean is_on_disk = self->fingerprint && !ed_history_is_modified(self->history) &&
                                ed_document_check_disk(self) == ED_DISK_SAME;
    if (is_on_disk && !lm_replay_save(proof, path, error))
        return FALSE;
    set_pending_proof(self, is_on_disk ? NULL : lm_replay_copy(proof));
    g_signal_emit_by_name(self, "proof-kept");
    g_signal_emit_by_name(self, "state-changed");
    return TRUE;
}

const LmReplay *ed_document_get_pending_proof(const EdDocument *self)
{
    return self->pending_proof;
}

/* A proof that later edits have broken is dropped. */
static gboolean write_pending_proof(EdDocument *self, GError **error)
{
    g_autoptr(LmReplay) proof = g_steal_pointer(&self->pending_proof);
    const char *path = self->source->files[LM_FILE_PROOF].path;
    if (!proof || !path)
        return TRUE;
    g_autoptr(LmLevel) level = lm_level_compile(self->source, LM_DIFFICULTY_NORMAL, NULL);
    if (!level || !lm_proof_wins(proof, level, NULL) || lm_replay_save(proof, path, error))
        return TRUE;
    self->pending_proof = g_steal_pointer(&proof);
    return FALSE;
}

static gboolean write_elsewhere(EdDocument *self, const char *path, GError **error)
{
    g_autoptr(LmSource) moved = lm_source_copy(self->source);
    if (!ed_location_assign(moved, path, error) ||
        !ed_disk_write(moved, &self->base_config, NULL, error))
        return FALSE;
    const char *old_proof = self->source->files[LM_FILE_PROOF].path;
    if (old_proof && !self->pending_proof)
        self->pending_proof = lm_replay_load(old_proof, NULL);
    swap_source(self, moved);
    return TRUE;
}

/* The level may have moved into another project, or its mazekit.ini may have changed. */
static void follow_project(EdDocument *self)
{
    const LmPolicy old = self->source->project.policy;
    if (self->is_locked)
        return;
    lm_source_renew_project(self->source);
    if (memcmp(&old, &self->source->project.policy, sizeof old) != 0)
        announce_edit(self);
}

gboolean ed_document_save(EdDocument *self, const char *path, GError **error)
{
    g_return_val_if_fail(path || self->source->path, FALSE);
    if (path ? !write_elsewhere(self, path, error)
             : !ed_disk_write(self->source, &self->base_config, self->fingerprint, error)) {
        ed_document_check_disk(self);
        return FALSE;
    }
    g_autoptr(LmSource) stored = ed_disk_read(self->source);
    note_disk(self, stored);
    if (stored)
        lm_text_take_origin(&self->source->files[LM_FILE_MAIN], &stored->files[LM_FILE_MAIN]);
    set_base_config(self);
    ed_history_mark_saved(self->history);
    const gboolean is_complete = write_pending_proof(self, error);
    follow_project(self);
    g_signal_emit_by_name(self, "saved");
    return is_complete;
}

EdDiskState ed_document_check_disk(EdDocument *self)
{
    g_autoptr(LmSource) stored = ed_disk_read(self->source);
    g_autofree char *fingerprint = ed_disk_fingerprint(stored);
    EdDiskState state = ED_DISK_SAME;
    follow_project(self);
    if (g_strcmp0(fingerprint, self->fingerprint) != 0)
        state = stored ? ED_DISK_CHANGED : ED_DISK_GONE;
    if (state != self->disk_state) {
        self->disk_state = state;
        g_signal_emit_by_name(self, "state-changed");
    }
    return state;
}

EdDiskState ed_document_get_disk_state(const EdDocument *self)
{
    return self->disk_state;
}

gboolean ed_document_reload(EdDocument *self)
{
    g_autoptr(LmSource) stored = self->is_locked ? NULL : ed_disk_read(self->source);
    if (!stored)
        return FALSE;
    if (ed_disk_is_text(self->source) && ed_disk_is_text(stored)) {
        replace_text(self, stored);
    } else {
        ed_history_free(self->history);
        self->history = ed_history_new();
    }
    swap_source(self, stored);
    note_disk(self, self->source);
    set_base_config(self);
    set_pending_proof(self, NULL);
    ed_history_mark_saved(self->history);
    announce_edit(self);
    g_signal_emit_by_name(self, "state-changed");
    return TRUE;
}

void ed_document_ignore_disk(EdDocument *self)
{
    g_autoptr(LmSource) stored = ed_disk_read(self->source);
    /* The user keeps the maze, and does not mean to undo work on the rest of the game. */
    if (stored && self->source->files[LM_FILE_CODE].path) {
        g_autoptr(LmSource) merged = lm_source_copy(self->source);
        ed_disk_merge_code(merged, stored);
        replace_text(self, merged);
        announce_edit(self);
    }
    note_disk(self, stored);
    ed_history_mark_unsaved(self->history);
    g_signal_emit_by_name(self, "state-changed");
}

gboolean ed_document_choose_maze(EdDocument *self, int maze)
{
    LmSource *source = self->source;
    if (maze == source->maze || source->maze == 0 || maze == 0)
        return TRUE;
    if (self->is_locked || self->pending_proof)
        return FALSE;
    ed_history_end_step(self->history);
    g_autoptr(LmDescription) description = lm_description_ref(lm_description_of(source->format));
    LmText *proof = &source->files[LM_FILE_PROOF];
    source->maze = maze;
    lm_text_clear(proof);
    lm_text_init(proof, NULL, NULL);
    lm_source_describe(source, description);
    g_autofree char *path = g_strdup(proof->path);
    lm_text_clear(proof);
    lm_text_load(proof, path, NULL);
    announce_edit(self);
    return TRUE;
}
