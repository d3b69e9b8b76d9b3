/* Loading the code of another game, for a guess about its mazes. */
#pragma once

#include "doc/source.h"
#include "maze/guess/code.h"

/* Whether a path is that of a built copy, a library, a test or a backup, by its names. */
gboolean lm_path_is_aside(const char *path);

/* Reads as much of the code as is quick, starting with what is nearest to the map at `near`. That
 * and `paths` are inside `folder`. Without `paths` it looks through the folder. Files with those
 * paths in `mazes`, which may be NULL, speak only for their own mazes. */
LmCode *lm_game_code_load(const char *folder, const char *near, const GPtrArray *paths,
                          GHashTable *mazes);
/* Loads the other files that a described source's pointers lead into, from the project's folder. */
void lm_source_load_code(LmSource *source, const char *folder);
