#include "maze/game/driver.h"

#include "play/replay-text.h"

enum {
    /* Half a blink; slow enough to stay under three flashes a second. */
    FLASH_TIME = 200000,
    /* The same for ghosts whose fright is ending, which is 14 of the arcade's frames. */
    WARNING_TIME = 230000,
    SHOCK_TIME = 600000,
    BOB_TICKS = 32,
    /* After a longer stall the lost time is dropped, so that ghosts never leap at the player. */
    LONGEST_CATCH_UP = 150000,
    /* A display that sleeps between ticks gets faster ones in batches, to spare the processor. */
    SHORTEST_FRAME = 18000,
    /* Meters and points go by time, and are shown this late at most. */
    LONGEST_SLEEP = 200000,
    /* In a crowd somebody always moves, so playing ahead would only double the work. */
    MOST_GHOSTS_TO_SLEEP = 16,
    /* Longer than the slowest actor's wait, so a step gives up only where nobody can move. */
    LONGEST_STEP_TICKS = 1001,
};

static uint32_t ticks_of(const LmDriver *driver)
{
    return driver->position->state.result.ticks;
}

static int64_t tick_length(const LmDriver *driver)
{
    return (int64_t)driver->maze->pace.tick_microseconds * LM_NORMAL_PACE / driver->pace;
}

/* The fewest ticks that last so long. */
static int32_t ticks_in(const LmDriver *driver, int32_t time)
{
    return (int32_t)((time - 1) / tick_length(driver) + 1);
}

static void read_clock(LmDriver *driver, int64_t now)
{
    if (now <= driver->now)
        return;
    driver->clock += driver->is_paused ? 0 : now - driver->now;
    driver->now = now;
}

/* How far an actor has moved since `last`. A step through a tunnel counts as one cell, so that it
 * comes out of the far mouth. Any other change of cell is a jump. */
static LmPoint measure_way(const LmMaze *maze, const LmStride *last, const LmActor *actor,
                           LmPoint offset)
{
    const LmPoint within = {offset.x - last->offset.x, offset.y - last->offset.y};
    if (actor->node == last->node)
        return within;
    if (actor->facing == LM_NO_DIRECTION ||
        maze->nodes[last->node].next[actor->facing] != actor->node)
        return (LmPoint){0, 0};
    return (LmPoint){within.x + LM_CELL_PARTS * lm_direction_dx(actor->facing),
                     within.y + LM_CELL_PARTS * lm_direction_dy(actor->facing)};
}

/* Notes who has moved, and returns whether anybody has. After a jump everybody stands still. */
static bool follow_actors(LmDriver *driver, bool is_jump)
{
    const LmMaze *maze = driver->maze;
    const LmPosition *position = driver->position;
    bool has_moved = false;
    for (uint32_t index = 0; index <= maze->ghost_count; index++) {
        const LmActor *actor = index == 0 ? &position->player : &position->ghosts[index - 1];
        LmStride *last = &driver->strides[index];
        const LmPoint offset = maze->game->observe(maze, position, actor).offset;
        if (!is_jump && actor->node == last->node && lm_point_steps(offset, last->offset) == 0)
            continue;
        const LmPoint way = is_jump ? (LmPoint){0, 0} : measure_way(maze, last, actor, offset);
        *last = (LmStride){actor->node, offset, way, ticks_of(driver), LM_MAX(actor->wait, 1)};
        has_moved = true;
    }
    return has_moved;
}

size_t lm_driver_size(const LmMaze *maze)
{
    return sizeof(LmDriver) + (maze->ghost_count + 1) * sizeof(LmStride);
}

void lm_driver_init(LmDriver *driver, const LmMaze *maze, LmPosition *position, LmTape tape,
                    const LmResult *replay, LmDriverOptions options, int64_t now)
{
    *driver = (LmDriver){
        .maze = maze,
        .position = position,
        .is_paused = options.waits_for_key && !replay,
        .awaits_key = options.waits_for_key && !replay,
        .is_watched = replay != NULL,
        .length = replay ? replay->ticks : position->state.result.ticks,
        .start = maze->player_start,
        .pace = LM_NORMAL_PACE,
        .options = options,
        .tape = tape,
        .key = LM_NO_DIRECTION,
        .now = now,
        .due = (int64_t)options.moment * (replay ? 1 : 2),
    };
    follow_actors(driver, true);
}

