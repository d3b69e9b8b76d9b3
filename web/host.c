/* The game's core as WebAssembly: one game at a time, for game.js. */
#include "maze/game/game.h"
#include "maze/game/transfer.h"

#define EXPORT __attribute__((visibility("default")))

/* From game.js: zeroed, and all given back before the next game_open(). */
void *allocate(size_t size);

EXPORT void game_open(const int32_t *numbers, uint32_t seed_high, uint32_t seed_low, int lives,
                      int extra_life_every, double score);
EXPORT void game_tick(LmDirection direction);
EXPORT LmItem game_item(int x, int y);
EXPORT const double *game_look(void);

enum {
    FIGURES = 10,
    FIGURES_OF_AN_ACTOR = 6,
};

static LmMaze maze;
static LmPosition *game;
static LmRouter *router;
static double *figures;

static int32_t receive(void *next, int32_t unused)
{
    (void)unused;
    return *(*(const int32_t **)next)++;
}

static void *hold(void *next, void *array, size_t size)
{
    (void)next, (void)array;
    return allocate(size);
}

/* `lives` is 0 outside a run. */
void game_open(const int32_t *numbers, uint32_t seed_high, uint32_t seed_low, int lives,
               int extra_life_every, double score)
{
    maze = (LmMaze){.game = &lm_mazekit_game};
    lm_maze_transfer(&maze, &(LmChannel){receive, hold, &numbers});
    lm_maze_prepare(&maze);
    if (lives > 0)
        lm_maze_carry(&maze, (LmCarry){lives, extra_life_every, (int64_t)score});
    router = lm_router_init(allocate(lm_router_size(&maze)), &maze);
    game = allocate(maze.level.state_size);
    figures = allocate((FIGURES + FIGURES_OF_AN_ACTOR * (maze.ghost_count + 1)) * sizeof *figures);
    lm_position_start(&maze, game, (uint64_t)seed_high << 32 | seed_low);
}

void game_tick(LmDirection direction)
{
    if (direction != LM_NO_DIRECTION)
        game->wanted = (uint8_t)direction;
    lm_position_tick(&maze, game, router);
}

LmItem game_item(int x, int y)
{
    return lm_position_item_at(&maze, game, (LmPoint){x, y});
}

static double *put_actor(double *at, LmNode node, int facing, int wait, int state, int kind)
{
    const LmPoint cell = lm_maze_cell(&maze, node);
    const double actor[FIGURES_OF_AN_ACTOR] = {cell.x, cell.y, facing, wait, state, kind};
    __builtin_memcpy(at, actor, sizeof actor);
    return at + FIGURES_OF_AN_ACTOR;
}

/* In the order in which Game.look() reads them. */
const double *game_look(void)
{
    const LmResult *result = &game->state.result;
    const int32_t fright = maze.pace.fright_ticks;
    const double own[FIGURES] = {
        result->ticks,
        result->outcome,
        (double)result->score,
        game->lives,
        game->events,
        game->wanted,
        fright > 0 ? (double)game->fright_left / fright : 0,
        lm_position_fright_is_ending(&maze, game),
        game->prize,
        maze.ghost_count,
    };
    __builtin_memcpy(figures, own, sizeof own);
    double *at = put_actor(figures + FIGURES, game->player.node, game->player.facing,
                           game->player.wait, 0, 0);
    for (uint32_t index = 0; index < maze.ghost_count; index++) {
        const LmActor *ghost = &game->ghosts[index];
        at = put_actor(at, ghost->node, ghost->facing, ghost->wait, ghost->state,
                       (int)maze.spawns[index].kind);
    }
    return figures;
}
