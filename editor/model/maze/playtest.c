#include "model/maze/playtest.h"

#include "maze/kind.h"
#include "play/session.h"

enum {
    /* Longer than the slowest pace, so a step ends early only where nobody can move. */
    LONGEST_STEP_TICKS = 1001,
    SHOCK_TICKS = 20,
};

/* Somebody's latest step. */
typedef struct {
    LmNode node;
    guint32 tick;
    gint32 ticks; /* 0 before the first */
} Stride;

struct EdPlaytest {
    LmLevel *level;
    LmReplay *script; /* what the session follows, or NULL while the keys decide */
    gboolean is_watched;
    LmNode start;
    LmSession *session;
    EdPlaytestPhase phase;
    gint64 spare_microseconds; /* since the last tick */
    Stride player;
    Stride *ghosts;
    guint32 shock_end; /* a tick */
};

const LmMaze *ed_playtest_get_maze(const EdPlaytest *self)
{
    return lm_maze_of(self->level);
}

const LmPosition *ed_playtest_get_game(const EdPlaytest *self)
{
    return lm_position_of(self->session->state);
}

static void forget_strides(EdPlaytest *self)
{
    const LmPosition *game = ed_playtest_get_game(self);
    self->player = (Stride){.node = game->player.node};
    for (guint32 ghost = 0; ghost < ed_playtest_get_maze(self)->ghost_count; ghost++)
        self->ghosts[ghost] = (Stride){.node = game->ghosts[ghost].node};
    self->spare_microseconds = 0;
    self->shock_end = 0;
}

static void set_up(EdPlaytest *self)
{
    const LmMaze *maze = ed_playtest_get_maze(self);
    self->start = maze->player_start;
    self->ghosts = g_new(Stride, maze->ghost_count);
    forget_strides(self);
}

EdPlaytest *ed_playtest_new(LmLevel *level, guint64 seed)
{
    EdPlaytest *self = g_new0(EdPlaytest, 1);
    self->level = level;
    self->session = lm_session_new(level, seed);
    set_up(self);
    return self;
}

EdPlaytest *ed_playtest_new_playback(LmLevel *level, const LmReplay *replay, GError **error)
{
    g_autoptr(EdPlaytest) self = g_new0(EdPlaytest, 1);
    self->level = level;
    self->script = lm_replay_copy(replay);
    self->session = lm_session_new_playback(level, self->script, error);
    if (!self->session)
        return NULL;
    self->phase = ED_PLAYTEST_RUNNING;
    self->is_watched = TRUE;
    set_up(self);
    return g_steal_pointer(&self);
}

void ed_playtest_free(EdPlaytest *self)
{
    if (!self)
        return;
    g_free(self->ghosts);
    lm_session_free(self->session);
    lm_replay_free(self->script);
    lm_level_free(self->level);
    g_free(self);
}

EdPlaytestPhase ed_playtest_get_phase(const EdPlaytest *self)
{
    return lm_session_is_over(self->session) ? ED_PLAYTEST_OVER : self->phase;
}

gboolean ed_playtest_is_watched(const EdPlaytest *self)
{
    return self->is_watched;
}

const LmReplay *ed_playtest_get_proof(const EdPlaytest *self)
{
    const LmReplay *replay = self->session->replay;
    if (self->start != ed_playtest_get_maze(self)->player_start)
        return NULL;
    return replay->end.outcome == LM_OUTCOME_WON && replay->difficulty == LM_DIFFICULTY_NORMAL
               ? replay
               : NULL;
}

static void put_player_at_start(EdPlaytest *self)
{
    ((LmPosition *)self->session->state)->player.node = self->start;
}

gboolean ed_playtest_start_at(EdPlaytest *self, LmPoint cell)
{
    const LmMaze *maze = ed_playtest_get_maze(self);
    const LmNode node = lm_grid_contains(&maze->grid, cell)
                            ? maze->node_of_cell[lm_grid_index(&maze->grid, cell)]
                            : LM_NO_NODE;
    if (self->phase != ED_PLAYTEST_READY || !lm_maze_in_play(maze, node))
        return FALSE;
    self->start = node;
    put_player_at_start(self);
    forget_strides(self);
    return TRUE;
}

guint32 ed_playtest_get_length(const EdPlaytest *self)
{
    return (self->script ? self->script : self->session->replay)->end.ticks;
}

/* The session has recorded all that it followed, so its replay stays whole. */
static void leave_script(EdPlaytest *self)
{
    self->session->script = NULL;
    g_clear_pointer(&self->script, lm_replay_free);
    self->is_watched = FALSE;
}

/* A replay ends with its script; one's own game goes on. */
static void go_on_after_script(EdPlaytest *self)
{
    if (!self->is_watched && lm_session_is_over(self->session))
        leave_script(self);
}

