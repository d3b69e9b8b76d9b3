#include "base/file.h"

#include "base/chars.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    STREAM_BLOCK = 64 << 10
};

char *lm_path_resolve(const char *path)
{
    char *real = realpath(path, NULL);
    return real ? real : g_canonicalize_filename(path, NULL);
}

char *lm_path_join(const char *folder, const char *name)
{
    if (g_str_equal(folder, "."))
        return g_strdup(name);
    if (*folder == '\0' || g_str_has_suffix(folder, "/"))
        return g_build_filename(folder, name, NULL);
    return g_strconcat(folder, "/", name, NULL);
}

void lm_file_set_read_error(GError **error, const char *path, int code)
{
    g_autofree char *shown = lm_printable(path);
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code), _("cannot read %s: %s"), shown,
                g_strerror(code));
}

gboolean lm_file_fail_to_write(GError **error, const char *path, int code)
{
    g_autofree char *shown = lm_printable(path);
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code), _("cannot write %s: %s"), shown,
                g_strerror(code));
    return FALSE;
}

static GString *refuse_size(const char *path, gboolean *too_large, GError **error)
{
    if (too_large)
        *too_large = TRUE;
    else
        lm_file_set_read_error(error, path, EFBIG);
    return NULL;
}

/* Stops at `expected` bytes, unless that is 0, which saves a call for every file. */
static GString *read_all(int fd, gsize expected, const char *path, gboolean *too_large,
                         GError **error)
{
    g_autoptr(GString) bytes = g_string_sized_new(expected);
    while (expected == 0 || bytes->len < expected) {
        const gsize filled = bytes->len;
        g_string_set_size(bytes, expected > 0 ? expected : filled + STREAM_BLOCK);
        const gssize count = read(fd, bytes->str + filled, bytes->len - filled);
        if (count < 0 && errno != EINTR) {
            lm_file_set_read_error(error, path, errno);
            return NULL;
        }
        g_string_truncate(bytes, filled + MAX(count, 0));
        if (bytes->len > LM_FILE_SIZE_LIMIT)
            return refuse_size(path, too_large, error);
        if (count == 0)
            break;
    }
    return g_steal_pointer(&bytes);
}

GString *lm_file_read_stream(int fd, const char *name, gboolean *too_large, GError **error)
{
    return read_all(fd, 0, name, too_large, error);
}

static GString *read_regular(int fd, const char *path, gboolean *too_large, GError **error)
{
    struct stat status;
    if (fstat(fd, &status) != 0) {
        lm_file_set_read_error(error, path, errno);
        return NULL;
    }
    if (!S_ISREG(status.st_mode)) {
        g_autofree char *shown = lm_printable(path);
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                    _("cannot read %s: it is not a regular file"), shown);
        return NULL;
    }
    if (status.st_size > LM_FILE_SIZE_LIMIT)
        return refuse_size(path, too_large, error);
    return read_all(fd, status.st_size, path, too_large, error);
}

GString *lm_file_read(const char *path, gboolean *too_large, GError **error)
{
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (fd < 0) {
        lm_file_set_read_error(error, path, errno);
        return NULL;
    }
    GString *bytes = read_regular(fd, path, too_large, error);
    close(fd);
    return bytes;
}

/* Closes `fd`; 0 or an errno. */
static int write_and_close(int fd, const char *data, gsize length, gboolean durable)
{
    int code = 0;
    for (gsize done = 0; done < length && code == 0;) {
        const gssize count = write(fd, data + done, length - done);
        if (count >= 0)
            done += count;
        else if (errno != EINTR)
            code = errno;
    }
    if (code == 0 && durable && fsync(fd) != 0 && errno != EINVAL)
        code = errno;
    if (close(fd) != 0 && code == 0)
        code = errno;
    return code;
}

/* New contents beside the file that they are to replace. Both are NULL if there is nothing to do.
 */
typedef struct {
    char *temporary;
    char *target;
} Staged;

/* g_file_set_contents() would lose the old file's owner and permissions. */
static int write_beside(Staged *staged, const struct stat *old, const LmFileContents *file)
{
    g_autofree char *folder = g_path_get_dirname(staged->target);
    g_autofree char *temporary = g_build_filename(folder, ".mazekit-XXXXXX", NULL);
    const int fd = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0666);
    if (fd < 0)
        return errno;
    staged->temporary = g_steal_pointer(&temporary);
    if (old) {
        /* Only root may give a file away, and some file systems have no modes. */
        G_GNUC_UNUSED const int owned = fchown(fd, old->st_uid, old->st_gid);
        fchmod(fd, old->st_mode & 0777);
    }
    return write_and_close(fd, file->data, file->length, TRUE);
}

static int stage(Staged *staged, const LmFileContents *file)
{
    struct stat old;
    if (stat(file->path, &old) != 0) {
        staged->target = g_strdup(file->path);
        return write_beside(staged, NULL, file);
    }
    if (!S_ISREG(old.st_mode)) {
        /* Such as /dev/stdout, which must never be replaced. */
        const int fd = open(file->path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
        return fd < 0 ? errno : write_and_close(fd, file->data, file->length, FALSE);
    }
    staged->target = realpath(file->path, NULL);
    if (!staged->target || access(staged->target, W_OK) != 0)
        return errno;
    return write_beside(staged, &old, file);
}

gboolean lm_files_write(const LmFileContents *files, int count, GError **error)
{
    g_autofree Staged *staged = g_new0(Staged, count);
    gboolean succeeds = TRUE;
    for (int each = 0; each < count && succeeds; each++) {
        const int code = stage(&staged[each], &files[each]);
        succeeds = code == 0 || lm_file_fail_to_write(error, files[each].path, code);
    }
    for (int each = 0; each < count; each++) {
        const char *temporary = staged[each].temporary;
        if (temporary && succeeds && rename(temporary, staged[each].target) != 0)
            succeeds = lm_file_fail_to_write(error, files[each].path, errno);
        if (temporary && !succeeds)
            unlink(temporary);
        g_free(staged[each].temporary);
        g_free(staged[each].target);
    }
    return succeeds;
}

gboolean lm_file_write(const char *path, const char *data, gsize length, GError **error)
{
    return lm_files_write(&(LmFileContents){path, data, length}, 1, error);
}

gboolean lm_file_make_folder(const char *path, GError **error)
{
    return g_mkdir_with_parents(path, 0777) == 0 || lm_file_fail_to_write(error, path, errno);
}
