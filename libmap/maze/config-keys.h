/* The table of Config.txt's keys. */
#pragma once

#include <glib.h>

enum {
    LM_TICKS_PER_FRAME = 10
};

typedef enum {
    LM_KEY_PLAYER_SPEED,
    LM_KEY_GHOST_SPEED,
    LM_KEY_FRIGHTENED_SPEED,
    LM_KEY_PLAYER_LIVES,
    LM_KEY_GHOST_MODE,
    LM_KEY_SCATTER_MODE_DUR,
    LM_KEY_CHASE_MODE_DUR,
    LM_KEY_FRIGHTENED_MODE_DUR,
    LM_KEY_RELEASE_DUR,
    LM_KEY_BONUS_CHANCE,
    LM_KEY_FRAME_MS,
    LM_KEY_NAME,
    LM_KEY_AUTHOR,
    LM_KEY_IGNORE,
    LM_KEY_HIGH_SCORE,
    LM_KEY_COUNT,
} LmKey;

typedef enum {
    LM_VALUE_PACE,   /* ticks a step */
    LM_VALUE_FRAMES, /* a duration */
    LM_VALUE_NUMBER,
    LM_VALUE_MODE,
    LM_VALUE_TEXT,
    LM_VALUE_RULE,  /* may repeat */
    LM_VALUE_SCORE, /* may repeat */
} LmValueType;

typedef enum {
    LM_GHOST_MODE_NORMAL,
    LM_GHOST_MODE_SMART,
    LM_GHOST_MODE_ARCADE,
    LM_GHOST_MODE_COUNT,
} LmGhostMode;

typedef struct {
    const char *name;
    LmValueType type;
    int fallback;
    int min;
    int max;
    const char *title; /* translate with _() */
    const char *help;  /* translate with _() */
} LmKeyInfo;

extern const LmKeyInfo lm_config_keys[LM_KEY_COUNT];

const char *lm_ghost_mode_name(LmGhostMode mode);
