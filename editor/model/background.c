#include "model/background.h"

#include <sys/resource.h>

enum {
    NICENESS = 15
};

static gpointer run(gpointer data)
{
    g_autoptr(GTask) task = data;
#ifdef __linux__
    /* Elsewhere this would slow the whole process. */
    setpriority(PRIO_PROCESS, 0, NICENESS);
#endif
    const EdBackgroundStep work = (EdBackgroundStep)g_task_get_source_tag(task);
    work(task, g_task_get_task_data(task));
    g_task_return_boolean(task, TRUE);
    return NULL;
}

GTask *ed_background_start(EdBackgroundStep work, gpointer job, GDestroyNotify free_job)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    GTask *task = g_task_new(NULL, cancellable, NULL, NULL);
    g_task_set_task_data(task, job, free_job);
    g_task_set_source_tag(task, work);
    /* A thread cannot take its priority back, so one from GTask's shared pool will not do. */
    g_thread_unref(g_thread_new("background", run, g_object_ref(task)));
    return task;
}

static void on_told(GObject *task, GAsyncResult *result, gpointer tell)
{
    if (g_task_propagate_boolean(G_TASK(result), NULL))
        ((EdBackgroundStep)tell)(G_TASK(task), g_task_get_task_data(G_TASK(task)));
}

void ed_background_tell(GTask *task, EdBackgroundStep tell)
{
    g_autoptr(GTask) news = g_task_new(task, g_task_get_cancellable(task), on_told, tell);
    g_task_return_boolean(news, TRUE);
}

gboolean ed_background_goes_on(G_GNUC_UNUSED double share, void *task)
{
    return !g_cancellable_is_cancelled(g_task_get_cancellable(task));
}

void ed_background_stop(GTask *task)
{
    g_cancellable_cancel(g_task_get_cancellable(task));
    g_object_unref(task);
}
