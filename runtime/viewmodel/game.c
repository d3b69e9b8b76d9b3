#include "viewmodel/game.h"

#include "model/settings.h"
#include "viewmodel/result.h"

#include <glib/gi18n-lib.h>

enum {
    READY_TIME = 2000 * G_TIME_SPAN_MILLISECOND,
    MOMENT_TIME = 1000 * G_TIME_SPAN_MILLISECOND,
    /* Half a blink; slow enough to stay under three flashes a second. */
    FLASH_TIME = 200 * G_TIME_SPAN_MILLISECOND,
    /* After a longer stall the lost time is dropped, so that ghosts never leap at the player. */
    LONGEST_CATCH_UP = 150 * G_TIME_SPAN_MILLISECOND,
    /* Faster ticks are played in batches, since no screen would show them. */
    SHORTEST_FRAME = 15 * G_TIME_SPAN_MILLISECOND,
};

GameViewModel *game_view_model_new(LmSession *session, gint64 now)
{
    const LmMaze *maze = lm_maze_of(session->level);
    GameViewModel *model = g_new(GameViewModel, 1);
    *model = (GameViewModel){
        .session = session,
        .maze = maze,
        .game = lm_position_of(session->state),
        .scenery = scenery_build(&maze->grid),
        .strides = g_new0(gint32, maze->ghost_count),
        .before = g_new(LmActor, maze->ghost_count + 1),
        .phase = PHASE_READY,
        .clock = {.origin = now},
        .due = session->script ? MOMENT_TIME : READY_TIME,
        .pace_step = PACE_NORMAL_STEP,
        .title = maze->level.name,
    };
    return model;
}

void game_view_model_free(GameViewModel *model)
{
    if (!model)
        return;
    g_free(model->scenery);
    g_free(model->strides);
    g_free(model->before);
    g_free(model);
}

void game_view_model_set_pace(GameViewModel *model, int step)
{
    model->pace_step = CLAMP(step, 0, PACE_STEP_COUNT - 1);
}

int game_view_model_pace(const GameViewModel *model)
{
    return pace_percent(model->pace_step);
}

static gint64 tick_length(const GameViewModel *model)
{
    return (gint64)model->maze->pace.tick_microseconds * GAME_NORMAL_PACE /
           game_view_model_pace(model);
}

static gboolean is_running(const GameViewModel *model)
{
    return model->phase != PHASE_OVER && model->phase != PHASE_QUIT;
}

static void steer(GameViewModel *model, LmDirection direction, gint64 now)
{
    /* A held key repeats; leaving the repeats out keeps the replay short. */
    const gboolean is_new = direction != model->game->wanted;
    lm_session_input(model->session, is_new ? lm_direction_name(direction) : NULL);
    if (model->phase == PHASE_READY && !model->clock.paused)
        model->due = MIN(model->due, clock_read(&model->clock, now));
}

void game_view_model_pause(GameViewModel *model, gint64 now)
{
    if (is_running(model))
        clock_set_paused(&model->clock, TRUE, now);
}

static void seek(GameViewModel *model, gint64 ticks, gint64 now)
{
    lm_session_seek(model->session, model->game->state.result.ticks + ticks);
    game_view_model_pause(model, now);
    model->phase = PHASE_PLAYING;
    model->prize.until = model->extra_life_until = 0;
    model->due = clock_read(&model->clock, now) + tick_length(model);
}

/* In a replay the steering keys move through time. False for any other request. */
static gboolean take_replay_request(GameViewModel *model, Request request, gint64 now)
{
    const int step = model->maze->pace.player_ticks;
    if (request == REQUEST_STEP)
        seek(model, 1, now);
    else if (request == REQUEST_LEFT || request == REQUEST_RIGHT)
        seek(model, request == REQUEST_LEFT ? -step : step, now);
    else
        return request == REQUEST_UP || request == REQUEST_DOWN;
    return TRUE;
}

