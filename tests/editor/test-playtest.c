/* A play-test's phases, its way back in time, and its proof. */
#include "unit.h"

#include "model/compiling.h"
#include "model/maze/playtest.h"
#include "play/session.h"

#define SMALL "####\n#12#\n#@ #\n#34#\n####\n"

static const gint64 tick = 30000;
static gint64 now;

static void pass_ticks(const EdPlaytest *playtest, int count)
{
    for (; count > 0; count--) {
        now += tick;
        lm_driver_update(playtest->driver, now);
    }
}

static LmLevel *level_of(const char *map, LmDifficulty difficulty)
{
    g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, map, NULL);
    return ed_compile_for_play(source, difficulty, NULL);
}

static guint32 ticks_of(const EdPlaytest *playtest)
{
    return playtest->driver->position->state.result.ticks;
}

static EdPlaytest *win_on(LmDifficulty difficulty)
{
    const LmDirection route[] = {LM_UP, LM_RIGHT, LM_DOWN, LM_LEFT};
    EdPlaytest *playtest = ed_playtest_new(level_of(SMALL, difficulty), 5, now);
    for (int i = 0; i < 4; i++) {
        assert_null(ed_playtest_get_proof(playtest));
        lm_driver_steer(playtest->driver, route[i], now);
        pass_ticks(playtest, 20);
    }
    assert_int_equal(playtest->driver->position->state.result.outcome, LM_OUTCOME_WON);
    return playtest;
}

static void a_win_on_normal_is_a_proof_that_plays_back(void **state)
{
    g_autoptr(EdPlaytest) easy = win_on(LM_DIFFICULTY_EASY);
    assert_null(ed_playtest_get_proof(easy));
    g_autoptr(EdPlaytest) normal = win_on(LM_DIFFICULTY_NORMAL);
    const LmReplay *proof = ed_playtest_get_proof(normal);
    g_autoptr(EdPlaytest) watched =
        ed_playtest_new_playback(level_of(SMALL, LM_DIFFICULTY_NORMAL), proof, now, NULL);
    pass_ticks(watched, 1000);
    assert_int_equal(ed_playtest_get_phase(watched), ED_PLAYTEST_OVER);
    assert_true(lm_result_equal(watched->driver->position->state.result, proof->end));
    assert_null(ed_playtest_new_playback(level_of(SMALL, LM_DIFFICULTY_HARD), proof, now, NULL));
}

static void walk(EdPlaytest *playtest, const char *route)
{
    for (; *route; route++) {
        lm_driver_steer(playtest->driver,
                        *route == 'u'   ? LM_UP
                        : *route == 'd' ? LM_DOWN
                        : *route == 'l' ? LM_LEFT
                                        : LM_RIGHT,
                        now);
        pass_ticks(playtest, 20);
    }
}

static void assert_proves(const EdPlaytest *playtest)
{
    g_autoptr(LmLevel) level = level_of(SMALL, LM_DIFFICULTY_NORMAL);
    const LmReplay *proof = ed_playtest_get_proof(playtest);
    LmResult result;
    assert_non_null(proof);
    assert_true(lm_replay_run(proof, level, &result, NULL));
    assert_true(lm_result_equal(result, proof->end));
}

static void a_game_goes_on_from_any_earlier_moment(void **state)
{
    g_autoptr(EdPlaytest) playtest = win_on(LM_DIFFICULTY_NORMAL);
    const guint32 length = playtest->driver->length;
    lm_driver_seek(playtest->driver, -9, now);
    assert_int_equal(playtest->driver->position->coins_left, 4);
    assert_null(ed_playtest_get_proof(playtest));
    lm_driver_seek(playtest->driver, length + 9, now);
    assert_proves(playtest);

    lm_driver_seek(playtest->driver, 10, now);
    assert_int_equal(playtest->driver->length, length);
    walk(playtest, "d");
    assert_int_equal(playtest->driver->length, 30);
    lm_driver_seek(playtest->driver, 25, now);
    lm_driver_set_paused(playtest->driver, FALSE, now);
    pass_ticks(playtest, 15);
    assert_int_equal(ticks_of(playtest), 40);
    walk(playtest, "ru");
    assert_proves(playtest);
}

static void steering_takes_a_replay_over(void **state)
{
    g_autoptr(EdPlaytest) won = win_on(LM_DIFFICULTY_NORMAL);
    g_autoptr(EdPlaytest) playtest = ed_playtest_new_playback(
        level_of(SMALL, LM_DIFFICULTY_NORMAL), ed_playtest_get_proof(won), now, NULL);
    lm_driver_seek(playtest->driver, 10, now);
    assert_true(playtest->driver->is_watched);
    walk(playtest, "ddru");
    assert_false(playtest->driver->is_watched);
    assert_proves(playtest);
}

static void a_game_from_another_cell_is_no_proof(void **state)
{
    g_autoptr(EdPlaytest) playtest = ed_playtest_new(level_of(SMALL, LM_DIFFICULTY_NORMAL), 1, now);
    assert_false(lm_driver_start_at(playtest->driver, (LmPoint){0, 0}));
    assert_false(lm_driver_start_at(playtest->driver, (LmPoint){-1, 9}));
    assert_true(lm_driver_start_at(playtest->driver, (LmPoint){2, 2}));
    walk(playtest, "u");
    assert_false(lm_driver_start_at(playtest->driver, (LmPoint){1, 2}));
    lm_driver_seek(playtest->driver, 0, now);
    assert_int_equal(ed_playtest_get_phase(playtest), ED_PLAYTEST_REWOUND);
    assert_int_equal(lm_driver_locate(playtest->driver, &playtest->driver->position->player).cell.x,
                     2);
    walk(playtest, "uldr");
    assert_int_equal(playtest->driver->position->state.result.outcome, LM_OUTCOME_WON);
    assert_null(ed_playtest_get_proof(playtest));
}

static void a_level_with_errors_says_why(void **state)
{
    g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, "####\n#12#\n#34#\n####\n", NULL);
    g_autoptr(GError) error = NULL;
    assert_null(ed_compile_for_play(source, LM_DIFFICULTY_NORMAL, &error));
    assert_non_null(strstr(error->message, "player"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_on_normal_is_a_proof_that_plays_back),
        cmocka_unit_test(a_game_goes_on_from_any_earlier_moment),
        cmocka_unit_test(steering_takes_a_replay_over),
        cmocka_unit_test(a_game_from_another_cell_is_no_proof),
        cmocka_unit_test(a_level_with_errors_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
