/* The one way in which Mazekit writes files. docs/reference/formats.md says what a write keeps. */
#pragma once

#include <glib.h>

typedef struct {
    const char *path;
    const GString *bytes; /* NULL removes the file */
    /* If set, the write fails with LM_ERROR_CHANGED unless the file still holds `old_bytes`, or is
     * still absent where that is NULL. */
    gboolean is_guarded;
    GBytes *old_bytes;
} LmFileChange;

/* Makes all of the changes or, if one cannot be made, none. A read-only file is refused. */
gboolean lm_files_write(const LmFileChange *changes, int count, GError **error);
/* Finishes each write of several files that a killed program left half done, unless somebody has
 * changed one of its files since. Programs call this before they read any level. */
void lm_files_finish_interrupted(void);
/* Creates or replaces one file, whatever it holds. */
gboolean lm_file_write(const char *path, const char *data, gsize length, GError **error);
/* Whether a folder exists and holds nothing but what a killed write may have left behind. */
gboolean lm_folder_is_empty(const char *path);

/* Both make the missing parents too. Settings and state go into private folders. */
gboolean lm_file_make_folder(const char *path, GError **error);
gboolean lm_file_make_private_folder(const char *path, GError **error);
/* Writes a key file of the user's own, and makes its private folder. */
gboolean lm_key_file_write(GKeyFile *file, const char *path, GError **error);

/* "cannot write PATH: REASON" for an errno. Always false. */
gboolean lm_file_fail_to_write(GError **error, const char *path, int code);
