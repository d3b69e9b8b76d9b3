/* The view for each kind of level, so that the window never asks which kind it has. */
#pragma once

#include "ui/view.h"

EdView *ed_kinds_new_view(EdDocument *document);
