/* One run of the solver and then the bots over a copy of a level, on a thread of its own. */
#pragma once

#include "model/background.h"
#include "solve/rate.h"
#include "solve/solve.h"

/* Called in this order from the main loop, and never after ed_background_stop(). Each takes what it
 * is given. */
typedef struct {
    /* NULL for a level with errors, which is not rated. `proof` is the level's own if that wins.
     * `findings` are what `check --prove` adds to a check. */
    void (*solved)(LmSolution *solution, LmReplay *proof, LmReport *findings, gpointer data);
    /* `breaches` are of the policy's Hardness and Unique. */
    void (*rated)(LmRating *rating, LmReport *breaches, gpointer data);
    /* Before the others, now and then, in a search with a budget of its own. */
    void (*searched)(int percent, gpointer data);
} EdAnalysisListener;

typedef struct {
    const LmReplay *proof; /* unless NULL, it stands in for the level's stored one */
    guint64 budget;        /* of the solver; 0 for the usual one */
    gboolean skips_rating;
    LmCarry carry; /* what a pack's level is rated with; all zeros for the level's own lives */
} EdAnalysisOptions;

/* The name of the game that a level is judged by; NULL for a kind that has no choice of game. */
const char *ed_analysis_game(const LmSource *source);

GTask *ed_analysis_start(const LmSource *source, const EdAnalysisOptions *options,
                         const EdAnalysisListener *listener, gpointer data);
