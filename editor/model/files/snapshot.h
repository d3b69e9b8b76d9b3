/* What it takes to carry on with a document in another process, and its file format. */
#pragma once

#include "play/replay.h"

typedef struct {
    LmSource *source;
    LmText base_config; /* as last loaded or saved */
    char *fingerprint;  /* of the files as last seen, or NULL */
    char *name;         /* of a level that has no place yet, or NULL */
    LmReplay *proof;    /* or NULL */
} EdSnapshot;

void ed_snapshot_free(EdSnapshot *snapshot);
gboolean ed_snapshot_save(const EdSnapshot *snapshot, const char *path);
/* NULL for a damaged file, or one of another version. Its paths are absolute. */
EdSnapshot *ed_snapshot_load(const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EdSnapshot, ed_snapshot_free)
