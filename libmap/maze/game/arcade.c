/* The 1980 arcade game on any maze: the player, the clocks, and what a frame does in which order.
 */
#include "maze/game/arcade.h"

enum {
    COIN_PAUSE = 1, /* frames */
    POWER_PAUSE = 3,
    FRUIT_FRAMES = 570,
    FRIGHT_TOUCH = 4, /* pixels */
};

static void add_points(const LmMaze *maze, LmPosition *position, int points)
{
    const int64_t before = position->state.result.score;
    lm_position_add_points(maze, position, points);
    if (lm_arcade_tables(maze)->may_earn_life && before < LM_ARCADE_EXTRA_LIFE_POINTS &&
        before + points >= LM_ARCADE_EXTRA_LIFE_POINTS) {
        position->lives = (int16_t)LM_MIN(position->lives + 1, LM_MOST_LIVES);
        position->events |= LM_EVENT_EXTRA_LIFE;
    }
}

static void put_on_cherry_cells(const LmMaze *maze, LmPosition *position, LmItem item)
{
    for (LmNode node = 0; node < maze->play_count; node++) {
        if (maze->items[node] == LM_ITEM_CHERRY)
            lm_position_set_item(maze, position, node, item);
    }
}

static void remove_fruit(const LmMaze *maze, LmPosition *position)
{
    const LmNode node = lm_arcade_tables(maze)->fruit_node;
    lm_arcade_of(maze, position)->fruit_left = 0;
    if (node == LM_NO_NODE)
        put_on_cherry_cells(maze, position, LM_ITEM_NONE);
    else if (lm_position_item(maze, position, node) == LM_ITEM_CHERRY)
        lm_position_set_item(maze, position, node, LM_ITEM_NONE);
    lm_position_set_item(maze, position, maze->player_start, LM_ITEM_NONE);
}

/* A cell holds one thing, so fruit whose cell still has its coin comes at the player's start. */
static void offer_fruit(const LmMaze *maze, LmPosition *position)
{
    LmNode node = lm_arcade_tables(maze)->fruit_node;
    remove_fruit(maze, position);
    lm_arcade_of(maze, position)->fruit_left = FRUIT_FRAMES;
    position->events |= LM_EVENT_BONUS;
    if (node == LM_NO_NODE) {
        put_on_cherry_cells(maze, position, LM_ITEM_CHERRY);
        return;
    }
    if (lm_position_item(maze, position, node) != LM_ITEM_NONE)
        node = maze->player_start;
    lm_position_set_item(maze, position, node, LM_ITEM_CHERRY);
}

/* Of the game's own part, only the ghosts' own counters outlast a life. */
static void start_life(const LmMaze *maze, LmPosition *position, bool is_first)
{
    LmArcade *arcade = lm_arcade_of(maze, position);
    remove_fruit(maze, position);
    __builtin_memset(arcade, 0, offsetof(LmArcade, ghosts));
    arcade->shares_counter = arcade->elroy_waits = !is_first;
    arcade->must_recount = true;
    position->fright_left = 0;
    position->streak = 0;
    position->scattering = true;
    position->player = (LmActor){.node = maze->player_start, .wait = 1, .facing = LM_LEFT};
    lm_arcade_place_ghosts(maze, position);
}

static void start(const LmMaze *maze, LmPosition *position)
{
    start_life(maze, position, true);
}

static void turn_ghosts_back(const LmMaze *maze, LmPosition *position)
{
    for (uint32_t index = 0; index < maze->ghost_count; index++)
        position->ghosts[index].turns_back = true;
}

static void change_ghosts(const LmMaze *maze, LmPosition *position, LmGhostState from,
                          LmGhostState to)
{
    for (LmActor *ghost = position->ghosts; ghost < position->ghosts + maze->ghost_count; ghost++) {
        if (ghost->state == from)
            ghost->state = (uint8_t)to;
    }
    position->streak = 0;
    lm_arcade_set_gaits(maze, position);
}

