#include "play/session.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

LmSession *lm_session_new(const LmLevel *level, guint64 seed)
{
    LmSession *session = g_new(LmSession, 1);
    *session = (LmSession){
        .level = level,
        .state = g_malloc(level->state_size),
        .replay = lm_replay_new(level->kind->id, level->game, seed, level->difficulty),
        .scratch = level->kind->new_scratch(level),
    };
    level->kind->start(level, session->state, seed);
    return session;
}

static gboolean check_inputs(const LmLevel *level, const LmReplay *replay, GError **error)
{
    g_autofree LmState *state = g_malloc(level->state_size);
    level->kind->start(level, state, replay->seed);
    for (guint i = 0; i < replay->entries->len; i++) {
        const LmReplayEntry *entry = &g_array_index(replay->entries, LmReplayEntry, i);
        if (!level->kind->input(level, state, entry->input)) {
            g_autofree char *shown = lm_printable(entry->input);
            g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                        _("line %d of the replay: '%s' is not an input of this game"), entry->line,
                        shown);
            return FALSE;
        }
    }
    return TRUE;
}

LmSession *lm_session_new_playback(const LmLevel *level, const LmReplay *replay, GError **error)
{
    if (!g_str_equal(replay->kind, level->kind->id)) {
        g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                    _("the replay is of kind '%s', but the level is of kind '%s'"), replay->kind,
                    level->kind->id);
        return NULL;
    }
    if (replay->game != level->game) {
        g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                    _("the replay is of the game %s, but the level's game is %s"),
                    lm_game_names[replay->game], lm_game_names[level->game]);
        return NULL;
    }
    if (replay->difficulty != level->difficulty) {
        g_set_error(
            error, LM_ERROR, LM_ERROR_FORMAT, _("the replay's difficulty is %s, but it must be %s"),
            lm_difficulty_names[replay->difficulty], lm_difficulty_names[level->difficulty]);
        return NULL;
    }
    if (!check_inputs(level, replay, error))
        return NULL;
    LmSession *session = lm_session_new(level, replay->seed);
    session->script = replay;
    return session;
}

void lm_session_free(LmSession *session)
{
    if (!session)
        return;
    session->level->kind->free_scratch(session->scratch);
    lm_replay_free(session->replay);
    lm_replay_free(session->rewound);
    g_free(session->pending);
    g_free(session->state);
    g_free(session);
}

void lm_session_input(LmSession *session, const char *input)
{
    g_free(session->pending);
    session->pending = g_strdup(input);
}

static const char *next_input(LmSession *session, guint32 tick)
{
    if (!session->script)
        return session->pending;
    const GArray *entries = session->script->entries;
    if (session->script_position == entries->len)
        return NULL;
    const LmReplayEntry *entry = &g_array_index(entries, LmReplayEntry, session->script_position);
    if (entry->tick != tick)
        return NULL;
    session->script_position++;
    return entry->input;
}

void lm_session_tick(LmSession *session)
{
    if (lm_session_is_over(session))
        return;
    const LmLevel *level = session->level;
    const guint32 tick = session->state->result.ticks + 1;
    const char *input = next_input(session, tick);
    if (input && level->kind->input(level, session->state, input))
        lm_replay_add(session->replay, tick, input);
    g_clear_pointer(&session->pending, g_free);
    level->kind->tick(level, session->state, session->scratch);
    session->replay->end = session->state->result;
    if (session->rewound && lm_session_is_over(session))
        lm_session_take_over(session);
}

void lm_session_take_over(LmSession *session)
{
    session->script = NULL;
    g_clear_pointer(&session->rewound, lm_replay_free);
}

void lm_session_rewind(LmSession *session)
{
    if (!session->script)
        session->script = session->rewound = lm_replay_copy(session->replay);
    lm_session_restart(session);
}

void lm_session_restart(LmSession *session)
{
    session->level->kind->start(session->level, session->state, session->replay->seed);
    session->script_position = 0;
    g_array_set_size(session->replay->entries, 0);
    session->replay->end = session->state->result;
}

/* A game cannot run backwards, so going back plays it again from its start. */
void lm_session_seek(LmSession *session, gint64 tick)
{
    g_return_if_fail(session->script != NULL);
    if (tick < session->state->result.ticks)
        lm_session_restart(session);
    while (session->state->result.ticks < tick && !lm_session_is_over(session))
        lm_session_tick(session);
}

gboolean lm_session_is_over(const LmSession *session)
{
    const LmResult *result = &session->state->result;
    const guint32 last = session->script ? session->script->end.ticks : LM_REPLAY_MAX_TICKS;
    return result->outcome != LM_OUTCOME_PLAYING || result->ticks >= last;
}

gboolean lm_replay_run(const LmReplay *replay, const LmLevel *level, LmResult *result,
                       GError **error)
{
    g_autoptr(LmSession) session = lm_session_new_playback(level, replay, error);
    if (!session)
        return FALSE;
    while (!lm_session_is_over(session))
        lm_session_tick(session);
    *result = session->state->result;
    return TRUE;
}
