#include "batch.h"

#include "level.h"
#include "play/check.h"
#include "progress.h"
#include "store/find.h"
#include "walk.h"

enum {
    STEPS_IN_AN_ITEM = 1000
};

typedef struct {
    const GPtrArray *items;
    BatchWork work;
    const void *context;
    guint threads_for_each;
    LmProgress progress;
    gint next;  /* these three are atomic */
    gint steps; /* done, of all items */
    gint is_stopped;
} Batch;

typedef struct {
    Batch *batch;
    int steps;
} Task;

static gboolean report(double share, void *data)
{
    Task *task = data;
    Batch *batch = task->batch;
    const int added = MAX((int)(share * STEPS_IN_AN_ITEM) - task->steps, 0);
    task->steps += added;
    const double steps = g_atomic_int_add(&batch->steps, added) + added;
    if (!batch->progress.report(steps / STEPS_IN_AN_ITEM / batch->items->len, batch->progress.data))
        g_atomic_int_set(&batch->is_stopped, TRUE);
    return !g_atomic_int_get(&batch->is_stopped);
}

static gpointer work_through(gpointer data)
{
    Batch *batch = data;
    for (guint index; !g_atomic_int_get(&batch->is_stopped) &&
                      (index = (guint)g_atomic_int_add(&batch->next, 1)) < batch->items->len;) {
        Task task = {batch, 0};
        batch->work(batch->items->pdata[index],
                    &(BatchShare){batch->threads_for_each, {report, &task}}, batch->context);
        report(1, &task);
    }
    return NULL;
}

gboolean batch_run(const GPtrArray *items, const char *label, guint jobs, BatchWork work,
                   const void *context)
{
    const guint threads = jobs > 0 ? jobs : g_get_num_processors();
    const guint workers = CLAMP(items->len, 1, threads);
    Batch batch = {items, work, context, (threads + workers - 1) / workers,
                   .progress = progress_begin(label)};
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (GThread *thread; others->len + 1 < workers &&
                          (thread = g_thread_try_new("batch", work_through, &batch, NULL));)
        g_ptr_array_add(others, thread);
    work_through(&batch);
    for (guint each = 0; each < others->len; each++)
        g_thread_join(others->pdata[each]);
    progress_end();
    return !batch.is_stopped;
}

Status batch_worse(Status first, Status second)
{
    static const int ranks[] = {
        [STATUS_OK] = 0, [STATUS_UNKNOWN] = 1, [STATUS_FAULT] = 2, [STATUS_TROUBLE] = 3};
    return ranks[second] > ranks[first] ? second : first;
}

void batch_take_current_folder(GStrv *paths)
{
    g_strfreev(*paths);
    *paths = g_strdupv((char *[]){(char *)".", NULL});
}

gboolean batch_is_wanted(char *const *paths)
{
    if (paths[1] || lm_path_names_many(paths[0]))
        return TRUE;
    g_auto(LmPathInfo) info = lm_path_identify(paths[0]);
    g_autoptr(LmSource) source =
        info.section && info.maze == 0 ? lm_source_open(paths[0], NULL) : NULL;
    if (source && source->passed_over > 0)
        return TRUE;
    g_autoptr(GPtrArray) inner =
        lm_folder_is_level(info.folder, &info.files) ? NULL : lm_levels_find(paths[0]);
    return inner && inner->len > 0;
}

typedef struct {
    GPtrArray *levels;
    const SharedOptions *options;
    gboolean compiles;
    Status status;
} Gathering;

static void free_level(gpointer data)
{
    BatchLevel *level = data;
    if (level->result)
        level->free_result(level->result);
    lm_level_free(level->level);
    lm_source_free(level->source);
    g_free(level);
}

static void *copy_source(LmSource *source, G_GNUC_UNUSED const void *context)
{
    return lm_source_copy(source);
}

static void add_level(const void *source, void *context)
{
    Gathering *gathering = context;
    if (!((const LmSource *)source)->kind->compile || lm_source_is_only_misnamed(source))
        return;
    BatchLevel *level = g_new0(BatchLevel, 1);
    level->source = lm_source_copy(source);
    g_ptr_array_add(gathering->levels, level);
    Status status = STATUS_TROUBLE;
    if (!gathering->compiles)
        return;
    if (level_take_config(level->source, lm_source_show(level->source), gathering->options->config))
        level->level = level_compile(level->source, lm_source_show(level->source),
                                     gathering->options->difficulty, &status);
    if (!level->level)
        gathering->status = batch_worse(gathering->status, status);
}

static void note_failure(const GError *error, void *context)
{
    console_complain("%s", error->message);
    ((Gathering *)context)->status = STATUS_TROUBLE;
}

GPtrArray *batch_gather(char *const *paths, const SharedOptions *options, gboolean compiles,
                        Status *status)
{
    Gathering gathering = {g_ptr_array_new_with_free_func(free_level), options, compiles, *status};
    const Walker walker = {copy_source, add_level, note_failure, (GDestroyNotify)lm_source_free,
                           .context = &gathering};
    walk_levels((const char *const *)paths, 1, &walker);
    if (gathering.levels->len == 0 && gathering.status != STATUS_TROUBLE)
        console_complain(_("found no level in %s"), paths[0]);
    *status = gathering.levels->len > 0 ? gathering.status : STATUS_TROUBLE;
    return gathering.levels;
}
