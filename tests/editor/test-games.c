/* The choice of game: in the settings, in a play-test and in the insight. */
#include "unit.h"

#include "model/compiling.h"
#include "model/insight.h"
#include "model/maze/blank.h"
#include "model/maze/playtest.h"
#include "model/maze/presets.h"
#include "model/maze/settings.h"
#include "play/check.h"
#include "store/find.h"

#include <glib/gstdio.h>

#define HALL "##########\n#1......2#\n#@.......#\n#3......4#\n##########\n"
#define ROW "#########\n#1@....2#\n#3#####4#\n#########\n"

static EdDocument *document_of(const char *map, const char *config)
{
    return ed_document_new(lm_source_new(&lm_maze_kind, map, config));
}

static const char *config_of(const EdDocument *document)
{
    return ed_document_get_source(document)->files[LM_FILE_CONFIG].content->str;
}

static LmGameId game_of(const EdDocument *document)
{
    return lm_source_game(ed_document_get_source(document));
}

/* A Berkeley layout that may have settings, but has none yet. */
static EdDocument *open_layout(void)
{
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp("mazekit-XXXXXX.lay", &path, NULL), NULL);
    assert_true(g_file_set_contents(path, "%%%%%%\n%P..G%\n%%%%%%\n", -1, NULL));
    LmSource *source = lm_source_open(path, NULL);
    assert_int_equal(g_remove(path), 0);
    lm_text_move(&source->files[LM_FILE_CONFIG], g_strdup("Config.txt"));
    return ed_document_new(source);
}

static void a_new_maze_is_for_the_arcade(void **state)
{
    g_autoptr(LmSource) source = ed_blank_source(ED_BLANK_WIDTH, ED_BLANK_HEIGHT);
    assert_int_equal(lm_source_game(source), LM_GAME_ARCADE);
}

static void the_first_setting_keeps_a_layouts_game(void **state)
{
    g_autoptr(EdDocument) document = open_layout();
    ed_settings_set_number(document, LM_KEY_GAME, LM_GAME_BERKELEY);
    ed_settings_set_number(document, LM_KEY_BERKELEY_MAX_GHOSTS, 4);
    ed_settings_set_text(document, LM_KEY_NAME, "");
    assert_false(ed_document_is_modified(document));

    ed_settings_set_text(document, LM_KEY_NAME, "Mine");
    assert_string_equal(config_of(document), "NAME Mine\nGAME berkeley\n");
    assert_int_equal(game_of(document), LM_GAME_BERKELEY);
    ed_document_undo(document);
    assert_false(ed_document_is_modified(document));
    assert_int_equal(game_of(document), LM_GAME_BERKELEY);

    ed_settings_set_number(document, LM_KEY_GAME, LM_GAME_MAZEKIT);
    assert_string_equal(config_of(document), "GAME mazekit\n");
}

static void arcade_level_1_differs_from_none(void **state)
{
    g_autoptr(EdDocument) document = document_of(HALL, "GAME arcade\n");
    g_auto(LmConfig) config;
    ed_settings_read(document, &config);
    assert_int_equal(ed_settings_get_number(&config, LM_KEY_ARCADE_LEVEL), 0);
    ed_settings_set_number(document, LM_KEY_ARCADE_LEVEL, 1);
    assert_string_equal(config_of(document), "GAME arcade\nARCADE_LEVEL 1\n");
    ed_settings_set_number(document, LM_KEY_ARCADE_LEVEL, 0);
    assert_string_equal(config_of(document), "GAME arcade\n");
}

static void assert_change(const char *settings, const char *expected)
{
    g_autoptr(EdDocument) document = document_of(HALL, settings);
    g_auto(LmConfig) config;
    ed_settings_read(document, &config);
    g_autofree char *change = ed_settings_describe_change(&config, LM_KEY_GHOST_PACE, 50);
    assert_string_equal(change, expected);
}

/* Full speed is 9.47 cells a second, of which ghosts have 75% at level 1 and 95% at level 5. */
static void the_arcades_ghosts_go_in_cells_a_second(void **state)
{
    assert_change("GAME arcade\n", "Ghosts’ speed: 7.1 → 3.55 cells a second");
    assert_change("GAME arcade\nARCADE_LEVEL 5\n", "Ghosts’ speed: 9 → 4.5 cells a second");
}

static void a_preset_sets_only_what_the_game_uses(void **state)
{
    g_autoptr(EdDocument) arcade = document_of(HALL, "GAME arcade\n");
    ed_preset_apply(arcade, ED_PRESET_GENTLE);
    assert_string_equal(config_of(arcade), "GAME arcade\nGHOST_PACE 70\n");
    g_autoptr(EdDocument) layout = open_layout();
    ed_preset_apply(layout, ED_PRESET_GENTLE);
    assert_false(ed_document_is_modified(layout));
    assert_false(ed_presets_suit(LM_GAME_BERKELEY));
    assert_true(ed_presets_suit(LM_GAME_ARCADE));
}

static gint64 now;

static EdPlaytest *start(const char *map, LmGameId game)
{
    g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, map, NULL);
    source->game = lm_game_names[game];
    return ed_playtest_new(ed_compile_for_play(source, LM_DIFFICULTY_NORMAL, NULL), 1, now);
}

