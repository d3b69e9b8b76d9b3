/* The application: its shortcuts, and the actions that belong to no one window. */
#pragma once

#include <adwaita.h>

/* Shows a tab for each EdDocument, empties the array, and returns the exit status. */
int ed_application_run(GPtrArray *documents, const GPtrArray *import_notes);
