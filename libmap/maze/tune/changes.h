/* The changes to a maze that a designer would think of. */
#pragma once

#include "maze/format/map.h"
#include "maze/kind.h"
#include "maze/tune/tune.h"

typedef enum {
    LM_CHANGE_WALL,
    LM_CHANGE_TUNNEL,
    LM_CHANGE_POWER_UP,
    LM_CHANGE_GHOST,
    LM_CHANGE_SETTING,
} LmChangeFamily;

typedef struct {
    LmChangeFamily family;
    double size;   /* 1 for the least that a player would notice */
    LmGrid grid;   /* the map afterwards; without cells for a setting */
    char *message; /* NULL for a setting */
    LmKey key;
    int value;
} LmChange;

typedef struct {
    const LmMaze *maze;
    const LmMapFormat *format;
    const GArray *deaths; /* LmDeaths */
    gboolean is_easier;   /* else harder */
    gboolean is_bold;     /* also large steps of settings */
    gboolean is_rescue;   /* even the last ghost may go */
    gboolean is_drastic;  /* and ghosts of any speed */
    guint keeps;          /* LmKeep */
    LmTuneArea area;
    LmRandom *random;
} LmChangeRequest;

/* Whether a map may become another: it keeps what the request asks for, and gets no wide corridor,
 * dead end, or wall of a new thickness. */
gboolean lm_change_is_allowed(const LmChangeRequest *request, const LmGrid *after);

/* For the LmChange that the next three append. */
GPtrArray *lm_changes_new(void);
void lm_changes_add_to_walls(const LmChangeRequest *request, GPtrArray *changes);
void lm_changes_add_to_pieces(const LmChangeRequest *request, GPtrArray *changes);
void lm_changes_add_to_settings(const LmChangeRequest *request, GPtrArray *changes);

/* The value that a maze is played with by itself, where an unset ARCADE_LEVEL is the first. */
int lm_setting_value(const LmMaze *maze, LmKey key);
char *lm_setting_change_describe(const LmSettingChange *change);
/* As Config.txt spells it. */
char *lm_setting_format(LmKey key, int value);
