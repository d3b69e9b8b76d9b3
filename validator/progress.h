/* Long work: a progress line at a terminal, and Ctrl+C as a request to stop. One at a time. */
#pragma once

#include "play/search.h"

/* `label` is translated, and lasts until progress_end(). Several threads may report at once. */
LmProgress progress_begin(const char *label);
/* Wipes the line and gives Ctrl+C its usual meaning again. */
void progress_end(void);
