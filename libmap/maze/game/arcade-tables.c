/* The arcade's tables by level, and where a maze has the arcade's special places. */
#include "maze/game/arcade.h"

enum {
    FRAME_MICROSECONDS = 16500,
    SECOND = 60,         /* frames */
    FLASH_FRAMES = 28,   /* white, and then blue */
    CABINET_COINS = 244, /* with the power-ups */
    PIXEL_A_FRAME = 80,  /* percent */
    SLOWEST = 40,
    NO_UP_COLUMNS = 2,
    LAST_ROW = 21, /* later levels are the same */
    FASTEST_PACE = LM_ARCADE_MOST_BEATS_IN_FRAME * LM_ARCADE_BEAT_PARTS / 2,
};

/* In percent. */
typedef struct {
    uint8_t player[2];             /* as usual, and during fright */
    uint8_t ghosts[LM_GAIT_HOUSE]; /* by LmGait */
} Speeds;

static const Speeds speeds[] = {
    {{80, 90}, {75, 80, 85, 50, 40}},
    {{90, 95}, {85, 90, 95, 55, 45}},
    {{100, 100}, {95, 100, 105, 60, 50}},
    {{90, 90}, {95, 100, 105, 60, 50}},
};

/* The beats on which the cabinet moves somebody by a pixel, from the highest bit. They are for 40%,
 * 45% and so on; nobody goes at 65% or 70%. */
static const uint32_t patterns[] = {
    0x22222222, 0x24489122, 0x24922492, 0x24924925, 0x25252525, 0,          0,
    0x2AAA5555, 0x55555555, 0x6AAAD555, 0x6AD56AD5, 0x5AD6B5AD, 0x6D6D6D6D, 0x6DB6DB6D,
};

static const uint16_t timetables[][LM_ARCADE_SWAPS] = {
    {420, 1620, 2040, 3240, 3540, 4740, 5040},
    {420, 1620, 2040, 3240, 3540, 65534, 65535},
    {300, 1500, 1800, 3000, 3300, 65534, 65535},
};

typedef struct {
    uint8_t fright_seconds;
    uint8_t flashes;
    uint8_t elroy_coins;
    uint8_t fruit_hundreds;
} Row;

static const Row rows[LAST_ROW] = {
    {6, 5, 20, 1},   {5, 5, 30, 3},   {4, 5, 40, 5},   {3, 5, 40, 5},   {2, 5, 40, 7},
    {5, 5, 50, 7},   {2, 5, 50, 10},  {2, 5, 50, 10},  {1, 3, 60, 20},  {5, 5, 60, 20},
    {2, 5, 60, 30},  {1, 3, 80, 30},  {1, 3, 80, 50},  {3, 5, 80, 50},  {1, 3, 100, 50},
    {1, 3, 100, 50}, {0, 0, 100, 50}, {1, 3, 100, 50}, {0, 0, 120, 50}, {0, 0, 120, 50},
    {0, 0, 120, 50},
};

static unsigned pixels_on_beat(unsigned percent, unsigned beat)
{
    return patterns[(percent - SLOWEST) / 5] >> (LM_ARCADE_BEATS - 1 - beat % LM_ARCADE_BEATS) & 1;
}

static void set_speeds(LmArcadeTables *tables, const Speeds *row)
{
    for (unsigned beat = 0; beat < LM_ARCADE_BEATS; beat++) {
        for (int fright = 0; fright < 2; fright++)
            tables->player_steps[fright][beat / 2] +=
                (uint8_t)pixels_on_beat(row->player[fright], beat);
    }
    for (unsigned beat = 0; beat + 1 < LM_ARCADE_BEATS + LM_ARCADE_MOST_BEATS_IN_FRAME; beat++) {
        uint64_t covered = tables->covered[beat] + ((uint64_t)1 << 8 * LM_GAIT_EYES);
        for (unsigned gait = 0; gait <= LM_GAIT_HOUSE; gait++) {
            const unsigned percent = gait == LM_GAIT_HOUSE ? SLOWEST : row->ghosts[gait];
            covered += (uint64_t)pixels_on_beat(percent, beat) << 8 * gait;
        }
        tables->covered[beat + 1] = covered;
    }
}

