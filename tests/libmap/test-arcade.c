/* The facts of docs/reference/arcade.md, each in turn. */
#include "arena.h"
#include "maze/game/arcade.h"

/* It has the cabinet's 244 things to eat, so no count is scaled. */
static const char map[] = "#########################\n"
                          "#1                     2#\n"
                          "# ### #### ### #### ### #\n"
                          "#           5           #\n"
                          "# ### ######-###### ### #\n"
                          "# ### ####8 7 6#### ### #\n"
                          "# ### ############# ### #\n"
                          "#                       #\n"
                          "##### ############# #####\n"
                          "A                       A\n"
                          "##### #### ######## #####\n"
                          "#o........  @          o#\n"
                          "#o#####################o#\n"
                          "#.......................#\n"
                          "#.......................#\n"
                          "#.......................#\n"
                          "#.......................#\n"
                          "#.......................#\n"
                          "#.......................#\n"
                          "#.......................#\n"
                          "#.......................#\n"
                          "#.......................#\n"
                          "#3.....................4#\n"
                          "#########################\n";

/* The ghosts, in reading order. */
enum {
    BLINKY,
    INKY,
    SPEEDY,
    CLYDE
};

enum {
    SECOND = 60,
    FOR_EVER = 1 << 30
};

static Arena *start_level(int level)
{
    return arena_new(map, LM_DIFFICULTY_NORMAL, "GAME arcade\nARCADE_LEVEL %d\n", level);
}

/* The ghosts are too slow to reach a player who is fed. */
static Arena *start_slow_level(int level)
{
    return arena_new(map, LM_DIFFICULTY_NORMAL, "GAME arcade\nARCADE_LEVEL %d\nGHOST_PACE 20\n",
                     level);
}

static LmArcade *own(const Arena *arena)
{
    return lm_arcade_of(arena->maze, arena->position);
}

static LmActor *ghost(const Arena *arena, int index)
{
    return &arena->position->ghosts[index];
}

static void put_player(Arena *arena, int x, int y, LmDirection facing)
{
    arena->position->player =
        (LmActor){.node = arena_node(arena, x, y), .wait = 1, .facing = (guint8)facing};
    arena->position->wanted = (guint8)facing;
    own(arena)->dx = own(arena)->dy = 0;
}

static void hold_player(Arena *arena, int x, int y, LmDirection facing)
{
    put_player(arena, x, y, facing);
    arena->position->player.wait = FOR_EVER;
}

/* The ghost is about to leave the middle of that cell. */
static void put_ghost(Arena *arena, int index, int x, int y, LmDirection facing)
{
    ghost(arena, index)->node = arena_node(arena, x, y);
    ghost(arena, index)->facing = (guint8)facing;
    ghost(arena, index)->turns_back = false;
    own(arena)->ghosts[index] = (LmArcadeGhost){.is_inbound = true, .exit = (guint8)facing};
    lm_arcade_set_gaits(arena->maze, arena->position);
}

/* The player steps on to a cell, which takes one frame, and then stands there. */
static void step_on(Arena *arena, LmNode node)
{
    LmDirection side = LM_UP;
    while (arena->maze->nodes[node].next[side] == LM_NO_NODE)
        side++;
    const LmPoint from = lm_maze_cell(arena->maze, arena->maze->nodes[node].next[side]);
    const LmDirection way = lm_direction_reverse(side);
    put_player(arena, from.x, from.y, way);
    own(arena)->dx = (gint8)(lm_direction_dx(way) * (lm_arcade_reach(way) - 1));
    own(arena)->dy = (gint8)(lm_direction_dy(way) * (lm_arcade_reach(way) - 1));
    arena_play(arena, 1);
    assert_int_equal(arena->position->player.node, node);
    arena->position->player.wait = FOR_EVER;
}

/* Eats from the bottom up, far from the ghosts. */
static void feed(Arena *arena, LmItem item, int count)
{
    for (LmNode node = arena->maze->play_count - 1; count > 0; node--) {
        if (lm_position_item(arena->maze, arena->position, node) == item) {
            step_on(arena, node);
            count--;
        }
    }
}

/* The ghosts count a coin in the frame after it was eaten. */
static void feed_and_wait(Arena *arena, int coins)
{
    feed(arena, LM_ITEM_COIN, coins);
    arena_play(arena, 1);
}

