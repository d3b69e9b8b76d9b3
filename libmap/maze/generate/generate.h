/* New mazes, each with a proof. The result depends on the options alone. */
#pragma once

#include "base/random.h"
#include "solve/rate.h"

/* What a new maze is asked to be. */
enum {
    LM_GENERATE_MIN_WIDTH = 15,
    LM_GENERATE_MIN_HEIGHT = 11,
    LM_GENERATE_MAX_SIDE = 100,
    LM_GENERATE_MAX_GHOSTS = 8,
    LM_GENERATE_MAX_TELEPORTS = 3,
};

typedef struct {
    int width;
    int height;
    guint64 seed;
    int ghosts;
    int teleports; /* pairs; Berkeley's game gets none */
    LmGameId game;
    const LmSource
        *like;     /* a valid maze, which then stands for all the above but the seed; or NULL */
    LmGrade grade; /* LM_GRADE_UNKNOWN for any, which is quicker and rated on fewer games */
    LmProgress progress; /* may be all zeros */
} LmGenerateOptions;

#define LM_GENERATE_DEFAULTS                                                                      \
    {                                                                                             \
        .width = 28, .height = 31, .seed = 1, .ghosts = 4, .teleports = 1, .game = LM_GAME_ARCADE \
    }

typedef struct {
    LmSource *source; /* unsaved; but like another game's map, it is a changed copy of that */
    LmReplay *proof;  /* a win on normal */
    LmRating *rating; /* of the nearest candidate, if none had the wanted grade */
} LmGenerated;

/* Fails for options out of range, when cancelled, and if no candidate could be won. */
LmGenerated *lm_generate(const LmGenerateOptions *options, GError **error);
void lm_generated_free(LmGenerated *generated);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmGenerated, lm_generated_free)
