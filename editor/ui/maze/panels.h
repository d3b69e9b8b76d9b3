/* What a maze's page adds to its view: the settings, the insight and play-testing. */
#pragma once

#include "ui/page.h"

/* For the `attach` of page.h. */
void ed_maze_panels_attach(EdPage *page, EdView *view);