static void leave_coins(Arena *arena, int left)
{
    arena->position->coins_left = (guint32)left + 1;
    feed_and_wait(arena, 1);
}

static void meet(Arena *arena, int index)
{
    hold_player(arena, 16, 11, LM_LEFT);
    put_ghost(arena, index, 16, 11, LM_RIGHT);
    arena_play(arena, 1);
}

static void lose_life(Arena *arena)
{
    meet(arena, BLINKY);
    assert_true(arena->position->events & LM_EVENT_CAUGHT);
    arena_play(arena, 1);
}

/* A speed in percent is five times the pixels of 16 frames. */
static int percent_of(Arena *arena, const LmActor *actor)
{
    int pixels = 0;
    for (int frame = 0; frame < 16; frame++) {
        const LmPoint before = arena_place(arena, actor);
        arena_play(arena, 1);
        pixels += lm_point_steps(before, arena_place(arena, actor));
    }
    return 5 * pixels;
}

static int blinky_percent(Arena *arena, int x, int y)
{
    put_ghost(arena, BLINKY, x, y, LM_RIGHT);
    arena_play(arena, 3);
    return percent_of(arena, ghost(arena, BLINKY));
}

static int player_percent(Arena *arena, int x, int y)
{
    put_player(arena, x, y, LM_RIGHT);
    return percent_of(arena, &arena->position->player);
}

static void play_to_next_cell(Arena *arena, const LmActor *actor)
{
    for (const LmNode node = actor->node; actor->node == node;)
        arena_play(arena, 1);
}

/* The ghost's next steps, as the initials of their directions. */
static void assert_steps(Arena *arena, int index, const char *expected)
{
    g_autoptr(GString) steps = g_string_new(NULL);
    while (steps->len < strlen(expected)) {
        play_to_next_cell(arena, ghost(arena, index));
        g_string_append_c(steps, "uldr"[ghost(arena, index)->facing]);
    }
    assert_string_equal(steps->str, expected);
}

static gboolean waits(const Arena *arena, int index)
{
    return arena_sight(arena, ghost(arena, index)).is_waiting;
}

static LmPoint target_of(const Arena *arena, int index)
{
    return arena_sight(arena, ghost(arena, index)).target;
}

static void speeds_follow_the_level(void **state)
{
    static const struct {
        int level, player, in_fright, ghost, frightened, tunnel, elroy;
    } rows[] = {
        {1, 80, 90, 75, 50, 40, 80},    {2, 90, 95, 85, 55, 45, 90},  {4, 90, 95, 85, 55, 45, 90},
        {5, 100, 100, 95, 60, 50, 100}, {20, 100, 0, 95, 0, 50, 100}, {21, 90, 0, 95, 0, 50, 100},
        {255, 90, 0, 95, 0, 50, 100},
    };
    for (gsize row = 0; row < G_N_ELEMENTS(rows); row++) {
        g_autoptr(Arena) arena = start_level(rows[row].level);
        assert_int_equal(player_percent(arena, 13, 11), rows[row].player);
        assert_int_equal(player_percent(arena, 1, 9), rows[row].player);
        hold_player(arena, 12, 11, LM_LEFT);
        assert_int_equal(blinky_percent(arena, 6, 7), rows[row].ghost);
        assert_int_equal(blinky_percent(arena, 1, 9), rows[row].tunnel);
        leave_coins(arena, (int)lm_arcade_tables(arena->maze)->elroy_coins[0]);
        assert_int_equal(blinky_percent(arena, 6, 7), rows[row].elroy);
        leave_coins(arena, 10);
        assert_int_equal(blinky_percent(arena, 6, 7), rows[row].elroy + 5);
        assert_int_equal(blinky_percent(arena, 1, 9), rows[row].tunnel);
        if (rows[row].frightened == 0)
            continue;
        feed(arena, LM_ITEM_POWER, 1);
        assert_int_equal(blinky_percent(arena, 6, 7), rows[row].frightened);
        assert_int_equal(blinky_percent(arena, 1, 9), rows[row].tunnel);
        assert_int_equal(player_percent(arena, 13, 11), rows[row].in_fright);
    }
}

