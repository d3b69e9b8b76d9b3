/* What `solve` prints. */
#pragma once

#include "solve/solve.h"

/* `path` is the level's, as typed. */
void solution_append_text(GString *out, const char *path, const LmSolution *solution);
void solution_append_json(GString *out, const char *path, const LmSolution *solution);
