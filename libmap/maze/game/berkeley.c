/* The game of UC Berkeley's CS188 course, move for move. A tick is one round: the player moves,
 * and then each ghost in turn. docs/reference/berkeley.md gives its exact rules. */
#include "maze/game/berkeley.h"

enum {
    COIN_POINTS = 10,
    WIN_POINTS = 500,
    GHOST_POINTS = 200,
    CATCH_POINTS = -500,
    MOVE_POINTS = -1,
    SCARED_MOVES = 40,
    EASY_LIVES = 3,
    /* The original has no clock. People can follow it at six rounds a second. */
    ROUND_MICROSECONDS = 166667,
};

static size_t prepare(LmMaze *maze)
{
    const LmDifficulty difficulty = maze->level.difficulty;
    const int32_t scared_moves = difficulty == LM_DIFFICULTY_HARD ? SCARED_MOVES / 2 : SCARED_MOVES;
    maze->pace = (LmPace){
        .tick_microseconds = ROUND_MICROSECONDS,
        .player_ticks = 1,
        .ghost_ticks = 1,
        .fright_ticks = scared_moves,
        .warning_ticks = scared_moves / 4,
        .lives = difficulty == LM_DIFFICULTY_EASY ? EASY_LIVES : 1,
    };
    return sizeof(LmBerkeley) + maze->ghost_count * sizeof(LmBerkeleyGhost);
}

/* The game has no cherries, so their cells are bare floor. */
static void start(const LmMaze *maze, LmPosition *position)
{
    for (LmNode node = 0; node < maze->play_count; node++) {
        if (maze->items[node] == LM_ITEM_CHERRY)
            lm_position_set_item(maze, position, node, LM_ITEM_NONE);
    }
}

static void put_on_start(const LmMaze *maze, LmPosition *position, uint32_t index)
{
    position->ghosts[index] =
        (LmActor){.node = maze->spawns[index].node, .facing = LM_NO_DIRECTION};
    lm_berkeley_of(maze, position)->ghosts[index] = (LmBerkeleyGhost){0};
}

/* The original has one life. On easy and in a run there are more, and each starts like the first.
 */
static void begin_next_life(const LmMaze *maze, LmPosition *position)
{
    lm_berkeley_of(maze, position)->is_caught = false;
    position->player = (LmActor){.node = maze->player_start, .facing = LM_NO_DIRECTION};
    position->fright_left = 0;
    for (uint32_t index = 0; index < maze->ghost_count; index++)
        put_on_start(maze, position, index);
}

static void test_contact(const LmMaze *maze, LmPosition *position, uint32_t index)
{
    LmBerkeley *own = lm_berkeley_of(maze, position);
    const LmActor *ghost = &position->ghosts[index];
    const LmNode player = position->player.node;
    if (ghost->node != player &&
        !(own->ghosts[index].is_between && maze->nodes[ghost->node].next[ghost->facing] == player))
        return;
    if (own->ghosts[index].scared_moves > 0) {
        position->prize =
            (position->events & LM_EVENT_ATE_GHOST ? position->prize : 0) + GHOST_POINTS;
        position->events |= LM_EVENT_ATE_GHOST;
        lm_position_add_points(maze, position, GHOST_POINTS);
        put_on_start(maze, position, index);
    } else if (position->state.result.outcome != LM_OUTCOME_WON) {
        /* Each ghost on the cell costs points, but together they take one life. */
        lm_position_add_points(maze, position, CATCH_POINTS);
        position->events |= LM_EVENT_CAUGHT;
        if (!own->is_caught && --position->lives == 0)
            position->state.result.outcome = LM_OUTCOME_LOST;
        own->is_caught = true;
    }
}

static void eat(const LmMaze *maze, LmPosition *position)
{
    const LmItem item = lm_position_item(maze, position, position->player.node);
    if (item == LM_ITEM_NONE)
        return;
    lm_position_set_item(maze, position, position->player.node, LM_ITEM_NONE);
    if (item == LM_ITEM_POWER) {
        position->events |= LM_EVENT_ATE_POWER;
        for (uint32_t index = 0; index < maze->ghost_count; index++) {
            lm_berkeley_of(maze, position)->ghosts[index].scared_moves =
                (uint8_t)maze->pace.fright_ticks;
            position->ghosts[index].state = LM_GHOST_FRIGHTENED;
        }
        return;
    }
    position->events |= LM_EVENT_ATE_COIN;
    lm_position_add_points(maze, position, COIN_POINTS);
    if (--position->coins_left == 0) {
        lm_position_add_points(maze, position, WIN_POINTS);
        position->state.result.outcome = LM_OUTCOME_WON;
    }
}

