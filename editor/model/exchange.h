/* Levels from and to other formats. */
#pragma once

#include "model/document.h"

typedef struct {
    const LmKind *kind;
    const char *suffix; /* without the dot */
    /* Adds a sentence to `notes`, to be freed, for each thing that the format cannot hold. */
    GBytes *(*write)(const LmSource *source, GPtrArray *notes, GError **error);
} EdExportFormat;

/* NULL if that kind of level has no such format. */
const EdExportFormat *ed_export_find(const LmKind *kind, const char *suffix);

/* Whether the file's name or content says that it is another game's map. */
gboolean ed_import_is_foreign(const char *path);
/* An unsaved level. Adds a sentence to `notes`, to be freed, for each thing that was changed. */
EdDocument *ed_import(const char *path, GPtrArray *notes, GError **error);
