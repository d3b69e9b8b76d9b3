/* g_file_set_contents() loses a file's group, extended attributes and hard links. GIO does better,
 * but loading it would double the time that `mazekit` takes to start. */
#include "store/write.h"

#include "base/chars.h"
#include "base/error.h"
#include "store/file.h"
#include "store/install.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <linux/limits.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

/* A record of a write of several files, kept while they are being replaced one after another. If
 * the program is killed in between, the next one finishes the write from this record. It lies in
 * the user's own state folder, so that no downloaded level can bring one along. */

#define SUFFIX ".journal"
/* For each file: its path, its old bytes and its new bytes. Nothing stands for an absent file. */
#define RECORD_TYPE G_VARIANT_TYPE("a(aymaymay)")

static GVariant *pack_bytes(const GString *bytes)
{
    return g_variant_new_maybe(
        G_VARIANT_TYPE_BYTESTRING,
        bytes ? g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, bytes->str, bytes->len, 1) : NULL);
}

/* Records the changes beside what their files hold now, and returns the record's path. NULL if the
 * state folder cannot take it, which is no reason to refuse the write itself. */
static char *journal_record(const LmFileChange *changes, int count)
{
    GVariantBuilder builder;
    g_variant_builder_init(&builder, RECORD_TYPE);
    for (const LmFileChange *change = changes; change < changes + count; change++) {
        g_autofree char *path = lm_path_resolve(change->path);
        g_autoptr(GString) old = lm_file_read(path, NULL, NULL);
        g_variant_builder_add(&builder, "(^ay@may@may)", path, pack_bytes(old),
                              pack_bytes(change->bytes));
    }
    g_autoptr(GVariant) record = g_variant_ref_sink(g_variant_builder_end(&builder));
    g_autofree char *folder = lm_install_state_path(NULL);
    g_autofree char *name = g_uuid_string_random();
    g_autofree char *path = g_strconcat(folder, "/", name, SUFFIX, NULL);
    g_mkdir_with_parents(folder, 0700);
    return g_file_set_contents_full(
               path, g_variant_get_data(record), (gssize)g_variant_get_size(record),
               G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, NULL)
               ? g_steal_pointer(&path)
               : NULL;
}

/* The paths of the records that exist. */
static GPtrArray *journal_list(void)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = lm_install_state_path(NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        if (g_str_has_suffix(name, SUFFIX))
            g_ptr_array_add(paths, lm_path_join(folder, name));
    }
    return paths;
}

static GString *unpack_bytes(GVariant *maybe)
{
    g_autoptr(GVariant) bytes = g_variant_get_maybe(maybe);
    return bytes ? g_string_new_len(g_variant_get_data(bytes), (gssize)g_variant_get_size(bytes))
                 : NULL;
}

static void clear_change(gpointer data)
{
    const LmFileChange *change = data;
    g_free((char *)change->path);
    g_bytes_unref(change->old_bytes);
    if (change->bytes)
        g_string_free((GString *)change->bytes, TRUE);
}

/* A record's LmFileChanges, each guarded by the bytes that it replaces. A damaged one has none. */
static GArray *journal_read(const char *path)
{
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(LmFileChange));
    g_array_set_clear_func(changes, clear_change);
    GString *stored = lm_file_read_up_to(path, G_MAXINT, NULL, NULL);
    if (!stored)
        return changes;
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(stored);
    g_autoptr(GVariant) record =
        g_variant_ref_sink(g_variant_new_from_bytes(RECORD_TYPE, bytes, FALSE));
    for (gsize each = 0; each < g_variant_n_children(record); each++) {
        char *file = NULL;
        g_autoptr(GVariant) before = NULL;
        g_autoptr(GVariant) after = NULL;
        g_variant_get_child(record, each, "(^ay@may@may)", &file, &before, &after);
        GString *old = unpack_bytes(before);
        const LmFileChange change = {file, unpack_bytes(after), TRUE,
                                     old ? g_string_free_to_bytes(old) : NULL};
        g_array_append_val(changes, change);
    }
    return changes;
}

/* Files with this name get deleted, so it is one that nobody would give a file of their own. */
#define TEMPORARY_PREFIX ".mazekit-unfinished-write-"
#define RANDOM_PART "XXXXXX"

enum {
    MOST_LINKS = 40,
    LOCK_TRIES = 2500,
    LOCK_PAUSE = 2000, /* microseconds */
    CHANGED = -1,      /* stands beside the errno values */
};

/* One change on its way to the disk. The functions below return 0, an errno or CHANGED. */
typedef struct {
    const LmFileChange *change;
    char *target; /* the path behind any symbolic links */
    char *folder;
    int lock;        /* the open folder, or -1 */
    char *temporary; /* the new bytes, beside the target */
    int in_place;    /* the open target, if the temporary file cannot take its place; or -1 */
} Write;