/* To the nearest whole frame. */
static int32_t frames_a_cell(int percent, int pace)
{
    return (2 * LM_CELL_PARTS * PIXEL_A_FRAME * 100 / (percent * pace) + 1) / 2;
}

static const Speeds *speeds_at(int level)
{
    return &speeds[(level >= 2) + (level >= 5) + (level >= LAST_ROW)];
}

double lm_arcade_ghost_speed(int level)
{
    const double pixels = (double)speeds_at(level)->ghosts[LM_GAIT_HUNTING] / PIXEL_A_FRAME;
    return pixels / LM_CELL_PARTS * 1e6 / FRAME_MICROSECONDS;
}

static void set_pace(LmMaze *maze, LmArcadeTables *tables, int level)
{
    const Speeds *speed = speeds_at(level);
    int pace = maze->settings[LM_KEY_GHOST_PACE];
    int fright = rows[level - 1].fright_seconds * SECOND;
    if (maze->level.difficulty == LM_DIFFICULTY_EASY) {
        pace = pace * 4 / 5;
        fright = fright * 3 / 2;
    } else if (maze->level.difficulty == LM_DIFFICULTY_HARD) {
        pace = LM_MIN(pace * 11 / 10, FASTEST_PACE);
        fright /= 2;
    }
    set_speeds(tables, speed);
    tables->beat_parts = 2 * (uint32_t)pace;
    tables->swaps = timetables[(level >= 2) + (level >= 5)];
    maze->pace = (LmPace){
        .tick_microseconds = FRAME_MICROSECONDS,
        .player_ticks = frames_a_cell(speed->player[0], 100),
        .ghost_ticks = frames_a_cell(speed->ghosts[LM_GAIT_HUNTING], pace),
        .fright_ticks = fright,
        .warning_ticks = LM_MIN(rows[level - 1].flashes * FLASH_FRAMES, fright),
        .lives = lm_maze_lives(maze->settings[LM_KEY_PLAYER_LIVES], maze->level.difficulty),
    };
}

/* The same share of this maze's coins as `count` is of the cabinet's, to the nearest coin. */
static uint32_t scale(const LmMaze *maze, uint32_t count)
{
    return (count * maze->coin_count + CABINET_COINS / 2) / CABINET_COINS;
}

static void set_counts(const LmMaze *maze, LmArcadeTables *tables, int level)
{
    tables->patience = (level < 5 ? 4 : 3) * SECOND;
    tables->own_limits[LM_GHOST_INKY] = scale(maze, level == 1 ? 30 : 0);
    tables->own_limits[LM_GHOST_CLYDE] = scale(maze, level == 1 ? 60 : level == 2 ? 50 : 0);
    tables->shared_limits[LM_GHOST_SPEEDY] = scale(maze, 7);
    tables->shared_limits[LM_GHOST_INKY] = scale(maze, 17);
    tables->shared_limits[LM_GHOST_CLYDE] = scale(maze, 32);
    tables->elroy_coins[0] = scale(maze, rows[level - 1].elroy_coins);
    tables->elroy_coins[1] = scale(maze, rows[level - 1].elroy_coins / 2U);
    tables->fruit_coins[0] = maze->coin_count - LM_MAX(scale(maze, 70), 1);
    tables->fruit_coins[1] = maze->coin_count - LM_MAX(scale(maze, 170), 1);
    tables->fruit_points = rows[level - 1].fruit_hundreds * 100;
}

static void set_corners(const LmMaze *maze, LmArcadeTables *tables)
{
    const int width = maze->grid.width;
    const int height = maze->grid.height;
    const LmPoint beyond[LM_CORNER_COUNT] = {
        {2, -4}, {width - 3, -4}, {0, height}, {width - 1, height}};
    const LmPoint *corners = maze->has_markers ? maze->homes : beyond;
    tables->corners[LM_GHOST_SPEEDY] = corners[0];
    tables->corners[LM_GHOST_BLINKY] = corners[1];
    tables->corners[LM_GHOST_CLYDE] = corners[2];
    tables->corners[LM_GHOST_INKY] = corners[3];
}

