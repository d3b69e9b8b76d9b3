#include "levels.h"
#include "play/check.h"
#include "solve/solve.h"

/* Blinky stands between the player and the last marker, in a dead end. */
#define GUARDED_MAP \
    "#########\n"   \
    "#1..@..2#\n"   \
    "#.#####5#\n"   \
    "#3#####4#\n"   \
    "#########\n"

static LmSolution *solve(const char *map, const char *config, LmSolveOptions options)
{
    g_autoptr(LmLevel) level = level_of(map, config, LM_DIFFICULTY_NORMAL);
    LmSolution *solution = lm_solve(level, &options);
    assert_int_equal(solution->replay != NULL, solution->verdict == LM_VERDICT_WINNABLE);
    assert_int_equal(solution->reason != NULL, solution->verdict == LM_VERDICT_UNWINNABLE);
    assert_int_equal(solution->attempt != NULL, solution->verdict == LM_VERDICT_UNKNOWN);
    if (solution->replay) {
        LmResult result;
        assert_true(lm_replay_run(solution->replay, level, &result, NULL));
        assert_int_equal(result.outcome, LM_OUTCOME_WON);
    }
    return solution;
}

static void a_fair_maze_is_won_without_losing_a_life(void **state)
{
    g_autoptr(LmSolution) solution =
        solve(VALID_MAP, "GHOST_SPEED 5\n", (LmSolveOptions){.seed = 3});
    assert_int_equal(solution->verdict, LM_VERDICT_WINNABLE);
    assert_int_equal(solution->effort.lives_lost, 0);
    assert_int_equal(solution->replay->seed, 3);
}

static void a_ghost_that_cannot_be_passed_costs_one_life_or_the_game(void **state)
{
    g_autoptr(LmSolution) spare = solve(GUARDED_MAP, "GHOST_SPEED 5\n", (LmSolveOptions){0});
    assert_int_equal(spare->effort.lives_lost, 1);
    assert_true(spare->spent < spare->budget);
    g_autoptr(LmSolution) last =
        solve(GUARDED_MAP, "GHOST_SPEED 5\nPLAYER_LIVES 1\n", (LmSolveOptions){0});
    assert_int_equal(last->verdict, LM_VERDICT_UNWINNABLE);
}

static void a_disproof_holds_for_every_outcome_of_the_draws(void **state)
{
    /* Frightened, Blinky draws at a junction, but is never in reach before he recovers. */
    const char *map = "#########\n#1o@...2#\n#.#####.#\n#3.5...4#\n#.#######\n#########\n";
    g_autoptr(LmSolution) hopeless =
        solve(map,
              "GHOST_SPEED 1\nPLAYER_LIVES 1\nFRIGHTENED_MODE_DUR 1\nFRIGHTENED_SPEED 1\n"
              "PLAYER_SPEED 8\n",
              (LmSolveOptions){0});
    assert_int_equal(hopeless->verdict, LM_VERDICT_UNWINNABLE);
    /* A lucky bonus gets the player past the guard. */
    g_autoptr(LmSolution) lucky =
        solve(GUARDED_MAP, "GHOST_SPEED 5\nPLAYER_LIVES 1\nBONUS_CHANCE 1\n",
              (LmSolveOptions){.budget = 2000000});
    assert_int_not_equal(lucky->verdict, LM_VERDICT_UNWINNABLE);
}

static void a_vast_field_is_won_by_a_bot(void **state)
{
    g_autofree char *wall = g_strnfill(100, '#');
    g_autofree char *coins = g_strnfill(94, '.');
    g_autoptr(GString) map = g_string_new(NULL);
    g_string_append_printf(map, "%s\n#1.%s.2#\n", wall, coins);
    for (int row = 0; row < 96; row++)
        g_string_append_printf(map, "#..%s..#\n", coins);
    g_string_append_printf(map, "#3@%s54#\n%s\n", coins, wall);
    /* Too little for the narrowest beam. */
    g_autoptr(LmSolution) solution =
        solve(map->str, "GHOST_SPEED 20\n", (LmSolveOptions){.budget = 1000000, .any_win = TRUE});
    assert_int_equal(solution->verdict, LM_VERDICT_WINNABLE);
}

static void a_move_plays_as_its_ticks_do(void **state)
{
    LmRandom random = {9};
    for (int round = 0; round < 200; round++) {
        const int ghosts = 1 + round % 11;
        g_autofree char *config =
            g_strdup_printf("GHOST_SPEED %d\nPLAYER_SPEED %d\nBONUS_CHANCE %d\nSCATTER_MODE_DUR 2\n"
                            "CHASE_MODE_DUR 3\nFRIGHTENED_MODE_DUR 2\nGHOST_MODE %s\n",
                            ghosts, 1 + round % 7, round % 3 * 30, round % 2 ? "Smart" : "Normal");
        g_autoptr(LmLevel) level = level_of(VALID_MAP, config, (LmDifficulty)(round / 3 % 3));
        const LmMaze *maze = lm_maze_of(level);
        g_autofree LmRouter *router = lm_router_new(maze);
        g_autofree LmPosition *slow = g_malloc(level->state_size);
        g_autofree LmPosition *quick = g_malloc(level->state_size);
        lm_position_start(maze, slow, (guint64)round);
        lm_position_start(maze, quick, (guint64)round);
        for (int key = 0; key < 300; key++) {
            LmMove moves[LM_MOST_MOVES];
            const int count = maze->game->list_moves(maze, quick, round % 5 == 0, moves);
            const LmMove move = moves[lm_random_draw(&random, (guint32)count)];
            lm_position_advance(maze, quick, router, NULL, move, 20);
            if (lm_move_key(move) != LM_NO_DIRECTION)
                slow->wanted = lm_move_key(move);
            while (slow->state.result.ticks < quick->state.result.ticks)
                lm_position_tick(maze, slow, router);
            assert_memory_equal(slow, quick, level->state_size);
        }
    }
}