gboolean lm_file_fail_to_write(GError **error, const char *path, int code)
{
    g_autofree char *shown = lm_printable(path);
    if (code == CHANGED)
        g_set_error(error, LM_ERROR, LM_ERROR_CHANGED,
                    _("cannot write %s: another program changed it after it was read"), shown);
    else
        g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code), _("cannot write %s: %s"),
                    shown, g_strerror(code));
    return FALSE;
}

static gboolean is_leftover(const char *name)
{
    return g_str_has_prefix(name, TEMPORARY_PREFIX) &&
           strlen(name) == strlen(TEMPORARY_PREFIX RANDOM_PART);
}

gboolean lm_folder_is_empty(const char *path)
{
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        if (!is_leftover(name))
            return FALSE;
    }
    return listing != NULL;
}

/* Unlike realpath(), this also follows a link to a file that is still to be made. */
static char *follow_links(const char *path)
{
    char *target = g_strdup(path);
    for (int links = 0; links < MOST_LINKS; links++) {
        g_autofree char *next = g_file_read_link(target, NULL);
        if (!next)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_build_filename(g_path_is_absolute(next) ? "" : folder, next, NULL);
    }
    return target;
}

static void clear_leftovers(const char *folder, int fd)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        if (is_leftover(name))
            unlinkat(fd, name, 0);
    }
}

/* The lock is on the folder, because a write replaces the file. The wait is limited, since a
 * script may hold the same lock around us, as in "flock . mazekit ...". */
static int lock_folder(const char *folder)
{
    const int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (int tries = 0; fd >= 0 && tries < LOCK_TRIES; tries++) {
        if (flock(fd, LOCK_EX | LOCK_NB) == 0) {
            clear_leftovers(folder, fd);
            break;
        }
        if (errno != EWOULDBLOCK)
            break;
        g_usleep(LOCK_PAUSE);
    }
    return fd;
}

static void begin(Write *writes, int index, const LmFileChange *change)
{
    Write *write = &writes[index];
    *write = (Write){change, follow_links(change->path), .lock = -1, .in_place = -1};
    write->folder = g_path_get_dirname(write->target);
    g_autofree char *real = lm_path_resolve(write->folder);
    for (int earlier = 0; earlier < index; earlier++) {
        g_autofree char *locked = lm_path_resolve(writes[earlier].folder);
        if (g_str_equal(locked, real))
            return;
    }
    write->lock = lock_folder(write->folder);
}

static void end(Write *write)
{
    if (write->temporary)
        unlink(write->temporary);
    if (write->in_place >= 0)
        close(write->in_place);
    if (write->lock >= 0)
        close(write->lock);
    g_free(write->temporary);
    g_free(write->folder);
    g_free(write->target);
}

static int write_all(int fd, const GString *bytes)
{
    for (gsize done = 0; done < bytes->len;) {
        const gssize count = write(fd, bytes->str + done, bytes->len - done);
        if (count < 0 && errno != EINTR)
            return errno;
        done += MAX(count, 0);
    }
    /* Pipes and terminals can be neither cut nor synced, and say so with EINVAL. */
    if (ftruncate(fd, (off_t)bytes->len) != 0 && errno != EINVAL)
        return errno;
    return fsync(fd) != 0 && errno != EINVAL ? errno : 0;
}

static gboolean copy_extended_attributes(int from, int to)
{
    g_autofree char *names = g_malloc(XATTR_LIST_MAX);
    g_autofree char *value = g_malloc(XATTR_SIZE_MAX);
    /* The folder may have given the new file an access list that the old one lacks. */
    fremovexattr(to, "system.posix_acl_access");
    const gssize size = flistxattr(from, names, XATTR_LIST_MAX);
    for (gssize at = 0; at < size; at += (gssize)strlen(names + at) + 1) {
        const gssize length = fgetxattr(from, names + at, value, XATTR_SIZE_MAX);
        if (length < 0 || fsetxattr(to, names + at, value, length, 0) != 0)
            return FALSE;
    }
    return TRUE;
}

/* False if the new file cannot be all that the old one is: only root may give a file away. */
static gboolean make_alike(int old, int fresh)
{
    struct stat status;
    return fstat(old, &status) == 0 && status.st_nlink == 1 &&
           fchown(fresh, status.st_uid, status.st_gid) == 0 &&
           copy_extended_attributes(old, fresh) && fchmod(fresh, status.st_mode & 07777) == 0;
}

/* Does all that is likely to fail, and changes nothing yet. The temporary file is written even for
 * a change in place, to show that the bytes fit and to hold them should the power fail. */
