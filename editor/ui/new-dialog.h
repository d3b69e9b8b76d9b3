/* The dialog that starts a new level. */
#pragma once

#include "ui/window.h"

void ed_new_dialog_show(EdWindow *window);
