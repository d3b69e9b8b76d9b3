#include "model/maze/playtest.h"

/* A designer wants to see what happens, so nothing freezes and a pause shows the true cells. */
static const LmDriverOptions options = {.waits_for_key = true, .pauses_on_cells = true};

EdPlaytest *ed_playtest_new(LmLevel *level, guint64 seed, gint64 now)
{
    EdPlaytest *self = g_new0(EdPlaytest, 1);
    self->level = level;
    self->session = lm_session_new(level, seed);
    self->driver = lm_driver_new(self->session, options, now);
    return self;
}

EdPlaytest *ed_playtest_new_playback(LmLevel *level, const LmReplay *replay, gint64 now,
                                     GError **error)
{
    g_autoptr(EdPlaytest) self = g_new0(EdPlaytest, 1);
    self->level = level;
    self->script = lm_replay_copy(replay);
    self->session = lm_session_new_playback(level, self->script, error);
    if (!self->session)
        return NULL;
    self->driver = lm_driver_new(self->session, options, now);
    return g_steal_pointer(&self);
}

void ed_playtest_free(EdPlaytest *self)
{
    if (!self)
        return;
    g_free(self->driver);
    lm_session_free(self->session);
    lm_replay_free(self->script);
    lm_level_free(self->level);
    g_free(self);
}

LmDirection ed_playtest_find_key(const EdPlaytest *self, const char *word)
{
    if (self->driver->maze->game->can_stop && g_str_equal(word, lm_direction_name(LM_STOP)))
        return LM_STOP;
    return lm_direction_from_name(word);
}

EdPlaytestPhase ed_playtest_get_phase(const EdPlaytest *self)
{
    const LmDriver *driver = self->driver;
    if (lm_driver_has_ended(driver))
        return ED_PLAYTEST_OVER;
    if (driver->awaits_key)
        return driver->phase == LM_PHASE_READY ? ED_PLAYTEST_READY : ED_PLAYTEST_REWOUND;
    return driver->is_paused ? ED_PLAYTEST_PAUSED : ED_PLAYTEST_RUNNING;
}

const LmReplay *ed_playtest_get_proof(const EdPlaytest *self)
{
    const LmReplay *replay = self->session->replay;
    if (self->driver->start != self->driver->maze->player_start ||
        self->driver->maze->carry.place > 0)
        return NULL;
    return replay->end.outcome == LM_OUTCOME_WON && replay->difficulty == LM_DIFFICULTY_NORMAL
               ? replay
               : NULL;
}