static void move_player(const LmMaze *maze, LmPosition *position)
{
    const LmNode next = position->wanted < LM_NO_DIRECTION
                            ? maze->nodes[position->player.node].next[position->wanted]
                            : LM_NO_NODE;
    if (lm_maze_in_play(maze, next)) {
        position->player.node = next;
        position->player.facing = position->wanted;
        position->steps++;
        position->events |= LM_EVENT_STEPPED;
        eat(maze, position);
    }
    lm_position_add_points(maze, position, MOVE_POINTS);
    for (uint32_t index = 0; index < maze->ghost_count; index++)
        test_contact(maze, position, index);
}

static LmDirection steer(const LmMaze *maze, LmPosition *position, LmDice *dice,
                         const LmActor *ghost)
{
    LmDirection ways[LM_DIRECTION_COUNT];
    uint32_t count = lm_berkeley_list_ways(maze, ghost->node, ghost->facing, ways);
    if (count <= 1)
        return count == 1 ? ways[0] : LM_NO_DIRECTION;
    /* Dice need not aim, since even a directional ghost may take any way. */
    if (!dice && lm_berkeley_ghosts_aim(maze) &&
        lm_random_draw(&position->random, 5) < LM_BERKELEY_AIMED_IN_FIVE)
        count = lm_berkeley_keep_best_ways(maze, ghost->node, position->player.node,
                                           ghost->state != LM_GHOST_HUNTING, ways, count);
    return ways[lm_dice_roll(dice, &position->random, count)];
}

static void move_ghost(const LmMaze *maze, LmPosition *position, LmDice *dice, uint32_t index)
{
    LmActor *ghost = &position->ghosts[index];
    LmBerkeleyGhost *own = &lm_berkeley_of(maze, position)->ghosts[index];
    const LmDirection way = own->is_between ? ghost->facing : steer(maze, position, dice, ghost);
    if (way != LM_NO_DIRECTION) {
        ghost->facing = (uint8_t)way;
        own->is_between = own->scared_moves > 0 && !own->is_between;
        /* At the end of a scare a half is rounded to the east or north, whichever way it faces. */
        if (!own->is_between || (own->scared_moves == 1 && (way == LM_RIGHT || way == LM_UP)))
            ghost->node = maze->nodes[ghost->node].next[way];
    }
    if (own->scared_moves > 0 && --own->scared_moves == 0) {
        own->is_between = false;
        ghost->state = LM_GHOST_HUNTING;
    }
    test_contact(maze, position, index);
}

__attribute__((flatten)) static void play_round(const LmMaze *maze, LmPosition *position,
                                                LmDice *dice)
{
    const LmBerkeley *own = lm_berkeley_of(maze, position);
    position->state.result.ticks++;
    position->events = 0;
    if (own->is_caught) {
        begin_next_life(maze, position);
        return;
    }
    move_player(maze, position);
    position->fright_left = 0;
    for (uint32_t index = 0; index < maze->ghost_count; index++) {
        if (!own->is_caught && !lm_position_is_over(position))
            move_ghost(maze, position, dice, index);
        position->fright_left = LM_MAX(position->fright_left, own->ghosts[index].scared_moves);
    }
}

static void tick(const LmMaze *maze, LmPosition *position, __attribute__((unused)) LmRouter *router)
{
    if (!lm_position_is_over(position))
        play_round(maze, position, NULL);
}

static void advance(const LmMaze *maze, LmPosition *position,
                    __attribute__((unused)) LmRouter *router, LmDice *dice,
                    __attribute__((unused)) LmMove move, int32_t most_ticks)
{
    if (most_ticks > 0 && !lm_position_is_over(position))
        play_round(maze, position, dice);
}

/* A key toward a wall does the same as a stop, so these are all the moves that there are. */
static int list_moves(const LmMaze *maze, const LmPosition *position,
                      __attribute__((unused)) bool is_thorough, LmMove *moves)
{
    int count = 0;
    for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
        if (!lm_berkeley_of(maze, position)->is_caught &&
            lm_maze_in_play(maze, maze->nodes[position->player.node].next[direction]))
            moves[count++] = (LmMove)direction;
    }
    moves[count++] = LM_STOP;
    return count;
}

static void normalise(const LmMaze *maze, LmPosition *position)
{
    position->state.result.ticks = 0;
    if (maze->carry.extra_life_every == 0)
        position->state.result.score = 0;
    position->steps = 0;
    position->prize = 0;
    position->events = 0;
    position->wanted = position->player.facing = LM_NO_DIRECTION;
}

static LmSight observe(const LmMaze *maze, const LmPosition *position, const LmActor *actor)
{
    if (actor == &position->player ||
        !lm_berkeley_of(maze, position)->ghosts[actor - position->ghosts].is_between)
        return (LmSight){0};
    return (LmSight){.offset = {lm_direction_dx(actor->facing) * LM_CELL_PARTS / 2,
                                lm_direction_dy(actor->facing) * LM_CELL_PARTS / 2}};
}

const LmGame lm_berkeley_game = {
    .can_stop = true,
    .ignores_coins = true,
    .prepare = prepare,
    .start = start,
    .tick = tick,
    .list_moves = list_moves,
    .advance = advance,
    .normalise = normalise,
    .observe = observe,
};
