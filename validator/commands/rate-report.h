/* A rating, as text and as JSON. */
#pragma once

#include "solve/rate.h"

void rating_append_text(GString *out, const LmLevel *level, const LmRating *rating, gboolean color);
void rating_append_json(GString *out, const LmLevel *level, const LmRating *rating);
