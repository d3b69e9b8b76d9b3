/* A maze's page in its view, with the settings, the insight and play-testing. */
#pragma once

#include "ui/view.h"

EdView *ed_maze_view_new(EdDocument *document);