void ed_playtest_seek(EdPlaytest *self, gint64 tick)
{
    LmSession *session = self->session;
    if (!self->script) {
        session->script = self->script = lm_replay_copy(session->replay);
        session->script_position = self->script->entries->len;
    }
    lm_session_input(session, NULL);
    if (tick < session->state->result.ticks) {
        lm_session_seek(session, 0);
        put_player_at_start(self);
    }
    lm_session_seek(session, MAX(tick, 0));
    go_on_after_script(self);
    forget_strides(self);
    self->phase = ED_PLAYTEST_REWOUND;
}

void ed_playtest_steer(EdPlaytest *self, LmDirection direction)
{
    leave_script(self);
    lm_session_input(self->session, lm_direction_name(direction));
    if (self->phase != ED_PLAYTEST_PAUSED)
        self->phase = ED_PLAYTEST_RUNNING;
}

void ed_playtest_set_paused(EdPlaytest *self, gboolean paused)
{
    self->phase = paused ? ED_PLAYTEST_PAUSED : ED_PLAYTEST_RUNNING;
}

static gboolean note_stride(Stride *stride, Stride now)
{
    if (stride->node == now.node)
        return FALSE;
    *stride = now;
    return TRUE;
}

/* True if somebody moved. */
static gboolean tick(EdPlaytest *self)
{
    lm_session_tick(self->session);
    go_on_after_script(self);
    const LmPosition *game = ed_playtest_get_game(self);
    const guint32 now = game->state.result.ticks;
    if (game->events & LM_EVENT_CAUGHT)
        self->shock_end = now + SHOCK_TICKS;

    gboolean moved =
        note_stride(&self->player, (Stride){game->player.node, now, game->player.wait});
    for (guint32 index = 0; index < ed_playtest_get_maze(self)->ghost_count; index++) {
        const LmActor *ghost = &game->ghosts[index];
        moved |= note_stride(&self->ghosts[index], (Stride){ghost->node, now, ghost->wait});
    }
    return moved;
}

void ed_playtest_advance(EdPlaytest *self, gint64 microseconds)
{
    if (ed_playtest_get_phase(self) != ED_PLAYTEST_RUNNING)
        return;
    const gint64 length = ed_playtest_get_maze(self)->pace.tick_microseconds;
    self->spare_microseconds += microseconds;
    for (; self->spare_microseconds >= length && !lm_session_is_over(self->session);
         self->spare_microseconds -= length)
        tick(self);
}

void ed_playtest_step(EdPlaytest *self)
{
    self->phase = ED_PLAYTEST_PAUSED;
    for (int i = 0; i < LONGEST_STEP_TICKS && !lm_session_is_over(self->session); i++) {
        if (tick(self))
            break;
    }
}

static double exact_tick(const EdPlaytest *self)
{
    return self->session->state->result.ticks +
           (double)self->spare_microseconds /
               (double)ed_playtest_get_maze(self)->pace.tick_microseconds;
}

/* Counted back from the cell, so that a step through a teleport comes out of its far end. */
static EdSpot locate(const EdPlaytest *self, const Stride *stride, LmDirection facing)
{
    const LmPoint cell = lm_maze_cell(ed_playtest_get_maze(self), stride->node);
    double behind = 0;
    if (ed_playtest_get_phase(self) == ED_PLAYTEST_RUNNING && stride->ticks > 0)
        behind = MAX(0, 1 - (exact_tick(self) - stride->tick) / stride->ticks);
    return (EdSpot){cell.x - behind * lm_direction_dx(facing),
                    cell.y - behind * lm_direction_dy(facing)};
}

EdSpot ed_playtest_locate_player(const EdPlaytest *self)
{
    return locate(self, &self->player, ed_playtest_get_game(self)->player.facing);
}

EdSpot ed_playtest_locate_ghost(const EdPlaytest *self, guint32 ghost)
{
    return locate(self, &self->ghosts[ghost], ed_playtest_get_game(self)->ghosts[ghost].facing);
}

gboolean ed_playtest_find_target(const EdPlaytest *self, guint32 ghost, LmPoint *target)
{
    const LmMaze *maze = ed_playtest_get_maze(self);
    const LmPosition *game = ed_playtest_get_game(self);
    const LmSight sight = maze->game->observe(maze, game, &game->ghosts[ghost]);
    *target = sight.target;
    return sight.has_target;
}

double ed_playtest_get_shock(const EdPlaytest *self)
{
    if (lm_session_is_over(self->session))
        return (ed_playtest_get_game(self)->events & LM_EVENT_CAUGHT) != 0;
    return MAX(0, (self->shock_end - exact_tick(self)) / SHOCK_TICKS);
}
