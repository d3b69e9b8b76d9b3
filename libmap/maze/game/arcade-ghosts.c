/* How the arcade's ghosts steer, and when they leave the house. */
#include "maze/game/arcade.h"

enum {
    CLYDE_SHY_DISTANCE = 8 * 8,
    REVIVAL_CLEARANCE = 2,
};

static LmArcadeGhost *ghost_of(const LmMaze *maze, const LmPosition *position, uint32_t index)
{
    return &lm_arcade_of(maze, position)->ghosts[index];
}

/* The cell whose middle a ghost comes to next. Its steering starts from there. */
static LmNode node_ahead(const LmMaze *maze, const LmPosition *position, uint32_t index)
{
    const LmActor *actor = &position->ghosts[index];
    return ghost_of(maze, position, index)->is_inbound
               ? actor->node
               : maze->nodes[actor->node].next[actor->facing];
}

/* The cabinet's addition overflows for up, which therefore goes as far to the left. */
static LmPoint before_player(const LmMaze *maze, const LmPosition *position, int cells)
{
    const LmPoint cell = lm_maze_cell(maze, position->player.node);
    const LmDirection facing = position->player.facing;
    return (LmPoint){cell.x + cells * (lm_direction_dx(facing) - (facing == LM_UP)),
                     cell.y + cells * lm_direction_dy(facing)};
}

static LmPoint find_target(const LmMaze *maze, const LmPosition *position, uint32_t index)
{
    const LmGhostKind kind = maze->spawns[index].kind;
    if (position->ghosts[index].state == LM_GHOST_RETURNING)
        return lm_maze_cell(maze, lm_arcade_door(maze, maze->spawns[index].home));
    const LmPoint corner = lm_arcade_tables(maze)->corners[kind];
    if (position->scattering && !(kind == LM_GHOST_BLINKY && lm_arcade_of(maze, position)->elroy))
        return corner;
    const LmPoint player = lm_maze_cell(maze, position->player.node);
    if (kind == LM_GHOST_SPEEDY)
        return before_player(maze, position, 4);
    if (kind == LM_GHOST_CLYDE) {
        const LmPoint own = lm_maze_cell(maze, node_ahead(maze, position, index));
        return lm_point_distance(own, player) < CLYDE_SHY_DISTANCE ? corner : player;
    }
    if (kind == LM_GHOST_BLINKY || maze->first_blinky < 0)
        return player;
    const LmPoint pivot = before_player(maze, position, 2);
    const LmPoint blinky =
        lm_maze_cell(maze, node_ahead(maze, position, (uint32_t)maze->first_blinky));
    return (LmPoint){2 * pivot.x - blinky.x, 2 * pivot.y - blinky.y};
}

/* A bit for each way on from a node. Only a dead end allows the way back. */
static unsigned ways_on(const LmMaze *maze, LmNode node, LmDirection facing)
{
    const unsigned exits = lm_arcade_tables(maze)->zones[node] & LM_ZONE_EXITS;
    const unsigned onward = exits & ~(1U << lm_direction_reverse(facing));
    return onward ? onward : exits;
}

static LmDirection nearest_way(unsigned ways, LmPoint cell, LmPoint target)
{
    /* Of a neighbour's squared distance, only these terms depend on the direction. The low bits
     * hold the direction, and so break ties. */
    const int dx = cell.x - target.x;
    const int dy = cell.y - target.y;
    const int gains[] = {-dy, -dx, dy, dx};
    int least = INT32_MAX;
    for (int direction = 0; direction < LM_DIRECTION_COUNT; direction++) {
        const int key = gains[direction] * LM_DIRECTION_COUNT + direction;
        least = LM_MIN(least, ways >> direction & 1 ? key : INT32_MAX);
    }
    return (LmDirection)((unsigned)least % LM_DIRECTION_COUNT);
}

/* A first try by luck, and then clockwise. Any way can come of it, so dice try each just once. */
static LmDirection random_way(unsigned ways, LmDice *dice, LmRandom *random)
{
    if (dice) {
        for (uint32_t skip = lm_dice_roll(dice, random, lm_arcade_count_ways(ways)); skip > 0;
             skip--)
            ways &= ways - 1;
        return (LmDirection)__builtin_ctz(ways);
    }
    uint32_t direction = lm_dice_roll(NULL, random, LM_DIRECTION_COUNT);
    while (!(ways >> direction & 1))
        direction = (direction + LM_DIRECTION_COUNT - 1) % LM_DIRECTION_COUNT;
    return (LmDirection)direction;
}

