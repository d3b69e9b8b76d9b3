#include "view/screen.h"

#include <glib/gi18n-lib.h>

struct ScreenStack {
    GPtrArray *screens;
    gboolean too_small;
    gboolean ascii;
};

static void destroy_screen(gpointer data)
{
    Screen *screen = data;
    screen->class->destroy(screen);
}

ScreenStack *screen_stack_new(void)
{
    ScreenStack *stack = g_new0(ScreenStack, 1);
    stack->screens = g_ptr_array_new_with_free_func(destroy_screen);
    return stack;
}

void screen_stack_free(ScreenStack *stack)
{
    if (!stack)
        return;
    /* From the top, since a screen may borrow from those below it. */
    while (stack->screens->len > 0)
        g_ptr_array_remove_index(stack->screens, stack->screens->len - 1);
    g_ptr_array_unref(stack->screens);
    g_free(stack);
}

void screen_stack_push(ScreenStack *stack, Screen *screen)
{
    screen->stack = stack;
    g_ptr_array_add(stack->screens, screen);
}

gboolean screen_stack_is_empty(const ScreenStack *stack)
{
    return stack->screens->len == 0;
}

void screen_stack_close_from(ScreenStack *stack, guint kept)
{
    for (guint i = kept; i < stack->screens->len; i++)
        ((Screen *)stack->screens->pdata[i])->closed = TRUE;
}

void screen_stack_set_ascii(ScreenStack *stack, gboolean ascii)
{
    stack->ascii = ascii;
}

static Screen *top(const ScreenStack *stack)
{
    return screen_stack_is_empty(stack) ? NULL : stack->screens->pdata[stack->screens->len - 1];
}

static void drop_closed(ScreenStack *stack)
{
    for (const Screen *screen = top(stack); screen && screen->closed; screen = top(stack))
        g_ptr_array_remove_index(stack->screens, stack->screens->len - 1);
}

/* An update may change which screen is on top, and the new one has a deadline of its own. */
static gint64 update(ScreenStack *stack, gint64 now)
{
    for (Screen *screen = top(stack); screen; screen = top(stack)) {
        const gint64 deadline =
            screen->class->update ? screen->class->update(screen, now) : CLOCK_NEVER;
        const gboolean settled = !screen->closed && top(stack) == screen;
        drop_closed(stack);
        if (settled)
            return deadline;
    }
    return CLOCK_NEVER;
}

void screen_stack_press(ScreenStack *stack, Press press, gint64 now)
{
    /* A screen that takes no keys is about to give way to one that does. */
    if (top(stack) && !top(stack)->class->request)
        update(stack, now);
    Screen *screen = top(stack);
    const Request request = keymap_request(press);
    if (!screen || (stack->too_small && request != REQUEST_QUIT))
        return;
    const gboolean is_typed =
        !stack->too_small && screen->class->press && screen->class->press(screen, press, now);
    if (!is_typed && request != REQUEST_NONE)
        screen->class->request(screen, request, now);
    drop_closed(stack);
}

void screen_stack_interrupt(ScreenStack *stack, gint64 now)
{
    Screen *screen = top(stack);
    if (screen && screen->class->interrupt)
        screen->class->interrupt(screen, now);
}

static void draw(const ScreenStack *stack, Surface *surface)
{
    Screen *const *screens = (Screen *const *)stack->screens->pdata;
    int first = (int)stack->screens->len - 1;
    while (first > 0 && screens[first]->class->is_overlay)
        first--;
    for (guint i = MAX(first, 0); i < stack->screens->len; i++) {
        if (screens[i]->class->draw)
            screens[i]->class->draw(screens[i], surface);
    }
}

static void draw_size_notice(Surface *surface)
{
    g_autofree char *needed =
        g_strdup_printf(_("Needs %dx%d or more"), SCREEN_MIN_WIDTH, SCREEN_MIN_HEIGHT);
    const int y = MAX(surface->height - 2, 0) / 2;
    surface_write_centered(surface, y, _("Terminal too small"), STYLE_STRONG);
    surface_write_centered(surface, y + 1, needed, STYLE_TEXT);
}

gint64 screen_stack_frame(ScreenStack *stack, Surface *surface, gint64 now)
{
    stack->too_small = surface->width < SCREEN_MIN_WIDTH || surface->height < SCREEN_MIN_HEIGHT;
    if (stack->too_small)
        screen_stack_interrupt(stack, now);
    const gint64 deadline = update(stack, now);
    const Glyphs *own_glyphs = surface->glyphs;
    if (stack->ascii)
        surface->glyphs = &glyphs_ascii;
    surface_erase(surface);
    if (stack->too_small)
        draw_size_notice(surface);
    else
        draw(stack, surface);
    surface->glyphs = own_glyphs;
    return deadline;
}