static void ghost_pace_and_difficulty_scale_the_ghosts_alone(void **state)
{
    static const struct {
        LmDifficulty difficulty;
        int pace, pixels, fright, lives;
    } rows[] = {
        {LM_DIFFICULTY_NORMAL, 50, 75, 360, 3},
        {LM_DIFFICULTY_EASY, 100, 120, 540, 5},
        {LM_DIFFICULTY_HARD, 100, 165, 180, 2},
    };
    for (gsize row = 0; row < G_N_ELEMENTS(rows); row++) {
        g_autoptr(Arena) arena =
            arena_new(map, rows[row].difficulty, "GAME arcade\nGHOST_PACE %d\n", rows[row].pace);
        assert_int_equal(player_percent(arena, 13, 11), 80);
        hold_player(arena, 12, 11, LM_LEFT);
        int pixels = 0;
        for (int stretch = 0; stretch < 10; stretch++)
            pixels += percent_of(arena, ghost(arena, BLINKY)) / 5;
        assert_int_equal(pixels, rows[row].pixels);
        assert_int_equal(arena->maze->pace.fright_ticks, rows[row].fright);
        assert_int_equal(arena->position->lives, rows[row].lives);
    }
}

static void eating_stops_the_player(void **state)
{
    g_autoptr(Arena) arena = start_level(1);
    const LmActor *player = &arena->position->player;
    put_player(arena, 12, 11, LM_LEFT);
    play_to_next_cell(arena, player);
    for (int x = 11; x > 1; x--) {
        const guint32 before = arena->position->state.result.ticks;
        play_to_next_cell(arena, player);
        assert_int_equal(arena->position->state.result.ticks - before, x > 9 ? 8 : 9);
    }
    const LmPoint place = arena_place(arena, player);
    arena_play(arena, 3);
    assert_point(arena_place(arena, player), place.x, place.y);
    arena_play(arena, 1);
    assert_true(arena_place(arena, player).x < place.x);
}

static void each_pixel_of_a_late_turn_costs_a_frame(void **state)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        for (int late = 0; late < LM_CELL_PARTS; late++) {
            g_autoptr(Arena) arena = start_level(1);
            const LmActor *player = &arena->position->player;
            put_player(arena, 19 - sign, 11, sign > 0 ? LM_RIGHT : LM_LEFT);
            play_to_next_cell(arena, player);
            assert_int_equal(own(arena)->dx, sign > 0 ? -3 : 4);
            arena_play(arena, late);
            const int offset = (int)own(arena)->dx;
            arena->position->wanted = LM_UP;
            arena_play(arena, 1);
            assert_point(arena_place(arena, player), 19 * 8 + offset - (offset > 0) + (offset < 0),
                         11 * 8 - 1);
            arena_play(arena, 15);
            assert_point(arena_place(arena, player), 19 * 8, 9 * 8);
        }
    }
}

static void ghosts_turn_only_at_the_middle_of_a_cell(void **state)
{
    g_autoptr(Arena) arena = start_level(1);
    hold_player(arena, 12, 22, LM_LEFT);
    for (int frame = 0; frame < 400; frame++) {
        arena_play(arena, 1);
        const LmPoint offset = arena_sight(arena, ghost(arena, BLINKY)).offset;
        assert_true(offset.x == 0 || offset.y == 0);
    }
}

static int frames_of_phase(Arena *arena)
{
    int frames = 0;
    for (const guint8 phase = arena->position->scattering;
         arena->position->scattering == phase && frames < 70000; frames++)
        arena_play(arena, 1);
    return frames;
}

static void scatter_and_chase_keep_the_timetable(void **state)
{
    static const struct {
        int level;
        int frames[8];
    } rows[] = {
        {1, {420, 1200, 420, 1200, 300, 1200, 300, 70000}},
        {2, {420, 1200, 420, 1200, 300, 65534 - 3540, 1, 70000}},
        {4, {420, 1200, 420, 1200, 300, 65534 - 3540, 1, 70000}},
        {5, {300, 1200, 300, 1200, 300, 65534 - 3300, 1, 70000}},
    };
    g_autofree char *empty = g_strdelimit(g_strdup(map), "5678", ' ');
    for (gsize row = 0; row < G_N_ELEMENTS(rows); row++) {
        g_autoptr(Arena) arena = arena_new(empty, LM_DIFFICULTY_NORMAL,
                                           "GAME arcade\nARCADE_LEVEL %d\n", rows[row].level);
        hold_player(arena, 12, 11, LM_LEFT);
        arena_play(arena, 1);
        assert_true(arena->position->scattering);
        for (int phase = 0; phase < 8; phase++)
            assert_int_equal(frames_of_phase(arena), rows[row].frames[phase]);
    }
}

