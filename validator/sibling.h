/* Handing over to the game or the editor, so that `mazekit` itself needs no curses or GTK. */
#pragma once

#include "command.h"

/* Replaces this process, and so returns only after a failure. `folder` is the program's place in
 * a build tree, and the name of the meson option that builds it. */
Status sibling_run(const char *program, const char *folder, char *const *args);
