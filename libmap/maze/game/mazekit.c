/* Mazekit's own game, in which everybody steps from cell to cell after a fixed number of ticks. */
#include "maze/game/mazekit.h"

enum {
    COIN_POINTS = 10,
    POWER_POINTS = 50,
    CHERRY_POINTS = 100,
    FIRST_GHOST_POINTS = 200,
    LONGEST_STREAK = 3,
    RESPAWN_CLEARANCE = 2,
    BONUS_POWER_ODDS = 4,
    /* A bonus that will expire is its node, plus this for each frame that it has left. */
    BONUS_FRAME = LM_MAZE_MAX_SIDE * LM_MAZE_MAX_SIDE,
};

typedef struct {
    int32_t mode_timer; /* ticks; 0 while ghosts chase for good */
    uint32_t bonuses[]; /* those that will expire */
} Own;

static Own *own_of(const LmMaze *maze, const LmPosition *position)
{
    return lm_position_own(maze, position);
}

/* For a setting that counts frames. */
static int32_t ticks_of(const LmMaze *maze, LmKey duration)
{
    return maze->settings[duration] * LM_TICKS_PER_FRAME;
}

/* How many bonuses can be waiting to expire. */
static uint32_t most_bonuses(const LmMaze *maze)
{
    return maze->settings[LM_KEY_BONUS_CHANCE] > 0
               ? LM_MIN((uint32_t)maze->settings[LM_KEY_BONUS_DUR], maze->play_count)
               : 0;
}

static size_t prepare(LmMaze *maze)
{
    const int *settings = maze->settings;
    int ghost_ticks = settings[LM_KEY_GHOST_SPEED];
    int fright_frames = settings[LM_KEY_FRIGHTENED_MODE_DUR];
    maze->steers_by_path = settings[LM_KEY_GHOST_MODE] == LM_GHOST_MODE_SMART;
    if (maze->level.difficulty == LM_DIFFICULTY_EASY) {
        ghost_ticks = (ghost_ticks * 5 + 3) / 4;
        fright_frames = fright_frames * 3 / 2;
        maze->steers_by_path = false;
    } else if (maze->level.difficulty == LM_DIFFICULTY_HARD) {
        fright_frames /= 2;
        maze->steers_by_path = true;
    }
    maze->pace = (LmPace){
        .tick_microseconds = settings[LM_KEY_FRAME_MS] * 1000 / LM_TICKS_PER_FRAME,
        .player_ticks = settings[LM_KEY_PLAYER_SPEED],
        .ghost_ticks = ghost_ticks,
        .fright_ticks = fright_frames * LM_TICKS_PER_FRAME,
        .warning_ticks = fright_frames * LM_TICKS_PER_FRAME / 3,
        .lives = lm_maze_lives(settings[LM_KEY_PLAYER_LIVES], maze->level.difficulty),
    };
    return sizeof(Own) + most_bonuses(maze) * sizeof(uint32_t);
}

static int32_t release_wait(const LmMaze *maze, uint32_t ghost)
{
    const int64_t wait =
        maze->pace.ghost_ticks + (int64_t)ghost * ticks_of(maze, LM_KEY_RELEASE_DUR);
    return (int32_t)LM_MIN(wait, INT32_MAX);
}

static int32_t pace_of(const LmMaze *maze, LmGhostState state)
{
    if (state == LM_GHOST_RETURNING)
        return LM_MAX(1, maze->pace.ghost_ticks / 2);
    return state == LM_GHOST_HUNTING ? maze->pace.ghost_ticks
                                     : maze->settings[LM_KEY_FRIGHTENED_SPEED];
}

static void restart_round(const LmMaze *maze, LmPosition *position)
{
    position->player.facing = position->wanted = LM_NO_DIRECTION;
    position->fright_left = 0;
    own_of(maze, position)->mode_timer = ticks_of(maze, LM_KEY_SCATTER_MODE_DUR);
    position->scattering = own_of(maze, position)->mode_timer > 0;
}

static void start(const LmMaze *maze, LmPosition *position)
{
    restart_round(maze, position);
    for (uint32_t index = 0; index < maze->ghost_count; index++)
        position->ghosts[index].wait = release_wait(maze, index);
}

static void frighten(const LmMaze *maze, LmPosition *position)
{
    if (maze->pace.fright_ticks == 0)
        return;
    position->fright_left = maze->pace.fright_ticks;
    position->streak = 0;
    for (LmActor *ghost = position->ghosts; ghost < position->ghosts + maze->ghost_count; ghost++) {
        if (ghost->state != LM_GHOST_RETURNING) {
            ghost->state = LM_GHOST_FRIGHTENED;
            ghost->turns_back = true;
        }
    }
}