static void the_timetable_halts_in_fright_and_restarts_with_a_life(void **state)
{
    g_autoptr(Arena) arena = start_slow_level(1);
    feed(arena, LM_ITEM_POWER, 1);
    assert_int_equal(frames_of_phase(arena), 420 + 6 * SECOND);
    lose_life(arena);
    hold_player(arena, 12, 22, LM_LEFT);
    arena_play(arena, 1);
    assert_true(arena->position->scattering);
    assert_int_equal(frames_of_phase(arena), 420);
}

static void a_swap_and_a_power_up_turn_ghosts_back(void **state)
{
    g_autoptr(Arena) arena = start_level(1);
    hold_player(arena, 12, 22, LM_LEFT);
    arena_play(arena, 418);
    put_ghost(arena, BLINKY, 8, 7, LM_RIGHT);
    assert_steps(arena, BLINKY, "rll");

    put_ghost(arena, BLINKY, 10, 7, LM_RIGHT);
    arena_play(arena, 2);
    feed(arena, LM_ITEM_POWER, 1);
    assert_steps(arena, BLINKY, "rll");

    hold_player(arena, 12, 22, LM_LEFT);
    arena_play(arena, arena->position->fright_left - 5);
    put_ghost(arena, BLINKY, 8, 7, LM_RIGHT);
    assert_steps(arena, BLINKY, "rrrr");
}

/* Blinky chases a player who stands still. */
static void assert_chase(LmPoint from, LmDirection facing, LmPoint player, const char *expected)
{
    g_autoptr(Arena) arena = start_level(1);
    arena->position->scattering = false;
    hold_player(arena, player.x, player.y, LM_LEFT);
    put_ghost(arena, BLINKY, from.x, from.y, facing);
    assert_steps(arena, BLINKY, expected);
}

static void ties_go_up_left_down_right(void **state)
{
    assert_chase((LmPoint){12, 18}, LM_UP, (LmPoint){9, 14}, "uu");
    assert_chase((LmPoint){13, 17}, LM_LEFT, (LmPoint){9, 20}, "ll");
    assert_chase((LmPoint){11, 17}, LM_RIGHT, (LmPoint){15, 20}, "rd");
    assert_chase((LmPoint){11, 17}, LM_RIGHT, (LmPoint){5, 17}, "ru");
}

static void a_ghost_decides_one_cell_early(void **state)
{
    g_autoptr(Arena) arena = start_level(1);
    arena->position->scattering = false;
    hold_player(arena, 12, 22, LM_LEFT);
    put_ghost(arena, BLINKY, 11, 17, LM_RIGHT);
    arena_play(arena, 2);
    hold_player(arena, 12, 13, LM_LEFT);
    assert_steps(arena, BLINKY, "rd");
}

static void hunters_do_not_turn_up_by_the_gate_or_the_start(void **state)
{
    assert_chase((LmPoint){9, 3}, LM_RIGHT, (LmPoint){12, 1}, "rr");
    assert_chase((LmPoint){15, 3}, LM_LEFT, (LmPoint){14, 1}, "ll");
    assert_chase((LmPoint){11, 11}, LM_LEFT, (LmPoint){10, 9}, "ll");
    assert_chase((LmPoint){6, 3}, LM_LEFT, (LmPoint){5, 1}, "lu");
}

/* Of the four first tries, three lead clockwise to up. Anticlockwise, only one would. */
static void frightened_ghosts_try_one_way_and_then_go_clockwise(void **state)
{
    g_autoptr(Arena) arena = start_level(1);
    int ups = 0;
    for (guint64 seed = 0; seed < 400; seed++) {
        lm_position_start(arena->maze, arena->position, seed);
        feed(arena, LM_ITEM_POWER, 1);
        put_ghost(arena, BLINKY, 9, 3, LM_RIGHT);
        assert_steps(arena, BLINKY, "r");
        play_to_next_cell(arena, ghost(arena, BLINKY));
        ups += ghost(arena, BLINKY)->facing == LM_UP;
    }
    assert_in_range(ups, 270, 330);
}

