/* The dialogs around saving and closing a view's level. */
#pragma once

#include "ui/view.h"

void ed_files_save(EdView *view);
void ed_files_save_as(EdView *view);
/* Asks about the changes, and answers through ed_window_finish_close(). */
void ed_files_confirm_close(EdView *view);