/* The node after one step out of the house; LM_NO_NODE for any node that is not in it or a gate. */
static LmNode step_out(const LmMaze *maze, LmNode node)
{
    if (node == LM_NO_NODE || lm_maze_in_play(maze, node) ||
        lm_arcade_way_out(maze, node) == LM_NO_DIRECTION)
        return LM_NO_NODE;
    return maze->nodes[node].next[lm_arcade_way_out(maze, node)];
}

static bool is_gate(const LmMaze *maze, LmNode node, LmDirection way_out)
{
    return lm_maze_in_play(maze, step_out(maze, node)) && lm_arcade_way_out(maze, node) == way_out;
}

/* The end of a gate that is several cells wide. On a map that wraps, it stops at the edge. */
static LmNode gate_end(const LmMaze *maze, LmNode gate, LmDirection side)
{
    for (;;) {
        const LmNode next = maze->nodes[gate].next[side];
        if (!is_gate(maze, next, lm_arcade_way_out(maze, gate)) ||
            lm_maze_cell(maze, next).x != lm_maze_cell(maze, gate).x + lm_direction_dx(side))
            return gate;
        gate = next;
    }
}

LmNode lm_arcade_door(const LmMaze *maze, LmNode home)
{
    if (lm_maze_in_play(maze, home))
        return home;
    while (!lm_maze_in_play(maze, step_out(maze, home)))
        home = step_out(maze, home);
    return step_out(maze, gate_end(maze, home, LM_LEFT));
}

/* Where ghosts that start outside the house revive: on the start in it that is nearest to a gate,
 * or else just behind the first gate. LM_NO_NODE if there is no house. */
static LmNode find_guest_seat(const LmMaze *maze)
{
    LmNode seat = LM_NO_NODE;
    uint32_t least = UINT32_MAX;
    for (const LmSpawn *spawn = maze->spawns; spawn < maze->spawns + maze->ghost_count; spawn++) {
        uint32_t depth = 0;
        for (LmNode node = spawn->node; depth < least && step_out(maze, node) != LM_NO_NODE;
             depth++)
            node = step_out(maze, node);
        if (depth > 0 && depth < least) {
            least = depth;
            seat = spawn->node;
        }
    }
    for (LmNode node = maze->play_count; seat == LM_NO_NODE && node < maze->node_count; node++) {
        if (lm_maze_in_play(maze, step_out(maze, step_out(maze, node))))
            seat = node;
    }
    return seat;
}

static bool is_junction(uint8_t zone)
{
    return lm_arcade_count_ways(zone) > 2;
}

/* Walks in from a tunnel's mouth, which `back` leads out of. */
static void mark_slow(const LmMaze *maze, uint8_t *zones, LmNode node, LmDirection back)
{
    while (!is_junction(zones[node]) && !(zones[node] & LM_ZONE_SLOW)) {
        zones[node] |= LM_ZONE_SLOW;
        const unsigned onward = zones[node] & LM_ZONE_EXITS & ~(1U << back);
        if (onward == 0)
            return;
        const LmDirection direction = (LmDirection)__builtin_ctz(onward);
        node = maze->nodes[node].next[direction];
        back = lm_direction_reverse(direction);
    }
}

/* Marks the junctions of a row that are near the middle between two columns. */
static void mark_no_up(const LmMaze *maze, uint8_t *zones, int row, int left, int right)
{
    for (int x = (left + right + 1) / 2 - NO_UP_COLUMNS; x <= (left + right) / 2 + NO_UP_COLUMNS;
         x++) {
        const LmPoint cell = {x, row};
        if (!lm_grid_contains(&maze->grid, cell))
            continue;
        const LmNode node = maze->node_of_cell[lm_grid_index(&maze->grid, cell)];
        if (lm_maze_in_play(maze, node) && is_junction(zones[node]))
            zones[node] |= LM_ZONE_NO_UP;
    }
}

