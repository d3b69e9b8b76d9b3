#include "model/history.h"

#define SAVED_STATE_LOST G_MAXUINT

/* A step is a GPtrArray of LmPatch, which are applied from last to first. */
struct EdHistory {
    GPtrArray *undo;
    GPtrArray *redo;
    guint saved_depth; /* the length of `undo` at which the source equals the disk */
    gboolean step_is_open;
};

static GPtrArray *step_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)lm_patch_free);
}

EdHistory *ed_history_new(void)
{
    EdHistory *history = g_new0(EdHistory, 1);
    history->undo = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    history->redo = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    return history;
}

void ed_history_free(EdHistory *history)
{
    g_ptr_array_unref(history->undo);
    g_ptr_array_unref(history->redo);
    g_free(history);
}

static void begin_step(EdHistory *history)
{
    if (history->saved_depth > history->undo->len)
        history->saved_depth = SAVED_STATE_LOST;
    g_ptr_array_set_size(history->redo, 0);
    g_ptr_array_add(history->undo, step_new());
    history->step_is_open = TRUE;
}

void ed_history_apply(EdHistory *history, const LmPatch *patch, LmSource *source)
{
    if (!history->step_is_open)
        begin_step(history);
    g_ptr_array_add(history->undo->pdata[history->undo->len - 1], lm_patch_apply(patch, source));
}

void ed_history_end_step(EdHistory *history)
{
    history->step_is_open = FALSE;
}

gboolean ed_history_can_undo(const EdHistory *history)
{
    return history->undo->len > 0;
}

gboolean ed_history_can_redo(const EdHistory *history)
{
    return history->redo->len > 0;
}

static gboolean move_step(GPtrArray *from, GPtrArray *to, LmSource *source)
{
    if (from->len == 0)
        return FALSE;
    g_autoptr(GPtrArray) step = g_ptr_array_steal_index(from, from->len - 1);
    GPtrArray *inverse = step_new();
    for (guint i = step->len; i > 0; i--)
        g_ptr_array_add(inverse, lm_patch_apply(step->pdata[i - 1], source));
    g_ptr_array_add(to, inverse);
    return TRUE;
}

gboolean ed_history_undo(EdHistory *history, LmSource *source)
{
    ed_history_end_step(history);
    return move_step(history->undo, history->redo, source);
}

gboolean ed_history_redo(EdHistory *history, LmSource *source)
{
    ed_history_end_step(history);
    return move_step(history->redo, history->undo, source);
}

void ed_history_mark_saved(EdHistory *history)
{
    ed_history_end_step(history);
    history->saved_depth = history->undo->len;
}

void ed_history_mark_unsaved(EdHistory *history)
{
    history->saved_depth = SAVED_STATE_LOST;
}

gboolean ed_history_is_modified(const EdHistory *history)
{
    return history->saved_depth != history->undo->len;
}
