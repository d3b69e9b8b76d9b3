/* One game or replay of any kind of level, and all that is saved when it ends. */
#pragma once

#include "quest/text/interpreter.h"
#include "viewmodel/app.h"

typedef struct Match Match;

/* What a game that is part of a run has in place of a save and a high score of its own. */
typedef struct {
    gboolean (*store)(void *run, const Match *match, GError **error);
    void *run;
} MatchOwner;

struct Match {
    LmSource *source;
    LmLevel *level;
    LmReplay *script; /* NULL unless it is a replay */
    LmSession *session;
    LmTranscript *transcript;    /* NULL unless it is a quest */
    guint first_line;            /* of the transcript; those before it retell a saved game */
    char *save_folder;           /* NULL until it is saved */
    gboolean is_leaving_unsaved; /* the player has been told that quitting cannot save */
    gboolean finished;
    gboolean is_new_best;
    char *note;          /* about the best score or the saved game, once finished; or NULL */
    GPtrArray *problems; /* messages, once finished */
    char *title;         /* over the game */
    gint64 best;         /* the score to beat, or LM_NO_SCORE */
    MatchOwner owner;    /* all zeros outside a run */
};

/* Both copy their arguments, and fail with LM_ERROR_INVALID for a level with errors. */
Match *match_new(const App *app, const LmSource *source, GError **error);
Match *match_new_replay(const LmSource *source, const LmReplay *replay, GError **error);
Match *match_new_last_game(GError **error);
/* Goes on with the game in one of saves_list(). */
Match *match_new_saved(const char *folder, GError **error);
/* Takes `level`, which is of `source`. With `so_far`, which may be NULL, the game goes on from the
 * end of that, or is its playback if `watches`. Fails if it is no game of this level. */
Match *match_new_stage(const LmSource *source, LmLevel *level, guint64 seed, const LmReplay *so_far,
                       gboolean watches, GError **error);
void match_free(Match *match);

/* Gives a quest a typed line. False if the player leaves. */
gboolean match_say(Match *match, const char *line);

/* Saves the score, the recording, the last game and an unfinished quest; a replay saves nothing.
 * Acts only once. */
void match_finish(Match *match, App *app);
/* Sets what the app says on exit, for a finished match. */
void match_summarize(const Match *match, const char *details, App *app);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Match, match_free)
