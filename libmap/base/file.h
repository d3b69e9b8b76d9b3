/* Reading files that may be huge or special, and writing them without ever losing the old bytes. */
#pragma once

#include <glib.h>

enum {
    LM_FILE_SIZE_LIMIT = 8 << 20
};

/* Reads a regular file; a FIFO or a device is an error, not a wait. A file over the size limit
 * is not read: the result is NULL with `*too_large` set, or with an error if `too_large` is NULL.
 */
GString *lm_file_read(const char *path, gboolean *too_large, GError **error);
/* The same for an open stream, which `name` stands for in messages. */
GString *lm_file_read_stream(int fd, const char *name, gboolean *too_large, GError **error);

/* The path of a name in a folder, without a leading "./". */
char *lm_path_join(const char *folder, const char *name);
/* Absolute, and without symbolic links if the path exists. */
char *lm_path_resolve(const char *path);

/* "cannot read PATH: REASON" for an errno. */
void lm_file_set_read_error(GError **error, const char *path, int code);
/* "cannot write PATH: REASON" for an errno. Always false. */
gboolean lm_file_fail_to_write(GError **error, const char *path, int code);

/* Replaces or creates a file atomically. Keeps its permissions, follows symbolic links and
 * refuses a read-only file. */
gboolean lm_file_write(const char *path, const char *data, gsize length, GError **error);

typedef struct {
    const char *path;
    const char *data;
    gsize length;
} LmFileContents;

/* The same for several files: none is replaced until all have been written in full. */
gboolean lm_files_write(const LmFileContents *files, int count, GError **error);
gboolean lm_file_make_folder(const char *path, GError **error);