/* The way that a ghost will leave `node`, which it enters as it now faces. */
static LmDirection choose_exit(const LmMaze *maze, LmPosition *position, LmDice *dice,
                               uint32_t index, LmNode node)
{
    const LmActor *actor = &position->ghosts[index];
    unsigned ways = ways_on(maze, node, actor->facing);
    if ((ways & (ways - 1)) == 0)
        return (LmDirection)__builtin_ctz(ways);
    if (actor->state == LM_GHOST_FRIGHTENED)
        return random_way(ways, dice, &position->random);
    if (actor->state == LM_GHOST_HUNTING && actor->facing != LM_UP &&
        (lm_arcade_tables(maze)->zones[node] & LM_ZONE_NO_UP))
        ways &= ~(1U << LM_UP);
    return nearest_way(ways, lm_maze_cell(maze, node), find_target(maze, position, index));
}

/* Whether steering by the straight line takes eyes to the door in good time. It does in the
 * cabinet's maze, but in others they could circle for ever. */
static bool finds_door(const LmMaze *maze, LmNode node, LmDirection facing, LmNode door)
{
    for (int left = 2 * (maze->grid.width + maze->grid.height); left > 0; left--) {
        node = maze->nodes[node].next[facing];
        if (node == door)
            return true;
        facing = nearest_way(ways_on(maze, node, facing), lm_maze_cell(maze, node),
                             lm_maze_cell(maze, door));
    }
    return false;
}

static LmGait find_gait(const LmMaze *maze, const LmPosition *position, uint32_t index)
{
    const LmActor *actor = &position->ghosts[index];
    const LmErrand errand = ghost_of(maze, position, index)->errand;
    if (actor->state == LM_GHOST_RETURNING)
        return LM_GAIT_EYES;
    if (errand != LM_ERRAND_ROAMING)
        return errand == LM_ERRAND_LEAVING ? LM_GAIT_HOUSE : LM_GAIT_STILL;
    if (lm_arcade_tables(maze)->zones[actor->node] & LM_ZONE_SLOW)
        return LM_GAIT_TUNNEL;
    if (actor->state == LM_GHOST_FRIGHTENED)
        return LM_GAIT_FRIGHTENED;
    return maze->spawns[index].kind == LM_GHOST_BLINKY
               ? (LmGait)(LM_GAIT_HUNTING + lm_arcade_of(maze, position)->elroy)
               : LM_GAIT_HUNTING;
}

void lm_arcade_set_gaits(const LmMaze *maze, LmPosition *position)
{
    for (uint32_t index = 0; index < maze->ghost_count; index++)
        ghost_of(maze, position, index)->gait = (uint8_t)find_gait(maze, position, index);
}

/* Leaves the middle of a cell. */
static void depart(const LmMaze *maze, LmPosition *position, LmDice *dice, uint32_t index,
                   LmDirection direction)
{
    LmActor *actor = &position->ghosts[index];
    LmArcadeGhost *ghost = ghost_of(maze, position, index);
    actor->facing = (uint8_t)direction;
    ghost->is_inbound = false;
    ghost->gap = (int8_t)(ghost->gap + lm_arcade_reach(direction));
    if (ghost->errand == LM_ERRAND_ROAMING)
        ghost->exit = (uint8_t)choose_exit(maze, position, dice, index,
                                           maze->nodes[actor->node].next[direction]);
}

static void stand(LmArcadeGhost *ghost, LmErrand errand)
{
    *ghost = (LmArcadeGhost){
        .coins = ghost->coins,
        .gap = LM_CELL_PARTS,
        .is_inbound = true,
        .gait = errand == LM_ERRAND_RESTING ? LM_GAIT_EYES : LM_GAIT_STILL,
        .errand = (uint8_t)errand,
    };
}

/* Takes a ghost from the middle of a cell toward the play area, and starts it roaming there. It
 * draws luck only for a ghost that is frightened and in the play area. */
static void set_out(const LmMaze *maze, LmPosition *position, LmDice *dice, uint32_t index)
{
    LmActor *actor = &position->ghosts[index];
    LmArcadeGhost *ghost = ghost_of(maze, position, index);
    LmDirection direction = actor->turns_back ? LM_RIGHT : LM_LEFT;
    if (lm_maze_in_play(maze, actor->node)) {
        ghost->errand = LM_ERRAND_ROAMING;
        actor->turns_back = false;
        if (!lm_arcade_is_open(maze, actor->node, direction))
            direction = choose_exit(maze, position, dice, index, actor->node);
    } else {
        ghost->errand = LM_ERRAND_LEAVING;
        direction = lm_arcade_way_out(maze, actor->node);
    }
    ghost->gait = (uint8_t)find_gait(maze, position, index);
    depart(maze, position, dice, index, direction);
}

