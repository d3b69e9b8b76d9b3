#include "model/files/recovery.h"

#include "model/files/snapshot.h"
#include "store/install.h"
#include "store/write.h"

#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define SUFFIX ".recovery"

enum {
    COPY_DELAY_MS = 500
};

/* Only the writing thread touches a slot once it has had a job. */
typedef struct {
    char *path;
    char *lock_path;
    int lock; /* a descriptor, or -1 */
    gboolean has_complained;
} Slot;

typedef enum {
    JOB_WRITE,
    JOB_CLEAR,
    JOB_DISCARD,
    JOB_RELEASE,
} JobType;

typedef struct {
    JobType type;
    Slot *slot;
    EdSnapshot *snapshot;
} Job;

struct EdRecovery {
    EdDocument *document;
    Slot *slot; /* NULL until there is something to keep */
    guint timer;
};

static GThreadPool *writer;

static char *folder_path(void)
{
    return lm_install_state_path("recovery");
}

static Slot *slot_new(const char *name)
{
    g_autofree char *folder = folder_path();
    Slot *slot = g_new0(Slot, 1);
    slot->path = g_build_filename(folder, name, NULL);
    slot->lock_path = g_strconcat(slot->path, ".lock", NULL);
    slot->lock = -1;
    return slot;
}

static gboolean slot_lock(Slot *slot)
{
    if (slot->lock >= 0)
        return TRUE;
    const int lock = open(slot->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0)
        slot->lock = lock;
    else if (lock >= 0)
        close(lock);
    return slot->lock >= 0;
}

static void slot_free(Slot *slot)
{
    if (slot->lock >= 0) {
        if (!g_file_test(slot->path, G_FILE_TEST_EXISTS))
            g_unlink(slot->lock_path);
        close(slot->lock);
    }
    g_free(slot->path);
    g_free(slot->lock_path);
    g_free(slot);
}

static void slot_write(Slot *slot, const EdSnapshot *snapshot)
{
    g_autofree char *folder = folder_path();
    if (lm_file_make_private_folder(folder, NULL) && slot_lock(slot) &&
        ed_snapshot_save(snapshot, slot->path))
        return;
    if (!slot->has_complained) {
        g_autofree char *shown = lm_printable(folder);
        g_printerr(_("mazekit-edit: cannot write to %s, so a crash would lose unsaved changes\n"),
                   shown);
    }
    slot->has_complained = TRUE;
}

static void run_job(gpointer data, G_GNUC_UNUSED gpointer unused)
{
    g_autofree Job *job = data;
    g_autoptr(EdSnapshot) snapshot = job->snapshot;
    if (job->type == JOB_WRITE)
        slot_write(job->slot, snapshot);
    if (job->type == JOB_CLEAR || job->type == JOB_DISCARD)
        g_unlink(job->slot->path);
    if (job->type == JOB_DISCARD || job->type == JOB_RELEASE)
        slot_free(job->slot);
}

static void queue_job(JobType type, Slot *slot, EdSnapshot *snapshot)
{
    if (!slot)
        return;
    if (!writer)
        writer = g_thread_pool_new(run_job, NULL, 1, FALSE, NULL);
    const Job job = {type, slot, snapshot};
    g_thread_pool_push(writer, g_memdup2(&job, sizeof job), NULL);
}

static void write_copy(gpointer data)
{
    EdRecovery *recovery = data;
    recovery->timer = 0;
    if (!recovery->slot) {
        g_autofree char *id = g_uuid_string_random();
        g_autofree char *name = g_strconcat(id, SUFFIX, NULL);
        recovery->slot = slot_new(name);
    }
    queue_job(JOB_WRITE, recovery->slot, ed_document_take_snapshot(recovery->document));
}

/* A running timer is left alone, or steady drawing would never be copied. */
static void on_change(EdRecovery *recovery)
{
    if (!ed_document_is_modified(recovery->document)) {
        g_clear_handle_id(&recovery->timer, g_source_remove);
        queue_job(JOB_CLEAR, recovery->slot, NULL);
    } else if (recovery->timer == 0) {
        recovery->timer = g_timeout_add_once(COPY_DELAY_MS, write_copy, recovery);
    }
}

EdRecovery *ed_recovery_new(EdDocument *document)
{
    EdRecovery *recovery = g_new0(EdRecovery, 1);
    recovery->document = g_object_ref(document);
    g_signal_connect_swapped(document, "edited", G_CALLBACK(on_change), recovery);
    g_signal_connect_swapped(document, "saved", G_CALLBACK(on_change), recovery);
    g_signal_connect_swapped(document, "state-changed", G_CALLBACK(on_change), recovery);
    on_change(recovery);
    return recovery;
}

static void finish(EdRecovery *recovery, JobType last_job)
{
    g_clear_handle_id(&recovery->timer, g_source_remove);
    g_signal_handlers_disconnect_by_data(recovery->document, recovery);
    queue_job(last_job, recovery->slot, NULL);
    g_object_unref(recovery->document);
    g_free(recovery);
}

void ed_recovery_discard(EdRecovery *recovery)
{
    finish(recovery, JOB_DISCARD);
}

void ed_recovery_release(EdRecovery *recovery)
{
    finish(recovery, JOB_RELEASE);
}

/* A copy that cannot be read, perhaps from a later version, stays where it is. */
static EdRecovery *claim(const char *name)
{
    Slot *slot = slot_new(name);
    g_autoptr(EdSnapshot) snapshot = slot_lock(slot) ? ed_snapshot_load(slot->path) : NULL;
    if (!snapshot) {
        slot_free(slot);
        return NULL;
    }
    g_autoptr(EdDocument) document = ed_document_new_from_snapshot(snapshot);
    EdRecovery *recovery = ed_recovery_new(document);
    g_clear_handle_id(&recovery->timer, g_source_remove);
    recovery->slot = slot;
    if (ed_document_is_modified(document))
        return recovery;
    ed_recovery_discard(recovery);
    return NULL;
}

GPtrArray *ed_recovery_claim_all(void)
{
    GPtrArray *claimed = g_ptr_array_new();
    g_autofree char *path = folder_path();
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        EdRecovery *recovery = g_str_has_suffix(name, SUFFIX) ? claim(name) : NULL;
        if (recovery)
            g_ptr_array_add(claimed, recovery);
    }
    return claimed;
}

EdDocument *ed_recovery_get_document(const EdRecovery *recovery)
{
    return recovery->document;
}

void ed_recovery_flush(void)
{
    if (writer)
        g_thread_pool_free(g_steal_pointer(&writer), FALSE, TRUE);
}
