#include "levels.h"
#include "maze/check/rules.h"
#include "maze/format/map.h"
#include "play/check.h"
#include "play/repair.h"

static void assert_repair(const char *before, const char *after)
{
    g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, before, NULL);
    g_ptr_array_unref(lm_source_repair(source, NULL));
    assert_string_equal(source->files[LM_FILE_MAIN].content->str, after ? after : before);
}

static void each_clear_mistake_is_repaired(void **state)
{
    const char *plain = "#####\n#1.2#\n#.@.#\n#3.4#\n#####\n";
    const char *tunnel = "#####\n#1.2#\nA.@.A\n#3.4#\n#####\n";
    assert_repair("## ##\n#1.2#\n#.@.#\n#3.4#\n#####\n", plain);
    assert_repair("#####\n#1.2#\n#.@.\n#3.4#\n##\n", plain);
    assert_repair("#####\n#...#\n#.@.#\n#...#\n#####\n", plain);
    assert_repair("R####\n#1.2#\n#.@.#\n#4.3#\n#####\n", plain);
    assert_repair("#####\n#1.2#\n.@.#\n#3.4#\n#####\n", plain);
    assert_repair("#####\n#1.2#\n .@.A\n#3.4#\n#####\n", tunnel);
    assert_repair("#####\n#1.2#\nA.@.\n#3.4#\n#####\n", tunnel);
    assert_repair("Title\r\n  #####\r\n  #1.2\r\n  #.@.#\t\r\n  #3.4#\r\n  ##-##",
                  "Title\r\n  #####\r\n  #1.2#\r\n  #.@.#\t\r\n  #3.4#\r\n  #####");
}

static void facing_holes_become_a_tunnel(void **state)
{
    assert_repair("#####\n#1.2#\n .@. \n#3.4#\n#####\n", "#####\n#1.2#\nA.@.A\n#3.4#\n#####\n");
}

static void one_fix_places_all_missing_markers(void **state)
{
    assert_repair("#####\n#...#\n#.@.#\n#...#\n#####\n", "#####\n#1.2#\n#.@.#\n#3.4#\n#####\n");
}

static void nothing_is_guessed(void **state)
{
    assert_repair("#####\n#1.2#\nA.@.#\n#3.4#\n#####\n", NULL);
    assert_repair("#####\n#1.2#\n#@.#\n#3.4#\n#####\n", NULL);
    assert_repair("#####\n#1@2#\n#.@.#\n#3.4#\n#####\n", NULL);
    assert_repair("#####\n#1.2#\nA.@.B\n#3.4#\n#####\n", NULL);
    assert_repair("#####\n#1.1#\n#.@.#\n#3.4#\n#####\n", NULL);
    assert_repair("#####\n#1.2#\nA.@A\n#3.4#\n#####\n", NULL);
    assert_repair("#####\n#1.2#\n#.@..#\n#3.4#\n#####\n", NULL);
}

static void a_fix_that_would_break_a_rule_is_not_offered(void **state)
{
    assert_repair("#####\n#1.2#\nA.@##\n#3.4#\n#####\n", NULL);
    assert_repair("#   ###\n#1#.#2#\n#.###.#\n#3.@.4#\n#######\n", NULL);
}

static void a_key_is_respelled_only_if_the_result_is_right(void **state)
{
    g_autoptr(LmSource) source =
        lm_source_new(&lm_maze_kind, VALID_MAP, "player_sped = 4 # x\nGHOST_SPED fast\nZZZ 1\n");
    g_autoptr(GPtrArray) repairs = lm_source_repair(source, NULL);
    assert_string_equal(source->files[LM_FILE_CONFIG].content->str,
                        "PLAYER_SPEED = 4 # x\nGHOST_SPED fast\nZZZ 1\n");
    assert_int_equal(repairs->len, 1);
    assert_non_null(((const LmRepair *)repairs->pdata[0])->note);
}

