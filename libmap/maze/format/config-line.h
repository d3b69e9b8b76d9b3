/* The lines of Config.txt, split into key and value. */
#pragma once

#include "maze/format/config-keys.h"
#include "play/kind.h"

/* Starts as all zeros. */
typedef struct {
    int number;
    LmSpan line;  /* without its line end */
    gsize next;   /* where the following line starts */
    LmSpan name;  /* the key as it is written */
    LmKey key;    /* LM_KEY_COUNT if it is unknown */
    LmSpan value; /* without a comment; may be empty */
} LmConfigLine;

gboolean lm_config_starts_comment(const char *at);
/* Moves on to the next line that is neither blank nor a comment; false at the end. */
gboolean lm_config_next_line(const LmText *text, LmConfigLine *line);
/* Moves `*id`, which starts as zeros, on to the next id in the value of an IGNORE line. */
gboolean lm_config_next_id(const LmText *text, LmSpan value, LmSpan *id);
/* A part of the line, as a place in the file. */
LmPlace lm_config_place(const LmText *text, const LmConfigLine *line, LmSpan part);
/* Whether any line starts with a key that only a level would have. */
gboolean lm_config_has_keys(const LmText *text);

typedef struct {
    gint64 score;
    LmDifficulty difficulty;
    LmSpan level; /* the level's folder name, in the text */
} LmHighScore;

/* Below every score, for those may be negative. */
#define LM_NO_SCORE G_MININT64

/* Reads the value of a HIGH_SCORE line; false if it is malformed. */
gboolean lm_config_read_score(const LmText *text, LmSpan value, LmHighScore *score);