static void put_all_out(Arena *arena)
{
    for (int index = BLINKY; index <= CLYDE; index++)
        put_ghost(arena, index, 7, 7, LM_RIGHT);
}

static void each_ghost_has_its_corner(void **state)
{
    g_autoptr(Arena) arena = start_level(1);
    put_all_out(arena);
    assert_point(target_of(arena, BLINKY), 23, 1);
    assert_point(target_of(arena, SPEEDY), 1, 1);
    assert_point(target_of(arena, INKY), 23, 22);
    assert_point(target_of(arena, CLYDE), 1, 22);

    arena->maze->has_markers = false;
    lm_maze_prepare(arena->maze);
    assert_point(target_of(arena, BLINKY), 22, -4);
    assert_point(target_of(arena, SPEEDY), 2, -4);
    assert_point(target_of(arena, INKY), 24, 24);
    assert_point(target_of(arena, CLYDE), 0, 24);
}

static void each_ghost_chases_its_own_target(void **state)
{
    g_autoptr(Arena) arena = start_level(1);
    arena->position->scattering = false;
    put_all_out(arena);
    hold_player(arena, 12, 17, LM_RIGHT);
    assert_point(target_of(arena, BLINKY), 12, 17);
    assert_point(target_of(arena, SPEEDY), 16, 17);
    assert_point(target_of(arena, INKY), 2 * 14 - 7, 2 * 17 - 7);
    hold_player(arena, 12, 17, LM_UP);
    assert_point(target_of(arena, SPEEDY), 8, 13);
    assert_point(target_of(arena, INKY), 2 * 10 - 7, 2 * 15 - 7);

    hold_player(arena, 15, 7, LM_UP);
    assert_point(target_of(arena, CLYDE), 15, 7);
    hold_player(arena, 14, 7, LM_UP);
    assert_point(target_of(arena, CLYDE), 1, 22);

    /* Past the middle of their cell, Clyde and Blinky count as being on the next. */
    hold_player(arena, 15, 7, LM_RIGHT);
    arena_play(arena, 2);
    assert_point(lm_maze_cell(arena->maze, ghost(arena, CLYDE)->node), 7, 7);
    assert_point(target_of(arena, CLYDE), 1, 22);
    assert_point(target_of(arena, INKY), 2 * 17 - 8, 7);
}

static void elroy_comes_in_two_stages(void **state)
{
    static const int coins[] = {20, 30, 40, 40,  40,  50,  50,  50,  60,  60, 60,
                                80, 80, 80, 100, 100, 100, 100, 120, 120, 120};
    for (int level = 1; level <= (int)G_N_ELEMENTS(coins); level++) {
        g_autoptr(Arena) arena = start_slow_level(level);
        const int left = coins[level - 1];
        feed_and_wait(arena, 244 - left - 1);
        assert_int_equal(own(arena)->elroy, 0);
        assert_point(target_of(arena, BLINKY), 23, 1);
        feed_and_wait(arena, 1);
        assert_int_equal(own(arena)->elroy, 1);
        const LmPoint player = lm_maze_cell(arena->maze, arena->position->player.node);
        assert_true(arena->position->scattering);
        assert_point(target_of(arena, BLINKY), player.x, player.y);
        leave_coins(arena, left / 2 + 1);
        assert_int_equal(own(arena)->elroy, 1);
        leave_coins(arena, left / 2);
        assert_int_equal(own(arena)->elroy, 2);
    }
}

static void after_a_death_elroy_waits_for_clyde(void **state)
{
    g_autoptr(Arena) arena = start_slow_level(1);
    leave_coins(arena, 15);
    lose_life(arena);
    hold_player(arena, 12, 22, LM_LEFT);
    while (waits(arena, CLYDE)) {
        assert_int_equal(own(arena)->elroy, 0);
        arena_play(arena, 1);
    }
    arena_play(arena, 1);
    assert_int_equal(own(arena)->elroy, 1);
}

static void assert_freed_by(Arena *arena, int index, int coins)
{
    feed_and_wait(arena, coins - 1);
    assert_true(waits(arena, index));
    feed_and_wait(arena, 1);
    assert_false(waits(arena, index));
}

