/* Reading files that may be huge or special. */
#pragma once

#include <glib.h>

enum {
    LM_FILE_SIZE_LIMIT = 8 << 20
};

/* Reads a regular file; a FIFO or a device is an error, not a wait. A file over the size limit
 * is not read: the result is NULL with `*too_large` set, or with an error if `too_large` is NULL.
 */
GString *lm_file_read(const char *path, gboolean *too_large, GError **error);
GString *lm_file_read_up_to(const char *path, gsize limit, gboolean *too_large, GError **error);
/* The same for an open stream, which `name` stands for in messages. */
GString *lm_file_read_stream(int fd, const char *name, gboolean *too_large, GError **error);
/* From now on this thread reads a text editor's unsaved text in place of the disk's. `drafts` leads
 * from resolved paths to GString, and is borrowed. NULL goes back to the disk. */
void lm_file_use_drafts(GHashTable *drafts);
gboolean lm_file_has_draft(const char *path);
gboolean lm_file_holds(const char *path, GBytes *bytes);

/* The path of a name in a folder, without a leading "./". */
char *lm_path_join(const char *folder, const char *name);
/* For sorting a GPtrArray of paths into byte order. */
int lm_paths_compare(gconstpointer first, gconstpointer second);
/* What follows `folder` in `path`, without the slash; NULL if it is not inside. Both are real. */
const char *lm_path_below(const char *path, const char *folder);
/* Absolute, and without symbolic links if the path exists. */
char *lm_path_resolve(const char *path);

/* "cannot read PATH: REASON" for an errno. */
void lm_file_set_read_error(GError **error, const char *path, int code);