static void a_sealed_region_names_the_wall_to_open(void **state)
{
    g_autoptr(LmSource) source = lm_source_new(
        &lm_maze_kind,
        "########\n#1.@..2#\n######.#\n######.#\n#...##.#\n####.#.#\n#3....4#\n########\n", NULL);
    g_autoptr(LmReport) report = lm_source_check(source, NULL);
    const LmRelated wall = g_array_index(lm_report_first_problem(report)->related, LmRelated, 0);
    assert_int_equal(wall.place.line, 6);
    assert_int_equal(wall.place.column, 2);
}

static void damage(GString *map, LmRandom *random, gboolean may_cut)
{
    static const char cells[] = "####    ....-o;@12345AABx";
    for (guint32 left = 1 + lm_random_draw(random, 5); left > 0; left--) {
        const guint32 at = lm_random_draw(random, (guint32)map->len);
        if (map->str[at] == '\n')
            continue;
        if (may_cut && lm_random_draw(random, 6) == 0)
            g_string_erase(map, at, 1);
        else
            map->str[at] = cells[lm_random_draw(random, sizeof cells - 1)];
    }
}

static void repairs_settle_and_add_no_finding(void **state)
{
    const LmCheckOptions everything = {.exhaustive = TRUE};
    LmRandom random = {2};
    int repaired = 0;
    for (int round = 0; round < 3000; round++) {
        g_autoptr(GString) map = g_string_new(VALID_MAP);
        damage(map, &random, TRUE);
        g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, map->str, NULL);
        g_autoptr(LmReport) before = lm_source_check(source, &everything);
        g_autoptr(GPtrArray) first = lm_source_repair(source, NULL);
        g_autoptr(GPtrArray) second = lm_source_repair(source, NULL);
        g_autoptr(LmReport) after = lm_source_check(source, &everything);
        assert_int_equal(second->len, 0);
        for (int rule = 0; rule < LM_MAZE_RULE_COUNT; rule++)
            assert_true(lm_report_count(after, &lm_maze_kind.rules[rule]) <=
                        lm_report_count(before, &lm_maze_kind.rules[rule]));
        repaired += first->len > 0;
    }
    assert_true(repaired > 300);
}

static char *walls_of(const char *map)
{
    char *walls = g_strdup(map);
    for (char *cell = walls; *cell; cell++) {
        if (*cell != '\n')
            *cell = lm_cell_is_wall(*cell) ? '#' : ' ';
    }
    return walls;
}

/* One character replaced, lost or added. */
static void damage_once(GString *map, LmRandom *random)
{
    static const char cells[] = "###   ...-o;@1235ABQx";
    guint32 at = lm_random_draw(random, (guint32)map->len - 1);
    at += map->str[at] == '\n';
    const char cell = cells[lm_random_draw(random, sizeof cells - 1)];
    const guint32 way = lm_random_draw(random, 4);
    if (way == 0)
        g_string_erase(map, at, 1);
    else if (way == 1)
        g_string_insert_c(map, at, cell);
    else
        map->str[at] = cell;
}

static void one_damage_is_undone_or_left_alone(void **state)
{
    static const char *const mazes[] = {
        VALID_MAP,
        "###B#####\n#1.....2#\n#.#-#.#.#\n#.#5#@#o#\n#.###.#.#\n#3.....4#\n###B#####\n",
        "  #######  \n###1...2###\n#....@....#\n###3...4###\n  #######  \n",
        "####   ####\n#1.#####.2#\n#....@....#\n#3.#####.4#\n####   ####\n",
        "###########\n##1 ## 2###\n##  @   ###\n##3 ## 4###\n###########\n",
    };
    LmRandom random = {5};
    int undone = 0;
    for (int round = 0; round < 20000; round++) {
        const char *original = mazes[round % G_N_ELEMENTS(mazes)];
        g_autoptr(GString) damaged = g_string_new(original);
        damage_once(damaged, &random);
        g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, damaged->str, NULL);
        g_ptr_array_unref(lm_source_repair(source, NULL));
        const char *repaired = source->files[LM_FILE_MAIN].content->str;
        g_autofree char *wanted = walls_of(original);
        g_autofree char *left = walls_of(damaged->str);
        g_autofree char *found = walls_of(repaired);
        if (!g_str_equal(found, wanted) && !g_str_equal(found, left))
            fail_msg("this damage:\n%sbecame:\n%s", damaged->str, repaired);
        undone += !g_str_equal(found, left);
    }
    assert_true(undone > 1000);
}

