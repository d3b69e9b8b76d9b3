/* Coins, rows and columns, stamps, presets and ignored warnings, without a window. */
#include "unit.h"

#include "maze/check/rules.h"
#include "maze/kind.h"
#include "model/maze/presets.h"
#include "model/maze/settings.h"
#include "model/maze/stamps.h"
#include "model/maze/tools/tools.h"
#include "model/problems.h"
#include "model/quest/blank.h"
#include "quest/format/quest.h"
#include "store/project.h"

#include <glib/gstdio.h>

static const char tunnels[] = "###B###\r\n"
                              "#1...2#\r\n"
                              "#.###.#\r\n"
                              "A..@..A\r\n"
                              "#.#.#.#\r\n"
                              "#3...4#\r\n"
                              "###B###\r\n";

typedef struct {
    EdDocument *document;
    EdDraft *draft;
    EdTools *tools;
} Desk;

static Desk desk_of(const char *text, const char *section)
{
    LmSource *source = lm_source_new(&lm_maze_kind, text, NULL);
    g_autoptr(LmDescription) description = section ? lm_description_parse(section) : NULL;
    assert_true(description || !section);
    if (description) {
        lm_source_move_map(source, "nowhere/map.dat");
        lm_source_describe(source, description);
    }
    EdDocument *document = ed_document_new(source);
    EdDraft *draft = ed_draft_new(document);
    return (Desk){document, draft, ed_tools_new(draft)};
}

static void desk_clear(Desk *desk)
{
    g_object_unref(desk->tools);
    ed_draft_free(desk->draft);
    g_object_unref(desk->document);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, desk_clear)

static const char *text_of(const EdDocument *document, LmFileRole file)
{
    return ed_document_get_source(document)->files[file].content->str;
}

static const LmReport *report_of(EdDocument *document)
{
    ed_document_hurry_check(document);
    return ed_document_get_report(document);
}

static void coins_change_only_inside_the_selection(G_GNUC_UNUSED void **state)
{
    g_auto(Desk) desk = desk_of("#######\n#1.o.2#\n#..@;.#\n#3...4#\n#######\n", NULL);
    ed_tools_erase_coins(desk.tools);
    assert_string_equal(text_of(desk.document, LM_FILE_MAIN),
                        "#######\n#1 o 2#\n#  @; #\n#3   4#\n#######\n");
    ed_tools_set_tool(desk.tools, ED_TOOL_SELECT);
    ed_tools_press(desk.tools, (LmPoint){0, 0}, ED_PRESS_PLAIN);
    ed_tools_drag(desk.tools, (LmPoint){3, 2});
    ed_tools_fill_coins(desk.tools);
    assert_string_equal(text_of(desk.document, LM_FILE_MAIN),
                        "#######\n#1.o 2#\n#..@; #\n#3   4#\n#######\n");
}

static void a_new_line_keeps_a_maze_valid_and_deleting_it_gives_the_old(G_GNUC_UNUSED void **state)
{
    for (int each = 0; each < 12; each++) {
        g_auto(Desk) desk = desk_of(tunnels, NULL);
        EdSplice splice = {.is_column = each % 2, .at = 1 + each / 2};
        assert_null(ed_splice_apply(desk.draft, splice));
        assert_int_equal(lm_grid_size(&ed_draft_get_map(desk.draft)->grid), 7 * 8);
        assert_int_equal(report_of(desk.document)->errors, 0);
        splice.deletes = TRUE;
        assert_null(ed_splice_apply(desk.draft, splice));
        assert_string_equal(text_of(desk.document, LM_FILE_MAIN), tunnels);
    }
}

static void a_deleted_line_loses_no_piece_and_is_one_step(G_GNUC_UNUSED void **state)
{
    for (int each = 0; each < 10; each++) {
        g_auto(Desk) desk = desk_of(tunnels, NULL);
        assert_null(ed_splice_apply(desk.draft, (EdSplice){each % 2, TRUE, 1 + each / 2}));
        const LmReport *report = report_of(desk.document);
        for (guint i = 0; i < report->diagnostics->len; i++) {
            const char *id = ((LmDiagnostic *)report->diagnostics->pdata[i])->rule->id;
            assert_false(g_str_has_prefix(id, "teleport") || g_str_has_suffix(id, "missing"));
        }
        ed_document_undo(desk.document);
        assert_string_equal(text_of(desk.document, LM_FILE_MAIN), tunnels);
    }
}

