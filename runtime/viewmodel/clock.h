/* A stopwatch that can be paused. All times are monotonic microseconds that the caller supplies. */
#pragma once

#include <glib.h>

/* The deadline of something that only a key can change. */
#define CLOCK_NEVER G_MAXINT64

typedef struct {
    gint64 origin;    /* the real time at which it read 0 */
    gint64 paused_at; /* the real time, while paused */
    gboolean paused;
} Clock;

static inline gint64 clock_read(const Clock *clock, gint64 now)
{
    return (clock->paused ? clock->paused_at : now) - clock->origin;
}

/* The real time at which it will show `reading`. */
static inline gint64 clock_deadline(const Clock *clock, gint64 reading)
{
    return clock->paused ? CLOCK_NEVER : clock->origin + reading;
}

static inline void clock_set_paused(Clock *clock, gboolean paused, gint64 now)
{
    *clock = (Clock){.origin = now - clock_read(clock, now), .paused_at = now, .paused = paused};
}
