/* The list of foreign formats, and choosing among them. */
#pragma once

#include "convert/foreign.h"

/* For readable text; NULL if it is of no known format. */
const LmForeignFormat *lm_foreign_detect(const LmText *text);
/* Chooses the format by the file's name, else by its content. */
gboolean lm_foreign_read(const LmText *text, LmForeignMap *map, GError **error);
