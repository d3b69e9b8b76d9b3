/* The editor's part in exporting. It needs no display. */
#pragma once

#include "api/exports.h"

/* The export of that name, or NULL if it does not take that kind of level. */
const LmExport *ed_export_find(const LmKind *kind, const char *name);
GString *ed_export_png(const LmSource *source, GError **error);
