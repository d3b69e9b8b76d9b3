/* The game's view model: its clock, phases and requests. */
#include "fixture.h"
#include "unit.h"
#include "viewmodel/game.h"

static const char *const slow_ghosts = "GHOST_SPEED 1000\nFRIGHTENED_SPEED 1000\n";

static guint32 ticks(const GameViewModel *model)
{
    return model->game->state.result.ticks;
}

/* Plays its first tick at time 0, facing a wall. */
static GameViewModel *start(const Fixture *fixture)
{
    GameViewModel *model = game_view_model_new(fixture->session, 0);
    game_view_model_request(model, REQUEST_UP, 0);
    game_view_model_update(model, 0);
    return model;
}

static void run(GameViewModel *model, gint64 from, gint64 to)
{
    for (gint64 now = from; now <= to; now += MS)
        game_view_model_update(model, now);
}

static void play_begins_after_the_ready_pause(void **state)
{
    g_autoptr(Fixture) fixture = fixture_new(ring_map, slow_ghosts);
    g_autoptr(GameViewModel) model = game_view_model_new(fixture->session, 0);
    run(model, 0, 1999 * MS);
    assert_int_equal(model->phase, PHASE_READY);
    assert_int_equal(ticks(model), 0);
    assert_int_equal(game_view_model_update(model, 2000 * MS), 2000 * MS + TICK);
    assert_int_equal(ticks(model), 1);
}

static void keys_never_speed_the_clock_up(void **state)
{
    g_autoptr(Fixture) fixture = fixture_new(ring_map, slow_ghosts);
    g_autoptr(GameViewModel) model = start(fixture);
    for (gint64 now = 0; now <= 100 * TICK; now += MS) {
        game_view_model_request(model, REQUEST_UP, now);
        game_view_model_request(model, REQUEST_PAUSE, now);
        game_view_model_request(model, REQUEST_PAUSE, now);
        game_view_model_update(model, now);
    }
    assert_int_equal(ticks(model), 101);
    assert_int_equal(fixture->session->replay->entries->len, 1);
}

static void the_newest_key_wins(void **state)
{
    g_autoptr(Fixture) fixture = fixture_new(ring_map, slow_ghosts);
    g_autoptr(GameViewModel) model = start(fixture);
    for (int i = 0; i < 200; i++)
        game_view_model_request(model, REQUEST_RIGHT, 0);
    game_view_model_request(model, REQUEST_UP, 0);
    game_view_model_update(model, TICK);
    assert_int_equal(model->game->wanted, LM_UP);
    assert_int_equal(model->game->steps, 0);
}

static void a_pause_sleeps_and_keeps_the_rest_of_its_tick(void **state)
{
    g_autoptr(Fixture) fixture = fixture_new(ring_map, slow_ghosts);
    g_autoptr(GameViewModel) model = start(fixture);
    game_view_model_request(model, REQUEST_PAUSE, 10 * MS);
    assert_int_equal(game_view_model_update(model, 5000 * MS), CLOCK_NEVER);
    game_view_model_request(model, REQUEST_ACCEPT, 5000 * MS);
    assert_int_equal(game_view_model_update(model, 5000 * MS), 5020 * MS);
    assert_int_equal(ticks(model), 1);
}

static void a_stall_is_not_caught_up(void **state)
{
    g_autoptr(Fixture) fixture = fixture_new(ring_map, slow_ghosts);
    g_autoptr(GameViewModel) model = start(fixture);
    game_view_model_update(model, G_TIME_SPAN_MINUTE);
    assert_int_equal(ticks(model), 7);
}

static void the_pace_scales_the_clock_within_limits(void **state)
{
    g_autoptr(Fixture) fixture = fixture_new(ring_map, slow_ghosts);
    g_autoptr(GameViewModel) model = start(fixture);
    for (int i = 0; i < 20; i++)
        game_view_model_request(model, REQUEST_FASTER, 0);
    run(model, 0, 11 * TICK);
    assert_int_equal(ticks(model), 2 + 30);
    for (int i = 0; i < 20; i++)
        game_view_model_request(model, REQUEST_SLOWER, 11 * TICK);
    assert_int_equal(game_view_model_pace(model), 25);
}

static void being_caught_freezes_the_game_for_a_second(void **state)
{
    g_autoptr(Fixture) fixture = fixture_new(ring_map, "GHOST_SPEED 1\nSCATTER_MODE_DUR 0\n");
    g_autoptr(GameViewModel) model = start(fixture);
    run(model, 0, 2 * TICK);
    assert_int_equal(model->phase, PHASE_CAUGHT);
    g_autofree char *message = game_view_model_message(model);
    assert_string_equal(message, "Caught! 2 lives left.");
    game_view_model_request(model, REQUEST_RIGHT, 2 * TICK);
    run(model, 2 * TICK, 2 * TICK + 999 * MS);
    assert_int_equal(ticks(model), 3);
    game_view_model_update(model, 2 * TICK + 1000 * MS);
    assert_int_equal(model->game->steps, 1);
}

static void back_pauses_and_then_quits(void **state)
{
    g_autoptr(Fixture) fixture = fixture_new(ring_map, NULL);
    g_autoptr(GameViewModel) model = start(fixture);
    game_view_model_request(model, REQUEST_BACK, 0);
    assert_true(model->clock.paused);
    assert_int_equal(model->phase, PHASE_PLAYING);
    game_view_model_request(model, REQUEST_BACK, 0);
    assert_int_equal(model->phase, PHASE_QUIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_begins_after_the_ready_pause),
        cmocka_unit_test(keys_never_speed_the_clock_up),
        cmocka_unit_test(the_newest_key_wins),
        cmocka_unit_test(a_pause_sleeps_and_keeps_the_rest_of_its_tick),
        cmocka_unit_test(a_stall_is_not_caught_up),
        cmocka_unit_test(the_pace_scales_the_clock_within_limits),
        cmocka_unit_test(being_caught_freezes_the_game_for_a_second),
        cmocka_unit_test(back_pauses_and_then_quits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
