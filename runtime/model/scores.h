/* High scores. A best goes into the configuration file in use, as a HIGH_SCORE line. It goes to
 * $XDG_STATE_HOME/mazekit/scores.txt, in lines of the same form, where that file is shipped,
 * unwritable or absent, in a project or a git work tree, where the player prefers it, and for
 * another game's map. Each game has its own best. */
#pragma once

#include "maze/format/config-line.h"
#include "play/kind.h"

typedef struct {
    gboolean is_new_best;
    gint64 best;
    char *path; /* the file that holds the best, or NULL */
} ScoreOutcome;

void score_outcome_clear(ScoreOutcome *outcome);

/* One word for a level or a pack, by which the player's own files know it. */
char *scores_identify(const char *address);

/* The higher of both places, as they are on disk now, or LM_NO_SCORE. */
gint64 scores_best(const LmSource *source, LmDifficulty difficulty);
/* Stores `score` if it is a new best, safely beside other games that do the same. Fills `outcome`
 * even when it fails; a score that the configuration file could not take is then in the private
 * file, if that could. */
gboolean scores_submit(const LmSource *source, LmDifficulty difficulty, gint64 score,
                       gboolean keep_private, ScoreOutcome *outcome, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScoreOutcome, score_outcome_clear)
