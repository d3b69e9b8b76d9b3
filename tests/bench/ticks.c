/* Plays a level with random keys, and prints the ticks a second and the allocations in them: in
 * the core, and then through the public functions. */
#include "maze/kind.h"
#include "play/check.h"
#include "store/open.h"

#include <libmap/libmap.h>
#include <stdio.h>

enum {
    TICKS = 50000000,
    ROUNDS = 50, /* the two take turns, so that both meet the same load */
    TICKS_FOR_A_KEY = 16
};

static guint64 allocations;

#ifndef __SANITIZE_ADDRESS__
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,readability-inconsistent-*): glibc's names */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);

void *malloc(size_t size)
{
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *block, size_t size)
{
    allocations++;
    return __libc_realloc(block, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*,readability-inconsistent-*) */
#endif

typedef struct {
    gint64 microseconds;
    guint64 allocations;
} Cost;

static void play_core(const LmMaze *maze, LmRouter *router, LmPosition *game, Cost *cost)
{
    LmRandom keys = {1};
    lm_position_start(maze, game, 1);
    const guint64 before = allocations;
    const gint64 start = g_get_monotonic_time();
    for (int tick = 0; tick < TICKS / ROUNDS; tick++) {
        if (tick % TICKS_FOR_A_KEY == 0)
            game->wanted = (guint8)lm_random_draw(&keys, LM_DIRECTION_COUNT);
        lm_position_tick(maze, game, router);
        if (game->state.result.outcome != LM_OUTCOME_PLAYING)
            lm_position_start(maze, game, 1);
    }
    cost->microseconds += g_get_monotonic_time() - start;
    cost->allocations += allocations - before;
}

/* The same games, a tick at a call. Inputs and new games count for the time alone. */
static void play_public(const LmapGame *fresh, Cost *cost)
{
    LmRandom keys = {1};
    g_autoptr(LmapGame) game = lmap_game_copy(fresh);
    const gint64 start = g_get_monotonic_time();
    for (int tick = 0; tick < TICKS / ROUNDS; tick++) {
        if (tick % TICKS_FOR_A_KEY == 0)
            lmap_game_input(game, lm_direction_name(lm_random_draw(&keys, LM_DIRECTION_COUNT)),
                            NULL);
        const guint64 before = allocations;
        const gboolean goes_on = lmap_game_advance(game, 1);
        cost->allocations += allocations - before;
        if (!goes_on) {
            lmap_game_free(game);
            game = lmap_game_copy(fresh);
        }
    }
    cost->microseconds += g_get_monotonic_time() - start;
}

int main(int argc, char **argv)
{
    g_autoptr(LmSource) source = argc == 2 ? lm_source_open(argv[1], NULL) : NULL;
    g_autoptr(LmLevel) level = source ? lm_level_compile(source, LM_DIFFICULTY_NORMAL, NULL) : NULL;
    if (!level || allocations == 0)
        return 2;
    g_autofree LmRouter *router = lm_router_new(lm_maze_of(level));
    g_autofree LmPosition *game = g_malloc(level->state_size);
    g_autoptr(LmapLevel) public_level = lmap_level_load(argv[1], NULL);
    g_autoptr(LmapGame) fresh = lmap_game_new(public_level, NULL, 1, NULL);
    Cost costs[2] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        play_core(lm_maze_of(level), router, game, &costs[0]);
        play_public(fresh, &costs[1]);
    }
    for (int each = 0; each < 2; each++)
        printf("%.0f %" G_GUINT64_FORMAT "\n",
               (double)TICKS * G_USEC_PER_SEC / (double)costs[each].microseconds,
               costs[each].allocations);
    return 0;
}
