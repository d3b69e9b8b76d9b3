/* What a path that the user chose means as the place of a level. */
#pragma once

#include "doc/source.h"

/* Points the source at `path` without writing: "x/Map.txt" and "x" both mean the folder x, and any
 * other ".txt" a lone map. Fails, changing nothing, if saving there would lose part of the level or
 * replace a level whose map `path` does not name. */
gboolean ed_location_assign(LmSource *source, const char *path, GError **error);
/* True for an empty folder, and for an unused name in a folder that exists. */
gboolean ed_location_is_vacant(const char *path);
/* Whether a new maze of this name would be a map that stands alone. */
gboolean ed_location_is_lone_map(const char *path);