static void set_free(const LmMaze *maze, LmPosition *position, uint32_t index)
{
    ghost_of(maze, position, index)->gap = 0;
    set_out(maze, position, NULL, index);
}

/* Blinky never waits, and nor does a ghost that started outside the house. */
static bool waits_at_home(const LmMaze *maze, uint32_t index)
{
    return maze->spawns[index].kind != LM_GHOST_BLINKY &&
           !lm_maze_in_play(maze, maze->spawns[index].node);
}

/* Without a house, a ghost that revived at once could catch the player who has just eaten it. */
static void revive(const LmMaze *maze, LmPosition *position, uint32_t index)
{
    LmActor *actor = &position->ghosts[index];
    if (lm_maze_in_play(maze, actor->node) &&
        lm_point_steps(lm_maze_cell(maze, actor->node),
                       lm_maze_cell(maze, position->player.node)) <= REVIVAL_CLEARANCE) {
        stand(ghost_of(maze, position, index), LM_ERRAND_RESTING);
        return;
    }
    *actor = (LmActor){.node = actor->node, .wait = 1, .facing = LM_NO_DIRECTION};
    stand(ghost_of(maze, position, index), LM_ERRAND_WAITING);
    if (waits_at_home(maze, index))
        lm_arcade_of(maze, position)->must_recount = true;
    else
        set_free(maze, position, index);
}

void lm_arcade_place_ghosts(const LmMaze *maze, LmPosition *position)
{
    /* Inky looks at Blinky as he sets out, so all must be in place first. */
    for (uint32_t index = 0; index < maze->ghost_count; index++) {
        const LmNode node = maze->spawns[index].node;
        const bool can_move =
            maze->play_count > 1 &&
            (lm_maze_in_play(maze, node) || lm_arcade_way_out(maze, node) != LM_NO_DIRECTION);
        position->ghosts[index] = (LmActor){.node = node, .wait = 1, .facing = LM_NO_DIRECTION};
        stand(ghost_of(maze, position, index), can_move ? LM_ERRAND_WAITING : LM_ERRAND_SEALED);
    }
    for (uint32_t index = 0; index < maze->ghost_count; index++) {
        if (ghost_of(maze, position, index)->errand == LM_ERRAND_WAITING &&
            !waits_at_home(maze, index))
            set_free(maze, position, index);
    }
}

/* Uses up an order to turn back. */
static LmDirection take_exit(LmActor *actor, LmArcadeGhost *ghost)
{
    if (!actor->turns_back)
        return (LmDirection)ghost->exit;
    actor->turns_back = false;
    ghost->finds_door = false;
    return lm_direction_reverse(actor->facing);
}

static void guide_eyes(const LmMaze *maze, LmPosition *position, LmRouter *router, uint32_t index)
{
    LmActor *actor = &position->ghosts[index];
    LmArcadeGhost *ghost = ghost_of(maze, position, index);
    const LmNode home = maze->spawns[index].home;
    if (actor->node == home) {
        revive(maze, position, index);
        return;
    }
    if (ghost->errand == LM_ERRAND_ROAMING) {
        const LmNode door = lm_arcade_door(maze, home);
        const LmDirection direction = take_exit(actor, ghost);
        ghost->finds_door = actor->node != door &&
                            (ghost->finds_door || finds_door(maze, actor->node, direction, door));
        if (ghost->finds_door) {
            depart(maze, position, NULL, index, direction);
            return;
        }
    }
    ghost->errand = LM_ERRAND_HOMING;
    depart(maze, position, NULL, index, lm_router_homeward(router, index, actor->node));
}

void lm_arcade_guide(const LmMaze *maze, LmPosition *position, LmRouter *router, LmDice *dice,
                     uint32_t index)
{
    LmActor *actor = &position->ghosts[index];
    LmArcadeGhost *ghost = ghost_of(maze, position, index);
    if (!ghost->is_inbound) {
        actor->node = maze->nodes[actor->node].next[actor->facing];
        ghost->is_inbound = true;
        ghost->gap = (int8_t)(ghost->gap + LM_CELL_PARTS - lm_arcade_reach(actor->facing));
        ghost->gait = (uint8_t)find_gait(maze, position, index);
    } else if (actor->state == LM_GHOST_RETURNING) {
        guide_eyes(maze, position, router, index);
    } else if (ghost->errand == LM_ERRAND_LEAVING) {
        set_out(maze, position, dice, index);
    } else {
        depart(maze, position, dice, index, take_exit(actor, ghost));
    }
}