static void eat(const LmMaze *maze, LmPosition *position)
{
    switch (lm_position_item(maze, position, position->player.node)) {
    case LM_ITEM_NONE:
        return;
    case LM_ITEM_COIN:
        position->events |= LM_EVENT_ATE_COIN;
        lm_position_add_points(maze, position, COIN_POINTS);
        if (--position->coins_left == 0)
            position->state.result.outcome = LM_OUTCOME_WON;
        break;
    case LM_ITEM_CHERRY:
        position->events |= LM_EVENT_ATE_CHERRY;
        lm_position_add_points(maze, position, CHERRY_POINTS);
        break;
    case LM_ITEM_POWER:
        position->events |= LM_EVENT_ATE_POWER;
        lm_position_add_points(maze, position, POWER_POINTS);
        frighten(maze, position);
        break;
    }
    lm_position_set_item(maze, position, position->player.node, LM_ITEM_NONE);
}

static bool is_open_to_player(const LmMaze *maze, const LmPosition *position, LmDirection direction)
{
    return direction != LM_NO_DIRECTION &&
           lm_maze_in_play(maze, maze->nodes[position->player.node].next[direction]);
}

static bool move_player(const LmMaze *maze, LmPosition *position)
{
    if (position->player.wait > 0 && --position->player.wait > 0)
        return false;
    if (is_open_to_player(maze, position, position->wanted))
        position->player.facing = position->wanted;
    else if (!is_open_to_player(maze, position, position->player.facing))
        return false;
    position->player.node = maze->nodes[position->player.node].next[position->player.facing];
    position->player.wait = maze->pace.player_ticks;
    position->steps++;
    position->events |= LM_EVENT_STEPPED;
    eat(maze, position);
    return true;
}

static void send_home(const LmMaze *maze, LmActor *ghost, bool was_eaten)
{
    ghost->state = LM_GHOST_RETURNING;
    ghost->turns_back = false;
    ghost->was_eaten = (uint8_t)was_eaten;
    ghost->wait = pace_of(maze, LM_GHOST_RETURNING);
}

static void catch_player(const LmMaze *maze, LmPosition *position)
{
    position->events |= LM_EVENT_CAUGHT;
    if (--position->lives == 0) {
        position->state.result.outcome = LM_OUTCOME_LOST;
        return;
    }
    restart_round(maze, position);
    for (uint32_t index = 0; index < maze->ghost_count; index++)
        send_home(maze, &position->ghosts[index], false);
}

static void resolve_contact(const LmMaze *maze, LmPosition *position)
{
    LmActor *const end = position->ghosts + maze->ghost_count;
    for (const LmActor *ghost = position->ghosts; ghost < end; ghost++) {
        if (ghost->node == position->player.node && ghost->state == LM_GHOST_HUNTING) {
            catch_player(maze, position);
            return;
        }
    }
    for (LmActor *ghost = position->ghosts; position->fright_left > 0 && ghost < end; ghost++) {
        if (ghost->node != position->player.node || ghost->state != LM_GHOST_FRIGHTENED)
            continue;
        position->prize = (position->events & LM_EVENT_ATE_GHOST ? position->prize : 0) +
                          (FIRST_GHOST_POINTS << position->streak);
        position->events |= LM_EVENT_ATE_GHOST;
        lm_position_add_points(maze, position, FIRST_GHOST_POINTS << position->streak);
        position->streak = (uint8_t)LM_MIN(position->streak + 1, LONGEST_STREAK);
        send_home(maze, ghost, true);
    }
}

/* True if a ghost came to the player's cell. */
static bool move_ghosts(const LmMaze *maze, LmPosition *position, LmRouter *router, LmDice *dice)
{
    const LmNode blinky = lm_mazekit_blinky(maze, position);
    bool met_player = false;
    for (uint32_t index = 0; index < maze->ghost_count; index++) {
        LmActor *ghost = &position->ghosts[index];
        if (--ghost->wait > 0)
            continue;
        const LmDirection direction = lm_mazekit_steer(maze, position, router, dice, index, blinky);
        ghost->wait = pace_of(maze, ghost->state);
        if (direction == LM_NO_DIRECTION)
            continue;
        ghost->node = maze->nodes[ghost->node].next[direction];
        ghost->facing = (uint8_t)direction;
        met_player |= ghost->node == position->player.node;
    }
    return met_player;
}

