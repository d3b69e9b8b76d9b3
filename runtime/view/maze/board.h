/* Drawing a game of a maze. */
#pragma once

#include "view/maze/layout.h"
#include "viewmodel/game.h"

typedef struct {
    gunichar character;
    Style style;
} Look;

/* A character for each cell. */
void board_draw(Surface *surface, const Layout *layout, const GameViewModel *model);
/* For a layout whose cells have grown. */
void large_board_draw(Surface *surface, const Layout *layout, const GameViewModel *model);
/* The points for the ghost that was just eaten. */
void prize_draw(Surface *surface, const Layout *layout, const GameViewModel *model);

/* What both boards show alike. */
Style board_wall_style(const GameViewModel *model);
Look board_ghost_look(const GameViewModel *model, guint32 ghost);

/* Draws the lines around the maze: the title above it, the status and a message below. */
void status_draw(Surface *surface, const Layout *layout, const GameViewModel *model);
