/* Editing a maze whose game keeps numbers in its code, and a file of several mazes. */
#include "unit.h"

#include "model/maze/tools/tools.h"
#include "scratch.h"
#include "store/open.h"

#define MAZE(top) "maze = [\n\"" top "\",\n\"#.....#\",\n\"#.#.#.#\",\n\"#.....#\",\n\"#######\"]\n"
#define CODE(x, count) "start = (" x ", 1)\nif eaten == " count ":\n"

typedef struct {
    EdDocument *document;
    EdDraft *draft;
    EdTools *tools;
} Desk;

static void put(const char *path, const char *text)
{
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void assert_file(const char *path, const char *expected)
{
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    assert_string_equal(text, expected);
}

static Desk open_desk(const char *mazes, const char *keys, const char *address)
{
    g_autofree char *project = g_strconcat(
        "[Maps a]\nFiles=maze.py\nLiteral=maze\nCells=quoted\nWall=# =\nCoin=.\nFloor=_\n", keys,
        NULL);
    put("mazekit.ini", project);
    put("maze.py", mazes);
    put("game.py", CODE("1", "13"));
    Desk desk = {.document = ed_document_new(lm_source_open(address, NULL))};
    desk.draft = ed_draft_new(desk.document);
    desk.tools = ed_tools_new(desk.draft);
    return desk;
}

static Desk open_game(void)
{
    return open_desk(
        MAZE("#######"),
        "PlayerFrom=<in game.py> start = (<x>, <y>)\nConstants=<in game.py> eaten == <coins>\n",
        "maze.py");
}

static void close_desk(Desk *desk)
{
    g_object_unref(desk->tools);
    ed_draft_free(desk->draft);
    g_object_unref(desk->document);
}

static void numbers_are_saved_and_undone_with_the_cells(void **state)
{
    Desk desk = open_game();
    ed_tools_type(desk.tools, (LmPoint){3, 2}, LM_CELL_WALL);
    ed_tools_type(desk.tools, (LmPoint){4, 1}, LM_CELL_PLAYER);
    assert_true(ed_document_save(desk.document, NULL, NULL));
    assert_file("game.py", CODE("4", "12"));
    ed_document_undo(desk.document);
    ed_document_undo(desk.document);
    assert_true(ed_document_save(desk.document, NULL, NULL));
    assert_file("game.py", CODE("1", "13"));
    assert_file("maze.py", MAZE("#######"));
    close_desk(&desk);
}

static void work_on_the_code_in_another_program_is_kept(void **state)
{
    Desk desk = open_game();
    ed_tools_type(desk.tools, (LmPoint){3, 2}, LM_CELL_WALL);
    put("game.py", "import new\n" CODE("1", "13"));
    assert_false(ed_document_save(desk.document, NULL, NULL));
    assert_file("maze.py", MAZE("#######"));
    ed_document_ignore_disk(desk.document);
    assert_true(ed_document_save(desk.document, NULL, NULL));
    assert_file("game.py", "import new\n" CODE("1", "12"));
    close_desk(&desk);
}

static void a_recovery_copy_holds_the_code_too(void **state)
{
    Desk desk = open_game();
    ed_tools_type(desk.tools, (LmPoint){3, 2}, LM_CELL_WALL);
    g_autoptr(EdSnapshot) taken = ed_document_take_snapshot(desk.document);
    assert_true(ed_snapshot_save(taken, "copy"));
    g_autoptr(EdSnapshot) loaded = ed_snapshot_load("copy");
    g_autoptr(EdDocument) recovered = ed_document_new_from_snapshot(loaded);
    assert_true(ed_document_save(recovered, NULL, NULL));
    assert_file("game.py", CODE("1", "12"));
    close_desk(&desk);
}

static void the_mazes_of_a_file_share_one_text(void **state)
{
    Desk desk = open_desk(MAZE("#######") MAZE("#######"), "", "maze.py#2");
    ed_draft_set_token(desk.draft, LM_CELL_WALL, "=");
    ed_tools_type(desk.tools, (LmPoint){2, 0}, LM_CELL_WALL);
    assert_true(ed_document_choose_maze(desk.document, 1));
    assert_string_equal(ed_document_get_source(desk.document)->files[LM_FILE_PROOF].path,
                        "maze.py#1.replay");
    ed_tools_type(desk.tools, (LmPoint){1, 0}, LM_CELL_WALL);
    assert_true(ed_document_save(desk.document, NULL, NULL));
    assert_file("maze.py", MAZE("#=#####") MAZE("##=####"));
    close_desk(&desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(numbers_are_saved_and_undone_with_the_cells),
        IN_SCRATCH(work_on_the_code_in_another_program_is_kept),
        IN_SCRATCH(a_recovery_copy_holds_the_code_too),
        IN_SCRATCH(the_mazes_of_a_file_share_one_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
