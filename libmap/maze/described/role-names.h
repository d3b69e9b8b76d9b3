/* What the names in a game say: that SUPER_PACGUM is a power-up, and ghostDoor a gate. */
#pragma once

#include "base/chars.h"

enum {
    LM_ROLE_HOUSE = 'h', /* the ghosts' room, which is no type of cell */
    LM_ROLE_PATH = 'p',  /* a corridor, with or without a coin */
};

typedef struct {
    char role;         /* a cell, one of those two, or 0 */
    gboolean is_plain; /* its other words only say that it is a kind of cell or a place */
    gboolean is_start; /* it speaks of a start or a place */
} LmNamed;

/* Takes a name in any style of case, or a few words. */
LmNamed lm_name_read(const char *text, LmSpan name);
/* Whether one of a name's words is in a list of lower-case words, each between blanks. */
gboolean lm_name_has(const char *text, LmSpan name, const char *words);
