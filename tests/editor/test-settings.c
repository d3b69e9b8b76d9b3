/* What the settings form writes to Config.txt, and what it says that the numbers mean. */
#include "unit.h"

#include "maze/check/rules.h"
#include "maze/kind.h"
#include "model/maze/settings.h"

static EdDocument *document_of(const char *config)
{
    return ed_document_new(lm_source_new(&lm_maze_kind, LM_EXAMPLE_MAP, config));
}

static const char *config_of(const EdDocument *document)
{
    return ed_document_get_source(document)->files[LM_FILE_CONFIG].content->str;
}

static void a_change_keeps_comments_and_line_ends(void **state)
{
    g_autoptr(EdDocument) document = document_of("# mine\r\nghost_speed = 20 // slow\r\n");
    ed_settings_set_number(document, LM_KEY_GHOST_SPEED, 9);
    ed_settings_set_number(document, LM_KEY_GHOST_MODE, LM_GHOST_MODE_SMART);
    ed_settings_set_number(document, LM_KEY_PLAYER_LIVES, 3);
    ed_settings_set_text(document, LM_KEY_NAME, " Two\nlines ");
    assert_string_equal(
        config_of(document),
        "# mine\r\nghost_speed = 9 // slow\r\nGHOST_MODE Smart\r\nNAME Two lines\r\n");
}

static void assert_meaning(const char *text, LmKey key, const char *expected)
{
    g_autoptr(EdDocument) document = document_of(text);
    g_auto(LmConfig) config;
    ed_settings_read(document, &config);
    g_autofree char *meaning = ed_settings_describe(&config, key);
    assert_string_equal(meaning, expected);
}

static void numbers_are_explained(void **state)
{
    assert_meaning(NULL, LM_KEY_PLAYER_SPEED, "5 ticks a step");
    assert_meaning(NULL, LM_KEY_SCATTER_MODE_DUR, "40 frames");
    assert_meaning("PLAYER_LIVES 1", LM_KEY_PLAYER_LIVES, "3 on easy, 1 on hard");
}

static EdScale scale_of(const char *text, LmKey key)
{
    g_autoptr(EdDocument) document = document_of(text);
    g_auto(LmConfig) config;
    ed_settings_read(document, &config);
    return ed_settings_scale(&config, key);
}

static void times_are_seconds(void **state)
{
    const EdScale scatter = scale_of(NULL, LM_KEY_SCATTER_MODE_DUR);
    g_autofree char *usual = ed_scale_format(scatter, 40);
    assert_string_equal(usual, "12");
    assert_int_equal(ed_scale_parse(scatter, "7", 40), 23);
    assert_int_equal(ed_scale_parse(scatter, "7.1", 40), 24);
    assert_int_equal(ed_scale_parse(scatter, "0", 40), 0);
    assert_int_equal(ed_scale_parse(scatter, "", 40), 40);
    g_autofree char *longest =
        ed_scale_format(scale_of("FRAME_MS 5000", LM_KEY_CHASE_MODE_DUR), 100000);
    assert_string_equal(longest, "500000");
}

static void speeds_are_cells_a_second(void **state)
{
    const EdScale scale = scale_of(NULL, LM_KEY_PLAYER_SPEED);
    g_autofree char *usual = ed_scale_format(scale, 5);
    assert_string_equal(usual, "6.67");
    assert_int_equal(ed_scale_parse(scale, "8", 5), 4);
    assert_int_equal(ed_scale_parse(scale, "1e9", 5), 1);
    assert_int_equal(ed_scale_parse(scale, "1e-9", 5), 1000);
    const char *const nonsense[] = {"", "fast", "0", "-3", "nan", "8x"};
    for (gsize i = 0; i < G_N_ELEMENTS(nonsense); i++)
        assert_int_equal(ed_scale_parse(scale, nonsense[i], 5), 5);
    for (int pace = 1; pace <= 1000; pace++) {
        g_autofree char *shown = ed_scale_format(scale, pace);
        assert_int_equal(ed_scale_parse(scale, shown, pace), pace);
    }

    g_autoptr(EdDocument) document = document_of("FRAME_MS 500");
    g_auto(LmConfig) config;
    ed_settings_read(document, &config);
    g_autofree char *change = ed_settings_describe_change(&config, LM_KEY_GHOST_SPEED, 8);
    assert_string_equal(change, "Ghosts’ speed: 1 → 2.5 cells a second");
}

static void warnings_are_ignored_one_line_each(void **state)
{
    g_autoptr(EdDocument) document = document_of("IGNORE Border-Gap # on purpose\n");
    const LmRule *gap = &lm_maze_rules[LM_MAZE_BORDER_GAP];
    ed_settings_set_ignored(document, gap, TRUE);
    assert_false(ed_document_can_undo(document));
    ed_settings_set_ignored(document, &lm_maze_rules[LM_MAZE_CORNER_FAR], TRUE);
    ed_settings_set_ignored(document, gap, FALSE);
    assert_string_equal(config_of(document), "# on purpose\nIGNORE corner-far\n");
}

static void scores_are_listed_and_cleared(void **state)
{
    g_autoptr(EdDocument) document =
        document_of("HIGH_SCORE 70 hard my maze\n# stays\nHIGH_SCORE junk\n");
    g_autoptr(GArray) scores = ed_settings_list_scores(document);
    assert_int_equal(scores->len, 1);
    assert_int_equal(g_array_index(scores, EdHighScore, 0).score, 70);
    assert_string_equal(g_array_index(scores, EdHighScore, 0).level, "my maze");
    ed_settings_clear_scores(document);
    assert_string_equal(config_of(document), "# stays\n");
}

static void a_lone_map_takes_no_settings(void **state)
{
    LmSource *source = lm_source_new(&lm_maze_kind, LM_EXAMPLE_MAP, NULL);
    source->path = g_strdup("sketch.txt");
    g_autoptr(EdDocument) document = ed_document_new(source);
    assert_non_null(ed_settings_obstacle(document));
    ed_settings_set_number(document, LM_KEY_PLAYER_LIVES, 9);
    assert_false(ed_document_is_modified(document));
}

static void random_changes_read_back_and_undo(void **state)
{
    const char *original = "// top\nPLAYER_LIVES many # odd\nFRAME_MS\nGHOST_SPEED: 7";
    g_autoptr(EdDocument) document = document_of(original);
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int i = 0; i < 300; i++) {
        const LmKey key = (LmKey)g_rand_int_range(random, 0, LM_KEY_NAME);
        const int value =
            g_rand_int_range(random, lm_config_keys[key].min, lm_config_keys[key].max + 1);
        ed_settings_set_number(document, key, value);
        ed_document_end_step(document);
        g_auto(LmConfig) config;
        ed_settings_read(document, &config);
        assert_int_equal(config.values[key], value);
    }
    assert_non_null(strstr(config_of(document), " # odd\n"));
    while (ed_document_can_undo(document))
        ed_document_undo(document);
    assert_string_equal(config_of(document), original);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_keeps_comments_and_line_ends),
        cmocka_unit_test(numbers_are_explained),
        cmocka_unit_test(times_are_seconds),
        cmocka_unit_test(speeds_are_cells_a_second),
        cmocka_unit_test(warnings_are_ignored_one_line_each),
        cmocka_unit_test(scores_are_listed_and_cleared),
        cmocka_unit_test(a_lone_map_takes_no_settings),
        cmocka_unit_test(random_changes_read_back_and_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
