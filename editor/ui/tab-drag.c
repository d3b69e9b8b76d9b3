#include "ui/tab-drag.h"

#include <adwaita.h>

#define ENDED_KEY "ed-ended"

enum {
    PATIENCE_MS = 500
};

static void note_end(GObject *drag)
{
    g_object_set_data(drag, ENDED_KEY, drag);
}

static void end_if_stuck(gpointer data)
{
    g_autoptr(GObject) drag = data;
    if (!g_object_get_data(drag, ENDED_KEY))
        g_signal_emit_by_name(drag, "cancel", GDK_DRAG_CANCEL_NO_TARGET);
}

static gboolean on_dropped(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
                           const GValue *values, G_GNUC_UNUSED gpointer unused)
{
    GdkDrag *drag = g_value_get_object(values);
    if (gdk_content_formats_contain_gtype(gdk_drag_get_formats(drag), ADW_TYPE_TAB_PAGE)) {
        g_signal_connect(drag, "dnd-finished", G_CALLBACK(note_end), NULL);
        g_signal_connect(drag, "cancel", G_CALLBACK(note_end), NULL);
        g_timeout_add_once(PATIENCE_MS, end_if_stuck, g_object_ref(drag));
    }
    return TRUE;
}

void ed_tab_drag_guard(void)
{
    const GTypeClass *class = g_type_class_ref(GDK_TYPE_DRAG);
    g_signal_add_emission_hook(g_signal_lookup("drop-performed", G_TYPE_FROM_CLASS(class)), 0,
                               on_dropped, NULL, NULL);
}
