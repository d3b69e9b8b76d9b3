/* New mazes, each with a proof. The result depends on the options alone. */
#pragma once

#include "generate/options.h"

typedef struct {
    LmSource *source; /* unsaved */
    LmReplay *proof;  /* a win on normal */
    LmRating *rating; /* of the nearest candidate, if none had the wanted grade */
} LmGenerated;

/* Fails for options out of range, when cancelled, and if no candidate could be won. */
LmGenerated *lm_generate(const LmGenerateOptions *options, GError **error);
void lm_generated_free(LmGenerated *generated);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmGenerated, lm_generated_free)
