/* A pack's list, its folder and its cards, without a window. */
#include "unit.h"

#include "model/files/import.h"
#include "model/maze/blank.h"
#include "model/pack/cards.h"
#include "model/pack/folder.h"

#include <glib/gstdio.h>

static const char calm[] = "#######\n#1...2#\n#..@..#\n#3...4#\n#######\n";
static const char haunted[] = "#########\n#1.....2#\n#.#####.#\n#@#####5#\n#.#####.#\n"
                              "#3..6..4#\n#########\n";

static void put(const char *path, const char *text)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void assert_holds(const char *path, const char *expected)
{
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    assert_string_equal(text, expected);
}

static EdPackDraft *open_pack(const char *text)
{
    put("pack/Pack.ini", text);
    LmGuess *guess = NULL;
    g_autoptr(EdDocument) document = ed_document_new(ed_import_open("pack", &guess, NULL));
    return ed_pack_draft_new(document);
}

static const char *text_of(const EdPackDraft *draft)
{
    return ed_pack_draft_get_source(draft)->files[LM_FILE_MAIN].content->str;
}

static void only_the_changed_value_changes(G_GNUC_UNUSED void **state)
{
    static const char text[] = "# Mine\r\n[Pack]\r\nName=Old\r\nLevels=a;../out;b # order\r\n";
    g_autoptr(EdPackDraft) draft = open_pack(text);
    EdDocument *document = ed_pack_draft_get_document(draft);
    ed_pack_draft_move(draft, 2, 0);
    ed_pack_draft_type(draft, LM_PACK_NAME, "");
    ed_pack_draft_type(draft, LM_PACK_NAME, "New ");
    assert_true(ed_document_save(document, NULL, NULL));
    assert_holds("pack/Pack.ini", "# Mine\r\n[Pack]\r\nName=New\r\nLevels=b;a;../out # order\r\n");
    assert_false(ed_document_save(document, "elsewhere", NULL));
    ed_document_undo(document);
    ed_document_undo(document);
    assert_string_equal(text_of(draft), text);
}

static void no_level_is_overwritten_and_undo_deletes_none(G_GNUC_UNUSED void **state)
{
    put("pack/a/Map.txt", calm);
    put("pack/a/Config.txt", "HIGH_SCORE 10 normal a\n");
    put("other/a/Map.txt", haunted);
    put("other/a.lay", "%%%%%\n%P.G%\n%%%%%\n");
    g_autoptr(EdPackDraft) draft = open_pack("[Pack]\nLevels=a\n");
    g_autoptr(LmSource) blank = ed_blank_source(7, 7);
    assert_true(ed_pack_folder_add_existing(draft, "other/a/Map.txt", NULL));
    assert_true(ed_pack_folder_add_new(draft, blank, "Á;/..", NULL));
    assert_true(ed_pack_folder_duplicate(draft, 0, NULL));
    assert_true(ed_pack_folder_add_existing(draft, "other/a.lay", NULL));
    assert_true(ed_pack_folder_duplicate(draft, 4, NULL));
    assert_false(ed_pack_folder_add_existing(draft, "pack", NULL));
    assert_false(ed_pack_folder_rename(draft, 4, "Lone", NULL));
    assert_true(ed_pack_folder_rename(draft, 2, "Second", NULL));
    ed_pack_draft_remove(draft, 0);
    assert_true(ed_pack_folder_add_existing(draft, "pack/a", NULL));
    assert_string_equal(text_of(draft), "[Pack]\nLevels=a-4;a-2;a-3;a.lay;a-2.lay;a\n");
    EdDocument *document = ed_pack_draft_get_document(draft);
    while (ed_document_can_undo(document)) {
        ed_document_undo(document);
        ed_document_hurry_check(document);
        assert_int_equal(ed_document_get_report(document)->errors, 0);
    }
    assert_holds("pack/a/Map.txt", calm);
    assert_holds("pack/a-2/Map.txt", haunted);
    assert_holds("pack/a-2/Config.txt", "NAME Second\n");
    assert_holds("pack/a-4/Config.txt", "NAME a (copy)\n");
}

static void a_map_is_not_copied_away_from_its_description(G_GNUC_UNUSED void **state)
{
    put("game/mazekit.ini", "[Maps x]\nFiles=*.map\nWall=X\nCoin=c\nPlayer=p\n");
    put("game/one.map", "XXXX\nXpcX\nXXXX\n");
    g_autoptr(EdPackDraft) draft = open_pack("[Pack]\nLevels=\n");
    g_autoptr(GError) error = NULL;
    assert_false(ed_pack_folder_add_existing(draft, "game/one.map", &error));
    assert_non_null(strstr(error->message, "mazekit.ini"));
    assert_false(g_file_test("pack/one.map", G_FILE_TEST_EXISTS));
    assert_int_equal(ed_pack_draft_count(draft), 0);
}

