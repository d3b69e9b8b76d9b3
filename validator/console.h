/* Messages about the run. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* One line on standard error. Paths and other words from the user are made printable. */
void console_complain(const char *format, ...) G_GNUC_PRINTF(1, 2);
