/* The facts of docs/reference/berkeley.md, each in turn. */
#include "arena.h"
#include "maze/game/berkeley.h"

/* `row` is the top corridor. The markers lie out of the way, in two more below it. */
static Arena *start_row(const char *row, const char *config)
{
    g_autofree char *wall = g_strnfill(strlen(row), '#');
    g_autofree char *floor = g_strnfill(strlen(row) - 2, ' ');
    g_autofree char *map = g_strdup_printf("#%s#\n#%s#\n# %s\n#1%s2#\n# %s\n#3%s4#\n#%s#\n#%s#\n",
                                           wall, row, wall, floor, wall, floor, wall, wall);
    return arena_new(map, LM_DIFFICULTY_NORMAL, "GAME berkeley\n%s", config);
}

/* Each move is the initial of a direction, or a dash for a stop. */
static void move(Arena *arena, const char *moves)
{
    static const char initials[] = "uldr";
    for (; *moves; moves++) {
        arena->position->wanted =
            (guint8)(*moves == '-' ? LM_STOP : strchr(initials, *moves) - initials);
        arena_play(arena, 1);
    }
}

static void assert_result(const Arena *arena, LmOutcome outcome, gint64 score)
{
    assert_int_equal(arena->position->state.result.outcome, outcome);
    assert_int_equal(arena->position->state.result.score, score);
}

static double ghost_column(const Arena *arena, int index)
{
    return (double)arena_place(arena, &arena->position->ghosts[index]).x / LM_CELL_PARTS;
}

static void every_move_costs_a_point_and_the_last_coin_wins(void **state)
{
    g_autoptr(Arena) arena = start_row(" @.o", "");
    move(arena, "-u");
    assert_result(arena, LM_OUTCOME_PLAYING, -2);
    move(arena, "rllddrrrlllddrr");
    assert_result(arena, LM_OUTCOME_PLAYING, -17 + 40);
    move(arena, "r");
    assert_result(arena, LM_OUTCOME_WON, -18 + 50 + 500);
}

static void a_direction_holds_until_a_wall(void **state)
{
    g_autoptr(Arena) arena = start_row("@   ", "");
    move(arena, "r");
    arena_play(arena, 5);
    assert_point(lm_maze_cell(arena->maze, arena->position->player.node), 4, 1);
}

static void swapping_cells_is_a_catch(void **state)
{
    g_autoptr(Arena) arena = start_row("@  5", "");
    move(arena, "rr");
    assert_result(arena, LM_OUTCOME_LOST, -502);
    assert_true(ghost_column(arena, 0) == 3);
}

static void two_ghosts_on_the_players_cell_cost_twice(void **state)
{
    g_autoptr(Arena) arena = start_row("@56", "");
    arena->position->ghosts[1].node = arena->position->ghosts[0].node;
    move(arena, "r");
    assert_result(arena, LM_OUTCOME_LOST, -1001);
}

static void the_last_coin_wins_with_a_ghost_on_it(void **state)
{
    g_autoptr(Arena) arena = start_row("@ .5", "");
    arena->position->coins_left = 1;
    move(arena, "rr");
    assert_result(arena, LM_OUTCOME_WON, 508);
}

static void a_ghost_on_a_power_up_is_scared_and_then_eaten(void **state)
{
    g_autoptr(Arena) arena = start_row("@ o5", "");
    arena->maze->spawns[0].node = arena_node(arena, 4, 5);
    move(arena, "rr");
    assert_result(arena, LM_OUTCOME_PLAYING, 198);
    /* It went to its start unscared, and has had its turn. */
    assert_point(lm_maze_cell(arena->maze, arena->position->ghosts[0].node), 3, 5);
    assert_int_equal(arena->position->ghosts[0].state, LM_GHOST_HUNTING);
}

static void eaten_ghosts_are_never_worth_more(void **state)
{
    g_autoptr(Arena) arena = start_row("@o      56", "");
    move(arena, "r");
    arena->position->ghosts[0].node = arena->position->ghosts[1].node = arena_node(arena, 3, 1);
    move(arena, "r");
    assert_result(arena, LM_OUTCOME_PLAYING, 398);
}

#define LONG_WAY "                              "

static void a_power_up_gives_forty_half_steps(void **state)
{
    g_autoptr(Arena) arena = start_row("@o" LONG_WAY "5", "");
    move(arena, "r");
    for (int steps = 1; steps < 40; steps++) {
        assert_true(ghost_column(arena, 0) == 33 - steps / 2.0);
        assert_int_equal(arena->position->ghosts[0].state, LM_GHOST_FRIGHTENED);
        move(arena, "-");
    }
    assert_int_equal(arena->position->ghosts[0].state, LM_GHOST_HUNTING);
    move(arena, "-");
    assert_true(ghost_column(arena, 0) == 12);
}

