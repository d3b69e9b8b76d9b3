/* The main loop. It sleeps until a key, a signal or a screen's deadline. */
#pragma once

#include "term/terminal.h"
#include "view/screen.h"

/* Runs until the stack is empty, and returns 0; or until a signal asks for the end, and returns its
 * number. */
int loop_run(Terminal *terminal, ScreenStack *stack);
