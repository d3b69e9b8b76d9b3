/* The dialogs around saving and closing a view's level. */
#pragma once

#include "ui/view.h"

/* What follows the dialogs. `is_settled` if the changes were saved or discarded. */
typedef struct {
    void (*run)(EdView *view, gboolean is_settled);
} EdSequel;

void ed_files_save(EdView *view);
void ed_files_save_as(EdView *view);
/* Asks about the changes. `sequel` must be static. */
void ed_files_confirm_close(EdView *view, const EdSequel *sequel);