static void another_games_tokens_move_with_their_cells(G_GNUC_UNUSED void **state)
{
    static const char map[] = "10 11 12 13 14\n15 4 2 2 16\n17 2 18 2 19\n20 2 2 2 21\n"
                              "22 23 24 25 26\n";
    g_auto(Desk) desk =
        desk_of(map, "[Maps x]\nFiles=*\nCells=words\nWall=10-99\nFloor=0\nCoin=2\nPlayer=4\n");
    assert_null(ed_splice_apply(desk.draft, (EdSplice){.is_column = TRUE, .at = 2}));
    assert_string_equal(text_of(desk.document, LM_FILE_MAIN),
                        "10 11 12 12 13 14\n15 4 0 2 2 16\n17 2 18 18 2 19\n20 2 2 2 2 21\n"
                        "22 23 24 24 25 26\n");
    g_auto(Desk) fixed = desk_of(
        map, "[Maps x]\nFiles=*\nCells=words\nWidth=5\nWall=10-99\nFloor=0\nCoin=2\nPlayer=4\n");
    assert_non_null(ed_splice_apply(fixed.draft, (EdSplice){.is_column = TRUE, .at = 2}));
    assert_non_null(ed_splice_apply(fixed.draft, (EdSplice){.at = 0}));
    assert_non_null(ed_splice_apply(fixed.draft, (EdSplice){.deletes = TRUE, .at = 2}));
    assert_false(ed_document_can_undo(fixed.document));
}

static void a_stamp_keeps_another_games_tokens(G_GNUC_UNUSED void **state)
{
    g_auto(Desk) desk = desk_of("10 10 10 10\n10 11 5 10\n10 0 0 10\n10 10 10 10\n",
                                "[Maps x]\nFiles=*\nCells=words\nWall=10-99\nFloor=0\nGhost=4-6\n");
    ed_tools_set_tool(desk.tools, ED_TOOL_SELECT);
    ed_tools_press(desk.tools, (LmPoint){1, 1}, ED_PRESS_PLAIN);
    ed_tools_drag(desk.tools, (LmPoint){2, 1});
    g_autofree char *rows = ed_tools_copy(desk.tools);
    assert_true(ed_stamps_add("den", rows, NULL));
    g_autoptr(GArray) stamps = ed_stamps_list(NULL);
    assert_true(ed_stamps_remove("den", NULL));
    ed_tools_stamp(desk.tools, &g_array_index(stamps, EdStamp, 2), (LmPoint){1, 2});
    assert_string_equal(text_of(desk.document, LM_FILE_MAIN),
                        "10 10 10 10\n10 11 5 10\n10 11 5 10\n10 10 10 10\n");
}

static void stamps_are_kept_and_a_newer_file_is_left_alone(G_GNUC_UNUSED void **state)
{
    assert_true(ed_stamps_add("[a]=b", " # \n#o \n", NULL));
    assert_false(ed_stamps_add("[a]=b", "#\n", NULL));
    g_autoptr(GArray) stamps = ed_stamps_list(NULL);
    assert_int_equal(stamps->len, 3);
    g_autofree char *rows = lm_grid_format(&g_array_index(stamps, EdStamp, 2).grid);
    assert_string_equal(rows, " # \n#o \n");
    assert_true(ed_stamps_remove("[a]=b", NULL));

    static const char newer[] = "[Mazekit Stamps]\nVersion=2\n";
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "mazekit", NULL);
    g_autofree char *path = g_build_filename(folder, "stamps.ini", NULL);
    assert_true(g_file_set_contents(path, newer, -1, NULL));
    assert_false(ed_stamps_add("c", "#\n", NULL));
    g_autofree char *kept = NULL;
    assert_true(g_file_get_contents(path, &kept, NULL, NULL));
    assert_string_equal(kept, newer);
    g_unlink(path);
    g_rmdir(folder);
}

static void a_change_that_would_read_as_another_maze_is_refused(G_GNUC_UNUSED void **state)
{
    static const char map[] = "#####\n#P_.#\n#...#\n#####\n__\n";
    g_auto(Desk) desk =
        desk_of(map, "[Maps x]\nFiles=*\nUntil=__\nWall=#\nFloor=_\nCoin=.\nPlayer=P\n");
    ed_tools_type(desk.tools, (LmPoint){3, 1}, LM_CELL_FLOOR);
    assert_string_equal(text_of(desk.document, LM_FILE_MAIN), map);
    ed_tools_type(desk.tools, (LmPoint){3, 2}, LM_CELL_FLOOR);
    assert_true(ed_document_can_undo(desk.document));
}

