#include "ui/maze/play-mode.h"

#include "ui/maze/page-parts.h"

static const struct {
    guint keys[4];
    const char *action;
    const char *direction;
} bindings[] = {
    {{GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_KP_8, GDK_KEY_w}, "level.play-steer", "up"},
    {{GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_KP_4, GDK_KEY_a}, "level.play-steer", "left"},
    {{GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_KP_2, GDK_KEY_s}, "level.play-steer", "down"},
    {{GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_KP_6, GDK_KEY_d}, "level.play-steer", "right"},
    {{GDK_KEY_x, GDK_KEY_KP_Begin, GDK_KEY_KP_5}, "level.play-steer", "stop"},
    {{GDK_KEY_space, GDK_KEY_p}, "level.play-pause", NULL},
    {{GDK_KEY_period}, "level.play-step", NULL},
    {{GDK_KEY_Page_Up}, "level.play-back", NULL},
    {{GDK_KEY_Page_Down}, "level.play-ahead", NULL},
    {{GDK_KEY_t}, "level.play-targets", NULL},
    {{GDK_KEY_f}, "level.play-fast", NULL},
    {{GDK_KEY_r}, "level.play-restart", NULL},
    {{GDK_KEY_Escape}, "level.play-test", NULL},
};

static void play_from(GtkWidget *canvas, LmPoint cell)
{
    gtk_widget_activate_action(canvas, "level.play-from", "(ii)", cell.x, cell.y);
}

static void on_click(GtkWidget *canvas, G_GNUC_UNUSED int presses, double x, double y)
{
    if (ed_canvas_is_playing(ED_CANVAS(canvas)))
        play_from(canvas, ed_viewport_cell_at(ed_canvas_get_viewport(ED_CANVAS(canvas)), x, y));
}

static gboolean on_key(GtkWidget *canvas, guint key, guint code, GdkModifierType modifiers)
{
    if (key == GDK_KEY_F5 && (modifiers & GDK_SHIFT_MASK)) {
        play_from(canvas, ed_canvas_get_cursor(ED_CANVAS(canvas)));
        return GDK_EVENT_STOP;
    }
    /* Space also presses a button that has the focus. */
    if (key == 0 || !ed_canvas_is_playing(ED_CANVAS(canvas)) ||
        modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) ||
        (key == GDK_KEY_space && !gtk_widget_is_focus(canvas)))
        return GDK_EVENT_PROPAGATE;
    key = gdk_keyval_to_lower(ed_key_as_latin(key, code));
    for (gsize i = 0; i < G_N_ELEMENTS(bindings); i++) {
        const guint *keys = bindings[i].keys;
        const char *direction = bindings[i].direction;
        if (key == keys[0] || key == keys[1] || key == keys[2] || key == keys[3]) {
            gtk_widget_activate_action(canvas, bindings[i].action, direction ? "s" : NULL,
                                       direction);
            return GDK_EVENT_STOP;
        }
    }
    return GDK_EVENT_PROPAGATE;
}

void ed_play_keys_attach(EdView *view, EdCanvas *canvas)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key), canvas, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(view), keys);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_click), canvas);
    gtk_widget_add_controller(GTK_WIDGET(canvas), GTK_EVENT_CONTROLLER(click));
}