/* The next ghost to leave the house, or -1. */
static int first_waiting(const LmMaze *maze, const LmPosition *position)
{
    static const uint8_t turns[LM_GHOST_KIND_COUNT] = {
        [LM_GHOST_SPEEDY] = 1, [LM_GHOST_INKY] = 2, [LM_GHOST_CLYDE] = 3};
    int first = -1;
    for (uint32_t index = 0; index < maze->ghost_count; index++) {
        if (ghost_of(maze, position, index)->errand == LM_ERRAND_WAITING &&
            (first < 0 || turns[maze->spawns[index].kind] < turns[maze->spawns[first].kind]))
            first = (int)index;
    }
    return first;
}

void lm_arcade_free_first(const LmMaze *maze, LmPosition *position)
{
    const int first = first_waiting(maze, position);
    if (first >= 0) {
        set_free(maze, position, (uint32_t)first);
        lm_arcade_of(maze, position)->must_recount = true;
    }
}

void lm_arcade_count_coin(const LmMaze *maze, LmPosition *position)
{
    LmArcade *arcade = lm_arcade_of(maze, position);
    arcade->hunger = 0;
    arcade->must_recount = true;
    if (arcade->shares_counter) {
        arcade->shared_coins++;
        return;
    }
    const int first = first_waiting(maze, position);
    if (first >= 0)
        arcade->ghosts[first].coins++;
}

static void recount_shared(const LmMaze *maze, LmPosition *position)
{
    LmArcade *arcade = lm_arcade_of(maze, position);
    const uint32_t count = arcade->shared_coins;
    for (uint32_t index = 0; index < maze->ghost_count; index++) {
        const LmGhostKind kind = maze->spawns[index].kind;
        if (arcade->ghosts[index].errand != LM_ERRAND_WAITING ||
            count != lm_arcade_tables(maze)->shared_limits[kind])
            continue;
        if (kind == LM_GHOST_CLYDE) {
            arcade->shares_counter = false;
            arcade->shared_coins = 0;
        } else {
            set_free(maze, position, index);
        }
    }
}

static bool does_clyde_wait(const LmMaze *maze, const LmPosition *position)
{
    for (uint32_t index = 0; index < maze->ghost_count; index++) {
        if (maze->spawns[index].kind == LM_GHOST_CLYDE &&
            ghost_of(maze, position, index)->errand == LM_ERRAND_WAITING)
            return true;
    }
    return false;
}

void lm_arcade_recount(const LmMaze *maze, LmPosition *position)
{
    const LmArcadeTables *tables = lm_arcade_tables(maze);
    LmArcade *arcade = lm_arcade_of(maze, position);
    arcade->must_recount = false;
    if (arcade->shares_counter)
        recount_shared(maze, position);
    const int first = arcade->shares_counter ? -1 : first_waiting(maze, position);
    if (first >= 0 && arcade->ghosts[first].coins >= tables->own_limits[maze->spawns[first].kind])
        lm_arcade_free_first(maze, position);

    arcade->elroy_waits = arcade->elroy_waits && does_clyde_wait(maze, position);
    const int stage = (position->coins_left <= tables->elroy_coins[0]) +
                      (position->coins_left <= tables->elroy_coins[1]);
    if (!arcade->elroy_waits && arcade->elroy != stage) {
        arcade->elroy = (uint8_t)stage;
        lm_arcade_set_gaits(maze, position);
    }
}

LmPoint lm_arcade_ghost_offset(const LmActor *actor, const LmArcadeGhost *ghost)
{
    if (ghost->errand >= LM_ERRAND_RESTING)
        return (LmPoint){0, 0};
    const int along = (ghost->is_inbound ? 0 : lm_arcade_reach(actor->facing)) - ghost->gap;
    return (LmPoint){along * lm_direction_dx(actor->facing),
                     along * lm_direction_dy(actor->facing)};
}

LmSight lm_arcade_observe_ghost(const LmMaze *maze, const LmPosition *position, uint32_t index)
{
    const LmActor *actor = &position->ghosts[index];
    const LmArcadeGhost *ghost = ghost_of(maze, position, index);
    const bool has_target =
        actor->state != LM_GHOST_FRIGHTENED && ghost->errand < LM_ERRAND_LEAVING;
    return (LmSight){
        .offset = lm_arcade_ghost_offset(actor, ghost),
        .is_waiting = ghost->errand >= LM_ERRAND_WAITING,
        .has_target = has_target,
        .target = has_target ? find_target(maze, position, index) : (LmPoint){0, 0},
    };
}
