/* Telling somebody who checks another game's map what it is. */
#pragma once

#include "doc/report.h"
#include "doc/source.h"

/* As lm_source_check(), but a foreign map gets one error that says how to import it. */
LmReport *lm_foreign_check(const LmSource *source, const LmCheckOptions *options);
