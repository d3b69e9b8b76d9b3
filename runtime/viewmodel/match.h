/* One game or replay of any kind of level, and all that is saved when it ends. */
#pragma once

#include "play/session.h"
#include "viewmodel/flow.h"

typedef struct {
    LmSource *source;
    LmLevel *level;
    LmReplay *script; /* NULL unless it is a replay */
    LmSession *session;
    gboolean finished;
    gboolean is_new_best;
    char *note;          /* about the best score, once finished; or NULL */
    GPtrArray *problems; /* messages, once finished */
} Match;

/* Both copy their arguments, and fail with LM_ERROR_INVALID for a level with errors. */
Match *match_new(const Flow *flow, const LmSource *source, GError **error);
Match *match_new_replay(const LmSource *source, const LmReplay *replay, GError **error);
Match *match_new_last_game(GError **error);
void match_free(Match *match);

/* Saves the score, the recording and the last game; a replay saves nothing. Acts only once. */
void match_finish(Match *match, Flow *flow);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Match, match_free)
