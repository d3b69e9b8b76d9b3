#include "model/scores.h"
#include "scratch.h"
#include "store/install.h"
#include "store/open.h"
#include "unit.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* A fresh level folder called "my level" in the working folder. */
static LmSource *make_level(const char *config)
{
    char parent[] = "level-XXXXXX";
    g_autofree char *folder = g_build_filename(g_mkdtemp(parent), "my level", NULL);
    g_autoptr(LmSource) source = lm_source_new(lm_kinds[0], "#", config);
    lm_source_move(source, folder);
    assert_true(lm_source_save(source, NULL));
    return lm_source_open(folder, NULL);
}

static void assert_config(const LmSource *source, const char *expected)
{
    g_autofree char *stored = NULL;
    assert_true(g_file_get_contents(source->files[LM_FILE_CONFIG].path, &stored, NULL, NULL));
    assert_string_equal(stored, expected);
}

static void assert_submits(const LmSource *source, gint64 score, gboolean keep_private,
                           gboolean is_new_best, const char *file)
{
    g_auto(ScoreOutcome) outcome = {0};
    assert_true(scores_submit(source, LM_DIFFICULTY_EASY, score, keep_private, &outcome, NULL));
    assert_int_equal(outcome.is_new_best, is_new_best);
    assert_true(g_str_has_suffix(outcome.path, file));
    assert_int_equal(scores_best(source, LM_DIFFICULTY_EASY), outcome.best);
}

static void a_best_changes_only_its_number(void **state)
{
    g_autoptr(LmSource) source = make_level("# caf\xe9\r\nhigh_score = 90  EASY my level\r\n"
                                            "HIGH_SCORE 900 hard my level\r\nNAME x");
    assert_submits(source, 90, FALSE, FALSE, "Config.txt");
    assert_submits(source, 120, FALSE, TRUE, "Config.txt");
    assert_submits(source, 100, FALSE, FALSE, "Config.txt");
    assert_config(source, "# caf\xe9\r\nhigh_score = 120  EASY my level\r\n"
                          "HIGH_SCORE 900 hard my level\r\nNAME x");
}

static void a_best_stays_out_of_a_git_work_tree_unless_the_project_wants_it(void **state)
{
    g_autoptr(LmSource) source = make_level("NAME x\n");
    g_autofree char *git = g_build_filename(source->path, "..", ".git", NULL);
    assert_true(g_file_set_contents(git, "gitdir: elsewhere\n", -1, NULL));
    assert_submits(source, 10, FALSE, TRUE, "scores.txt");
    assert_config(source, "NAME x\n");
    source->project.level_scores = TRUE;
    assert_submits(source, 20, FALSE, TRUE, "Config.txt");
}

static void a_first_best_is_a_new_line(void **state)
{
    g_autoptr(LmSource) source = make_level("HIGH_SCORE 500 easy another\n");
    assert_int_equal(scores_best(source, LM_DIFFICULTY_EASY), LM_NO_SCORE);
    assert_submits(source, 10, FALSE, TRUE, "Config.txt");
    assert_config(source, "HIGH_SCORE 500 easy another\nHIGH_SCORE 10 easy my level\n");
}

static void each_game_has_its_own_best_which_may_be_negative(void **state)
{
    g_autoptr(LmSource) source = make_level("HIGH_SCORE 500 easy my level\n");
    source->game = "berkeley";
    assert_submits(source, -503, FALSE, TRUE, "Config.txt");
    assert_submits(source, -1, FALSE, TRUE, "Config.txt");
    assert_submits(source, -20, FALSE, FALSE, "Config.txt");
    assert_config(source, "HIGH_SCORE 500 easy my level\nHIGH_SCORE -1 easy berkeley/my level\n");
    assert_submits(source, 900, TRUE, TRUE, "scores.txt");
    source->game = NULL;
    assert_int_equal(scores_best(source, LM_DIFFICULTY_EASY), 500);
}

static void some_scores_are_kept_privately(void **state)
{
    g_autoptr(LmSource) bare = make_level(NULL);
    assert_submits(bare, 30, FALSE, TRUE, "mazekit/scores.txt");
    assert_false(g_file_test(bare->files[LM_FILE_CONFIG].path, G_FILE_TEST_EXISTS));

    g_autoptr(LmSource) by_choice = make_level("NAME x\n");
    assert_submits(by_choice, 20, TRUE, TRUE, "mazekit/scores.txt");
    assert_submits(by_choice, 10, FALSE, FALSE, "mazekit/scores.txt");
    assert_config(by_choice, "NAME x\n");

    g_autofree char *installed = lm_install_levels_folder();
    g_autofree char *folder = g_build_filename(installed, "shipped", NULL);
    g_autoptr(LmSource) shipped = lm_source_copy(by_choice);
    lm_source_move(shipped, folder);
    assert_true(lm_source_save(shipped, NULL));
    assert_submits(shipped, 10, FALSE, TRUE, "mazekit/scores.txt");
    assert_config(shipped, shipped->files[LM_FILE_CONFIG].content->str);
}

static void games_that_end_together_lose_no_score(void **state)
{
    enum {
        GAMES = 12
    };
    g_autoptr(LmSource) source = make_level("NAME x\n");
    for (int game = 0; game < GAMES; game++) {
        if (fork() == 0) {
            ScoreOutcome outcome;
            _exit(!scores_submit(source, game % LM_DIFFICULTY_COUNT, game, FALSE, &outcome, NULL));
        }
    }
    for (int status = 0; wait(&status) > 0;)
        assert_int_equal(status, 0);
    for (LmDifficulty difficulty = 0; difficulty < LM_DIFFICULTY_COUNT; difficulty++) {
        assert_int_equal(scores_best(source, difficulty), GAMES - LM_DIFFICULTY_COUNT + difficulty);
    }
}

static void a_full_disk_is_reported_and_keeps_the_old_file(void **state)
{
    g_autoptr(LmSource) source = make_level("HIGH_SCORE 5 easy my level\n");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    g_auto(ScoreOutcome) outcome = {0};
    g_autoptr(GError) error = NULL;
    const gboolean saved = scores_submit(source, LM_DIFFICULTY_EASY, 50, FALSE, &outcome, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_non_null(strstr(error->message, "Config.txt"));
    assert_config(source, "HIGH_SCORE 5 easy my level\n");
}

int main(void)
{
    char *home = scratch_enter();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_best_changes_only_its_number),
        cmocka_unit_test(a_first_best_is_a_new_line),
        cmocka_unit_test(a_best_stays_out_of_a_git_work_tree_unless_the_project_wants_it),
        cmocka_unit_test(each_game_has_its_own_best_which_may_be_negative),
        cmocka_unit_test(some_scores_are_kept_privately),
        cmocka_unit_test(games_that_end_together_lose_no_score),
        cmocka_unit_test(a_full_disk_is_reported_and_keeps_the_old_file),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    scratch_remove(home);
    return failures;
}
