/* The picture above the main menu. */
#pragma once

#include "view/surface.h"

enum {
    LOGO_WIDTH = 41,
    LOGO_HEIGHT = 7
};

void logo_draw(Surface *surface, int top);