static void a_small_budget_gives_no_answer(void **state)
{
    g_autoptr(LmSolution) solution = solve(VALID_MAP, NULL, (LmSolveOptions){.budget = 50});
    assert_int_equal(solution->verdict, LM_VERDICT_UNKNOWN);
    assert_in_range(solution->spent, 50, 75);
}

static void coins_far_apart_are_all_eaten(void **state)
{
    g_autofree char *wall = g_strnfill(200, '#');
    g_autofree char *gap = g_strnfill(196, ' ');
    g_autofree char *map =
        g_strdup_printf("%s\n#1%s2#\n#@%s5#\n#3%s4#\n%s\n", wall, gap, gap, gap, wall);
    g_autoptr(LmSolution) solution = solve(map, NULL, (LmSolveOptions){.budget = 100000});
    assert_int_equal(solution->verdict, LM_VERDICT_WINNABLE);
}

static gboolean refuse(double share, void *calls)
{
    ++*(int *)calls;
    return FALSE;
}

static void a_search_can_be_cancelled(void **state)
{
    int calls = 0;
    g_autoptr(LmSolution) solution =
        solve(VALID_MAP, NULL, (LmSolveOptions){.progress = {refuse, &calls}});
    assert_true(solution->cancelled);
    assert_int_equal(solution->verdict, LM_VERDICT_UNKNOWN);
    assert_int_equal(calls, 1);
}

static char *small_maze(LmRandom *random, const char *pieces)
{
    for (;;) {
        char *map = g_strdup("#######\n#1   2#\nA     A\n#     #\n#3   4#\n#######\n");
        for (const char *piece = pieces; *piece;) {
            char *cell = &map[lm_random_draw(random, (guint32)strlen(map))];
            if (*cell == ' ')
                *cell = *piece++;
        }
        g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, map, NULL);
        g_autoptr(LmReport) report = lm_source_check(source, NULL);
        if (report->errors == 0)
            return map;
        g_free(map);
    }
}

/* Breadth first over the player's cell and the set of coins eaten. */
static guint32 fewest_steps(const LmMaze *maze)
{
    guint bits[32] = {0};
    guint coins = 0;
    for (LmNode node = 0; node < maze->play_count; node++)
        bits[node] = lm_cell_has_coin(lm_grid_get(&maze->grid, lm_maze_cell(maze, node)))
                         ? 1U << coins++
                         : 0;
    g_autofree guint32 *steps = g_new0(guint32, (gsize)32 << coins);
    g_autofree guint *queue = g_new0(guint, (gsize)32 << coins);
    guint count = 0;
    steps[queue[count++] = maze->player_start] = 1;
    for (const guint *at = queue;; at++) {
        if (*at / 32 == (1U << coins) - 1)
            return steps[*at] - 1;
        for (int direction = 0; direction < LM_DIRECTION_COUNT; direction++) {
            const LmNode next = maze->nodes[*at % 32].next[direction];
            const guint key =
                lm_maze_in_play(maze, next) ? (*at / 32 | bits[next]) * 32 + next : *at;
            if (steps[key] == 0)
                steps[queue[count++] = key] = steps[*at] + 1;
        }
    }
}

static void without_ghosts_the_route_is_the_shortest(void **state)
{
    LmRandom random = {5};
    for (int round = 0; round < 100; round++) {
        g_autofree char *map = small_maze(&random, "@####.....");
        g_autoptr(LmSolution) solution = solve(map, NULL, (LmSolveOptions){0});
        g_autoptr(LmLevel) level = level_of(map, NULL, LM_DIFFICULTY_NORMAL);
        assert_true(solution->is_shortest);
        assert_int_equal(solution->effort.steps, fewest_steps(lm_maze_of(level)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fair_maze_is_won_without_losing_a_life),
        cmocka_unit_test(a_ghost_that_cannot_be_passed_costs_one_life_or_the_game),
        cmocka_unit_test(a_disproof_holds_for_every_outcome_of_the_draws),
        cmocka_unit_test(a_vast_field_is_won_by_a_bot),
        cmocka_unit_test(a_move_plays_as_its_ticks_do),
        cmocka_unit_test(a_small_budget_gives_no_answer),
        cmocka_unit_test(coins_far_apart_are_all_eaten),
        cmocka_unit_test(a_search_can_be_cancelled),
        cmocka_unit_test(without_ghosts_the_route_is_the_shortest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
