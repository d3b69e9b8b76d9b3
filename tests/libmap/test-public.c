/* Through the installed header alone. What is here must pass in every later release. */
#include "scratch.h"
#include "unit.h"

#include <libmap/libmap.h>

static const char holed[] = "## ##\n#1.2#\n#.@.#\n#3.4#\n#####\n";

static void a_level_is_checked_fixed_saved_and_loaded(void **state)
{
    LmapLevel *level = lmap_level_new("maze", holed, "ZZZ 1\n", NULL);
    g_autoptr(LmapReport) report = lmap_level_check(level);
    assert_int_equal(lmap_level_fix(level), 1);
    assert_false(lmap_level_save(level, NULL, NULL));
    assert_true(lmap_level_save(level, "fixed", NULL));
    lmap_level_free(level);

    assert_int_equal(lmap_report_errors(report), 1);
    assert_int_equal(lmap_report_warnings(report), 1);
    assert_null(lmap_report_get(report, lmap_report_length(report)));
    const LmapDiagnostic *hole = lmap_report_get(report, 0);
    assert_string_equal(lmap_diagnostic_rule(hole), "border-open");
    assert_string_equal(lmap_diagnostic_severity(hole), "error");
    assert_string_equal(lmap_diagnostic_file(hole), "Map.txt");
    assert_int_equal(lmap_diagnostic_line(hole), 1);
    assert_int_equal(lmap_diagnostic_column(hole), 3);
    assert_non_null(strstr(lmap_diagnostic_message(hole), "border"));
    assert_non_null(lmap_diagnostic_help(hole));
    assert_non_null(lmap_diagnostic_fix(hole));
    assert_string_equal(lmap_diagnostic_file(lmap_report_get(report, 1)), "Config.txt");
    assert_null(lmap_diagnostic_fix(lmap_report_get(report, 1)));

    g_autoptr(LmapLevel) loaded = lmap_level_load("fixed", NULL);
    g_autofree char *text = lmap_level_dup_text(loaded);
    assert_string_equal(lmap_level_kind(loaded), "maze");
    assert_string_equal(text, "#####\n#1.2#\n#.@.#\n#3.4#\n#####\n");
}

static void a_solution_verifies(void **state)
{
    g_autoptr(LmapLevel) level =
        lmap_level_new("maze", "#####\n#1.2#\n#.@.#\n#3.4#\n#####\n", NULL, NULL);
    g_autoptr(LmapSolution) solution = lmap_level_solve(level, "hard", 5, 0, NULL);
    assert_string_equal(lmap_solution_verdict(solution), "winnable");
    assert_int_equal(lmap_solution_steps(solution), 8);
    assert_int_equal(lmap_solution_lives_lost(solution), 0);
    gboolean as_claimed = FALSE;
    g_autofree char *end =
        lmap_level_verify(level, lmap_solution_replay(solution), &as_claimed, NULL);
    assert_string_equal(end, "end 36 won 80");
    assert_true(as_claimed);
    g_autofree char *idle = lmap_level_verify(
        level, "mazekit-replay 1\nkind maze\nseed 1\ndifficulty easy\nend 9 won 80\n", &as_claimed,
        NULL);
    assert_string_equal(idle, "end 9 quit 0");
    assert_false(as_claimed);
}

static void another_games_map_is_fixed_in_place(void **state)
{
    g_file_set_contents("mazekit.ini",
                        "[Maps c]\nFiles=*.c\nCells=quoted\nWall=X\nCoin=.\nFloor=_\nPlayer=P\n",
                        -1, NULL);
    g_file_set_contents("a.c", "\"XX_XX\",\n\"X.P.X\",\n\"XXXXX\"};\n", -1, NULL);
    g_autoptr(LmapLevel) level = lmap_level_load("a.c", NULL);
    assert_int_equal(lmap_level_fix(level), 1);
    assert_true(lmap_level_save(level, NULL, NULL));
    g_autofree char *text = NULL;
    g_file_get_contents("a.c", &text, NULL, NULL);
    assert_string_equal(text, "\"XXXXX\",\n\"X.P.X\",\n\"XXXXX\"};\n");
    g_autoptr(LmapSolution) solution = lmap_level_solve(level, NULL, 1, 0, NULL);
    assert_int_equal(lmap_solution_steps(solution), 3);
}

static void assert_fails(const void *result, GError **error, GQuark domain, int code)
{
    assert_null(result);
    assert_true(g_error_matches(*error, domain, code));
    g_clear_error(error);
}

