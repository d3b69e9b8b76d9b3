/* One open level of any kind, or a pack: its source, its history and its latest check.
 *
 * Signals: "edited" when the text has changed, "saved", "proof-kept", and "checked" when there is a
 * new report. "state-changed" is for what else a title or a button shows: the lock, a waiting
 * proof, or the state of the disk.
 */
#pragma once

#include "model/files/snapshot.h"

#include <glib-object.h>

#define ED_TYPE_DOCUMENT (ed_document_get_type())
G_DECLARE_FINAL_TYPE(EdDocument, ed_document, ED, DOCUMENT, GObject)

typedef enum {
    ED_DISK_SAME,
    ED_DISK_CHANGED, /* by another program, in more than high scores */
    ED_DISK_GONE,
} EdDiskState;

/* Takes `source`. */
EdDocument *ed_document_new(LmSource *source);
/* The same for a level that is worth keeping as it is, so it starts modified. `name`, which may be
 * NULL, stands in for its folder's. */
EdDocument *ed_document_new_unsaved(LmSource *source, const char *name);
/* The level as it is on disk, with the snapshot's text as one undo step. */
EdDocument *ed_document_new_from_snapshot(const EdSnapshot *snapshot);
EdSnapshot *ed_document_take_snapshot(const EdDocument *self);

const LmSource *ed_document_get_source(const EdDocument *self);
/* Never NULL. It lags behind an edit until the main loop has run, and lasts until "checked". */
const LmReport *ed_document_get_report(const EdDocument *self);
/* False while a large level's first check runs. Its report is then empty, and proves nothing. */
gboolean ed_document_has_report(const EdDocument *self);
/* Brings a small level's report up to date, for an edit made just before a frame is drawn. */
void ed_document_hurry_check(EdDocument *self);
/* For a report that depends on more than the text, as a pack's does. */
void ed_document_check_again(EdDocument *self);
/* Applies the fix of the report's diagnostic at `index` as one undo step, if that can be done. */
gboolean ed_document_apply_fix(EdDocument *self, guint index);
/* The name of its folder or file, or one to give that; printable. */
char *ed_document_dup_file_name(const EdDocument *self);
/* The level's NAME, else its folder's; printable. */
char *ed_document_dup_name(const EdDocument *self);
gboolean ed_document_is_modified(const EdDocument *self);

/* Rises with every change of the text, undo included. */
guint64 ed_document_get_revision(const EdDocument *self);

/* While it is locked, as during a play-test, edits, undo and redo do nothing. */
void ed_document_set_locked(EdDocument *self, gboolean locked);
gboolean ed_document_is_locked(const EdDocument *self);

/* Stores a copy as the level's Proof.replay: at once if the level is saved and unmodified, else
 * with the next save, provided that it still wins then. Fails for a map that stands alone. */
gboolean ed_document_keep_proof(EdDocument *self, const LmReplay *proof, GError **error);
/* The proof that waits for the next save, or NULL. */
const LmReplay *ed_document_get_pending_proof(const EdDocument *self);

/* Turns to another maze of the same file, whose text and history stay. False while it is locked, or
 * a proof waits for a save. */
gboolean ed_document_choose_maze(EdDocument *self, int maze);

/* Everything applied until ed_document_end_step() is undone together. */
void ed_document_apply(EdDocument *self, const LmPatch *patch);
void ed_document_end_step(EdDocument *self);
gboolean ed_document_can_undo(const EdDocument *self);
gboolean ed_document_can_redo(const EdDocument *self);
void ed_document_undo(EdDocument *self);
void ed_document_redo(EdDocument *self);

/* Saves to `path` (see ed_location_assign), or in place if that is NULL. After a failure the
 * document keeps its old place and stays modified. */
gboolean ed_document_save(EdDocument *self, const char *path, GError **error);

/* Reads the files, and compares them with those that were last loaded, saved or accepted. */
EdDiskState ed_document_check_disk(EdDocument *self);
/* What the last comparison found. */
EdDiskState ed_document_get_disk_state(const EdDocument *self);
/* Takes the disk's text, as one undo step. False if it is locked, or the files are gone. */
gboolean ed_document_reload(EdDocument *self);
/* Keeps this text, which the next save writes over the changed files. */
void ed_document_ignore_disk(EdDocument *self);