static void the_first_ghost_in_the_house_counts_coins(void **state)
{
    for (int level = 1; level <= 3; level++) {
        g_autoptr(Arena) arena = start_slow_level(level);
        assert_false(waits(arena, BLINKY));
        arena_play(arena, 3);
        assert_false(waits(arena, SPEEDY));
        if (level == 1)
            assert_freed_by(arena, INKY, 30);
        assert_false(waits(arena, INKY));
        if (level < 3)
            assert_freed_by(arena, CLYDE, level == 1 ? 60 : 50);
        assert_false(waits(arena, CLYDE));
    }
}

static void after_a_death_one_counter_serves_all(void **state)
{
    g_autoptr(Arena) arena = start_slow_level(1);
    arena_play(arena, 1);
    feed_and_wait(arena, 30);
    feed_and_wait(arena, 20);
    lose_life(arena);
    assert_freed_by(arena, SPEEDY, 7);
    assert_freed_by(arena, INKY, 17 - 7);
    /* From the 32nd coin, Clyde goes on from the 20 that he had counted. */
    assert_freed_by(arena, CLYDE, 32 - 17 + 60 - 20);
}

static void the_shared_counter_stays_on_if_clyde_has_left(void **state)
{
    g_autoptr(Arena) arena = start_slow_level(3);
    lose_life(arena);
    put_ghost(arena, CLYDE, 7, 1, LM_RIGHT);
    feed_and_wait(arena, 40);
    assert_true(own(arena)->shares_counter);
}

static void a_player_who_eats_nothing_frees_the_ghosts(void **state)
{
    for (int level = 4; level <= 5; level++) {
        g_autoptr(Arena) arena = start_slow_level(level);
        lose_life(arena);
        feed(arena, LM_ITEM_COIN, 1);
        for (const int *index = (const int[]){SPEEDY, INKY, CLYDE, -1}; *index >= 0; index++) {
            arena_play(arena, (level < 5 ? 4 : 3) * SECOND - 1);
            assert_true(waits(arena, *index));
            arena_play(arena, 1);
            assert_false(waits(arena, *index));
        }
    }
}

static void a_ghost_leaves_to_the_left_unless_the_mode_changed(void **state)
{
    g_autoptr(Arena) arena = start_level(1);
    hold_player(arena, 12, 22, LM_LEFT);
    assert_steps(arena, SPEEDY, "uul");
    assert_steps(arena, INKY, "rruul");
    assert_steps(arena, CLYDE, "lluur");
}

static void eyes_go_home_and_blinky_leaves_at_once(void **state)
{
    g_autoptr(Arena) arena = start_level(1);
    feed(arena, LM_ITEM_POWER, 1);
    meet(arena, BLINKY);
    const LmActor *blinky = ghost(arena, BLINKY);
    assert_int_equal(blinky->state, LM_GHOST_RETURNING);
    assert_point(target_of(arena, BLINKY), 12, 3);
    assert_int_equal(percent_of(arena, blinky), 160);
    while (blinky->state == LM_GHOST_RETURNING)
        arena_play(arena, 1);
    assert_point(lm_maze_cell(arena->maze, blinky->node), 12, 5);
    assert_int_equal(blinky->state, LM_GHOST_HUNTING);
    assert_false(waits(arena, BLINKY));
    assert_int_equal(percent_of(arena, blinky), 40);
}

static void fright_shortens_with_the_level(void **state)
{
    static const int seconds[] = {6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0};
    for (int level = 1; level <= (int)G_N_ELEMENTS(seconds); level++) {
        g_autoptr(Arena) arena = start_slow_level(level);
        feed(arena, LM_ITEM_POWER, 1);
        assert_true(ghost(arena, BLINKY)->turns_back);
        int frames = 0;
        int blinking = 0;
        for (; ghost(arena, BLINKY)->state == LM_GHOST_FRIGHTENED; frames++) {
            blinking += lm_position_fright_is_ending(arena->maze, arena->position);
            arena_play(arena, 1);
        }
        assert_int_equal(frames, seconds[level - 1] * SECOND);
        assert_int_equal(blinking, MIN(frames, 5 * 28));
    }
}

static gint64 score(const Arena *arena)
{
    return arena->position->state.result.score;
}

