/* Other games' maps as new levels. */
#pragma once

#include "model/document.h"

/* Whether the file's name or content says that it is another game's map. */
gboolean ed_import_is_foreign(const char *path);
/* An unsaved level. Adds a sentence to `notes`, to be freed, for each thing that was changed. */
EdDocument *ed_import(const char *path, GPtrArray *notes, GError **error);
