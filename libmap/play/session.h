/* A game being played or played back. It records itself. */
#pragma once

#include "play/replay.h"

typedef struct {
    const LmLevel *level; /* borrowed; outlives the session */
    LmState *state;
    LmReplay *replay; /* everything so far; complete after each tick */
    void *scratch;
    char *pending;          /* the input for the next tick */
    const LmReplay *script; /* borrowed; set while playing back */
    guint script_position;
    LmReplay *rewound; /* owned; the script of a game that follows its own recording */
} LmSession;

LmSession *lm_session_new(const LmLevel *level, guint64 seed);
/* Plays `replay` back. Fails if it is for another kind, game or difficulty than the level's, or
 * holds an input that the kind does not have. */
LmSession *lm_session_new_playback(const LmLevel *level, const LmReplay *replay, GError **error);
void lm_session_free(LmSession *session);

/* Sets the input of the next tick; the newest wins. For a maze: lm_direction_name(). */
void lm_session_input(LmSession *session, const char *input);
/* Does nothing once the session is over. */
void lm_session_tick(LmSession *session);
/* Back to before the first tick, with the same seed and nothing recorded. */
void lm_session_restart(LmSession *session);
/* Back to before the first tick, to play the same inputs again. A game that is no playback goes on
 * as usual once it has caught up with them. */
void lm_session_rewind(LmSession *session);
/* Stops playing back, so that inputs count again. What was played so far stays recorded. */
void lm_session_take_over(LmSession *session);
/* Takes a playback to the moment after a tick, or as near as it gets. */
void lm_session_seek(LmSession *session, gint64 tick);
/* Won, lost, or at the end of the replay that it plays back. */
gboolean lm_session_is_over(const LmSession *session);

/* Plays a replay headless, and gives what really happened. */
gboolean lm_replay_run(const LmReplay *replay, const LmLevel *level, LmResult *result,
                       GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmSession, lm_session_free)