static void play(const EdPlaytest *playtest, const char *word, int ticks)
{
    if (word)
        lm_driver_steer(playtest->driver, ed_playtest_find_key(playtest, word), now);
    const guint32 end = playtest->driver->position->state.result.ticks + (guint32)ticks;
    while (playtest->driver->position->state.result.ticks < end &&
           !lm_driver_has_ended(playtest->driver))
        lm_driver_update(playtest->driver, now += 1000);
}

static double column_of(const EdPlaytest *playtest)
{
    const LmSpot spot = lm_driver_locate(playtest->driver, &playtest->driver->position->player);
    return spot.cell.x + spot.dx;
}

static void only_berkeleys_player_stands_still(void **state)
{
    g_autoptr(EdPlaytest) arcade = start(HALL, LM_GAME_ARCADE);
    assert_int_equal(ed_playtest_find_key(arcade, "stop"), LM_NO_DIRECTION);
    g_autoptr(EdPlaytest) playtest = start(HALL, LM_GAME_BERKELEY);
    play(playtest, "right", 2);
    play(playtest, "stop", 5);
    assert_float_equal(column_of(playtest), 3, 0.01);
    lm_driver_seek(playtest->driver, 0, now);
    lm_driver_seek(playtest->driver, 7, now);
    assert_float_equal(column_of(playtest), 3, 0.01);
}

static void the_arcades_player_glides_at_60_hertz(void **state)
{
    g_autoptr(EdPlaytest) playtest = start(HALL, LM_GAME_ARCADE);
    play(playtest, "right", 1);
    for (int frame = 0; frame < 40; frame++) {
        const double before = column_of(playtest);
        lm_driver_update(playtest->driver, now += G_USEC_PER_SEC / 60);
        assert_true(column_of(playtest) >= before && column_of(playtest) < before + 0.2);
    }
    assert_true(column_of(playtest) > 5);
}

static void each_game_seeks_steps_and_proves(void **state)
{
    for (LmGameId game = 0; game < LM_GAME_COUNT; game++) {
        g_autoptr(EdPlaytest) playtest = start(ROW, game);
        play(playtest, "left", 30);
        const LmResult then = playtest->driver->position->state.result;
        play(playtest, "down", 30);
        lm_driver_seek(playtest->driver, then.ticks, now);
        assert_true(lm_result_equal(playtest->driver->position->state.result, then));
        const char *const route[] = {"down", "up", "right", "down"};
        for (gsize i = 0; i < G_N_ELEMENTS(route); i++)
            play(playtest, route[i], 80);
        const LmReplay *proof = ed_playtest_get_proof(playtest);
        assert_non_null(proof);
        assert_int_equal(proof->game, game);

        g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, ROW, NULL);
        g_autoptr(EdPlaytest) watched = ed_playtest_new_playback(
            lm_level_compile_game(source, game, LM_DIFFICULTY_NORMAL, NULL), proof, now, NULL);
        lm_driver_step(watched->driver, now);
        assert_true(column_of(watched) < 2);
        lm_driver_seek(watched->driver, proof->end.ticks, now);
        assert_true(lm_result_equal(watched->driver->position->state.result, proof->end));
    }
}

static void each_game_starts_from_any_cell(void **state)
{
    for (LmGameId game = 0; game < LM_GAME_COUNT; game++) {
        g_autoptr(EdPlaytest) playtest = start(HALL, game);
        assert_true(lm_driver_start_at(playtest->driver, (LmPoint){6, 1}));
        play(playtest, "right", 60);
        assert_float_equal(column_of(playtest), 8, 0.01);
        lm_driver_seek(playtest->driver, 0, now);
        assert_float_equal(column_of(playtest), 6, 0.01);
    }
}

static void wait_until_done(const EdInsight *insight)
{
    while (ed_insight_get_stage(insight) < ED_INSIGHT_DONE)
        g_main_context_iteration(NULL, TRUE);
}

static void another_game_redoes_the_insight_and_outdates_the_proof(void **state)
{
    g_autoptr(EdDocument) document = document_of(ROW, NULL);
    g_autoptr(EdInsight) insight = ed_insight_new(document, 0);
    ed_insight_set_active(insight, TRUE);
    wait_until_done(insight);
    for (LmGameId game = LM_GAME_BERKELEY; game < LM_GAME_COUNT; game++) {
        assert_true(ed_insight_keep_proof(insight, ed_insight_get_win(insight), NULL));
        ed_settings_set_number(document, LM_KEY_GAME, (int)game);
        assert_string_equal(ed_insight_get_game(insight), lm_game_names[game]);
        assert_null(ed_insight_get_earlier_rating(insight));
        wait_until_done(insight);
        assert_false(ed_insight_has_proof(insight));
        assert_int_equal(ed_insight_get_win(insight)->game, game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_maze_is_for_the_arcade),
        cmocka_unit_test(the_first_setting_keeps_a_layouts_game),
        cmocka_unit_test(arcade_level_1_differs_from_none),
        cmocka_unit_test(the_arcades_ghosts_go_in_cells_a_second),
        cmocka_unit_test(a_preset_sets_only_what_the_game_uses),
        cmocka_unit_test(only_berkeleys_player_stands_still),
        cmocka_unit_test(the_arcades_player_glides_at_60_hertz),
        cmocka_unit_test(each_game_seeks_steps_and_proves),
        cmocka_unit_test(each_game_starts_from_any_cell),
        cmocka_unit_test(another_game_redoes_the_insight_and_outdates_the_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
