#include "viewmodel/game.h"

#include "model/settings.h"
#include "viewmodel/result.h"

#include <glib/gi18n-lib.h>

enum {
    LONG_TICK = 100 * G_TIME_SPAN_MILLISECOND,
    GLIDING_FRAME = 33 * G_TIME_SPAN_MILLISECOND,
};

static const LmDriverOptions options = {.moment = G_TIME_SPAN_SECOND, .draws_whole_ticks = true};

GameViewModel *game_view_model_new(LmSession *session, gint64 now)
{
    const LmMaze *maze = lm_maze_of(session->level);
    GameViewModel *model = g_new(GameViewModel, 1);
    *model = (GameViewModel){
        .session = session,
        .maze = maze,
        .game = lm_position_of(session->state),
        .scenery = scenery_build(&maze->grid),
        .folds = scenery_fold(maze),
        .driver = lm_driver_new(session, options, now),
        .pace_step = PACE_NORMAL_STEP,
        .title = maze->level.name,
        .best = LM_NO_SCORE,
        .spare = g_malloc(maze->level.state_size),
    };
    return model;
}

void game_view_model_free(GameViewModel *model)
{
    if (!model)
        return;
    g_free(model->scenery);
    g_free(model->folds);
    g_free(model->driver);
    g_free(model->spare);
    g_free(model);
}

void game_view_model_set_pace(GameViewModel *model, int step)
{
    model->pace_step = CLAMP(step, 0, PACE_STEP_COUNT - 1);
    model->driver->pace = pace_percent(model->pace_step);
}

gint64 game_view_model_update(GameViewModel *model, gboolean glides, gint64 now)
{
    LmDriver *driver = model->driver;
    /* Ticks as long as Berkeley's rounds need frames between them to glide. */
    driver->options.draws_whole_ticks = !glides || model->maze->pace.tick_microseconds < LONG_TICK;
    const gint64 deadline = lm_driver_update(driver, now);
    if (!driver->options.draws_whole_ticks && driver->phase == LM_PHASE_PLAYING &&
        !driver->is_paused)
        return MIN(deadline, now + GLIDING_FRAME);
    return glides ? deadline
                  : lm_driver_sleep(driver, model->spare, model->session->scratch, deadline);
}

/* In a replay the steering keys move through time instead. */
static void steer(const GameViewModel *model, LmDirection direction, gint64 now)
{
    const gint64 leap = (gint64)lm_direction_dx(direction) * model->maze->pace.player_ticks;
    if (!model->driver->is_watched)
        lm_driver_steer(model->driver, direction, now);
    else if (leap != 0)
        lm_driver_seek(model->driver, model->game->state.result.ticks + leap, now);
}

void game_view_model_request(GameViewModel *model, Request request, gint64 now)
{
    LmDriver *driver = model->driver;
    /* The ticks that were slept through came before this key. */
    if (driver->sleep > 0)
        lm_driver_update(driver, now);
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
    case REQUEST_STOP:
        if (model->maze->game->can_stop && !driver->is_watched)
            lm_driver_steer(driver, LM_STOP, now);
        break;
    case REQUEST_STEP:
        if (driver->is_watched)
            lm_driver_seek(driver, model->game->state.result.ticks + 1, now);
        break;
    case REQUEST_PAUSE:
        lm_driver_set_paused(driver, !driver->is_paused, now);
        break;
    case REQUEST_ACCEPT:
        lm_driver_set_paused(driver, false, now);
        break;
    case REQUEST_BACK:
        model->has_quit = driver->is_paused;
        lm_driver_set_paused(driver, true, now);
        break;
    case REQUEST_FASTER:
        game_view_model_set_pace(model, model->pace_step + 1);
        break;
    case REQUEST_SLOWER:
        game_view_model_set_pace(model, model->pace_step - 1);
        break;
    case REQUEST_QUIT:
        model->has_quit = TRUE;
        break;
    default:
        break;
    }
}

char *game_view_model_message(const GameViewModel *model)
{
    const int lives = model->game->lives;
    if (model->driver->is_paused)
        return g_strdup(_("Paused"));
    if (lm_session_is_over(model->session))
        return g_strdup(result_headline(model->session));
    if (model->driver->phase == LM_PHASE_READY)
        return g_strdup(model->session->script && model->game->state.result.ticks == 0
                            ? _("Replay")
                            : _("Ready!"));
    if (model->driver->phase != LM_PHASE_CAUGHT)
        return lm_driver_observe(model->driver).has_extra_life ? g_strdup(_("An extra life!"))
                                                               : NULL;
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "Caught! %d life left.", "Caught! %d lives left.", lives),
        lives);
}