static void failures_have_their_codes(void **state)
{
    GError *error = NULL;
    g_autoptr(LmapLevel) level = lmap_level_new("quest", "", NULL, NULL);
    assert_fails(lmap_level_load("absent", &error), &error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
    assert_fails(lmap_level_load(".", &error), &error, LMAP_ERROR, LMAP_ERROR_NO_LEVEL);
    assert_fails(lmap_level_new("race", "", NULL, &error), &error, LMAP_ERROR, LMAP_ERROR_FORMAT);
    assert_fails(lmap_level_solve(level, NULL, 1, 0, &error), &error, LMAP_ERROR,
                 LMAP_ERROR_INVALID);
    assert_fails(lmap_level_solve(level, "cruel", 1, 0, &error), &error, LMAP_ERROR,
                 LMAP_ERROR_FORMAT);
    assert_fails(lmap_level_verify(level, "hello", NULL, &error), &error, LMAP_ERROR,
                 LMAP_ERROR_FORMAT);
    assert_string_equal(lmap_version(), MAZEKIT_VERSION);
}

#define TUNNEL "#######\n#1.o.2#\nA@#-#.A\n#.#6#.#\n#3###4#\n#######\n"

static void a_game_is_read_played_copied_and_verified(void **state)
{
    g_autoptr(LmapLevel) level = lmap_level_new("maze", TUNNEL, NULL, NULL);
    g_autoptr(LmapGame) game = lmap_game_new(level, "easy", 7, NULL);
    int x = 1;
    int y = 2;
    const char *kind = NULL;
    const char *mood = NULL;
    assert_true(lmap_game_step(game, &x, &y, "right", NULL) && x == 1);
    assert_true(lmap_game_step(game, &x, &y, "left", NULL) && x == 5 && y == 2);
    assert_true(lmap_game_size(game, &x, &y, NULL) && x == 7 && y == 6);
    assert_string_equal(lmap_game_cell(game, 0, 2, NULL), "teleport");
    assert_string_equal(lmap_game_cell(game, 3, 1, NULL), "power-up");
    assert_int_equal(lmap_game_lives(game), 5);

    assert_true(lmap_game_input(game, "down", NULL) && lmap_game_input(game, "up", NULL));
    assert_true(lmap_game_advance(game, 1) && lmap_game_input(game, "right", NULL));
    g_autoptr(LmapGame) copy = lmap_game_copy(game);
    g_clear_pointer(&game, lmap_game_free);
    lmap_game_advance(copy, 10);
    assert_true(lmap_game_player(copy, &x, &y, NULL, NULL) && x == 3 && y == 1);
    assert_string_equal(lmap_game_cell(copy, 3, 1, NULL), "floor");
    assert_true(lmap_game_ghost(copy, 0, &x, &y, NULL, &kind, &mood, NULL) && x == 3 && y == 3);
    assert_true(g_str_equal(kind, "clyde") && g_str_equal(mood, "frightened"));
    assert_int_equal(lmap_game_coins_left(copy), 7);
    g_autofree char *replay = lmap_game_dup_replay(copy);
    gboolean as_claimed = FALSE;
    g_autofree char *end = lmap_level_verify(level, replay, &as_claimed, NULL);
    assert_true(as_claimed);
    assert_string_equal(end, "end 11 quit 70");
}

static void a_quest_is_played_by_its_commands(void **state)
{
    g_autofree char *path =
        g_build_filename(g_getenv("MAZEKIT_SOURCE_DIR"), "levels", "14-night-shift", NULL);
    g_autoptr(LmapLevel) level = lmap_level_load(path, NULL);
    g_autoptr(LmapGame) game = lmap_game_new(level, NULL, 1, NULL);
    GError *error = NULL;
    assert_true(lmap_game_input(game, "go south", NULL) && lmap_game_advance(game, 1));
    assert_false(lmap_game_input(game, "go north\nend 1 won 9", NULL));
    assert_fails(lmap_game_cell(game, 0, 0, &error), &error, LMAP_ERROR, LMAP_ERROR_ARGUMENT);
    g_autofree char *replay = lmap_game_dup_replay(game);
    assert_non_null(strstr(replay, "\n1 go south\nend 1 quit"));
}

static void bad_arguments_are_refused(void **state)
{
    g_autoptr(LmapLevel) level = lmap_level_new("maze", TUNNEL, "GHOST_SPEED 1\n", NULL);
    g_autoptr(LmapGame) game = lmap_game_new(level, NULL, 1, NULL);
    g_autoptr(LmapRating) rating = lmap_level_rate(level, NULL, 1, 30, NULL);
    GError *errors[9] = {0};
    int outside = 7;
    lmap_game_new(NULL, NULL, 1, &errors[0]);
    lmap_game_input(NULL, "up", &errors[1]);
    lmap_game_input(game, "north", &errors[2]);
    lmap_game_input(game, NULL, &errors[3]);
    lmap_game_cell(game, -1, 0, &errors[4]);
    lmap_game_step(game, &outside, &outside, "up", &errors[5]);
    lmap_game_ghost(game, 1, NULL, NULL, NULL, NULL, NULL, &errors[6]);
    lmap_level_rate(level, NULL, 1, G_MAXUINT, &errors[7]);
    assert_false(lmap_game_advance(game, G_MAXUINT));
    lmap_game_input(game, "up", &errors[8]);
    for (gsize each = 0; each < G_N_ELEMENTS(errors); each++)
        assert_fails(NULL, &errors[each], LMAP_ERROR, LMAP_ERROR_ARGUMENT);
    assert_string_equal(lmap_game_outcome(game), "lost");
    assert_false(lmap_game_advance(NULL, 1) || lmap_game_copy(NULL) || lmap_game_lives(NULL));
    double low = 0;
    assert_true(lmap_rating_hardness(rating, &low, NULL) >= low && low > 30);
    assert_true(lmap_rating_games(rating) == 30 && lmap_rating_wins(rating) < 30);
    assert_non_null(strstr("hard brutal", lmap_rating_grade(rating)));
}

static const char corridor[] = "#########\n#1.....2#\n#.#####.#\n#.#####.#\n#3@o..54#\n#########\n";

static void a_levels_game_is_asked_and_chosen(void **state)
{
    g_autoptr(LmapLevel) level = lmap_level_new("maze", corridor, "GAME arcade\n", NULL);
    assert_string_equal(lmap_level_game(level), "arcade");
    assert_true(lmap_level_set_game(level, "berkeley", NULL));
    g_autoptr(GError) error = NULL;
    assert_false(lmap_level_set_game(level, "chess", &error));
    assert_true(g_error_matches(error, LMAP_ERROR, LMAP_ERROR_FORMAT));
    assert_string_equal(lmap_level_game(level), "berkeley");

    g_autoptr(LmapGame) game = lmap_game_new(level, NULL, 1, NULL);
    assert_true(lmap_game_input(game, "stop", NULL) && lmap_game_advance(game, 1));
    g_autofree char *replay = lmap_game_dup_replay(game);
    assert_true(lmap_level_set_game(level, NULL, NULL));
    assert_string_equal(lmap_level_game(level), "arcade");
    g_autofree char *end = lmap_level_verify(level, replay, NULL, NULL);
    assert_string_equal(end, "end 1 quit -1");
    g_autoptr(LmapGame) arcade = lmap_game_new(level, NULL, 1, NULL);
    assert_false(lmap_game_input(arcade, "stop", NULL));
}

static void actors_stand_between_cells_and_wait(void **state)
{
    g_autoptr(LmapLevel) level = lmap_level_new("maze", corridor, "GAME berkeley\n", NULL);
    g_autoptr(LmapGame) game = lmap_game_new(level, NULL, 1, NULL);
    assert_true(lmap_game_input(game, "right", NULL) && lmap_game_advance(game, 1));
    double x = 0;
    double y = 0;
    assert_true(lmap_game_player_position(game, &x, &y, NULL) && x == 3 && y == 4);
    /* The power-up has slowed the ghost to half a cell a round. */
    assert_true(lmap_game_ghost_position(game, 0, &x, &y, NULL) && ABS(x - 6) == 0.5 && y == 4);
    assert_false(lmap_game_ghost_position(game, 1, &x, &y, NULL));
    assert_false(lmap_game_ghost_is_waiting(game, 0) || lmap_game_ghost_is_waiting(NULL, 0));

    g_autoptr(LmapLevel) house =
        lmap_level_new("maze", "#######\n#1...2#\n#.#-#.#\n#.#6#.#\n#.###.#\n#3.@.4#\n#######\n",
                       "GAME arcade\n", NULL);
    g_autoptr(LmapGame) arcade = lmap_game_new(house, NULL, 1, NULL);
    assert_true(lmap_game_ghost_is_waiting(arcade, 0));
}

int main(void)
{
    char *home = scratch_enter();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_is_checked_fixed_saved_and_loaded),
        cmocka_unit_test(a_solution_verifies),
        cmocka_unit_test(another_games_map_is_fixed_in_place),
        cmocka_unit_test(a_game_is_read_played_copied_and_verified),
        cmocka_unit_test(a_levels_game_is_asked_and_chosen),
        cmocka_unit_test(actors_stand_between_cells_and_wait),
        cmocka_unit_test(a_quest_is_played_by_its_commands),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(failures_have_their_codes),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    scratch_remove(home);
    return failures;
}
