/* The driver: its clock, its keys, and where it shows everybody between two cells. */
#include "unit.h"

#include "maze/drive.h"
#include "maze/kind.h"
#include "play/check.h"

enum {
    MS = 1000,
    TICK = 30 * MS
};

static LmLevel *level;
static LmSession *session;
static LmDriver *driver;

static void open_game(LmDriverOptions options, const LmGame *game)
{
    g_autoptr(LmSource) source = lm_source_new(
        &lm_maze_kind, "#########\n#1.....2#\nA@.o....A\n#3...5.4#\n#########\n", NULL);
    level = lm_level_compile(source, LM_DIFFICULTY_NORMAL, NULL);
    ((LmMaze *)level)->game = game;
    session = lm_session_new(level, 1);
    driver = lm_driver_new(session, options, 0);
}

static int close_game(void **state)
{
    g_free(driver);
    lm_session_free(session);
    lm_level_free(level);
    return 0;
}

static void run(gint64 from, gint64 to)
{
    for (gint64 now = from; now <= to; now += MS)
        lm_driver_update(driver, now);
}

static double player_x(void)
{
    const LmSpot spot = lm_driver_locate(driver, &driver->position->player);
    return spot.cell.x + spot.dx;
}

static void the_clock_starts_late_sleeps_in_a_pause_and_drops_a_stall(void **state)
{
    open_game((LmDriverOptions){.moment = 1000 * MS}, &lm_mazekit_game);
    run(0, 1999 * MS);
    assert_int_equal(driver->phase, LM_PHASE_READY);
    assert_int_equal(lm_driver_update(driver, 2000 * MS), 2000 * MS + TICK);
    lm_driver_set_paused(driver, true, 2010 * MS);
    assert_int_equal(lm_driver_update(driver, 5000 * MS), LM_NEVER);
    lm_driver_set_paused(driver, false, 5000 * MS);
    assert_int_equal(lm_driver_update(driver, 5000 * MS), 5020 * MS);
    assert_int_equal(driver->length, 1);
    lm_driver_update(driver, G_TIME_SPAN_MINUTE);
    assert_int_equal(driver->length, 7);
}

static void the_newest_key_is_recorded_once_and_never_hurries_the_clock(void **state)
{
    open_game((LmDriverOptions){.waits_for_key = true}, &lm_mazekit_game);
    assert_int_equal(lm_driver_update(driver, 0), LM_NEVER);
    for (gint64 now = 0; now <= 3 * TICK; now += MS) {
        lm_driver_steer(driver, LM_UP, now);
        lm_driver_steer(driver, LM_RIGHT, now);
        lm_driver_update(driver, now);
    }
    g_autofree char *text = lm_replay_format(session->replay);
    assert_string_equal(
        text, "mazekit-replay 1\nkind maze\nseed 1\ndifficulty normal\n1 right\nend 4 quit 10\n");
}

static void the_player_glides_out_of_a_tunnel_and_a_step_ends_on_a_cell(void **state)
{
    open_game((LmDriverOptions){.pauses_on_cells = true}, &lm_mazekit_game);
    lm_driver_steer(driver, LM_LEFT, 0);
    run(0, 0);
    assert_float_equal(player_x(), 8, 1e-6);
    run(0, 5 * TICK / 2);
    assert_float_equal(player_x(), 7.5, 1e-6);
    lm_driver_step(driver, 5 * TICK / 2);
    assert_int_equal(driver->length, 6);
    assert_float_equal(player_x(), 6, 1e-6);
}

/* The player moves right by half a cell in each tick, is caught in the second, and starts again. */
static void tick_by_halves(const LmMaze *maze, LmPosition *position, LmRouter *router)
{
    const guint32 tick = ++position->state.result.ticks;
    const LmNode next = maze->nodes[maze->player_start].next[LM_RIGHT];
    position->player = (LmActor){
        tick == 2 ? next : maze->player_start, 1, tick == 3 ? LM_LEFT : LM_RIGHT, 0, 0, 0};
    position->events = tick == 2 ? LM_EVENT_CAUGHT : 0;
    position->state.result.score--;
}

