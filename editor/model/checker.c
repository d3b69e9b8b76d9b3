#include "model/checker.h"

#include "play/check.h"

#include <gio/gio.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    INSTANT_CHECK_BYTES = 32 << 10,
    /* Each fix is tried before it is offered, which costs another check. */
    INSTANT_FIX_BYTES = 2 << 10,
    BACKGROUND_DELAY_MS = 120,
    VAST_BYTES = 256 << 10,
};

struct EdChecker {
    const LmSource *source;
    LmReport *report;
    gboolean has_report; /* until then `report` is an empty stand-in */
    gboolean is_current;
    guint timer;
    GCancellable *running; /* cancelled once its text is out of date */
    void (*on_report)(gpointer data);
    gpointer data;
};

static gsize size_of(const LmSource *source)
{
    return source->files[LM_FILE_MAIN].content->len + source->files[LM_FILE_CONFIG].content->len;
}

static void take_report(EdChecker *checker, LmReport *report)
{
    g_autoptr(LmReport) old = checker->report;
    checker->report = report;
    checker->has_report = checker->is_current = TRUE;
    if (old)
        checker->on_report(checker->data);
}

static void check_copy(GTask *task, G_GNUC_UNUSED gpointer object, gpointer source,
                       G_GNUC_UNUSED GCancellable *cancellable)
{
    g_task_return_pointer(task,
                          lm_source_check(source, &(LmCheckOptions){.fixes = TRUE, .policy = TRUE}),
                          (GDestroyNotify)lm_report_free);
}

/* A cancelled task yields no report, and `checker` may be gone by then. */
static void on_copy_checked(G_GNUC_UNUSED GObject *object, GAsyncResult *result, gpointer checker)
{
    LmReport *report = g_task_propagate_pointer(G_TASK(result), NULL);
    if (report)
        take_report(checker, report);
}

/* glibc raises this limit with each large block that is freed, and then every thread that once
 * worked on a vast map keeps the memory of its tables. A fixed limit makes frames dearer, so
 * smaller maps do without. */
static void give_back_large_blocks(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
}

static void check_in_background(gpointer data)
{
    EdChecker *checker = data;
    checker->timer = 0;
    checker->running = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, checker->running, on_copy_checked, checker);
    g_task_set_task_data(task, lm_source_copy(checker->source), (GDestroyNotify)lm_source_free);
    g_task_run_in_thread(task, check_copy);
}

static void check_now(gpointer data)
{
    EdChecker *checker = data;
    const LmCheckOptions options = {.fixes = size_of(checker->source) <= INSTANT_FIX_BYTES,
                                    .policy = TRUE};
    LmReport *report = lm_source_check(checker->source, &options);
    checker->timer = 0;
    if (!options.fixes && report->diagnostics->len > 0)
        checker->timer = g_timeout_add_once(BACKGROUND_DELAY_MS, check_in_background, checker);
    take_report(checker, report);
}

static void cancel(EdChecker *checker)
{
    g_clear_handle_id(&checker->timer, g_source_remove);
    g_cancellable_cancel(checker->running);
    g_clear_object(&checker->running);
}

EdChecker *ed_checker_new(const LmSource *source, void (*on_report)(gpointer data), gpointer data)
{
    EdChecker *checker = g_new(EdChecker, 1);
    *checker = (EdChecker){.source = source, .on_report = on_report, .data = data};
    if (size_of(source) <= INSTANT_CHECK_BYTES) {
        check_now(checker);
    } else {
        checker->report = lm_report_new(NULL);
        ed_checker_restart(checker);
    }
    return checker;
}

void ed_checker_free(EdChecker *checker)
{
    cancel(checker);
    lm_report_free(checker->report);
    g_free(checker);
}

void ed_checker_restart(EdChecker *checker)
{
    cancel(checker);
    checker->is_current = FALSE;
    if (size_of(checker->source) >= VAST_BYTES)
        give_back_large_blocks();
    if (size_of(checker->source) <= INSTANT_CHECK_BYTES)
        checker->timer = g_timeout_add_once(0, check_now, checker);
    else
        checker->timer = g_timeout_add_once(BACKGROUND_DELAY_MS, check_in_background, checker);
}

const LmReport *ed_checker_get_report(const EdChecker *checker)
{
    return checker->report;
}

gboolean ed_checker_has_report(const EdChecker *checker)
{
    return checker->has_report;
}

gboolean ed_checker_is_current(const EdChecker *checker)
{
    return checker->is_current;
}

void ed_checker_hurry(EdChecker *checker)
{
    if (checker->is_current || size_of(checker->source) > INSTANT_CHECK_BYTES)
        return;
    cancel(checker);
    check_now(checker);
}