/* The second power-up comes while the ghost is between cells, so that its scare ends on a half. */
static void a_half_step_is_rounded_to_the_east(void **state)
{
    g_autoptr(Arena) arena = start_row("@oo" LONG_WAY "5", "");
    move(arena, "rr");
    for (int round = 0; round < 38; round++)
        move(arena, "-");
    assert_true(ghost_column(arena, 0) == 14);
    move(arena, "-");
    assert_true(ghost_column(arena, 0) == 14);
    assert_int_equal(arena->position->ghosts[0].state, LM_GHOST_HUNTING);
}

static void a_ghost_turns_back_only_in_a_dead_end(void **state)
{
    g_autoptr(Arena) arena = start_row("@     5  ", "");
    arena->position->ghosts[0].facing = LM_RIGHT;
    for (const char *column = "898765"; *column; column++) {
        move(arena, "-");
        assert_true(ghost_column(arena, 0) == *column - '0');
    }
}

/* The share, in thousands, of first moves toward the player out of two ways. */
static int count_approaches(const char *config, const char *moves)
{
    g_autoptr(Arena) arena = start_row("@o    5  ", config);
    int count = 0;
    for (guint64 seed = 0; seed < 4000; seed++) {
        lm_position_start(arena->maze, arena->position, seed);
        move(arena, moves);
        count += ghost_column(arena, 0) < 7;
    }
    return count / 4;
}

static void directional_ghosts_mostly_take_the_best_way(void **state)
{
    assert_in_range(count_approaches("", "-"), 475, 525);
    assert_in_range(count_approaches("", "r"), 475, 525);
    assert_in_range(count_approaches("BERKELEY_GHOSTS directional\n", "-"), 885, 915);
    assert_in_range(count_approaches("BERKELEY_GHOSTS directional\n", "r"), 85, 115);
}

static void only_the_leftmost_ghosts_play(void **state)
{
    g_autoptr(Arena) usual = start_row("@  55555", "");
    g_autoptr(Arena) fewer = start_row("@  55555", "BERKELEY_MAX_GHOSTS 2\n");
    assert_int_equal(usual->maze->ghost_count, 4);
    assert_int_equal(fewer->maze->ghost_count, 2);
    assert_true(ghost_column(fewer, 0) == 4 && ghost_column(fewer, 1) == 5);
}

static void easy_has_three_lives_and_hard_has_aiming_ghosts(void **state)
{
    const char *map = "######\n#1@ 2#\n#3 54#\n######\n";
    g_autoptr(Arena) easy = arena_new(map, LM_DIFFICULTY_EASY, "GAME berkeley\n");
    g_autoptr(Arena) normal = arena_new(map, LM_DIFFICULTY_NORMAL, "GAME berkeley\n");
    g_autoptr(Arena) hard = arena_new(map, LM_DIFFICULTY_HARD, "GAME berkeley\n");
    assert_int_equal(easy->position->lives, 3);
    assert_int_equal(normal->position->lives, 1);
    assert_int_equal(hard->position->lives, 1);
    assert_true(lm_berkeley_ghosts_aim(hard->maze) && !lm_berkeley_ghosts_aim(normal->maze));
    assert_int_equal(hard->maze->pace.fright_ticks, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_move_costs_a_point_and_the_last_coin_wins),
        cmocka_unit_test(a_direction_holds_until_a_wall),
        cmocka_unit_test(swapping_cells_is_a_catch),
        cmocka_unit_test(two_ghosts_on_the_players_cell_cost_twice),
        cmocka_unit_test(the_last_coin_wins_with_a_ghost_on_it),
        cmocka_unit_test(a_ghost_on_a_power_up_is_scared_and_then_eaten),
        cmocka_unit_test(eaten_ghosts_are_never_worth_more),
        cmocka_unit_test(a_power_up_gives_forty_half_steps),
        cmocka_unit_test(a_half_step_is_rounded_to_the_east),
        cmocka_unit_test(a_ghost_turns_back_only_in_a_dead_end),
        cmocka_unit_test(directional_ghosts_mostly_take_the_best_way),
        cmocka_unit_test(only_the_leftmost_ghosts_play),
        cmocka_unit_test(easy_has_three_lives_and_hard_has_aiming_ghosts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
