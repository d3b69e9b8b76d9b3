/* What the three programs share about their standard streams and failed writes. */
#pragma once

#include <glib.h>

/* Whether the user has set NO_COLOR. */
gboolean lm_console_refuses_color(void);
/* True for a terminal that understands escape sequences. */
gboolean lm_console_is_screen(int fd);
/* True for a terminal that has colours, unless they are refused. */
gboolean lm_console_wants_color(int fd);

/* "PROGRAM: MESSAGE" on standard error, made printable. */
void lm_console_complain(const char *message);

/* Names the program, and makes sure that no failed write goes unreported: a limit on file size
 * becomes an error like a full disk, and lost standard output ends the program with status 2. */
void lm_console_init(const char *program);
