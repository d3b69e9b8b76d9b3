/* Other games' maps: opened in place, described, or imported as new levels. */
#pragma once

#include "maze/guess/guess.h"
#include "model/document.h"

/* Opens a level or a pack, and refuses a file that holds no maze. For a map that nothing describes
 * it also sets `*guess`, which the user must approve. */
LmSource *ed_import_open(const char *path, LmGuess **guess, GError **error);
/* Gives the source the guessed format. If it `is_kept`, it is also added to mazekit.ini. */
gboolean ed_import_describe(LmSource *source, const LmGuess *guess, gboolean is_kept,
                            GError **error);
/* Takes the doubts out of the source's section, in mazekit.ini too. */
gboolean ed_import_confirm(LmSource *source, GError **error);
/* The folder of the mazekit.ini that a map's section goes into. */
char *ed_import_project_folder(const char *path);

/* An unsaved level. Adds a sentence to `notes`, to be freed, for each thing that was changed. */
EdDocument *ed_import(const char *path, GPtrArray *notes, GError **error);
