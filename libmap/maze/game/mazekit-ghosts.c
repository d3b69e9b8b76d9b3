/* Where the ghosts of Mazekit's own game aim, and which way they turn. */
#include "maze/game/mazekit.h"

enum {
    CLYDE_SHY_DISTANCE = 8 * 8,
    SPEEDY_LEAD = 4,
    INKY_ARCADE_LEAD = 2,
    EASY_WANDER_ODDS = 4,
};

static bool is_arcade(const LmMaze *maze)
{
    return maze->settings[LM_KEY_GHOST_MODE] == LM_GHOST_MODE_ARCADE;
}

static LmPoint home_of(const LmMaze *maze, LmGhostKind kind)
{
    static const int usual[LM_GHOST_KIND_COUNT] = {0, 2, 3, 1};
    static const int arcade[LM_GHOST_KIND_COUNT] = {1, 2, 0, 3};
    return maze->homes[is_arcade(maze) ? arcade[kind] : usual[kind]];
}

static LmPoint ahead_of_player(const LmMaze *maze, const LmPosition *position, int cells)
{
    LmPoint point = lm_maze_cell(maze, position->player.node);
    point.x += cells * lm_direction_dx(position->player.facing);
    point.y += cells * lm_direction_dy(position->player.facing);
    /* The arcade machine's overflow, which its players count on. */
    if (is_arcade(maze) && position->player.facing == LM_UP)
        point.x -= cells;
    return point;
}

LmPoint lm_mazekit_target(const LmMaze *maze, const LmPosition *position, uint32_t ghost,
                          LmNode blinky)
{
    const LmGhostKind kind = maze->spawns[ghost].kind;
    const LmPoint player = lm_maze_cell(maze, position->player.node);
    if (position->scattering)
        return home_of(maze, kind);
    if (kind == LM_GHOST_SPEEDY)
        return ahead_of_player(maze, position, SPEEDY_LEAD);
    if (kind == LM_GHOST_CLYDE) {
        const int distance =
            lm_point_distance(lm_maze_cell(maze, position->ghosts[ghost].node), player);
        const int bold_from = CLYDE_SHY_DISTANCE + (is_arcade(maze) ? 0 : 1);
        return distance >= bold_from ? player : home_of(maze, kind);
    }
    if (kind == LM_GHOST_INKY && blinky != LM_NO_NODE) {
        const LmPoint pivot =
            ahead_of_player(maze, position, is_arcade(maze) ? INKY_ARCADE_LEAD : 0);
        const LmPoint leader = lm_maze_cell(maze, blinky);
        return (LmPoint){2 * pivot.x - leader.x, 2 * pivot.y - leader.y};
    }
    return player;
}

/* A set of directions, a bit for each. */
typedef unsigned Ways;

static LmDirection first_way(Ways ways)
{
    return (LmDirection)__builtin_ctz(ways);
}

static LmDirection random_way(LmPosition *position, LmDice *dice, Ways ways)
{
    const uint32_t count = (ways & 1) + (ways >> 1 & 1) + (ways >> 2 & 1) + (ways >> 3);
    for (uint32_t nth = lm_dice_roll(dice, &position->random, count); nth > 0; nth--)
        ways &= ways - 1;
    return first_way(ways);
}

static LmDirection nearest_option(const LmMaze *maze, const LmActor *ghost, Ways options,
                                  LmPoint target)
{
    LmDirection best = LM_NO_DIRECTION;
    int least = INT32_MAX;
    for (; options != 0; options &= options - 1) {
        const LmDirection way = first_way(options);
        const LmPoint landing = lm_maze_cell(maze, maze->nodes[ghost->node].next[way]);
        const int distance = lm_point_distance(landing, target);
        if (distance < least || (distance == least && way == ghost->facing && !is_arcade(maze))) {
            least = distance;
            best = way;
        }
    }
    return best;
}

static LmDirection steer_at_junction(const LmMaze *maze, LmPosition *position, LmDice *dice,
                                     uint32_t index, LmNode blinky, bool turns_back)
{
    const LmActor *ghost = &position->ghosts[index];
    const LmNode *next = maze->nodes[ghost->node].next;
    const LmDirection back = lm_direction_reverse(ghost->facing);
    Ways open = 0;
    for (unsigned way = 0; way < LM_DIRECTION_COUNT; way++)
        open |= (Ways)lm_maze_in_play(maze, next[way]) << way;
    const Ways options = open & ~(1U << back);
    if (options != open && (turns_back || options == 0))
        return back;
    if (options == 0)
        return LM_NO_DIRECTION;
    if ((options & (options - 1)) == 0)
        return first_way(options);
    if (ghost->state == LM_GHOST_FRIGHTENED ||
        (maze->level.difficulty == LM_DIFFICULTY_EASY &&
         lm_dice_chance(dice, &position->random, 1, EASY_WANDER_ODDS)))
        return random_way(position, dice, options);
    return nearest_option(maze, ghost, options, lm_mazekit_target(maze, position, index, blinky));
}

LmDirection lm_mazekit_steer(const LmMaze *maze, LmPosition *position, LmRouter *router,
                             LmDice *dice, uint32_t ghost, LmNode blinky)
{
    LmActor *self = &position->ghosts[ghost];
    const bool turns_back = self->turns_back;
    self->turns_back = false;
    if (self->state == LM_GHOST_RETURNING)
        return lm_router_homeward(router, ghost, self->node);
    if (!lm_maze_in_play(maze, self->node))
        return (LmDirection)maze->way_in[self->node - maze->play_count];
    if (maze->steers_by_path && self->state == LM_GHOST_HUNTING) {
        const LmNode goal =
            lm_router_nearest(router, lm_mazekit_target(maze, position, ghost, blinky));
        if (goal != self->node)
            return lm_router_toward(router, self->node, goal);
    }
    return steer_at_junction(maze, position, dice, ghost, blinky, turns_back);
}