static void run_clocks(const LmMaze *maze, LmPosition *position)
{
    LmActor *const end = position->ghosts + maze->ghost_count;
    if (position->fright_left > 0) {
        if (--position->fright_left > 0)
            return;
        for (LmActor *ghost = position->ghosts; ghost < end; ghost++) {
            if (ghost->state == LM_GHOST_FRIGHTENED)
                ghost->state = LM_GHOST_HUNTING;
        }
    } else if (own_of(maze, position)->mode_timer > 0 &&
               --own_of(maze, position)->mode_timer == 0) {
        position->scattering = !position->scattering;
        own_of(maze, position)->mode_timer =
            ticks_of(maze, position->scattering ? LM_KEY_SCATTER_MODE_DUR : LM_KEY_CHASE_MODE_DUR);
        for (LmActor *ghost = position->ghosts; ghost < end; ghost++) {
            if (ghost->state == LM_GHOST_HUNTING)
                ghost->turns_back = true;
        }
    }
}

static void revive_ghosts(const LmMaze *maze, LmPosition *position)
{
    for (uint32_t index = 0; index < maze->ghost_count; index++) {
        LmActor *ghost = &position->ghosts[index];
        if (ghost->state != LM_GHOST_RETURNING || ghost->node != maze->spawns[index].node ||
            lm_point_steps(lm_maze_cell(maze, ghost->node),
                           lm_maze_cell(maze, position->player.node)) <= RESPAWN_CLEARANCE)
            continue;
        ghost->state = LM_GHOST_HUNTING;
        ghost->facing = LM_NO_DIRECTION;
        ghost->wait =
            ghost->was_eaten ? pace_of(maze, LM_GHOST_HUNTING) : release_wait(maze, index);
    }
}

/* Returns how many are left. They stay first in the list, oldest first, and zeros follow. */
static uint32_t age_bonuses(const LmMaze *maze, LmPosition *position)
{
    uint32_t *bonuses = own_of(maze, position)->bonuses;
    uint32_t count = 0;
    for (uint32_t index = 0; index < most_bonuses(maze) && bonuses[index] != 0; index++) {
        const uint32_t aged = bonuses[index] - BONUS_FRAME;
        bonuses[index] = 0;
        if (aged < BONUS_FRAME)
            lm_position_set_item(maze, position, aged, LM_ITEM_NONE);
        else if (lm_position_item(maze, position, aged % BONUS_FRAME) != LM_ITEM_NONE)
            bonuses[count++] = aged;
    }
    return count;
}

static void offer_bonus(const LmMaze *maze, LmPosition *position, LmDice *dice)
{
    const uint32_t chance = (uint32_t)maze->settings[LM_KEY_BONUS_CHANCE];
    if (chance == 0 || position->state.result.ticks % LM_TICKS_PER_FRAME != 0)
        return;
    const uint32_t waiting = age_bonuses(maze, position);
    if ((dice && maze->pace.fright_ticks == 0) ||
        !lm_dice_chance(dice, &position->random, chance, 100))
        return;
    const LmNode node = lm_dice_roll(dice, &position->random, maze->play_count);
    if (node == position->player.node || lm_position_item(maze, position, node) != LM_ITEM_NONE)
        return;
    /* Dice never bring a cherry. All that one could change is to keep later bonuses off its cell,
     * and the dice also try the outcome in which those bonuses do not come. */
    const bool is_power = dice || lm_random_draw(&position->random, BONUS_POWER_ODDS) == 0;
    lm_position_set_item(maze, position, node, is_power ? LM_ITEM_POWER : LM_ITEM_CHERRY);
    position->events |= LM_EVENT_BONUS;
    if (most_bonuses(maze) > 0)
        own_of(maze, position)->bonuses[waiting] =
            node + (uint32_t)maze->settings[LM_KEY_BONUS_DUR] * BONUS_FRAME;
}

/* A contact leaves only harmless ghosts on the player's cell, so the next needs a step. */
static void play_tick(const LmMaze *maze, LmPosition *position, LmRouter *router, LmDice *dice)
{
    position->state.result.ticks++;
    position->events = 0;
    if (move_player(maze, position) && !lm_position_is_over(position))
        resolve_contact(maze, position);
    if (!lm_position_is_over(position) && move_ghosts(maze, position, router, dice))
        resolve_contact(maze, position);
    if (lm_position_is_over(position))
        return;
    run_clocks(maze, position);
    revive_ghosts(maze, position);
    offer_bonus(maze, position, dice);
}

