/* Pieces of maze to place again and again: the built-in ones, and the user's own. */
#pragma once

#include "maze/grid.h"

typedef struct {
    char *name; /* printable */
    LmGrid grid;
    char *tokens; /* what followed its rows when they were copied; may be empty */
    gboolean is_built_in;
} EdStamp;

/* EdStamp, the built-in ones first. Those are listed even if the user's file gives an error. */
GArray *ed_stamps_list(GError **error);
/* `rows` is map text. Fails for a name that is taken. A file that cannot be read stays as it is. */
gboolean ed_stamps_add(const char *name, const char *rows, GError **error);
gboolean ed_stamps_remove(const char *name, GError **error);
