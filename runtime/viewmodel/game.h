/* A maze game in the terminal: what its keys ask of the driver, and what its status line says. */
#pragma once

#include "maze/drive.h"
#include "maze/kind.h"
#include "model/scores.h"
#include "viewmodel/clock.h"
#include "viewmodel/request.h"
#include "viewmodel/scenery.h"

/* Views read it; only the functions below change it. */
typedef struct {
    LmSession *session; /* borrowed */
    const LmMaze *maze;
    const LmPosition *game;
    Tile *scenery;
    int *folds; /* see scenery_fold() */
    LmDriver *driver;
    gboolean has_quit;
    int pace_step;
    const char *title;
    gint64 best;       /* the score to beat, or LM_NO_SCORE */
    LmPosition *spare; /* for the driver to play ahead in */
} GameViewModel;

GameViewModel *game_view_model_new(LmSession *session, gint64 now);
void game_view_model_free(GameViewModel *model);

/* Plays what is due, and returns when a board of whole cells, or else one that `glides`, changes.
 */
gint64 game_view_model_update(GameViewModel *model, gboolean glides, gint64 now);
void game_view_model_request(GameViewModel *model, Request request, gint64 now);
void game_view_model_set_pace(GameViewModel *model, int step);
/* A sentence about the phase, or NULL during play. Free with g_free(). */
char *game_view_model_message(const GameViewModel *model);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameViewModel, game_view_model_free)
