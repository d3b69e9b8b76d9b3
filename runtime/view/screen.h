/* The interface of every view that fills or covers the terminal, and the stack that holds them. */
#pragma once

#include "view/keymap.h"
#include "view/surface.h"
#include "viewmodel/clock.h"

enum {
    SCREEN_MIN_WIDTH = 24,
    SCREEN_MIN_HEIGHT = 7
};

typedef struct Screen Screen;
typedef struct ScreenStack ScreenStack;

/* Only the top screen gets requests and time. All but `destroy` may be NULL. */
typedef struct {
    gboolean is_overlay; /* drawn over the screen below it */
    /* For typing: sees a key first, and returns false to have it made a request. */
    gboolean (*press)(Screen *screen, Press press, gint64 now);
    void (*request)(Screen *screen, Request request, gint64 now);
    /* Returns when to call again, or CLOCK_NEVER. */
    gint64 (*update)(Screen *screen, gint64 now);
    /* The player cannot see the screen for now. */
    void (*interrupt)(Screen *screen, gint64 now);
    void (*draw)(Screen *screen, Surface *surface);
    void (*destroy)(Screen *screen);
} ScreenClass;

/* Each screen's own struct starts with this one. */
struct Screen {
    const ScreenClass *class;
    ScreenStack *stack;
    gboolean closed; /* set it to be destroyed, as soon as no other screen is on top */
};

ScreenStack *screen_stack_new(void);
void screen_stack_free(ScreenStack *stack);
/* Takes the screen. */
void screen_stack_push(ScreenStack *stack, Screen *screen);
gboolean screen_stack_is_empty(const ScreenStack *stack);
/* Closes every screen but the lowest `kept`. */
void screen_stack_close_from(ScreenStack *stack, guint kept);
/* Draws in ASCII even on a surface that has more. */
void screen_stack_set_ascii(ScreenStack *stack, gboolean ascii);

void screen_stack_press(ScreenStack *stack, Press press, gint64 now);
void screen_stack_interrupt(ScreenStack *stack, gint64 now);
/* Brings the screens up to `now` and draws them, or pauses them behind a notice if the surface is
 * too small. Returns when the next frame is due, or CLOCK_NEVER. */
gint64 screen_stack_frame(ScreenStack *stack, Surface *surface, gint64 now);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScreenStack, screen_stack_free)
