/* Exporting a maze as a file that does not exist yet. */
#pragma once

#include "maze/export/export.h"

/* Like lm_export_map() without a frame. The file gets the separators and line ends of `model`,
 * which is another file in that format, or NULL. */
gboolean lm_export_new_map(const LmSource *source, const LmDescription *format, const LmText *model,
                           LmExported *exported, GError **error);