__attribute__((flatten)) static void tick(const LmMaze *maze, LmPosition *position,
                                          LmRouter *router)
{
    if (!lm_position_is_over(position))
        play_tick(maze, position, router, NULL);
}

/* The ticks to come, up to `most`, in which nobody moves, no clock runs out and nothing is drawn.
 * No ghost revives in them either, as that takes a move. */
static int32_t count_idle_ticks(const LmMaze *maze, const LmPosition *position, int32_t most)
{
    int32_t idle = most;
    if (position->player.wait > 0)
        idle = LM_MIN(idle, position->player.wait - 1);
    else if (is_open_to_player(maze, position, position->wanted) ||
             is_open_to_player(maze, position, position->player.facing))
        return 0;
    for (uint32_t index = 0; index < maze->ghost_count; index++)
        idle = LM_MIN(idle, position->ghosts[index].wait - 1);
    const int32_t clock =
        position->fright_left > 0 ? position->fright_left : own_of(maze, position)->mode_timer;
    if (clock > 0)
        idle = LM_MIN(idle, clock - 1);
    if (maze->settings[LM_KEY_BONUS_CHANCE] > 0) {
        const int32_t in_frame = (int32_t)(position->state.result.ticks % LM_TICKS_PER_FRAME);
        idle = LM_MIN(idle, LM_TICKS_PER_FRAME - 1 - in_frame);
    }
    return idle;
}

static void skip_idle_ticks(const LmMaze *maze, LmPosition *position, int32_t ticks)
{
    position->state.result.ticks += (uint32_t)ticks;
    position->events = 0;
    if (position->player.wait > 0)
        position->player.wait -= ticks;
    for (uint32_t index = 0; index < maze->ghost_count; index++)
        position->ghosts[index].wait -= ticks;
    if (position->fright_left > 0)
        position->fright_left -= ticks;
    else if (own_of(maze, position)->mode_timer > 0)
        own_of(maze, position)->mode_timer -= ticks;
}

/* For speed it skips the ticks in which only clocks run. */
__attribute__((flatten)) static void advance(const LmMaze *maze, LmPosition *position,
                                             LmRouter *router, LmDice *dice, LmMove move,
                                             int32_t most_ticks)
{
    int32_t ticks = LM_MIN(move & LM_MOVE_BRIEF ? 1 : maze->pace.player_ticks, most_ticks);
    while (ticks > 0 && !lm_position_is_over(position)) {
        const int32_t idle = count_idle_ticks(maze, position, ticks);
        skip_idle_ticks(maze, position, idle);
        ticks -= idle;
        if (ticks-- > 0)
            play_tick(maze, position, router, dice);
    }
}

/* The player can stand still only by facing a wall or nothing, and may then leave on any tick. */
static int list_moves(const LmMaze *maze, const LmPosition *position, bool is_thorough,
                      LmMove *moves)
{
    int count = 0;
    for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
        if (is_open_to_player(maze, position, direction))
            moves[count++] = (LmMove)direction;
    }
    if (!is_open_to_player(maze, position, position->player.facing))
        moves[count++] = is_thorough ? LM_MOVE_WAIT | LM_MOVE_BRIEF : LM_MOVE_WAIT;
    return count;
}

static void normalise(const LmMaze *maze, LmPosition *position)
{
    LmResult *result = &position->state.result;
    result->ticks =
        maze->settings[LM_KEY_BONUS_CHANCE] > 0 ? result->ticks % LM_TICKS_PER_FRAME : 0;
    result->score = 0;
    position->steps = 0;
    position->prize = 0;
    position->events = 0;
    position->streak = 0;
    /* At a choice the player steps on the next tick, by the key that is pressed then. */
    position->player.wait = 0;
    position->wanted = LM_NO_DIRECTION;
}

static LmSight observe(const LmMaze *maze, const LmPosition *position, const LmActor *actor)
{
    if (actor == &position->player || actor->state == LM_GHOST_FRIGHTENED)
        return (LmSight){0};
    const uint32_t ghost = (uint32_t)(actor - position->ghosts);
    return (LmSight){
        .has_target = true,
        .target = actor->state == LM_GHOST_RETURNING
                      ? lm_maze_cell(maze, maze->spawns[ghost].node)
                      : lm_mazekit_target(maze, position, ghost, lm_mazekit_blinky(maze, position)),
    };
}

const LmGame lm_mazekit_game = {
    .ignores_coins = true,
    .catch_keeps_place = true,
    .prepare = prepare,
    .start = start,
    .tick = tick,
    .list_moves = list_moves,
    .advance = advance,
    .normalise = normalise,
    .observe = observe,
};
