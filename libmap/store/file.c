#include "store/file.h"

#include "base/chars.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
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

static GString *refuse_size(const char *path, gboolean *too_large, GError **error)
{
    if (too_large)
        *too_large = TRUE;
    else
        lm_file_set_read_error(error, path, EFBIG);
    return NULL;
}

/* Stops at `expected` bytes, unless that is 0, which saves a call for every file. */
static GString *read_all(int fd, gsize expected, gsize limit, const char *path, gboolean *too_large,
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
        if (bytes->len > limit)
            return refuse_size(path, too_large, error);
        if (count == 0)
            break;
    }
    return g_steal_pointer(&bytes);
}

GString *lm_file_read_stream(int fd, const char *name, gboolean *too_large, GError **error)
{
    return read_all(fd, 0, LM_FILE_SIZE_LIMIT, name, too_large, error);
}

static GString *read_regular(int fd, gsize limit, const char *path, gboolean *too_large,
                             GError **error)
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
    if ((gsize)status.st_size > limit)
        return refuse_size(path, too_large, error);
    return read_all(fd, status.st_size, limit, path, too_large, error);
}

static _Thread_local GHashTable *drafts_in_use;

void lm_file_use_drafts(GHashTable *drafts)
{
    drafts_in_use = drafts;
}

static const GString *find_draft(const char *path)
{
    g_autofree char *real = drafts_in_use ? lm_path_resolve(path) : NULL;
    return real ? g_hash_table_lookup(drafts_in_use, real) : NULL;
}

gboolean lm_file_has_draft(const char *path)
{
    return find_draft(path) != NULL;
}

GString *lm_file_read_up_to(const char *path, gsize limit, gboolean *too_large, GError **error)
{
    const GString *draft = find_draft(path);
    if (draft)
        return draft->len > limit ? refuse_size(path, too_large, error)
                                  : g_string_new_len(draft->str, (gssize)draft->len);
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (fd < 0) {
        lm_file_set_read_error(error, path, errno);
        return NULL;
    }
    GString *bytes = read_regular(fd, limit, path, too_large, error);
    close(fd);
    return bytes;
}

GString *lm_file_read(const char *path, gboolean *too_large, GError **error)
{
    return lm_file_read_up_to(path, LM_FILE_SIZE_LIMIT, too_large, error);
}

gboolean lm_file_holds(const char *path, GBytes *bytes)
{
    GString *stored = lm_file_read(path, NULL, NULL);
    g_autoptr(GBytes) found = stored ? g_string_free_to_bytes(stored) : NULL;
    return found && g_bytes_equal(found, bytes);
}

int lm_paths_compare(gconstpointer first, gconstpointer second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

const char *lm_path_below(const char *path, const char *folder)
{
    const gsize length = g_str_equal(folder, "/") ? 0 : strlen(folder);
    if (strncmp(path, folder, length) != 0 || (path[length] != '/' && path[length] != '\0'))
        return NULL;
    return path + length + (path[length] == '/');
}
