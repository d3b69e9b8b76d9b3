/* The table of Config.txt's keys. */
#pragma once

#include "maze/game/maze.h"

#include <glib.h>

typedef enum {
    LM_VALUE_PACE,   /* ticks a step */
    LM_VALUE_FRAMES, /* a duration */
    LM_VALUE_NUMBER,
    LM_VALUE_MODE,
    LM_VALUE_TEXT,
    LM_VALUE_RULE,  /* may repeat */
    LM_VALUE_SCORE, /* may repeat */
} LmValueType;

typedef struct {
    const char *name;
    LmValueType type;
    int fallback;
    int min;
    int max;
    const char *title;        /* translate with _() */
    const char *help;         /* translate with _() */
    guint games;              /* a bit for each LmGameId that uses it; 0 for all */
    const char *const *words; /* the values of a mode, NULL-terminated */
} LmKeyInfo;

extern const LmKeyInfo lm_config_keys[LM_KEY_COUNT];

static inline gboolean lm_game_uses_key(LmGameId game, LmKey key)
{
    return lm_config_keys[key].games == 0 || (lm_config_keys[key].games >> game & 1);
}
