/* The dialogs around opening, saving and closing a window's level. */
#pragma once

#include "ui/window.h"

void ed_files_open(EdWindow *window);
void ed_files_save(EdWindow *window);
void ed_files_save_as(EdWindow *window);
/* Closes the window once its changes are saved or given up. */
void ed_files_confirm_close(EdWindow *window);
