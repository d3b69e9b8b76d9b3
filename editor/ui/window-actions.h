/* The "win.*" actions, and the other ways into a window: recent levels and drops. */
#pragma once

#include "ui/window.h"

/* A window needs these before its first tab. */
void ed_window_actions_attach(EdWindow *window);
