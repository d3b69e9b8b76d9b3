/* Draws one symmetric maze, with all its pieces. */
#pragma once

#include "base/random.h"
#include "generate/options.h"

/* The text of a map, for options that are in range. */
char *lm_generate_draw(const LmGenerateOptions *options, LmRandom *random);