static void a_preset_is_one_step_and_keeps_other_lines(G_GNUC_UNUSED void **state)
{
    static const char config[] = "NAME Mine\nGHOST_SPEED 9 # quick\n";
    g_autoptr(EdDocument) document = ed_document_new(lm_source_new(&lm_maze_kind, tunnels, config));
    ed_preset_apply(document, ED_PRESET_GENTLE);
    assert_true(g_str_has_prefix(text_of(document, LM_FILE_CONFIG),
                                 "NAME Mine\nGHOST_SPEED 30 # quick\nPLAYER_SPEED 7\n"));
    assert_int_equal(report_of(document)->errors, 0);
    ed_document_undo(document);
    assert_string_equal(text_of(document, LM_FILE_CONFIG), config);
}

static void like_warnings_are_grouped_worded_and_ignored(G_GNUC_UNUSED void **state)
{
    g_auto(Desk) desk = desk_of(
        "#########\n#1..@..2#\n#.#####.#\n#.#5#6#.#\n#.#####.#\n#3.....4#\n#########\n", NULL);
    const GPtrArray *problems = report_of(desk.document)->diagnostics;
    g_autoptr(GArray) listed = ed_problems_group(problems);
    assert_int_equal(listed->len, 2);
    assert_int_equal(g_array_index(listed, EdListedProblem, 0).siblings, 1);
    g_auto(EdWording) wording =
        ed_wording_of(ed_document_get_source(desk.document), problems->pdata[1]);
    assert_string_equal(wording.place, "Row 4, column 6");
    assert_non_null(strstr(wording.help, "Gate"));
    assert_false(ed_problems_can_ignore(desk.document, &lm_maze_rules[LM_MAZE_BORDER_OPEN]));
    ed_problems_ignore(desk.document, &lm_maze_rules[LM_MAZE_GHOST_TRAPPED]);
    assert_string_equal(text_of(desk.document, LM_FILE_CONFIG), "IGNORE ghost-trapped\n");
    assert_int_equal(report_of(desk.document)->warnings, 0);
}

static void a_quest_notes_what_it_ignores_and_a_lone_map_cannot(G_GNUC_UNUSED void **state)
{
    g_autoptr(EdDocument) quest = ed_document_new(ed_quest_blank_source(5, 5));
    ed_problems_ignore(quest, &lm_common_rules[LM_RULE_PROOF_STALE]);
    ed_problems_ignore(quest, &lm_common_rules[LM_RULE_FILE_NAME]);
    assert_non_null(strstr(text_of(quest, LM_FILE_MAIN), "\nIgnore=proof-stale;file-name\n"));
    LmSource *lone = lm_source_new(&lm_maze_kind, tunnels, NULL);
    lm_source_move_map(lone, "nowhere/sketch.txt");
    g_autoptr(EdDocument) sketch = ed_document_new(lone);
    assert_false(ed_problems_can_ignore(sketch, &lm_maze_rules[LM_MAZE_GHOST_TRAPPED]));
}

int main(void)
{
    g_autofree char *home = g_dir_make_tmp("mazekit-XXXXXX", NULL);
    g_setenv("XDG_DATA_HOME", home, TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coins_change_only_inside_the_selection),
        cmocka_unit_test(a_new_line_keeps_a_maze_valid_and_deleting_it_gives_the_old),
        cmocka_unit_test(a_deleted_line_loses_no_piece_and_is_one_step),
        cmocka_unit_test(another_games_tokens_move_with_their_cells),
        cmocka_unit_test(a_stamp_keeps_another_games_tokens),
        cmocka_unit_test(stamps_are_kept_and_a_newer_file_is_left_alone),
        cmocka_unit_test(a_change_that_would_read_as_another_maze_is_refused),
        cmocka_unit_test(a_preset_is_one_step_and_keeps_other_lines),
        cmocka_unit_test(like_warnings_are_grouped_worded_and_ignored),
        cmocka_unit_test(a_quest_notes_what_it_ignores_and_a_lone_map_cannot),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    g_rmdir(home);
    return failures;
}
