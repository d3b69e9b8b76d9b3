/* Draws the maze and everything in it. */
#pragma once

#include "view/layout.h"
#include "viewmodel/game.h"

void board_draw(Surface *surface, const Layout *layout, const GameViewModel *model);
