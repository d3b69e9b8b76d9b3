/* A game of a maze that a test can play by the tick, and arrange as it needs. */
#pragma once

#include "levels.h"
#include "maze/game/game.h"

typedef struct {
    LmMaze *maze;
    LmPosition *position;
    LmRouter *router;
} Arena;

/* The settings are a format for printf(). */
Arena *arena_new(const char *map, LmDifficulty difficulty, const char *config, ...)
    G_GNUC_PRINTF(3, 4);
void arena_free(Arena *arena);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Arena, arena_free)

void arena_play(Arena *arena, int ticks);
/* Columns and rows count from 0. */
LmNode arena_node(const Arena *arena, int x, int y);
/* Where an actor is, in LM_CELL_PARTS from the middle of the top left cell. */
LmPoint arena_place(const Arena *arena, const LmActor *actor);
LmSight arena_sight(const Arena *arena, const LmActor *actor);

#define assert_point(point, column, row)   \
    do {                                   \
        const LmPoint found = point;       \
        assert_int_equal(found.x, column); \
        assert_int_equal(found.y, row);    \
    } while (0)
