/* One problem in the list: what is wrong, what to do, and where. */
#pragma once

#include "play/kind.h"

#include <gtk/gtk.h>

#define ED_TYPE_PROBLEM_ROW (ed_problem_row_get_type())
G_DECLARE_FINAL_TYPE(EdProblemRow, ed_problem_row, ED, PROBLEM_ROW, GtkListBoxRow)

void ed_problem_row_show(EdProblemRow *self, const LmSource *source, const LmDiagnostic *problem);
