/* Writing a view's level in another format, on a thread. */
#pragma once

#include "ui/view.h"

/* Asks where to write it. `suffix` has no dot. */
void ed_exporting_start(EdView *view, const char *suffix);
