#include "walk.h"

#include "store/find.h"
#include "store/pack.h"

#include <unistd.h>

enum {
    /* Waking a thread costs more than checking one level, so they are handed over in batches. */
    BATCH_SIZE = 32,
};

typedef struct {
    LmFound found;
    void *result;
    char *identity; /* equal for two spellings of one level; NULL if there is no other */
} Job;

typedef struct {
    int count;
    gboolean is_done; /* guarded by the walk's lock */
    Job jobs[BATCH_SIZE];
} Batch;

typedef struct {
    const Walker *walker;
    gboolean has_several_paths;
    int threads;
    GThreadPool *pool;     /* NULL until a second batch shows that there is work for it */
    GQueue batches;        /* not yet delivered; the last is still being filled */
    GHashTable *delivered; /* identities, and the folders of projects */
    GMutex lock;
    GCond batch_done;
} Walk;

/* The map's own link is not resolved: two levels may share a map and differ in configuration. */
static char *identify(const LmSource *source)
{
    g_autofree char *real = lm_address_key(lm_source_address(source));
    g_autofree char *name = g_path_get_basename(source->files[LM_FILE_MAIN].path);
    return g_build_filename(real, name, NULL);
}

static void perform(gpointer work, gpointer data)
{
    Batch *batch = work;
    Walk *walk = data;
    for (Job *job = batch->jobs; job < batch->jobs + batch->count; job++) {
        LmFound *found = &job->found;
        g_autoptr(LmSource) source =
            found->type == LM_FOUND_PACK ? lm_pack_open(found->path, &found->error)
            : found->path                ? lm_found_open(found)
                          : lm_source_open_stream(STDIN_FILENO, "<stdin>", &found->error);
        if (!source)
            continue;
        job->identity = walk->has_several_paths || found->is_linked ? identify(source) : NULL;
        job->result = walk->walker->work(source, walk->walker->context);
    }
    g_mutex_lock(&walk->lock);
    batch->is_done = TRUE;
    g_cond_signal(&walk->batch_done);
    g_mutex_unlock(&walk->lock);
}

/* False if the oldest batch is not done and `waits` is not set. */
static gboolean deliver_oldest(Walk *walk, gboolean waits)
{
    const Walker *walker = walk->walker;
    Batch *batch = g_queue_peek_head(&walk->batches);
    g_mutex_lock(&walk->lock);
    while (waits && !batch->is_done)
        g_cond_wait(&walk->batch_done, &walk->lock);
    const gboolean is_done = batch->is_done;
    g_mutex_unlock(&walk->lock);
    if (!is_done)
        return FALSE;
    for (Job *job = batch->jobs; job < batch->jobs + batch->count; job++) {
        if (job->found.error)
            walker->fail(job->found.error, walker->context);
        else if (!job->identity || g_hash_table_add(walk->delivered, job->identity))
            walker->deliver(job->result, walker->context);
        g_clear_pointer(&job->result, walker->free_result);
        lm_found_clear(&job->found);
    }
    g_free(g_queue_pop_head(&walk->batches));
    return TRUE;
}

/* Where threads cannot start, this one does the work. */
static void submit(Walk *walk, Batch *batch, gboolean more_follow)
{
    if (more_follow && walk->threads > 1 && !walk->pool)
        walk->pool = g_thread_pool_new(perform, walk, walk->threads, TRUE, NULL);
    if (walk->pool && g_thread_pool_get_num_threads(walk->pool) > 0)
        g_thread_pool_push(walk->pool, batch, NULL);
    else
        perform(batch, walk);
}

static void add_job(LmFound *found, void *data)
{
    Walk *walk = data;
    /* Every named file of a project announces it. */
    if (found->type == LM_FOUND_PROJECT && found->project &&
        !g_hash_table_add(walk->delivered, g_strdup(found->project->folder))) {
        lm_found_clear(found);
        return;
    }
    Batch *batch = g_queue_peek_tail(&walk->batches);
    const gboolean is_slow = walk->walker->is_slow ||
                             (found->project && found->project->options.prove) ||
                             found->options.policy.demands[LM_POLICY_HARDNESS].origin;
    if (batch->count >= (is_slow ? 1 : BATCH_SIZE)) {
        submit(walk, batch, TRUE);
        batch = g_new0(Batch, 1);
        g_queue_push_tail(&walk->batches, batch);
        while (deliver_oldest(walk, FALSE)) {
        }
    }
    batch->jobs[batch->count++].found = *found;
}

void walk_levels(const char *const *paths, int jobs, const Walker *walker)
{
    g_autoptr(GHashTable) delivered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Walk walk = {walker, paths[0] && paths[1], MIN(jobs, (int)g_get_num_processors()),
                 .delivered = delivered};
    g_mutex_init(&walk.lock);
    g_cond_init(&walk.batch_done);
    g_queue_push_tail(&walk.batches, g_new0(Batch, 1));
    for (gboolean has_stdin = FALSE; *paths; paths++) {
        const gboolean is_stdin = g_str_equal(*paths, "-");
        if (!is_stdin)
            lm_levels_search(*paths, FALSE, add_job, &walk);
        else if (!has_stdin)
            add_job(&(LmFound){0}, &walk);
        has_stdin |= is_stdin;
    }
    submit(&walk, g_queue_peek_tail(&walk.batches), FALSE);
    while (walk.batches.length > 0)
        deliver_oldest(&walk, TRUE);
    if (walk.pool)
        g_thread_pool_free(walk.pool, FALSE, TRUE);
    g_cond_clear(&walk.batch_done);
    g_mutex_clear(&walk.lock);
}
