#include "viewmodel/flow.h"

#include <glib/gi18n-lib.h>

void flow_init(Flow *flow)
{
    *flow = (Flow){.problems = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GError) error = NULL;
    if (!settings_load(&flow->settings, &error))
        flow_add_problem(flow, error->message);
    flow->difficulty = (LmDifficulty)flow->settings.values[SETTING_DIFFICULTY];
}

void flow_clear(Flow *flow)
{
    g_clear_pointer(&flow->config, g_free);
    g_clear_pointer(&flow->folder, g_free);
    g_clear_pointer(&flow->last_level, g_free);
    g_clear_pointer(&flow->summary, g_free);
    g_clear_pointer(&flow->problems, g_ptr_array_unref);
}

void flow_set_path(char **field, const char *path)
{
    char *copy = g_strdup(path);
    g_free(*field);
    *field = copy;
}

void flow_add_problem(Flow *flow, const char *message)
{
    if (!g_ptr_array_find_with_equal_func(flow->problems, message, g_str_equal, NULL))
        g_ptr_array_add(flow->problems, g_strdup(message));
}

const char *flow_difficulty_label(LmDifficulty difficulty)
{
    static const char *const labels[LM_DIFFICULTY_COUNT] = {N_("Easy"), N_("Normal"), N_("Hard")};
    return _(labels[difficulty]);
}
