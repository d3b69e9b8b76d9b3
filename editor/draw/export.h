/* The pictures and other formats that a level can be written as. */
#pragma once

#include "doc/source.h"

typedef struct {
    const LmKind *kind;
    const char *suffix; /* without the dot */
    /* Adds a sentence to `notes`, to be freed, for each thing that the format cannot hold. */
    GBytes *(*write)(const LmSource *source, GPtrArray *notes, GError **error);
} EdExportFormat;

/* NULL if that kind of level has no such format. */
const EdExportFormat *ed_export_find(const LmKind *kind, const char *suffix);