static void put_player_at_start(LmDriver *driver)
{
    driver->position->player.node = driver->start;
    driver->caught_tick = 0;
    follow_actors(driver, true);
}

bool lm_driver_start_at(LmDriver *driver, LmPoint cell)
{
    const LmMaze *maze = driver->maze;
    const LmNode node = lm_grid_contains(&maze->grid, cell)
                            ? maze->node_of_cell[lm_grid_index(&maze->grid, cell)]
                            : LM_NO_NODE;
    if (driver->length > 0 || !lm_maze_in_play(maze, node))
        return false;
    driver->start = node;
    put_player_at_start(driver);
    return true;
}

bool lm_driver_has_ended(const LmDriver *driver)
{
    return lm_position_is_over(driver->position) ||
           ticks_of(driver) >= (driver->is_watched ? driver->length : LM_REPLAY_MAX_TICKS);
}

void lm_driver_set_paused(LmDriver *driver, bool is_paused, int64_t now)
{
    read_clock(driver, now);
    driver->is_paused = is_paused;
    driver->awaits_key = false;
}

void lm_driver_steer(LmDriver *driver, LmDirection key, int64_t now)
{
    if (lm_position_is_over(driver->position))
        return;
    lm_driver_set_paused(driver, driver->is_paused && !driver->awaits_key, now);
    /* After a catch the wait is not cut short, since the key may still be held from before. */
    const bool starts = driver->phase == LM_PHASE_READY && driver->caught_tick == 0;
    if (lm_driver_has_ended(driver) || (starts && !driver->is_paused)) {
        driver->phase = LM_PHASE_PLAYING;
        driver->due = driver->clock;
    }
    if (driver->is_watched || ticks_of(driver) < driver->length)
        driver->tape.cut(driver->tape.data);
    driver->is_watched = false;
    driver->length = ticks_of(driver);
    driver->key = key;
}

/* Whether the next tick puts everybody back on their start. */
static bool starts_next_life(const LmDriver *driver)
{
    return (driver->position->events & LM_EVENT_CAUGHT) && !driver->maze->game->catch_keeps_place;
}

/* Returns whether anybody moved. */
static bool play_tick(LmDriver *driver)
{
    const LmPosition *position = driver->position;
    const bool all_jump = starts_next_life(driver);
    /* A held key repeats; leaving the repeats out keeps the replay short. */
    driver->tape.play(driver->tape.data,
                      driver->key == position->wanted ? LM_NO_DIRECTION : driver->key);
    driver->key = LM_NO_DIRECTION;
    driver->length = LM_MAX(driver->length, ticks_of(driver));
    if (position->events & LM_EVENT_CAUGHT)
        driver->caught_tick = ticks_of(driver);
    return follow_actors(driver, all_jump);
}

static void freeze(LmDriver *driver, LmPhase phase, int64_t time)
{
    if (time == 0)
        return;
    driver->phase = phase;
    driver->due = driver->clock + time;
    follow_actors(driver, true);
}

/* Starts what a tick in real time leaves on the screen, and sets the time of the next. */
static void show_events(LmDriver *driver, bool is_new_life)
{
    const LmPosition *position = driver->position;
    const int64_t moment = driver->options.moment;
    const bool is_cabinet = driver->maze->level.game == LM_GAME_ARCADE;
    driver->events |= position->events;
    if (position->events & (LM_EVENT_ATE_GHOST | (is_cabinet ? LM_EVENT_ATE_CHERRY : 0))) {
        for (int index = LM_MOST_PRIZES - 1; index > 0; index--)
            driver->prizes[index] = driver->prizes[index - 1];
        driver->prizes[0] = (LmPrize){lm_maze_cell(driver->maze, position->player.node),
                                      position->prize, driver->clock + moment};
    }
    if (position->events & LM_EVENT_EXTRA_LIFE)
        driver->extra_life_until = driver->clock + 2 * moment;
    driver->phase = LM_PHASE_PLAYING;
    driver->due += tick_length(driver);
    if (position->state.result.outcome == LM_OUTCOME_WON)
        freeze(driver, LM_PHASE_CLEARED, moment);
    else if (position->events & LM_EVENT_CAUGHT)
        freeze(driver, LM_PHASE_CAUGHT, moment);
    else if (is_new_life)
        freeze(driver, LM_PHASE_READY, moment * 3 / 2);
    else if (is_cabinet && (position->events & LM_EVENT_ATE_GHOST))
        freeze(driver, LM_PHASE_PRIZE, moment * 3 / 4);
}

