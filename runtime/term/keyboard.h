/* Reading keys from curses. */
#pragma once

#include "view/keymap.h"

/* Call once curses has started. */
void keyboard_start(void);
/* Never waits; false if no key is there. */
gboolean keyboard_read(Press *press);
