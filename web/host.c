/* The driver and the writer of replays as WebAssembly, for game.js. It holds one game at a time.
 * Times are in milliseconds here, as they are in the browser. */
#include "maze/game/driver.h"
#include "maze/game/transfer.h"
#include "play/replay-text.h"

#define EXPORT __attribute__((visibility("default")))

/* These two are in game.js. Memory comes zeroed, and is all taken back before the next game. */
void *allocate(size_t size);
void put_text(void *unused, const char *text);

EXPORT void game_open(const int32_t *numbers, uint32_t seed_high, uint32_t seed_low, int lives,
                      int extra_life_every, double score, int place, double now);
EXPORT void game_skip(LmDirection key, uint32_t last_tick, double now);
EXPORT void game_steer(LmDirection key, double now);
EXPORT void game_pause(bool is_paused, double now);
EXPORT double game_update(double now);
EXPORT LmItem game_item(int x, int y);
EXPORT bool game_is_goal(int x, int y);
EXPORT const double *game_look(void);
EXPORT void write_run_head(int lives, int extra_life_every);
EXPORT void write_stage(const char *level, const char *fingerprint, const char *replay, int lives);
EXPORT void write_end(uint32_t ticks, LmOutcome outcome, double score);

enum {
    FIGURES = 15,
    FIGURES_OF_A_PRIZE = 4,
    FIGURES_OF_AN_ACTOR = 5,
};

static const LmDriverOptions options = {.moment = 1200000};
static const LmWriter writer = {put_text, NULL};

static LmMaze maze;
static LmPosition *position;
static LmRouter *router;
static LmDriver *driver;
static double *figures;

static int64_t microseconds(double milliseconds)
{
    return (int64_t)(milliseconds * 1000 + 0.5);
}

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

/* The page never goes back in time, so its recording is just the text of the replay. */
static void play(void *unused, LmDirection key)
{
    (void)unused;
    if (key != LM_NO_DIRECTION) {
        lm_write_input(writer, position->state.result.ticks + 1, lm_direction_name(key));
        position->wanted = (uint8_t)key;
    }
    lm_position_tick(&maze, position, router);
}

static void start_driver(double now)
{
    lm_driver_init(driver, &maze, position, (LmTape){.play = play}, NULL, options,
                   microseconds(now));
}

/* `lives` is 0 outside a run. */
void game_open(const int32_t *numbers, uint32_t seed_high, uint32_t seed_low, int lives,
               int extra_life_every, double score, int place, double now)
{
    const uint64_t seed = (uint64_t)seed_high << 32 | seed_low;
    maze = (LmMaze){0};
    lm_maze_transfer(&maze, &(LmChannel){receive, hold, &numbers});
    lm_maze_prepare(&maze);
    if (lives > 0)
        lm_maze_carry(&maze, (LmCarry){lives, extra_life_every, (int64_t)score, place});
    router = lm_router_init(allocate(lm_router_size(&maze)), &maze);
    position = allocate(maze.level.state_size);
    driver = allocate(lm_driver_size(&maze));
    figures = allocate(sizeof *figures * (FIGURES + FIGURES_OF_A_PRIZE * LM_MOST_PRIZES +
                                          FIGURES_OF_AN_ACTOR * (maze.ghost_count + 1)));
    lm_position_start(&maze, position, seed);
    start_driver(now);
    lm_write_replay_head(writer, "maze", maze.level.game, seed, maze.level.difficulty);
}

/* Presses a key and plays up to a tick at once, which is how a saved game is brought back. */
void game_skip(LmDirection key, uint32_t last_tick, double now)
{
    for (; position->state.result.ticks < last_tick && !lm_position_is_over(position);
         key = LM_NO_DIRECTION)
        play(NULL, key);
    start_driver(now);
}

void game_steer(LmDirection key, double now)
{
    if (key != LM_STOP || maze.game->can_stop)
        lm_driver_steer(driver, key, microseconds(now));
}

void game_pause(bool is_paused, double now)
{
    lm_driver_set_paused(driver, is_paused, microseconds(now));
}

double game_update(double now)
{
    return (double)lm_driver_update(driver, microseconds(now)) / 1000;
}

LmItem game_item(int x, int y)
{
    return lm_position_item_at(&maze, position, (LmPoint){x, y});
}

bool game_is_goal(int x, int y)
{
    return lm_maze_is_goal(&maze, game_item(x, y));
}

static double *put_figures(double *at, const double *values, size_t count)
{
    __builtin_memcpy(at, values, count * sizeof *values);
    return at + count;
}

static double *put_actor(double *at, const LmActor *actor, LmGhostKind kind)
{
    const LmSpot spot = lm_driver_locate(driver, actor);
    const double values[] = {spot.cell.x + spot.dx, spot.cell.y + spot.dy, actor->facing,
                             actor->state, kind};
    return put_figures(at, values, FIGURES_OF_AN_ACTOR);
}

/* In the order in which Game.look() reads them. */
const double *game_look(void)
{
    const LmResult *result = &position->state.result;
    const LmScene scene = lm_driver_observe(driver);
    const double own[FIGURES] = {
        result->ticks,      result->outcome,      (double)result->score,
        position->lives,    driver->phase,        (double)driver->clock / 1000,
        scene.fright_left,  scene.frozen_part,    scene.phase_flashes,
        scene.ghosts_flash, scene.has_extra_life, position->coins_left,
        driver->events,     LM_MOST_PRIZES,       maze.ghost_count + 1};
    driver->events = 0;
    double *at = put_figures(figures, own, FIGURES);
    for (int index = 0; index < LM_MOST_PRIZES; index++) {
        const LmPrize *prize = &driver->prizes[index];
        const double values[] = {prize->cell.x, prize->cell.y, prize->points,
                                 lm_driver_prize_age(driver, index)};
        at = put_figures(at, values, FIGURES_OF_A_PRIZE);
    }
    at = put_actor(at, &position->player, 0);
    for (uint32_t index = 0; index < maze.ghost_count; index++)
        at = put_actor(at, &position->ghosts[index], maze.spawns[index].kind);
    return figures;
}

void write_run_head(int lives, int extra_life_every)
{
    lm_write_run_head(writer, maze.level.difficulty, lives, extra_life_every);
}

void write_stage(const char *level, const char *fingerprint, const char *replay, int lives)
{
    lm_write_stage(writer, level, fingerprint, replay, lives);
}

void write_end(uint32_t ticks, LmOutcome outcome, double score)
{
    lm_write_end(writer, (LmResult){ticks, outcome, (int64_t)score});
}