static void eat(const LmMaze *maze, LmPosition *position)
{
    const LmArcadeTables *tables = lm_arcade_tables(maze);
    const LmItem item = lm_position_item(maze, position, position->player.node);
    if (item == LM_ITEM_NONE)
        return;
    lm_position_set_item(maze, position, position->player.node, LM_ITEM_NONE);
    if (item == LM_ITEM_COIN || item == LM_ITEM_POWER) {
        const bool is_coin = item == LM_ITEM_COIN;
        position->events |= is_coin ? LM_EVENT_ATE_COIN : LM_EVENT_ATE_POWER;
        position->player.wait = 1 + (is_coin ? COIN_PAUSE : POWER_PAUSE);
        add_points(maze, position, is_coin ? LM_ARCADE_COIN_POINTS : LM_ARCADE_POWER_POINTS);
        lm_arcade_count_coin(maze, position);
        if (--position->coins_left == 0)
            position->state.result.outcome = LM_OUTCOME_WON;
        else if (position->coins_left == tables->fruit_coins[0] ||
                 position->coins_left == tables->fruit_coins[1])
            offer_fruit(maze, position);
    }
    if (item == LM_ITEM_POWER) {
        turn_ghosts_back(maze, position);
        position->fright_left = maze->pace.fright_ticks;
        if (position->fright_left > 0)
            change_ghosts(maze, position, LM_GHOST_HUNTING, LM_GHOST_FRIGHTENED);
    }
    /* Fruit may just have come on the cell of the coin that brought it. */
    if (item == LM_ITEM_CHERRY ||
        lm_position_item(maze, position, position->player.node) == LM_ITEM_CHERRY) {
        lm_position_set_item(maze, position, position->player.node, LM_ITEM_NONE);
        position->events |= LM_EVENT_ATE_CHERRY;
        position->prize = tables->fruit_points;
        add_points(maze, position, tables->fruit_points);
    }
}

static int toward_zero(int offset)
{
    return offset - (offset > 0) + (offset < 0);
}

/* One pixel forward, and one toward the middle of the lane if a corner is being cut. */
static void step_player(const LmMaze *maze, LmPosition *position, LmArcade *arcade)
{
    LmActor *player = &position->player;
    if (lm_arcade_is_open(maze, player->node, position->wanted))
        player->facing = position->wanted;
    const LmDirection facing = player->facing;
    const bool is_sideways = facing == LM_LEFT || facing == LM_RIGHT;
    const int sign = facing == LM_DOWN || facing == LM_RIGHT ? 1 : -1;
    int8_t *along = is_sideways ? &arcade->dx : &arcade->dy;
    int8_t *across = is_sideways ? &arcade->dy : &arcade->dx;
    if (*along == 0 && !lm_arcade_is_open(maze, player->node, facing))
        return;
    *across = (int8_t)toward_zero(*across);
    *along = (int8_t)(*along + sign);
    if (*along * sign < lm_arcade_reach(facing))
        return;
    *along = (int8_t)(*along - sign * LM_CELL_PARTS);
    player->node = maze->nodes[player->node].next[facing];
    position->steps++;
    position->events |= LM_EVENT_STEPPED;
    eat(maze, position);
}

/* In the next frame in which the player moves. */
static int count_player_steps(const LmMaze *maze, const LmPosition *position, bool is_fright)
{
    return lm_arcade_tables(maze)->player_steps[is_fright][lm_arcade_of(maze, position)->stride];
}

static void move_player(const LmMaze *maze, LmPosition *position, LmArcade *arcade)
{
    if (position->player.wait > 1) {
        position->player.wait--;
        return;
    }
    int steps = count_player_steps(maze, position, position->fright_left > 0);
    arcade->stride = (uint8_t)((arcade->stride + 1) % (LM_ARCADE_BEATS / 2));
    for (; steps > 0 && !lm_position_is_over(position); steps--)
        step_player(maze, position, arcade);
}

/* True if a ghost ends on the player's cell. */
static bool move_ghosts(const LmMaze *maze, LmPosition *position, LmArcade *arcade,
                        LmRouter *router, LmDice *dice)
{
    const LmArcadeTables *tables = lm_arcade_tables(maze);
    const uint32_t beat = arcade->beat + tables->beat_parts;
    const uint64_t pixels = tables->covered[beat / LM_ARCADE_BEAT_PARTS] -
                            tables->covered[arcade->beat / LM_ARCADE_BEAT_PARTS];
    arcade->beat = (uint16_t)(beat % (LM_ARCADE_BEATS * LM_ARCADE_BEAT_PARTS));
    const LmNode player = position->player.node;
    const uint32_t count = maze->ghost_count;
    bool meets_player = false;
    for (uint32_t index = 0; index < count; index++) {
        LmArcadeGhost *ghost = &arcade->ghosts[index];
        ghost->gap = (int8_t)(ghost->gap - (uint8_t)(pixels >> 8 * ghost->gait));
        if (ghost->gap <= 0)
            lm_arcade_guide(maze, position, router, dice, index);
        meets_player |= position->ghosts[index].node == player;
    }
    return meets_player;
}

