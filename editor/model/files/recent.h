/* The levels that were last opened or saved, shared by every running editor. */
#pragma once

#include <glib.h>

/* Absolute paths that still exist, the newest first. */
GStrv ed_recent_list(void);
void ed_recent_add(const char *path);
void ed_recent_clear(void);