static int prepare(Write *write)
{
    const LmFileChange *change = write->change;
    if (!change->bytes)
        return access(write->folder, W_OK) == 0 ? 0 : errno;
    write->in_place = open(change->path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
    const gboolean exists = write->in_place >= 0;
    if (!exists && errno != ENOENT)
        return errno;
    /* Such as /dev/stdout, which must never be replaced. */
    if (exists && !g_file_test(change->path, G_FILE_TEST_IS_REGULAR))
        return 0;

    g_autofree char *name = g_build_filename(write->folder, TEMPORARY_PREFIX RANDOM_PART, NULL);
    const int fd = g_mkstemp_full(name, O_WRONLY | O_CLOEXEC, exists ? 0600 : 0666);
    if (fd < 0)
        return errno;
    write->temporary = g_steal_pointer(&name);
    int code = write_all(fd, change->bytes);
    if (code == 0 && exists && make_alike(write->in_place, fd)) {
        close(write->in_place);
        write->in_place = -1;
    } else if (code == 0 && exists &&
               fallocate(write->in_place, FALLOC_FL_KEEP_SIZE, 0, (off_t)change->bytes->len) != 0 &&
               (errno == ENOSPC || errno == EDQUOT)) {
        code = errno;
    }
    return close(fd) != 0 && code == 0 ? errno : code;
}

/* NULL stands for an absent file. */
static gboolean holds(const char *path, GBytes *bytes)
{
    return bytes ? lm_file_holds(path, bytes) : !g_file_test(path, G_FILE_TEST_EXISTS);
}

static int compare(Write *write)
{
    const LmFileChange *change = write->change;
    return !change->is_guarded || holds(change->path, change->old_bytes) ? 0 : CHANGED;
}

static int commit(Write *write)
{
    if (!write->change->bytes)
        return unlink(write->change->path) == 0 ? 0 : errno;
    if (write->in_place >= 0)
        return write_all(write->in_place, write->change->bytes);
    if (rename(write->temporary, write->target) != 0)
        return errno;
    g_clear_pointer(&write->temporary, g_free);
    return 0;
}

static gboolean for_each(int (*step)(Write *), Write *writes, int count, GError **error)
{
    for (Write *write = writes; write < writes + count; write++) {
        const int code = step(write);
        if (code != 0)
            return lm_file_fail_to_write(error, write->change->path, code);
    }
    return TRUE;
}

gboolean lm_files_write(const LmFileChange *changes, int count, GError **error)
{
    g_autofree Write *writes = g_new0(Write, count);
    for (int each = 0; each < count; each++)
        begin(writes, each, &changes[each]);
    const gboolean is_prepared = for_each(prepare, writes, count, error);
    g_autofree char *journal = is_prepared && count > 1 ? journal_record(changes, count) : NULL;
    /* Comparing comes last but one, which leaves other programs the least time to interfere. */
    const gboolean may_commit = is_prepared && for_each(compare, writes, count, error);
    const gboolean succeeds = may_commit && for_each(commit, writes, count, error);
    if (journal && (succeeds || !may_commit))
        unlink(journal);
    for (int each = count; each-- > 0;)
        end(&writes[each]);
    return succeeds;
}

/* False if it should be tried again later, such as when the disk is full. */
static gboolean finish(const GArray *changes)
{
    g_autoptr(GArray) missing = g_array_new(FALSE, FALSE, sizeof(LmFileChange));
    for (guint each = 0; each < changes->len; each++) {
        const LmFileChange *change = &g_array_index(changes, LmFileChange, each);
        /* A writer that is still alive holds the folder's lock, and is left to finish first. */
        g_autofree char *folder = g_path_get_dirname(change->path);
        const int lock = lock_folder(folder);
        if (lock >= 0)
            close(lock);
        g_autoptr(GBytes) wanted =
            change->bytes ? g_bytes_new_static(change->bytes->str, change->bytes->len) : NULL;
        if (holds(change->path, change->old_bytes))
            g_array_append_vals(missing, change, 1);
        else if (!holds(change->path, wanted))
            return TRUE;
    }
    return missing->len == 0 || missing->len == changes->len ||
           lm_files_write(&g_array_index(missing, LmFileChange, 0), (int)missing->len, NULL);
}

void lm_files_finish_interrupted(void)
{
    g_autoptr(GPtrArray) journals = journal_list();
    for (guint each = 0; each < journals->len; each++) {
        g_autoptr(GArray) changes = journal_read(journals->pdata[each]);
        if (finish(changes))
            unlink(journals->pdata[each]);
    }
}

gboolean lm_file_write(const char *path, const char *data, gsize length, GError **error)
{
    g_autoptr(GString) bytes = g_string_new_len(data, (gssize)length);
    return lm_files_write(&(LmFileChange){.path = path, .bytes = bytes}, 1, error);
}

gboolean lm_file_make_folder(const char *path, GError **error)
{
    return g_mkdir_with_parents(path, 0777) == 0 || lm_file_fail_to_write(error, path, errno);
}

gboolean lm_file_make_private_folder(const char *path, GError **error)
{
    return g_mkdir_with_parents(path, 0700) == 0 || lm_file_fail_to_write(error, path, errno);
}

gboolean lm_key_file_write(GKeyFile *file, const char *path, GError **error)
{
    gsize length = 0;
    g_autofree char *text = g_key_file_to_data(file, &length, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    return lm_file_make_private_folder(folder, error) && lm_file_write(path, text, length, error);
}
