/* The game's view model: its requests and messages. */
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
    lm_driver_update(model->driver, 0);
    return model;
}

static void run(GameViewModel *model, gint64 from, gint64 to)
{
    for (gint64 now = from; now <= to; now += MS)
        lm_driver_update(model->driver, now);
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
    assert_int_equal(model->driver->pace, 25);
}

static void being_caught_freezes_the_game_for_a_second(void **state)
{
    g_autoptr(Fixture) fixture = fixture_new(ring_map, "GHOST_SPEED 1\nSCATTER_MODE_DUR 0\n");
    g_autoptr(GameViewModel) model = start(fixture);
    run(model, 0, 2 * TICK);
    assert_int_equal(model->driver->phase, LM_PHASE_CAUGHT);
    g_autofree char *message = game_view_model_message(model);
    assert_string_equal(message, "Caught! 2 lives left.");
    game_view_model_request(model, REQUEST_RIGHT, 2 * TICK);
    run(model, 2 * TICK, 2 * TICK + 999 * MS);
    assert_int_equal(ticks(model), 3);
    lm_driver_update(model->driver, 2 * TICK + 1000 * MS);
    assert_int_equal(model->game->steps, 1);
}

static void back_pauses_and_then_quits(void **state)
{
    g_autoptr(Fixture) fixture = fixture_new(ring_map, NULL);
    g_autoptr(GameViewModel) model = start(fixture);
    game_view_model_request(model, REQUEST_BACK, 0);
    assert_true(model->driver->is_paused);
    assert_false(model->has_quit);
    game_view_model_request(model, REQUEST_BACK, 0);
    assert_true(model->has_quit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pace_scales_the_clock_within_limits),
        cmocka_unit_test(being_caught_freezes_the_game_for_a_second),
        cmocka_unit_test(back_pauses_and_then_quits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
