#include "view/kinds.h"

#include "view/maze/board.h"

typedef struct {
    Screen screen;
    GameViewModel *model;
    GameSetup setup;
    Layout layout;
} GameScreen;

static GameViewModel *model_of(Screen *screen)
{
    return ((GameScreen *)screen)->model;
}

static void take_request(Screen *screen, Request request, gint64 now)
{
    game_view_model_request(model_of(screen), request, now);
    screen->closed = model_of(screen)->has_quit;
}

static gint64 update(Screen *screen, gint64 now)
{
    GameViewModel *model = model_of(screen);
    const gint64 deadline =
        game_view_model_update(model, ((GameScreen *)screen)->layout.side > 0, now);
    if (model->driver->phase == LM_PHASE_OVER) {
        screen->closed = TRUE;
        const GameSetup *setup = &((GameScreen *)screen)->setup;
        setup->over(setup->data, now);
    }
    return deadline;
}

static void interrupt(Screen *screen, gint64 now)
{
    lm_driver_set_paused(model_of(screen)->driver, true, now);
}

static void draw(Screen *screen, Surface *surface)
{
    Layout *layout = &((GameScreen *)screen)->layout;
    GameViewModel *model = model_of(screen);
    const int loud = LM_EVENT_ATE_GHOST | LM_EVENT_CAUGHT | LM_EVENT_EXTRA_LIFE;
    surface->rings = (model->driver->events & loud) && ((GameScreen *)screen)->setup.has_bell;
    model->driver->events = 0;
    const LmPoint player = lm_maze_cell(model->maze, model->game->player.node);
    layout_update(layout, surface, &model->maze->grid, model->folds, player);
    (layout->side > 0 ? large_board_draw : board_draw)(surface, layout, model);
    prize_draw(surface, layout, model);
    status_draw(surface, layout, model);
}

static void destroy(Screen *screen)
{
    game_view_model_free(model_of(screen));
    g_free(screen);
}

Screen *game_screen_new(const GameSetup *setup, gint64 now)
{
    static const ScreenClass class = {
        .request = take_request,
        .update = update,
        .interrupt = interrupt,
        .draw = draw,
        .destroy = destroy,
    };
    GameScreen *self = g_new(GameScreen, 1);
    *self = (GameScreen){.screen.class = &class,
                         .model = game_view_model_new(setup->match->session, now),
                         .setup = *setup};
    self->model->title = setup->match->title;
    self->model->best = setup->match->best;
    game_view_model_set_pace(self->model, setup->pace_step);
    return &self->screen;
}