/* When to wake for the batch that holds the tick after so many others. */
static int64_t sleep_through(LmDriver *driver, int32_t ticks)
{
    const uint32_t batch =
        driver->options.draws_whole_ticks ? (uint32_t)ticks_in(driver, SHORTEST_FRAME) : 1;
    const uint32_t rest = batch - 1 - (ticks_of(driver) + (uint32_t)ticks) % batch;
    driver->sleep = (ticks + (int64_t)rest) * tick_length(driver);
    return driver->now + driver->due + driver->sleep - driver->clock;
}

int64_t lm_driver_update(LmDriver *driver, int64_t now)
{
    read_clock(driver, now);
    if (driver->is_paused)
        return LM_NEVER;
    driver->due = LM_MAX(driver->due, driver->clock - driver->sleep - LONGEST_CATCH_UP);
    driver->sleep = 0;
    while (driver->due <= driver->clock) {
        if (lm_driver_has_ended(driver)) {
            driver->phase = LM_PHASE_OVER;
            return LM_NEVER;
        }
        const bool is_new_life = starts_next_life(driver);
        play_tick(driver);
        show_events(driver, is_new_life);
    }
    const int64_t left = driver->due - driver->clock;
    if (driver->phase != LM_PHASE_PLAYING)
        return driver->now + (left - 1) % FLASH_TIME + 1;
    return sleep_through(driver, 0);
}

/* The blinks are counted back from the fright's end, so that a player can count them too. */
static bool ghosts_flash(const LmDriver *driver, const LmPosition *position)
{
    return lm_position_fright_is_ending(driver->maze, position) &&
           (position->fright_left - 1) / ticks_in(driver, WARNING_TIME) % 2 == 1;
}

static bool looks_the_same(const LmDriver *driver, const LmPosition *later)
{
    const LmMaze *maze = driver->maze;
    const LmPosition *position = driver->position;
    bool is_same = !(later->events & ~LM_EVENT_STEPPED) && !lm_position_is_over(later) &&
                   later->state.result.score == position->state.result.score &&
                   later->player.node == position->player.node &&
                   ghosts_flash(driver, later) == ghosts_flash(driver, position);
    for (uint32_t index = 0; is_same && index < maze->ghost_count; index++)
        is_same = later->ghosts[index].node == position->ghosts[index].node &&
                  later->ghosts[index].state == position->ghosts[index].state;
    return is_same;
}

int64_t lm_driver_sleep(LmDriver *driver, LmPosition *spare, LmRouter *router, int64_t deadline)
{
    const LmMaze *maze = driver->maze;
    /* The keys of a recording cannot be foreseen. */
    if (driver->phase != LM_PHASE_PLAYING || driver->is_paused ||
        ticks_of(driver) < driver->length || maze->ghost_count > MOST_GHOSTS_TO_SLEEP ||
        lm_driver_has_ended(driver))
        return deadline;
    __builtin_memcpy(spare, driver->position, maze->level.state_size);
    if (driver->key != LM_NO_DIRECTION)
        spare->wanted = (uint8_t)driver->key;
    int32_t quiet = 0;
    for (; quiet < LONGEST_SLEEP / tick_length(driver) - 1; quiet++) {
        lm_position_tick(maze, spare, router);
        if (!looks_the_same(driver, spare))
            break;
    }
    return sleep_through(driver, quiet);
}

/* Pauses at the start of a tick, with nothing left on the screen from the ticks before. */
static void pause_between_ticks(LmDriver *driver, int64_t now)
{
    lm_driver_set_paused(driver, true, now);
    driver->phase = LM_PHASE_PLAYING;
    driver->due = driver->clock + tick_length(driver);
    driver->extra_life_until = 0;
    __builtin_memset(driver->prizes, 0, sizeof driver->prizes);
}