static void a_folder_of_levels_becomes_a_pack_that_survives_a_crash(G_GNUC_UNUSED void **state)
{
    put("some/b/Map.txt", calm);
    put("some/a/Map.txt", calm);
    assert_true(ed_pack_folder_can_become_pack("some"));
    assert_false(ed_pack_folder_can_become_pack("some/a"));
    assert_null(ed_pack_folder_start("some/a", NULL));
    g_autoptr(EdDocument) document = ed_pack_folder_start("some", NULL);
    assert_false(g_file_test("some/Pack.ini", G_FILE_TEST_EXISTS));
    g_autoptr(EdSnapshot) taken = ed_document_take_snapshot(document);
    assert_true(ed_snapshot_save(taken, "copy"));
    g_autoptr(EdSnapshot) loaded = ed_snapshot_load("copy");
    g_autoptr(EdDocument) recovered = ed_document_new_from_snapshot(loaded);
    assert_true(ed_document_save(recovered, NULL, NULL));
    assert_holds("some/Pack.ini", "[Pack]\nVersion=1\nName=some\nLevels=a;b\n");
    assert_null(ed_pack_folder_start("some/Pack.ini", NULL));
}

static void wait_for_stage(const EdPackCards *cards, int index, EdCardStage stage)
{
    while (ed_pack_cards_get(cards, index)->stage != stage)
        g_main_context_iteration(NULL, TRUE);
}

static void cards_follow_the_list_and_the_files(G_GNUC_UNUSED void **state)
{
    put("pack/hard/Map.txt", haunted);
    put("pack/hard/Config.txt", "GHOST_SPEED 5\n");
    put("pack/calm/Map.txt", calm);
    put("pack/broken/Map.txt", "#####\n#1.2#\n#3.4#\n#####\n");
    g_autoptr(EdPackDraft) draft = open_pack("[Pack]\nLevels=hard;calm;gone;broken\n");
    g_autoptr(EdPackCards) cards = ed_pack_cards_new(draft);
    ed_pack_cards_set_active(cards, TRUE);
    wait_for_stage(cards, 1, ED_CARD_RATED);
    assert_int_equal(ed_pack_cards_get(cards, 1)->verdict, LM_VERDICT_WINNABLE);
    assert_true(ed_pack_cards_is_easier(cards, 1));
    assert_int_equal(ed_pack_cards_get(cards, 2)->stage, ED_CARD_MISSING);
    assert_non_null(strstr(ed_pack_cards_get(cards, 3)->trouble, "no player"));
    ed_pack_draft_move(draft, 1, 0);
    assert_non_null(ed_pack_cards_get_rating(cards, 0));
    assert_false(ed_pack_cards_is_easier(cards, 1));
    put("pack/broken/Map.txt", calm);
    wait_for_stage(cards, 3, ED_CARD_RATED);
}

static void an_arcade_card_is_rated_at_its_place(G_GNUC_UNUSED void **state)
{
    put("pack/a/Map.txt", calm);
    put("pack/a/Config.txt", "GAME arcade\n");
    put("pack/b/Map.txt", calm);
    g_autoptr(EdPackDraft) draft = open_pack("[Pack]\nLevels=a;b\n");
    g_autoptr(EdPackCards) cards = ed_pack_cards_new(draft);
    ed_pack_cards_set_active(cards, TRUE);
    wait_for_stage(cards, 1, ED_CARD_RATED);
    assert_string_equal(ed_pack_cards_get(cards, 0)->game, "arcade");
    assert_string_equal(ed_pack_cards_get(cards, 1)->game, "mazekit");
    const double first = ed_pack_cards_get(cards, 0)->rating->seconds_to_clear;
    ed_pack_draft_move(draft, 0, 1);
    assert_int_equal(ed_pack_cards_get(cards, 0)->stage, ED_CARD_RATED);
    wait_for_stage(cards, 1, ED_CARD_RATED);
    /* The player is faster at the arcade's second level. */
    assert_true(ed_pack_cards_get(cards, 1)->rating->seconds_to_clear < first);
}

static int enter_folder(void **state)
{
    *state = g_dir_make_tmp("mazekit-XXXXXX", NULL);
    return g_chdir(*state);
}

static int remove_folder(void **state)
{
    g_autofree char *folder = *state;
    const char *const command[] = {"rm", "-r", folder, NULL};
    return g_chdir("/") != 0 || !g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH,
                                              NULL, NULL, NULL, NULL, NULL, NULL);
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_folder, remove_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOLDER(only_the_changed_value_changes),
        IN_FOLDER(no_level_is_overwritten_and_undo_deletes_none),
        IN_FOLDER(a_map_is_not_copied_away_from_its_description),
        IN_FOLDER(a_folder_of_levels_becomes_a_pack_that_survives_a_crash),
        IN_FOLDER(cards_follow_the_list_and_the_files),
        IN_FOLDER(an_arcade_card_is_rated_at_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
