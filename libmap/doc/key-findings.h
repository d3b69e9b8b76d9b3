/* What is said of a misspelt or repeated key, in the settings of any kind of level. */
#pragma once

#include "base/suggest.h"
#include "doc/report.h"

/* `suggestion` has been offered every key. `name` is the key's span in the diagnostic's file. */
void lm_diagnostic_say_unknown_key(LmDiagnostic *found, const LmReport *report,
                                   const LmSuggestion *suggestion, LmSpan name);
void lm_diagnostic_say_repeated_key(LmDiagnostic *found, const char *key, LmPlace earlier);
