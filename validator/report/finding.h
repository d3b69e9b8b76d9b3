/* What several formats say about a finding. */
#pragma once

#include "doc/report.h"

/* The message of one diagnostic. The last that was kept of a flood also counts the rest. */
char *finding_message(const LmReport *report, guint index);
/* The same, then the help, the fix and its note, each on a line. */
char *finding_details(const LmReport *report, guint index);
/* Relative to the current folder if it lies inside it, else absolute; never with "." or "..". */
char *finding_plain_path(const char *path);