void game_view_model_request(GameViewModel *model, Request request, gint64 now)
{
    if (!is_running(model) || (model->session->script && take_replay_request(model, request, now)))
        return;
    switch (request) {
    case REQUEST_UP:
        steer(model, LM_UP, now);
        break;
    case REQUEST_LEFT:
        steer(model, LM_LEFT, now);
        break;
    case REQUEST_DOWN:
        steer(model, LM_DOWN, now);
        break;
    case REQUEST_RIGHT:
        steer(model, LM_RIGHT, now);
        break;
    case REQUEST_PAUSE:
        clock_set_paused(&model->clock, !model->clock.paused, now);
        break;
    case REQUEST_ACCEPT:
        clock_set_paused(&model->clock, FALSE, now);
        break;
    case REQUEST_BACK:
        if (model->clock.paused)
            model->phase = PHASE_QUIT;
        game_view_model_pause(model, now);
        break;
    case REQUEST_FASTER:
        game_view_model_set_pace(model, model->pace_step + 1);
        break;
    case REQUEST_SLOWER:
        game_view_model_set_pace(model, model->pace_step - 1);
        break;
    case REQUEST_QUIT:
        model->phase = PHASE_QUIT;
        break;
    default:
        break;
    }
}

static void freeze(GameViewModel *model, GamePhase phase)
{
    model->phase = phase;
    model->due = model->reading + MOMENT_TIME;
}

static void play_tick(GameViewModel *model)
{
    const LmPosition *game = model->game;
    memcpy(model->before, game->ghosts, model->maze->ghost_count * sizeof(LmActor));
    lm_session_tick(model->session);
    for (guint32 i = 0; i < model->maze->ghost_count; i++) {
        if (game->ghosts[i].node != model->before[i].node)
            model->strides[i] = game->ghosts[i].wait;
        else if (game->ghosts[i].wait != model->before[i].wait - 1)
            model->strides[i] = 0;
    }
    if (game->events & LM_EVENT_ATE_GHOST) {
        model->prize.node = game->player.node;
        model->prize.points = game->prize;
        model->prize.until = model->reading + MOMENT_TIME;
    }
    if (game->events & LM_EVENT_EXTRA_LIFE)
        model->extra_life_until = model->reading + READY_TIME;
    model->rings |=
        (game->events & (LM_EVENT_ATE_GHOST | LM_EVENT_CAUGHT | LM_EVENT_EXTRA_LIFE)) != 0;
    model->due += tick_length(model);
    if (model->game->state.result.outcome == LM_OUTCOME_WON)
        freeze(model, PHASE_CLEARED);
    else if (model->game->events & LM_EVENT_CAUGHT)
        freeze(model, PHASE_CAUGHT);
}

static void advance(GameViewModel *model)
{
    if (lm_session_is_over(model->session)) {
        model->phase = PHASE_OVER;
        return;
    }
    model->phase = PHASE_PLAYING;
    play_tick(model);
}

static gint64 next_change(const GameViewModel *model)
{
    if (model->phase == PHASE_PLAYING)
        return MAX(model->due, model->reading + SHORTEST_FRAME);
    return model->reading + (model->due - model->reading - 1) % FLASH_TIME + 1;
}

gint64 game_view_model_update(GameViewModel *model, gint64 now)
{
    if (model->clock.paused)
        return CLOCK_NEVER;
    model->reading = clock_read(&model->clock, now);
    model->due = MAX(model->due, model->reading - LONGEST_CATCH_UP);
    while (is_running(model) && model->due <= model->reading)
        advance(model);
    return is_running(model) ? clock_deadline(&model->clock, next_change(model)) : CLOCK_NEVER;
}

int game_view_model_fright_left(const GameViewModel *model, int scale)
{
    const gint64 whole = model->maze->pace.fright_ticks;
    return whole > 0 ? (int)(((gint64)model->game->fright_left * scale + whole - 1) / whole) : 0;
}

gboolean game_view_model_ghosts_flash(const GameViewModel *model)
{
    return lm_position_fright_is_ending(model->maze, model->game) &&
           model->reading / FLASH_TIME % 2 == 0;
}

gboolean game_view_model_phase_flashes(const GameViewModel *model)
{
    return is_running(model) && model->phase != PHASE_PLAYING &&
           (model->due - model->reading - 1) / FLASH_TIME % 2 == 0;
}

gint64 game_view_model_score(const GameViewModel *model)
{
    return model->maze->carry.score + model->game->state.result.score;
}

char *game_view_model_message(const GameViewModel *model)
{
    const int lives = model->game->lives;
    if (model->clock.paused)
        return g_strdup(_("Paused"));
    if (lm_session_is_over(model->session))
        return g_strdup(result_headline(model->session));
    if (model->phase == PHASE_READY)
        return g_strdup(model->session->script ? _("Replay") : _("Ready!"));
    if (model->phase != PHASE_CAUGHT)
        return model->reading < model->extra_life_until ? g_strdup(_("An extra life!")) : NULL;
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "Caught! %d life left.", "Caught! %d lives left.", lives),
        lives);
}