static void ghosts_are_worth_more_in_turn(void **state)
{
    g_autoptr(Arena) arena = start_level(1);
    feed(arena, LM_ITEM_COIN, 1);
    assert_int_equal(score(arena), 10);
    feed(arena, LM_ITEM_POWER, 1);
    assert_int_equal(score(arena), 60);
    for (int index = BLINKY; index <= CLYDE; index++) {
        meet(arena, index);
        assert_int_equal(arena->position->prize, 200 << index);
    }
    assert_int_equal(score(arena), 3060);
    ghost(arena, BLINKY)->state = LM_GHOST_HUNTING;
    put_ghost(arena, BLINKY, 7, 1, LM_RIGHT);
    feed(arena, LM_ITEM_POWER, 1);
    meet(arena, BLINKY);
    assert_int_equal(score(arena), 3310);
}

static gboolean has_fruit(const Arena *arena)
{
    return lm_position_item(arena->maze, arena->position, arena_node(arena, 12, 7)) ==
           LM_ITEM_CHERRY;
}

static void fruit_comes_twice_below_the_house(void **state)
{
    static const int points[] = {100,  300,  500,  500,  700,  700,  1000,
                                 1000, 2000, 2000, 3000, 3000, 5000, 5000};
    for (int level = 1; level <= (int)G_N_ELEMENTS(points); level++) {
        g_autoptr(Arena) arena = start_slow_level(level);
        feed(arena, LM_ITEM_COIN, 69);
        assert_false(has_fruit(arena));
        feed(arena, LM_ITEM_COIN, 1);
        step_on(arena, arena_node(arena, 12, 7));
        assert_int_equal(score(arena), 700 + points[level - 1]);
        feed(arena, LM_ITEM_COIN, 99);
        assert_false(has_fruit(arena));
        feed(arena, LM_ITEM_COIN, 1);
        arena_play(arena, 9 * SECOND);
        assert_true(has_fruit(arena));
        arena_play(arena, SECOND);
        assert_false(has_fruit(arena));
    }
}

static void there_is_one_extra_life(void **state)
{
    g_autoptr(Arena) arena = start_level(1);
    arena->position->state.result.score = 9980;
    feed(arena, LM_ITEM_COIN, 1);
    assert_int_equal(arena->position->lives, 3);
    feed(arena, LM_ITEM_COIN, 1);
    assert_int_equal(arena->position->lives, 4);
    arena->position->state.result.score = 19990;
    feed(arena, LM_ITEM_COIN, 1);
    assert_int_equal(arena->position->lives, 4);
}

static void a_death_sends_everybody_back(void **state)
{
    g_autoptr(Arena) arena = start_level(1);
    put_all_out(arena);
    feed(arena, LM_ITEM_COIN, 5);
    lose_life(arena);
    assert_int_equal(arena->position->lives, 2);
    assert_int_equal(arena->position->coins_left, 239);
    assert_point(arena_place(arena, &arena->position->player), 12 * 8, 11 * 8);
    for (int index = BLINKY; index <= CLYDE; index++)
        assert_int_equal(ghost(arena, index)->node, arena->maze->spawns[index].node);
}

static void power_ups_must_be_eaten_too(void **state)
{
    g_autoptr(Arena) arena = start_slow_level(1);
    feed(arena, LM_ITEM_COIN, 240);
    feed(arena, LM_ITEM_POWER, 3);
    assert_false(lm_position_is_over(arena->position));
    feed(arena, LM_ITEM_POWER, 1);
    assert_int_equal(arena->position->state.result.outcome, LM_OUTCOME_WON);
}

static void two_who_swap_cells_in_a_frame_pass_each_other(void **state)
{
    int passes = 0;
    for (int lead = 0; lead < LM_CELL_PARTS; lead++) {
        g_autoptr(Arena) arena = start_level(1);
        hold_player(arena, 9, 7, LM_RIGHT);
        put_ghost(arena, BLINKY, 14, 7, LM_LEFT);
        arena_play(arena, lead);
        put_player(arena, 9, 7, LM_RIGHT);
        for (int frame = 0; frame < 40 && arena->position->lives == 3; frame++)
            arena_play(arena, 1);
        passes += arena->position->lives == 3;
    }
    assert_int_equal(passes, 1);
}