/* During fright the cabinet also counts a ghost that is just left of the player, or just below. */
static bool touches(const LmMaze *maze, const LmPosition *position, uint32_t index)
{
    const LmActor *ghost = &position->ghosts[index];
    if (ghost->state == LM_GHOST_RETURNING || !lm_maze_in_play(maze, ghost->node))
        return false;
    if (ghost->node == position->player.node)
        return true;
    const LmPoint cell = lm_maze_cell(maze, ghost->node);
    const LmPoint player = lm_maze_cell(maze, position->player.node);
    if (position->fright_left == 0 || (unsigned)(player.x - cell.x) > 1 ||
        (unsigned)(cell.y - player.y) > 1)
        return false;
    const LmArcade *arcade = lm_arcade_of(maze, position);
    const LmPoint offset = lm_arcade_ghost_offset(ghost, &arcade->ghosts[index]);
    const int left = (player.x - cell.x) * LM_CELL_PARTS + arcade->dx - offset.x;
    const int below = (cell.y - player.y) * LM_CELL_PARTS + offset.y - arcade->dy;
    return (unsigned)left < FRIGHT_TOUCH && (unsigned)below < FRIGHT_TOUCH;
}

static void catch_player(const LmMaze *maze, LmPosition *position)
{
    position->events |= LM_EVENT_CAUGHT;
    position->wanted = LM_NO_DIRECTION;
    lm_arcade_of(maze, position)->was_caught = true;
    if (--position->lives == 0)
        position->state.result.outcome = LM_OUTCOME_LOST;
}

static void eat_ghost(const LmMaze *maze, LmPosition *position, LmActor *ghost)
{
    const int points = LM_ARCADE_GHOST_POINTS << position->streak;
    position->prize = (position->events & LM_EVENT_ATE_GHOST ? position->prize : 0) + points;
    position->events |= LM_EVENT_ATE_GHOST;
    position->streak = (uint8_t)LM_MIN(position->streak + 1, LM_ARCADE_LONGEST_STREAK);
    add_points(maze, position, points);
    ghost->state = LM_GHOST_RETURNING;
    ghost->was_eaten = true;
    lm_arcade_set_gaits(maze, position);
}

static void resolve_contact(const LmMaze *maze, LmPosition *position)
{
    bool is_caught = false;
    for (uint32_t index = 0; index < maze->ghost_count; index++) {
        if (!touches(maze, position, index))
            continue;
        if (position->ghosts[index].state == LM_GHOST_FRIGHTENED)
            eat_ghost(maze, position, &position->ghosts[index]);
        else
            is_caught = true;
    }
    if (is_caught)
        catch_player(maze, position);
}

static void run_clocks(const LmMaze *maze, LmPosition *position, LmArcade *arcade)
{
    const LmArcadeTables *tables = lm_arcade_tables(maze);
    if (arcade->must_recount)
        lm_arcade_recount(maze, position);
    if (++arcade->hunger == tables->patience) {
        arcade->hunger = 0;
        lm_arcade_free_first(maze, position);
    }
    if (position->fright_left > 0) {
        if (--position->fright_left == 0)
            change_ghosts(maze, position, LM_GHOST_FRIGHTENED, LM_GHOST_HUNTING);
    } else if (arcade->swaps < LM_ARCADE_SWAPS && arcade->clock++ == tables->swaps[arcade->swaps]) {
        arcade->swaps++;
        position->scattering = !position->scattering;
        turn_ghosts_back(maze, position);
    }
    if (arcade->fruit_left > 0 && --arcade->fruit_left == 0)
        remove_fruit(maze, position);
}

/* Contact is tested once, after everybody has moved, so two who swap cells pass each other. */
static void play_frame(const LmMaze *maze, LmPosition *position, LmArcade *arcade, LmRouter *router,
                       LmDice *dice)
{
    position->state.result.ticks++;
    position->events = 0;
    run_clocks(maze, position, arcade);
    move_player(maze, position, arcade);
    if (lm_position_is_over(position))
        return;
    if (move_ghosts(maze, position, arcade, router, dice) || position->fright_left > 0)
        resolve_contact(maze, position);
}

