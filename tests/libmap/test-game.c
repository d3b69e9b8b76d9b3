#include "levels.h"

#include "maze/format/config.h"
#include "play/check.h"
#include "store/level.h"

static char *trace_line(const LmSession *session)
{
    const LmMaze *maze = lm_maze_of(session->level);
    const LmPosition *position = lm_position_of(session->state);
    const LmPoint player = lm_maze_cell(maze, position->player.node);
    GString *line = g_string_new(NULL);
    g_string_printf(line, "%u %" G_GINT64_FORMAT " %d %d,%d", position->state.result.ticks,
                    position->state.result.score, position->lives, player.x, player.y);
    for (guint32 each = 0; each < maze->ghost_count; each++) {
        const LmPoint cell = lm_maze_cell(maze, position->ghosts[each].node);
        g_string_append_printf(line, " %d,%d%c", cell.x, cell.y,
                               "hfr"[position->ghosts[each].state]);
    }
    return g_string_free(line, FALSE);
}

static void assert_trace(const char *name)
{
    g_autofree char *folder = case_path("replays", name, NULL);
    g_autofree char *replay_path = case_path("replays", name, "game.replay");
    g_autofree char *trace_path = case_path("replays", name, "trace.txt");
    g_autoptr(LmSource) source = lm_source_open(folder, NULL);
    g_autoptr(LmReplay) replay = lm_replay_load(replay_path, NULL);
    g_autoptr(LmLevel) level = lm_level_compile(source, replay->difficulty, NULL);
    g_autoptr(LmSession) session = lm_session_new_playback(level, replay, NULL);
    g_autofree char *trace = NULL;
    assert_true(g_file_get_contents(trace_path, &trace, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(trace), "\n", -1);
    for (char **expected = lines; *expected; expected++) {
        lm_session_tick(session);
        g_autofree char *line = trace_line(session);
        assert_string_equal(line, *expected);
    }
    assert_true(lm_session_is_over(session));
    assert_true(lm_result_equal(session->state->result, replay->end));
}

static void every_trace_matches_tick_for_tick(void **state)
{
    g_autofree char *folder = case_path("replays", NULL, NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    int traces = 0;
    for (const char *name; (name = g_dir_read_name(listing)); traces++)
        assert_trace(name);
    assert_true(traces >= 5);
}

static gboolean run_until(LmSession *session, LmEvent event, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        lm_session_tick(session);
        if (lm_position_of(session->state)->events & event)
            return TRUE;
    }
    return FALSE;
}

static void nobody_passes_through_a_ghost(void **state)
{
    /* Each player walks at a ghost that can only come toward it. */
    static const char *const corridors[] = {"#5     @.#", "#5      @#", "A  @.#5  A", "A @..#5  A"};
    for (gsize each = 0; each < G_N_ELEMENTS(corridors) * 25; each++) {
        const char *corridor = corridors[each / 25];
        g_autofree char *map =
            g_strdup_printf("##########\n#1......2#\n%s\n%s\n##########\n#3######4#\n##########\n",
                            corridor[0] == 'A' ? "####.#####" : "########.#", corridor);
        /* The lower markers join the others through teleports. */
        map[1] = map[6 * 11 + 1] = 'B';
        map[8] = map[6 * 11 + 8] = 'C';
        g_autofree char *config =
            g_strdup_printf("PLAYER_SPEED %zu\nGHOST_SPEED %zu\n", each % 5 + 1, each / 5 % 5 + 1);
        g_autoptr(LmLevel) level = level_of(map, config, LM_DIFFICULTY_NORMAL);
        g_autoptr(LmSession) session = lm_session_new(level, 1);
        lm_session_input(session, "left");
        assert_true(run_until(session, LM_EVENT_CAUGHT, 25));
    }
}

static void every_ghost_leaves_tunnels_and_dead_ends(void **state)
{
    for (int each = 0; each < LM_GHOST_KIND_COUNT * LM_GHOST_MODE_COUNT; each++) {
        g_autofree char *map = g_strdup_printf("#########\n#1.....2#\n#.#.#.#.#\nA.#%d#@#.A\n"
                                               "#.#####.#\n#3.....4#\n#########\n",
                                               5 + each % LM_GHOST_KIND_COUNT);
        g_autofree char *config =
            g_strdup_printf("GHOST_SPEED 1\nPLAYER_LIVES 999\nGHOST_MODE %s\n",
                            lm_config_keys[LM_KEY_GHOST_MODE].words[each / LM_GHOST_KIND_COUNT]);
        g_autoptr(LmLevel) level = level_of(map, config, LM_DIFFICULTY_NORMAL);
        g_autoptr(LmSession) session = lm_session_new(level, 1);
        const LmActor *ghost = lm_position_of(session->state)->ghosts;
        for (int tick = 0; tick < 1000; tick++) {
            const LmActor before = *ghost;
            lm_session_tick(session);
            assert_true(before.state == LM_GHOST_RETURNING || ghost->node != before.node);
        }
    }
}

static void a_ghost_eaten_on_its_spawn_revives_once_the_player_is_away(void **state)
{
    g_autoptr(LmLevel) level = level_of("#########\n#1.....2#\n#@o5....#\n#3.....4#\n#########\n",
                                        "PLAYER_SPEED 1\n", LM_DIFFICULTY_NORMAL);
    g_autoptr(LmSession) session = lm_session_new(level, 1);
    const LmPosition *position = lm_position_of(session->state);
    lm_session_input(session, "right");
    assert_true(run_until(session, LM_EVENT_ATE_GHOST, 2));
    assert_int_equal(position->state.result.score, 250);
    for (int step = 1; step <= 3; step++) {
        lm_session_tick(session);
        assert_int_equal(position->ghosts[0].state,
                         step < 3 ? LM_GHOST_RETURNING : LM_GHOST_HUNTING);
    }
}

static char *open_field(int side, int ghosts)
{
    g_auto(LmGrid) grid;
    lm_grid_init(&grid, side, side, LM_CELL_WALL);
    LmRandom random = {7};
    for (int y = 1; y < side - 1; y++) {
        for (int x = 1; x < side - 1; x++) {
            if (x % 2 || y % 2 || lm_random_draw(&random, 2))
                lm_grid_set(&grid, (LmPoint){x, y}, y % 2 && ghosts-- > 0 ? '5' : '.');
        }
    }
    for (int marker = 0; marker < LM_CORNER_COUNT; marker++) {
        const LmPoint corner = lm_grid_corner(&grid, marker);
        lm_grid_set(&grid, (LmPoint){CLAMP(corner.x, 1, side - 2), CLAMP(corner.y, 1, side - 2)},
                    (char)(LM_CELL_FIRST_MARKER + marker));
    }
    lm_grid_set(&grid, (LmPoint){side / 2, side - 2}, LM_CELL_PLAYER);
    return lm_grid_format(&grid);
}

static void a_crowd_of_ghosts_takes_the_same_way_home_as_one(void **state)
{
    g_autofree char *map = open_field(81, 2000);
    g_autoptr(LmLevel) level = level_of(map, NULL, LM_DIFFICULTY_HARD);
    const LmMaze *maze = lm_maze_of(level);
    g_autofree LmRouter *router = lm_router_new(maze);
    for (guint32 ghost = 0; ghost < maze->ghost_count; ghost += 97) {
        const LmNode spawn = maze->spawns[ghost].node;
        for (LmNode node = maze->player_start; node != spawn;) {
            const LmDirection way = lm_router_homeward(router, ghost, node);
            assert_int_equal(way, lm_router_toward(router, node, spawn));
            node = maze->nodes[node].next[way];
        }
    }
}

static void the_nearest_cell_is_the_one_that_a_full_search_finds(void **state)
{
    g_autofree char *map = open_field(15, 0);
    g_autoptr(LmLevel) level = level_of(map, NULL, LM_DIFFICULTY_HARD);
    const LmMaze *maze = lm_maze_of(level);
    for (int each = 0; each < 30 * 30; each++) {
        const LmPoint target = {each % 30 - 8, each / 30 - 8};
        LmNode best = 0;
        for (LmNode node = 1; node < maze->play_count; node++) {
            if (lm_point_distance(lm_maze_cell(maze, node), target) <
                lm_point_distance(lm_maze_cell(maze, best), target))
                best = node;
        }
        assert_int_equal(lm_maze_nearest_node(maze, target), best);
    }
}

static int count_bonuses(const LmMaze *maze, const LmPosition *position)
{
    int count = 0;
    for (LmNode node = 0; node < maze->play_count; node++)
        count += lm_position_item(maze, position, node) > LM_ITEM_COIN;
    return count;
}

static void a_bonus_lasts_for_its_time_and_no_other_item_goes(void **state)
{
    const char *map = "#########\n#1@    2#\n#       #\n#3  ;  4#\n#########\n";
    g_autoptr(LmLevel) level =
        level_of(map, "BONUS_CHANCE 100\nBONUS_DUR 3\n", LM_DIFFICULTY_NORMAL);
    const LmMaze *maze = lm_maze_of(level);
    g_autoptr(LmSession) session = lm_session_new(level, 1);
    const LmPosition *position = lm_position_of(session->state);
    gboolean came[200] = {0};
    for (int frame = 2; frame < 200; frame++) {
        came[frame] = run_until(session, LM_EVENT_BONUS, LM_TICKS_PER_FRAME);
        assert_int_equal(count_bonuses(maze, position),
                         1 + came[frame] + came[frame - 1] + came[frame - 2]);
    }
    assert_int_equal(position->coins_left, 4);
    assert_true(came[197] || came[198] || came[199]);
}

static void a_run_earns_a_life_at_each_multiple_of_its_score(void **state)
{
    g_autoptr(LmLevel) level =
        level_of("##########\n#@;13..24#\n##########\n", NULL, LM_DIFFICULTY_NORMAL);
    level->kind->carry(level, (LmCarry){.lives = 1, .extra_life_every = 40, .score = 30});
    g_autoptr(LmSession) session = lm_session_new(level, 1);
    lm_session_input(session, "right");
    assert_true(run_until(session, LM_EVENT_EXTRA_LIFE, 1));
    assert_int_equal(lm_position_of(session->state)->lives, 4);
    run_until(session, LM_EVENT_CAUGHT, 100);
    assert_int_equal(lm_position_of(session->state)->lives, 5);
    assert_int_equal(session->state->result.score, 160);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_trace_matches_tick_for_tick),
        cmocka_unit_test(a_bonus_lasts_for_its_time_and_no_other_item_goes),
        cmocka_unit_test(a_run_earns_a_life_at_each_multiple_of_its_score),
        cmocka_unit_test(nobody_passes_through_a_ghost),
        cmocka_unit_test(every_ghost_leaves_tunnels_and_dead_ends),
        cmocka_unit_test(a_ghost_eaten_on_its_spawn_revives_once_the_player_is_away),
        cmocka_unit_test(a_crowd_of_ghosts_takes_the_same_way_home_as_one),
        cmocka_unit_test(the_nearest_cell_is_the_one_that_a_full_search_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
