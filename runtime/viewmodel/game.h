/* A maze game in real time: when its ticks happen, its pauses, and what there is to show. */
#pragma once

#include "maze/kind.h"
#include "play/session.h"
#include "viewmodel/clock.h"
#include "viewmodel/request.h"
#include "viewmodel/scenery.h"

typedef enum {
    PHASE_READY, /* before the first tick */
    PHASE_PLAYING,
    PHASE_CAUGHT,  /* a frozen moment after losing a life */
    PHASE_CLEARED, /* a frozen moment after the last coin */
    PHASE_OVER,    /* there is a result to show */
    PHASE_QUIT,
} GamePhase;

enum {
    GAME_NORMAL_PACE = 100
};

/* Views read it; only the functions below change it. */
typedef struct {
    LmSession *session; /* borrowed */
    const LmMaze *maze;
    const LmPosition *game;
    Tile *scenery;
    gint32 *strides; /* by ghost: the ticks that its present step takes; 0 while it stands */
    LmActor *before; /* the ghosts, one tick ago */
    GamePhase phase;
    Clock clock;
    gint64 due;     /* the clock's reading at the next tick, or at the end of a frozen phase */
    gint64 reading; /* at the last update */
    int pace_step;
    const char *title;
    gint64 best; /* the score to beat, or 0 */
    struct {
        LmNode node;
        gint64 points;
        gint64 until; /* a reading */
    } prize;          /* for the ghost that was eaten last */
    gint64 extra_life_until;
    gboolean rings; /* something worth a bell has happened, until a view takes note */
} GameViewModel;

GameViewModel *game_view_model_new(LmSession *session, gint64 now);
void game_view_model_free(GameViewModel *model);

void game_view_model_request(GameViewModel *model, Request request, gint64 now);
/* For when the player cannot see the game. */
void game_view_model_pause(GameViewModel *model, gint64 now);
/* Plays the ticks that are due, and returns when to call again, or CLOCK_NEVER. */
gint64 game_view_model_update(GameViewModel *model, gint64 now);

void game_view_model_set_pace(GameViewModel *model, int step);
/* Percent of the level's own speed. */
int game_view_model_pace(const GameViewModel *model);
/* The part of the fright that is left, rounded up, from 0 to `scale`. */
int game_view_model_fright_left(const GameViewModel *model, int scale);
/* The lit half of the blinking of ghosts whose fright is ending. */
gboolean game_view_model_ghosts_flash(const GameViewModel *model);
/* The lit half of the blinking in a frozen phase. */
gboolean game_view_model_phase_flashes(const GameViewModel *model);
/* With that of the run before it. */
gint64 game_view_model_score(const GameViewModel *model);
/* A sentence about the phase, or NULL during play. Free with g_free(). */
char *game_view_model_message(const GameViewModel *model);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameViewModel, game_view_model_free)
