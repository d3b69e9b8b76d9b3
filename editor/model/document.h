/* One open level of any kind: its source, its history and its latest check.
 *
 * Signals: "edited" when the text has changed, "saved", and "checked" when there is a new report.
 * "state-changed" is for what else a title or a button shows: the lock, or a waiting proof.
 */
#pragma once

#include "play/replay.h"

#include <glib-object.h>

#define ED_TYPE_DOCUMENT (ed_document_get_type())
G_DECLARE_FINAL_TYPE(EdDocument, ed_document, ED, DOCUMENT, GObject)

/* Takes `source`. */
EdDocument *ed_document_new(LmSource *source);

const LmSource *ed_document_get_source(const EdDocument *self);
/* Never NULL. It lags behind an edit until the main loop has run, and lasts until "checked". */
const LmReport *ed_document_get_report(const EdDocument *self);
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