/* A choice comes when the player has entered a cell, so that a turn cuts the corner fully. */
__attribute__((flatten)) static void advance(const LmMaze *maze, LmPosition *position,
                                             LmRouter *router, LmDice *dice, LmMove move,
                                             int32_t most_ticks)
{
    LmArcade *arcade = lm_arcade_of(maze, position);
    if (most_ticks <= 0 || lm_position_is_over(position))
        return;
    if (arcade->was_caught) {
        position->state.result.ticks++;
        position->events = 0;
        start_life(maze, position, false);
        return;
    }
    if (move & LM_MOVE_BRIEF)
        most_ticks = 1;
    else if (!lm_arcade_is_open(maze, position->player.node, move))
        most_ticks = LM_MIN(most_ticks, maze->pace.player_ticks);
    do
        play_frame(maze, position, arcade, router, dice);
    while (--most_ticks > 0 && !(position->events & (LM_EVENT_STEPPED | LM_EVENT_CAUGHT)));
}

static void tick(const LmMaze *maze, LmPosition *position, LmRouter *router)
{
    advance(maze, position, router, NULL, LM_MOVE_WAIT | LM_MOVE_BRIEF, 1);
}

/* A key that is closed does what the key of the present direction does, unless the frame has two
 * steps: the first may enter a cell in which it is open. No key does anything during a pause, and
 * any can be pressed after it. */
static int list_moves(const LmMaze *maze, const LmPosition *position, bool is_thorough,
                      LmMove *moves)
{
    const LmActor *player = &position->player;
    int count = 0;
    if (lm_arcade_of(maze, position)->was_caught || (is_thorough && player->wait > 1)) {
        moves[count++] = is_thorough ? LM_MOVE_WAIT | LM_MOVE_BRIEF : LM_MOVE_WAIT;
        return count;
    }
    const bool tries_all =
        is_thorough && count_player_steps(maze, position, position->fright_left > 1) > 1;
    for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
        if (tries_all || lm_arcade_is_open(maze, player->node, direction) ||
            (is_thorough && direction == player->facing))
            moves[count++] = (LmMove)(is_thorough ? direction | LM_MOVE_BRIEF : direction);
    }
    if (!is_thorough && !lm_arcade_is_open(maze, player->node, player->facing))
        moves[count++] = LM_MOVE_WAIT;
    return count;
}

/* The least score that is as far from the next extra life. */
static int64_t reduce_score(const LmMaze *maze, int64_t score)
{
    if (maze->carry.extra_life_every > 0)
        return score % maze->carry.extra_life_every;
    return lm_arcade_tables(maze)->may_earn_life ? LM_MIN(score, LM_ARCADE_EXTRA_LIFE_POINTS) : 0;
}

static void normalise(const LmMaze *maze, LmPosition *position)
{
    LmArcade *arcade = lm_arcade_of(maze, position);
    if (arcade->was_caught) {
        start_life(maze, position, false);
        arcade->was_caught = true;
    }
    position->state.result.ticks = 0;
    position->state.result.score = reduce_score(maze, position->state.result.score);
    position->steps = 0;
    position->prize = 0;
    position->best_score = 0;
    position->events = 0;
    position->wanted = LM_NO_DIRECTION;
    /* Only a maze with cells outside the play area has ghosts that wait. */
    if (maze->node_count == maze->play_count) {
        arcade->hunger = 0;
        arcade->shared_coins = 0;
    }
}

static LmSight observe(const LmMaze *maze, const LmPosition *position, const LmActor *actor)
{
    const LmArcade *arcade = lm_arcade_of(maze, position);
    if (actor == &position->player)
        return (LmSight){.offset = {arcade->dx, arcade->dy}};
    return lm_arcade_observe_ghost(maze, position, (uint32_t)(actor - position->ghosts));
}

const LmGame lm_arcade_game = {
    .must_eat_power_ups = true,
    .tables_size = lm_arcade_tables_size,
    .prepare = lm_arcade_prepare,
    .start = start,
    .tick = tick,
    .list_moves = list_moves,
    .advance = advance,
    .normalise = normalise,
    .observe = observe,
};
