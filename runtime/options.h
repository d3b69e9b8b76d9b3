/* The command line of mazekit-play. */
#pragma once

#include "play/kind.h"

typedef struct {
    char *level; /* each path is NULL unless it was given */
    char *config;
    char *record;
    char *replay;
    guint64 seed;
    LmDifficulty difficulty;
    gboolean has_seed;
    gboolean has_difficulty;
    gboolean no_score;
    gboolean resume;
    gboolean plain;
    gboolean ascii;
    gboolean force;
    gboolean version;
} Options;

/* --help prints and exits. */
gboolean options_parse(Options *options, int argc, char **argv, GError **error);
void options_clear(Options *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)
