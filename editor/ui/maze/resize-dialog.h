/* Asks how many rows or columns to add or remove on each side of the maze. */
#pragma once

#include "ui/maze/canvas.h"

void ed_resize_dialog_show(EdCanvas *canvas);
