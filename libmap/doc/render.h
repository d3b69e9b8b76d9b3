/* Diagnostics as text for people: a headline, an excerpt with carets, and help. */
#pragma once

#include "doc/report.h"

/* Appends every diagnostic, safe for a terminal; `color` adds ANSI colours. */
void lm_render_report(GString *out, const LmSource *source, const LmReport *report, gboolean color);
/* The path to show for one of the level's files. */
const char *lm_render_path(const LmSource *source, LmFileRole file);
