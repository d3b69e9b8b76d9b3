/* What lasts from one screen to the next: the player's choices, and what to say on exit. */
#pragma once

#include "model/settings.h"
#include "play/kind.h"

typedef struct {
    Settings settings;
    LmDifficulty difficulty;
    char *config;       /* NULL for each level's own */
    char *folder;       /* NULL for the usual places */
    char *last_level;   /* the path of the one played last, or NULL */
    const char *record; /* where replays go, or NULL */
    gboolean force;
    gboolean no_score;
    gboolean has_seed; /* otherwise each game draws its own */
    guint64 seed;

    char *summary;       /* of the last game, or NULL */
    GPtrArray *problems; /* messages */
    gboolean failed;     /* a score or a recording was not saved */
} Flow;

/* Loads the settings. */
void flow_init(Flow *flow);
void flow_clear(Flow *flow);
/* Sets one of the paths to a copy of `path`, which may be NULL. */
void flow_set_path(char **field, const char *path);
void flow_add_problem(Flow *flow, const char *message);
/* Translated, for a menu. */
const char *flow_difficulty_label(LmDifficulty difficulty);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flow, flow_clear)