static LmSight observe_halves(const LmMaze *maze, const LmPosition *position, const LmActor *actor)
{
    return (LmSight){.offset.x = position->state.result.ticks == 1 ? LM_CELL_PARTS / 2 : 0};
}

static void another_game_glides_within_cells_and_jumps_after_a_catch(void **state)
{
    static LmGame game;
    game = lm_mazekit_game;
    game.catch_keeps_place = false;
    game.tick = tick_by_halves;
    game.observe = observe_halves;
    open_game((LmDriverOptions){0}, &game);
    const double halfway[] = {1.25, 1.75, 1};
    for (gint64 tick = 0; tick < 3; tick++) {
        lm_driver_update(driver, tick * TICK + TICK / 2);
        assert_float_equal(player_x(), halfway[tick], 1e-6);
    }
    g_autofree char *end = lm_result_format(session->replay->end);
    assert_string_equal(end, "end 3 quit -3");
}

static void open_arcade(const char *map)
{
    g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, map, "GAME arcade\n");
    level = lm_level_compile(source, LM_DIFFICULTY_NORMAL, NULL);
    session = lm_session_new(level, 1);
    driver = lm_driver_new(session, (LmDriverOptions){1000 * MS, .draws_whole_ticks = true}, 0);
}

/* Returns the milliseconds for which the phase lasts when it next comes, with a key held. */
static gint64 time_phase(LmPhase phase)
{
    while (driver->phase != phase && driver->phase != LM_PHASE_OVER)
        lm_driver_update(driver, driver->now + MS);
    const gint64 start = driver->now;
    const guint32 ticks = driver->length;
    while (driver->phase == phase && driver->length == ticks) {
        lm_driver_steer(driver, LM_LEFT, driver->now);
        lm_driver_update(driver, driver->now + MS);
    }
    return (driver->now - start) / MS;
}

static void the_arcade_freezes_for_an_eaten_ghost_and_gets_ready_after_a_catch(void **state)
{
    open_arcade("##############\n#13..5...o@24#\n##############\n");
    assert_int_equal(time_phase(LM_PHASE_PRIZE), 750);
    assert_int_equal(driver->prizes[0].points, 200);
    assert_int_equal(time_phase(LM_PHASE_CAUGHT), 1000);
    assert_int_equal(time_phase(LM_PHASE_READY), 1500);
}

static void a_display_of_whole_cells_sleeps_until_somebody_enters_one(void **state)
{
    open_arcade("###############\n#13.       @24#\n###############\n");
    g_autofree LmPosition *spare = g_malloc(level->state_size);
    lm_driver_steer(driver, LM_LEFT, 0);
    guint wakes = 0;
    for (gint64 now = 0; driver->position->steps < 6; wakes++) {
        now = lm_driver_sleep(driver, spare, session->scratch, lm_driver_update(driver, now));
        assert_int_equal(driver->position->steps, wakes);
    }
    assert_int_equal(driver->length, driver->now / driver->maze->pace.tick_microseconds + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_clock_starts_late_sleeps_in_a_pause_and_drops_a_stall,
                                  close_game),
        cmocka_unit_test_teardown(the_newest_key_is_recorded_once_and_never_hurries_the_clock,
                                  close_game),
        cmocka_unit_test_teardown(the_player_glides_out_of_a_tunnel_and_a_step_ends_on_a_cell,
                                  close_game),
        cmocka_unit_test_teardown(another_game_glides_within_cells_and_jumps_after_a_catch,
                                  close_game),
        cmocka_unit_test_teardown(
            the_arcade_freezes_for_an_eaten_ghost_and_gets_ready_after_a_catch, close_game),
        cmocka_unit_test_teardown(a_display_of_whole_cells_sleeps_until_somebody_enters_one,
                                  close_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
