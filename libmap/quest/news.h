/* What happens in a turn, for the story to tell. */
#pragma once

#include <glib.h>

typedef enum {
    LM_NEWS_ENTERED, /* room `thing`; `amount` is 1 on the first visit */
    LM_NEWS_FOUND,   /* item `thing` */
    LM_NEWS_GOLD,
    LM_NEWS_BOUGHT,   /* item `thing` for `amount` */
    LM_NEWS_EQUIPPED, /* item `thing` */
    LM_NEWS_RESTED,   /* for `amount` */
    LM_NEWS_USED,     /* item `thing` */
    LM_NEWS_CAST,     /* spell `thing` for `amount` */
    LM_NEWS_LEARNT,   /* spell `thing` */
    LM_NEWS_EFFECT,   /* LmEffectKind `thing`, other than harm */
    /* In the rest `thing` is a monster. */
    LM_NEWS_FIGHT,
    LM_NEWS_HIT,
    LM_NEWS_KILLED,
    LM_NEWS_HURT,
    LM_NEWS_CRUSHED, /* hurt by a heavy blow */
    LM_NEWS_WINDS_UP,
    LM_NEWS_DRAINED,
    LM_NEWS_REGREW,
    LM_NEWS_STUNNED,
    LM_NEWS_UNLOCKED, /* room `thing` */
} LmNewsKind;

typedef struct {
    LmNewsKind kind;
    int thing;
    int amount;
    gboolean is_critical;
} LmNews;

enum {
    LM_MOST_NEWS = 64
};

/* The scratch of a quest's session. It holds the last turn. */
typedef struct {
    int count;
    LmNews at[LM_MOST_NEWS];
} LmTurnNews;