/* A game cannot run backwards, so going back plays it again from its start. */
void lm_driver_seek(LmDriver *driver, int64_t tick, int64_t now)
{
    pause_between_ticks(driver, now);
    driver->awaits_key = true;
    driver->key = LM_NO_DIRECTION;
    if (LM_MAX(tick, 0) < ticks_of(driver)) {
        driver->tape.rewind(driver->tape.data);
        put_player_at_start(driver);
    }
    while (ticks_of(driver) < LM_MIN(tick, driver->length) && !lm_driver_has_ended(driver))
        play_tick(driver);
}

void lm_driver_step(LmDriver *driver, int64_t now)
{
    pause_between_ticks(driver, now);
    for (int tick = 0; tick < LONGEST_STEP_TICKS && !lm_driver_has_ended(driver); tick++) {
        if (play_tick(driver))
            break;
    }
}

/* The ticks that have passed since an earlier one, with the part of the present one. */
static double ticks_since(const LmDriver *driver, uint32_t tick)
{
    const double left = (double)(driver->due - driver->clock) / (double)tick_length(driver);
    const double part = driver->options.draws_whole_ticks ? 1 : LM_MAX(1 - left, 0);
    return ticks_of(driver) - tick + part;
}

static double measure_shock(const LmDriver *driver)
{
    if (lm_driver_has_ended(driver) || driver->caught_tick == 0)
        return (driver->position->events & LM_EVENT_CAUGHT) != 0;
    const double since =
        ticks_since(driver, driver->caught_tick) * driver->maze->pace.tick_microseconds;
    return LM_MAX(1 - since / SHOCK_TIME, 0);
}

LmScene lm_driver_observe(const LmDriver *driver)
{
    const LmMaze *maze = driver->maze;
    const LmPosition *position = driver->position;
    const int64_t left = driver->due - driver->clock;
    const bool is_frozen = driver->phase == LM_PHASE_CAUGHT || driver->phase == LM_PHASE_CLEARED;
    return (LmScene){
        .score = maze->carry.score + position->state.result.score,
        .fright_left = (double)position->fright_left / LM_MAX(maze->pace.fright_ticks, 1),
        .frozen_part = is_frozen ? 1 - (double)left / driver->options.moment : 0,
        .shock = measure_shock(driver),
        .phase_flashes =
            (is_frozen || driver->phase == LM_PHASE_READY) && (left - 1) / FLASH_TIME % 2 == 0,
        .ghosts_flash = ghosts_flash(driver, position),
        .has_extra_life = driver->clock < driver->extra_life_until,
    };
}

/* A game moves an actor at once, and then lets it wait. It is drawn catching up during the wait. */
LmSpot lm_driver_locate(const LmDriver *driver, const LmActor *actor)
{
    const LmPosition *position = driver->position;
    const LmStride *stride =
        &driver->strides[actor == &position->player ? 0 : actor - position->ghosts + 1];
    const bool is_exact =
        lm_driver_has_ended(driver) || (driver->is_paused && driver->options.pauses_on_cells);
    const double behind =
        is_exact ? 0 : LM_MAX(1 - ticks_since(driver, stride->tick) / stride->ticks, 0);
    /* Ghosts that wait in the house bob up and down, as on the cabinet. */
    const bool bobs = !is_exact && driver->maze->level.game == LM_GAME_ARCADE &&
                      driver->maze->game->observe(driver->maze, position, actor).is_waiting;
    const int beat = (int)((ticks_of(driver) + BOB_TICKS / 4) % BOB_TICKS) - BOB_TICKS / 2;
    const double bob = bobs ? (double)LM_MAX(beat, -beat) / BOB_TICKS - 0.25 : 0;
    return (LmSpot){lm_maze_cell(driver->maze, stride->node),
                    (stride->offset.x - behind * stride->way.x) / LM_CELL_PARTS,
                    (stride->offset.y - behind * stride->way.y) / LM_CELL_PARTS + bob};
}

double lm_driver_prize_age(const LmDriver *driver, int prize)
{
    const int64_t left = driver->prizes[prize].until - driver->clock;
    return left > 0 ? 1 - (double)left / driver->options.moment : 1;
}
