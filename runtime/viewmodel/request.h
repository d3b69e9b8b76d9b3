/* What a player can ask for. View models take these, never keys. */
#pragma once

typedef enum {
    REQUEST_NONE,
    REQUEST_UP,
    REQUEST_LEFT,
    REQUEST_DOWN,
    REQUEST_RIGHT,
    REQUEST_STOP,
    REQUEST_PAGE_UP,
    REQUEST_PAGE_DOWN,
    REQUEST_ACCEPT,
    REQUEST_BACK,
    REQUEST_PAUSE,
    REQUEST_STEP,
    REQUEST_FASTER,
    REQUEST_SLOWER,
    REQUEST_QUIT,
} Request;