static void in_fright_a_ghost_just_to_the_left_touches(void **state)
{
    for (int side = -1; side <= 1; side += 2) {
        g_autoptr(Arena) arena = start_level(1);
        feed(arena, LM_ITEM_POWER, 1);
        hold_player(arena, 12, 7, LM_RIGHT);
        own(arena)->dx = side < 0 ? -3 : 4;
        put_ghost(arena, BLINKY, 12 + side, 7, side < 0 ? LM_RIGHT : LM_LEFT);
        while (ghost(arena, BLINKY)->state == LM_GHOST_FRIGHTENED)
            arena_play(arena, 1);
        assert_int_equal(lm_maze_cell(arena->maze, ghost(arena, BLINKY)->node).x,
                         side < 0 ? 11 : 12);
    }
}

static void counts_are_scaled_to_the_maze(void **state)
{
    g_autofree char *half = g_strdup(map);
    for (int coin = 0; coin < 122; coin++)
        *strchr(half, '.') = ' ';
    g_autoptr(Arena) arena =
        arena_new(half, LM_DIFFICULTY_NORMAL, "GAME arcade\nGHOST_PACE %d\n", 20);
    arena_play(arena, 1);
    assert_freed_by(arena, INKY, 15);
    feed(arena, LM_ITEM_COIN, 35 - 15);
    assert_true(has_fruit(arena));
    leave_coins(arena, 11);
    assert_int_equal(own(arena)->elroy, 0);
    leave_coins(arena, 10);
    assert_int_equal(own(arena)->elroy, 1);
}

static void in_a_run_the_level_is_the_place_in_the_pack(void **state)
{
    g_autoptr(Arena) placed = arena_new(map, LM_DIFFICULTY_NORMAL, "GAME arcade\n");
    g_autoptr(Arena) set = start_level(1);
    lm_maze_carry(placed->maze, (LmCarry){.lives = 3, .place = 5});
    lm_maze_carry(set->maze, (LmCarry){.lives = 3, .place = 5});
    assert_int_equal(player_percent(placed, 13, 11), 100);
    assert_int_equal(player_percent(set, 13, 11), 80);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speeds_follow_the_level),
        cmocka_unit_test(ghost_pace_and_difficulty_scale_the_ghosts_alone),
        cmocka_unit_test(eating_stops_the_player),
        cmocka_unit_test(each_pixel_of_a_late_turn_costs_a_frame),
        cmocka_unit_test(ghosts_turn_only_at_the_middle_of_a_cell),
        cmocka_unit_test(scatter_and_chase_keep_the_timetable),
        cmocka_unit_test(the_timetable_halts_in_fright_and_restarts_with_a_life),
        cmocka_unit_test(a_swap_and_a_power_up_turn_ghosts_back),
        cmocka_unit_test(ties_go_up_left_down_right),
        cmocka_unit_test(a_ghost_decides_one_cell_early),
        cmocka_unit_test(hunters_do_not_turn_up_by_the_gate_or_the_start),
        cmocka_unit_test(frightened_ghosts_try_one_way_and_then_go_clockwise),
        cmocka_unit_test(each_ghost_has_its_corner),
        cmocka_unit_test(each_ghost_chases_its_own_target),
        cmocka_unit_test(elroy_comes_in_two_stages),
        cmocka_unit_test(after_a_death_elroy_waits_for_clyde),
        cmocka_unit_test(the_first_ghost_in_the_house_counts_coins),
        cmocka_unit_test(after_a_death_one_counter_serves_all),
        cmocka_unit_test(the_shared_counter_stays_on_if_clyde_has_left),
        cmocka_unit_test(a_player_who_eats_nothing_frees_the_ghosts),
        cmocka_unit_test(a_ghost_leaves_to_the_left_unless_the_mode_changed),
        cmocka_unit_test(eyes_go_home_and_blinky_leaves_at_once),
        cmocka_unit_test(fright_shortens_with_the_level),
        cmocka_unit_test(ghosts_are_worth_more_in_turn),
        cmocka_unit_test(fruit_comes_twice_below_the_house),
        cmocka_unit_test(there_is_one_extra_life),
        cmocka_unit_test(a_death_sends_everybody_back),
        cmocka_unit_test(power_ups_must_be_eaten_too),
        cmocka_unit_test(two_who_swap_cells_in_a_frame_pass_each_other),
        cmocka_unit_test(in_fright_a_ghost_just_to_the_left_touches),
        cmocka_unit_test(counts_are_scaled_to_the_maze),
        cmocka_unit_test(in_a_run_the_level_is_the_place_in_the_pack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
