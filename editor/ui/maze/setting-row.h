/* The row that edits one key of Config.txt, with a control that suits its type. */
#pragma once

#include "model/settings.h"

#include <adwaita.h>

/* What is typed takes effect at once, and is one undo step until Enter or until the focus leaves.
 */
GtkWidget *ed_setting_row_new(EdDocument *document, LmKey key);
void ed_setting_row_show(GtkWidget *row, const LmConfig *config);
