/* All times in the terminal game are monotonic microseconds that the caller supplies. */
#pragma once

#include <glib.h>

/* The deadline of something that only a key can change. */
#define CLOCK_NEVER G_MAXINT64
