/* Keys, and the request that each one makes. */
#pragma once

#include "viewmodel/request.h"

#include <glib.h>

/* A character, or one of the values below. */
typedef gunichar Press;

enum {
    PRESS_REPAINT = '\f', /* Ctrl+L */
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 0x1B,
    PRESS_BACKSPACE = 0x7F,
    PRESS_UP = 0x110000, /* past the end of Unicode */
    PRESS_LEFT,
    PRESS_DOWN,
    PRESS_RIGHT,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_DELETE,
    PRESS_OTHER,
};

Request keymap_request(Press press);