/* Bit 0 of `axes` mirrors left and right, and bit 1 top and bottom. */
static char *mirror(const LmGrid *grid, int axes)
{
    g_auto(LmGrid) image;
    lm_grid_init_copy(&image, grid);
    for (int index = 0; index < lm_grid_size(grid); index++) {
        const LmPoint from = lm_grid_point(grid, index);
        const LmPoint to = {axes & 1 ? grid->width - 1 - from.x : from.x,
                            axes & 2 ? grid->height - 1 - from.y : from.y};
        const char cell = grid->cells[index];
        lm_grid_set(&image, to,
                    (char)(lm_cell_is_marker(cell) ? '1' + ((cell - '1') ^ axes) : cell));
    }
    return lm_grid_format(&image);
}

static void a_mirror_image_has_the_same_verdict(void **state)
{
    LmRandom random = {3};
    int valid = 0;
    for (int round = 0; round < 3000; round++) {
        g_autoptr(GString) text = g_string_new(VALID_MAP);
        damage(text, &random, FALSE);
        g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, text->str, NULL);
        g_auto(LmMap) map;
        lm_map_read(&map, source);
        g_autofree char *rows = mirror(&map.grid, 1 + round % 3);
        g_autoptr(LmSource) image = lm_source_new(&lm_maze_kind, rows, NULL);
        g_autoptr(LmReport) report = lm_source_check(source, NULL);
        g_autoptr(LmReport) mirrored = lm_source_check(image, NULL);
        const LmRule *order = lm_rules_find("corner-order");
        if (lm_report_count(report, order) + lm_report_count(mirrored, order) > 0)
            continue;
        assert_int_equal(mirrored->errors, report->errors);
        assert_int_equal(mirrored->warnings, report->warnings);
        valid += report->errors == 0;
    }
    assert_true(valid > 100);
}

static void any_bytes_are_saved_as_they_were_read(void **state)
{
    static const char *const pieces[] = {"#",        ".",        "\n",       "\r",   "\r\n",
                                         " ",        "\t",       "\xc2\xa0", "\xe9", "\xef\xbb\xbf",
                                         "\xff\xfe", "\xfe\xff", "",         "Title"};
    LmRandom random = {4};
    int readable = 0;
    for (int round = 0; round < 5000; round++) {
        g_autoptr(GString) bytes = g_string_new(NULL);
        for (guint32 left = lm_random_draw(&random, 12); left > 0; left--) {
            const char *piece = pieces[lm_random_draw(&random, G_N_ELEMENTS(pieces))];
            g_string_append_len(bytes, piece, (gssize)MAX(strlen(piece), 1));
        }
        g_autoptr(LmSource) source = source_of_bytes(bytes->str, bytes->len);
        g_autofree char *findings = findings_of(source);
        assert_true(*findings != '\0');
        if (!lm_text_is_readable(&source->files[LM_FILE_MAIN]))
            continue;
        g_autoptr(GString) saved = lm_text_encode(&source->files[LM_FILE_MAIN]);
        assert_true(g_string_equal(saved, bytes));
        readable++;
    }
    assert_true(readable > 2000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_clear_mistake_is_repaired),
        cmocka_unit_test(facing_holes_become_a_tunnel),
        cmocka_unit_test(one_fix_places_all_missing_markers),
        cmocka_unit_test(nothing_is_guessed),
        cmocka_unit_test(a_fix_that_would_break_a_rule_is_not_offered),
        cmocka_unit_test(a_key_is_respelled_only_if_the_result_is_right),
        cmocka_unit_test(a_sealed_region_names_the_wall_to_open),
        cmocka_unit_test(repairs_settle_and_add_no_finding),
        cmocka_unit_test(one_damage_is_undone_or_left_alone),
        cmocka_unit_test(a_mirror_image_has_the_same_verdict),
        cmocka_unit_test(any_bytes_are_saved_as_they_were_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
