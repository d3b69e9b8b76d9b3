/* What the two halves of a document share. */
#pragma once

#include "model/checker.h"
#include "model/document.h"
#include "model/history.h"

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

/* Takes `source`, and knows nothing of its files yet. */
EdDocument *ed_document_construct(LmSource *source);
void ed_document_announce_edit(EdDocument *self);