static void mark_zones(const LmMaze *maze, uint8_t *zones)
{
    for (LmNode node = 0; node < maze->play_count; node++) {
        for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++)
            zones[node] |= lm_maze_in_play(maze, maze->nodes[node].next[direction]) << direction;
    }
    for (LmNode node = 0; node < maze->play_count; node++) {
        for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
            if (lm_arcade_is_open(maze, node, direction) &&
                lm_point_steps(lm_point_toward(lm_maze_cell(maze, node), direction),
                               lm_maze_cell(maze, maze->nodes[node].next[direction])) > 0)
                mark_slow(maze, zones, node, direction);
        }
    }
    for (LmNode node = maze->play_count; node < maze->node_count; node++) {
        const LmPoint cell = lm_maze_cell(maze, node);
        if (is_gate(maze, node, LM_UP) && gate_end(maze, node, LM_LEFT) == node)
            mark_no_up(maze, zones, cell.y - 1, cell.x,
                       lm_maze_cell(maze, gate_end(maze, node, LM_RIGHT)).x);
    }
    const LmPoint start = lm_maze_cell(maze, maze->player_start);
    mark_no_up(maze, zones, start.y, start.x, start.x);
}

static LmNode find_fruit_node(const LmMaze *maze, LmNode seat)
{
    for (LmNode node = 0; node < maze->play_count; node++) {
        if (maze->items[node] == LM_ITEM_CHERRY)
            return LM_NO_NODE;
    }
    if (seat == LM_NO_NODE)
        return maze->player_start;
    for (LmPoint cell = lm_maze_cell(maze, seat); cell.y < maze->grid.height; cell.y++) {
        const LmNode node = maze->node_of_cell[lm_grid_index(&maze->grid, cell)];
        if (lm_maze_in_play(maze, node))
            return node;
    }
    return maze->player_start;
}

/* No game of this maze scores more. */
static int64_t most_points(const LmMaze *maze, const LmArcadeTables *tables)
{
    const int64_t fruit = (int64_t)LM_ARCADE_FRUITS * tables->fruit_points;
    const int64_t worth[] = {
        [LM_ITEM_COIN] = LM_ARCADE_COIN_POINTS,
        [LM_ITEM_CHERRY] = fruit,
        [LM_ITEM_POWER] = LM_ARCADE_POWER_POINTS + (int64_t)maze->ghost_count *
                                                       LM_ARCADE_GHOST_POINTS *
                                                       (1 << LM_ARCADE_LONGEST_STREAK),
    };
    int64_t points = fruit;
    for (LmNode node = 0; node < maze->play_count; node++)
        points += worth[maze->items[node]];
    return points;
}

size_t lm_arcade_tables_size(const LmMaze *maze)
{
    return sizeof(LmArcadeTables) + maze->play_count;
}

size_t lm_arcade_prepare(LmMaze *maze)
{
    LmArcadeTables *tables = __builtin_memset(maze->tables, 0, lm_arcade_tables_size(maze));
    const int set_level = maze->settings[LM_KEY_ARCADE_LEVEL];
    const int level = LM_MIN(set_level > 0 ? set_level : LM_MAX(maze->carry.place, 1), LAST_ROW);
    set_pace(maze, tables, level);
    set_counts(maze, tables, level);
    set_corners(maze, tables);
    mark_zones(maze, tables->zones);
    const LmNode seat = find_guest_seat(maze);
    for (LmSpawn *spawn = maze->spawns; spawn < maze->spawns + maze->ghost_count; spawn++) {
        if (seat != LM_NO_NODE && lm_maze_in_play(maze, spawn->node))
            spawn->home = seat;
    }
    tables->fruit_node = find_fruit_node(maze, seat);
    tables->may_earn_life =
        maze->carry.lives == 0 && most_points(maze, tables) >= LM_ARCADE_EXTRA_LIFE_POINTS;
    return sizeof(LmArcade) + maze->ghost_count * sizeof(LmArcadeGhost);
}
