/* Draws the lines around the maze: the title above it, the status and a message below. */
#pragma once

#include "view/layout.h"
#include "viewmodel/game.h"

void status_draw(Surface *surface, const Layout *layout, const GameViewModel *model);
